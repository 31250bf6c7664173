---
- name: Install CUDA, and lay it out as NVIDIA does with an nvcc that uses the chosen gcc
  gpulab.stack.store_part:
    prefix: "{{ __gpulab_plan.prefix }}"
    recipe: "{{ __cuda_toolkit_step.details }}"
  loop: "{{ __gpulab_plan.work.cuda_toolkit }}"
  loop_control:
    loop_var: __cuda_toolkit_step
    label: "{{ __cuda_toolkit_step.summary }}"
