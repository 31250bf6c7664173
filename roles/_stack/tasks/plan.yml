---
- name: Plan, whatever befalls the host
  block:
    - name: Probe the host and plan
      gpulab.stack.plan:
        purpose: "{{ __gpulab_purpose }}"
      register: __gpulab_plan
  rescue:
    - name: Keep the failure for the report
      ansible.builtin.set_fact:
        __gpulab_plan: "{{ ansible_failed_result }}"

- name: Look at the plans together  # noqa: run-once[task] The playbooks choose the linear strategy.
  gpulab.stack.reconcile:
  run_once: true
  register: __stack_reconciled

# Cleared, because one run may import several of our playbooks.
- name: Start the host's record
  ansible.builtin.set_fact:
    __gpulab_plan: "{{ __stack_plan }}"
    __gpulab_first_plan: "{{ __stack_plan }}"
    gpulab: "{{ __stack_plan.fact }}"
    __gpulab_driver_result: {}
    __gpulab_failure: {}
    __gpulab_after: {}
    __gpulab_recorded: {}
    __tf_verify_result: {}
  vars:
    __stack_plan: "{{ __stack_reconciled.plans[inventory_hostname] | default(__gpulab_plan) }}"
