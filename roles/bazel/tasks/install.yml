---
- name: Install Bazel, after the Java that an old one needs
  gpulab.stack.store_part:
    prefix: "{{ __gpulab_plan.prefix }}"
    recipe: "{{ __bazel_step.details }}"
  loop: "{{ __gpulab_plan.work.bazel }}"
  loop_control:
    loop_var: __bazel_step
    label: "{{ __bazel_step.summary }}"
