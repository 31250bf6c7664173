---
- name: Update the alternatives, for gcc and g++ together
  ansible.builtin.command:
    argv: "{{ __gcc_alternatives_step.details.argv }}"
  changed_when: true  # The plan lists only what differs.
  loop: "{{ __gpulab_plan.work.register }}"
  when: not (__gcc_alternatives_step.details.replaces and __tf_verify_result.deferred | default(false))
  loop_control:
    loop_var: __gcc_alternatives_step
    label: "{{ __gcc_alternatives_step.summary }}"
