---
# Included, because a skipped task would overwrite the plan with its own result.
- name: Plan again, now that the driver has been seen to
  ansible.builtin.include_tasks: replan.yml
  vars: &keep_alive
    ansible_ssh_common_args: "{{ __gpulab_ssh.ssh_common_args }}"
  when: __gpulab_driver_result.outcome | default('') in ['ok', 'deferred', 'reboot_pending'] and not ansible_check_mode

- name: Carry out the plan
  ansible.builtin.include_tasks: run.yml
  vars: *keep_alive
  when:
    - not __gpulab_plan.idle | default(true)
    - __gpulab_driver_result.outcome | default('ok') not in ['failed', 'unreachable']

- name: Report
  ansible.builtin.import_tasks: report.yml
