---
# Included, because a skipped task would overwrite the plan with its own result.
- name: Plan again, now that the driver has been seen to
  ansible.builtin.include_tasks: replan.yml
  when: __gpulab_driver_result.outcome | default('') in ['ok', 'deferred', 'reboot_pending'] and not ansible_check_mode

- name: Carry out the plan
  ansible.builtin.include_tasks: run.yml
  when:
    - not __gpulab_plan.idle
    - __gpulab_driver_result.outcome | default('ok') not in ['failed', 'unreachable']

- name: Report
  ansible.builtin.import_tasks: report.yml
