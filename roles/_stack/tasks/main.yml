---
# What every public role does when it is imported alone. The role gives its name as __gpulab_role.
- name: Prepare to connect
  ansible.builtin.import_tasks: connect.yml

- name: Probe the host and plan
  gpulab.stack.plan:
    role: "{{ __gpulab_role }}"
  register: __gpulab_plan

- name: Forget an earlier role's verification
  ansible.builtin.set_fact:
    __tf_verify_result: {}
  when: not __gpulab_plan.idle

- name: Change the driver
  ansible.builtin.include_role:
    name: gpulab.stack.nvidia_driver
    tasks_from: apply.yml
  vars: &keep_alive
    ansible_ssh_common_args: "{{ __gpulab_ssh.ssh_common_args }}"
  when: "'nvidia_driver' in __gpulab_plan.work"

- name: Apply the plan
  ansible.builtin.include_tasks: apply.yml
  vars: *keep_alive
  when: not __gpulab_plan.idle

- name: Fail for a stack that is not there to verify
  ansible.builtin.fail:
    msg: "Not installed: {{ __gpulab_plan.verification.missing | join(', ') }}. Run site.yml first."
  when: __gpulab_plan.verification.missing | length > 0 and not ansible_check_mode
