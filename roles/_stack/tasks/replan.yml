---
- name: Plan again
  block:
    - name: Probe the host and plan the other roles
      gpulab.stack.plan:
        purpose: "{{ __gpulab_plan.purpose }}"
        without: [nvidia_driver]
        show: false
      register: __gpulab_plan
  rescue:
    - name: Keep the failure for the report
      ansible.builtin.set_fact:
        __gpulab_plan: "{{ ansible_failed_result }}"
