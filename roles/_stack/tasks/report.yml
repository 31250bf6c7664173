---
- name: Report  # noqa: run-once[task] The playbooks choose the linear strategy.
  gpulab.stack.report:
    playbook: "{{ __gpulab_playbook }}"
  run_once: true
  register: __stack_report

- name: Fail the hosts that did not end well
  ansible.builtin.fail:
    msg: "{{ __stack_report.unsuccessful[inventory_hostname] }}; the reasons are above"
  when: inventory_hostname in __stack_report.unsuccessful
