---
- name: Verify the stacks
  gpulab.stack.verify:
    gpu: "{{ __gpulab_plan.gpu }}"
    stacks: "{{ __gpulab_plan.stacks }}"
    device: "{{ __gpulab_plan.device }}"
    scope: "{{ __gpulab_plan.scope }}"
    user: "{{ tf_verify_user or omit }}"
    visible_gpus: "{{ omit if tf_verify_visible_gpus is none else tf_verify_visible_gpus }}"
    compute_capabilities: "{{ tf_verify_compute_capabilities }}"
    device_query: "{{ tf_verify_device_query or omit }}"
    matrix_product: "{{ tf_verify_matrix_product }}"
    timeout: "{{ tf_verify_timeout }}"
  register: __tf_verify_result

# A task of its own, so that the screen shows the causes and not every rung's log.
- name: Fail with the causes and their remedies
  ansible.builtin.fail:
    msg: "{{ __tf_verify_result.msg }}"
  when: not __tf_verify_result.ok | default(true)

# An install has replaced the damaged parts by now.
- name: Fail with the damaged parts
  ansible.builtin.fail:
    msg: "Damaged: {{ __tf_verify_result.damage | join(', ') }}. Run site.yml, which repairs that."
  when: __gpulab_plan.purpose in ['verify', 'report'] and __tf_verify_result.damage | default([]) | length > 0
