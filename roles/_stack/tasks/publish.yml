---
- name: Make the public folders
  ansible.builtin.file:
    path: "{{ __gpulab_folder }}"
    state: directory
    mode: "0755"
  changed_when: false  # Each is made for a link, which is reported.
  loop: "{{ __gpulab_plan.work.folders | default([]) }}"
  loop_control:
    loop_var: __gpulab_folder

- name: Move the public links
  ansible.builtin.file:
    path: "{{ __gpulab_step.details.path }}"
    src: "{{ __gpulab_step.details.target }}"
    state: link
    follow: false
    force: "{{ ansible_check_mode }}"  # In check mode the target was never installed.
  retries: 1  # Another run, or another host on this prefix, may make the same link at the same moment.
  delay: 1
  loop: "{{ __gpulab_plan.work.link | default([]) }}"
  # While every GPU is busy nothing is verified on one, so what works stays.
  when: not (__gpulab_step.details.replaces and __tf_verify_result.deferred | default(false))
  loop_control:
    loop_var: __gpulab_step
    label: "{{ __gpulab_step.summary }}"

- name: Update the compiler alternatives
  ansible.builtin.include_role:
    name: gpulab.stack.gcc_alternatives
    tasks_from: register.yml
  when: "'register' in __gpulab_plan.work"

- name: Remove links, parts and leftovers
  gpulab.stack.store_state:
    prefix: "{{ __gpulab_plan.prefix }}"
    state: removed
    request: "{{ __gpulab_plan.removal }}"
  when: __gpulab_plan.removal is mapping
