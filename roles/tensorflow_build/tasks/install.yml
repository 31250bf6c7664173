---
- name: Install Python
  gpulab.stack.store_part:
    prefix: "{{ __gpulab_plan.prefix }}"
    recipe: "{{ __tensorflow_build_step.details }}"
  loop: "{{ __gpulab_plan.work.tensorflow_build | selectattr('details.kind', 'eq', 'python') }}"
  loop_control:
    loop_var: __tensorflow_build_step
    label: "{{ __tensorflow_build_step.summary }}"

- name: Build TensorFlow from source
  ansible.builtin.include_tasks: build.yml
  when: __gpulab_plan.builds | selectattr('needed') | list | length > 0

- name: Install each profile's environment
  gpulab.stack.store_part:
    prefix: "{{ __gpulab_plan.prefix }}"
    recipe: "{{ __tensorflow_build_step.details }}"
  loop: "{{ __gpulab_plan.work.tensorflow_build | selectattr('details.kind', 'in', ['env', 'shell']) }}"
  loop_control:
    loop_var: __tensorflow_build_step
    label: "{{ __tensorflow_build_step.summary }}"
