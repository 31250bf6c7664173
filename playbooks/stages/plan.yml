---
- name: Plan every host
  hosts: "{{ gpulab_hosts | default('all') }}"
  gather_facts: false
  strategy: linear  # Under free, the report would not wait for the slower hosts.
  become: "{{ gpulab_scope | default('system', true) | string | trim | lower != 'user' }}"
  ignore_unreachable: true  # They are listed in the report.
  tags: always  # The planner reads --tags and --skip-tags.
  tasks:
    - name: Plan
      ansible.builtin.import_role:
        name: gpulab.stack._stack
        tasks_from: plan.yml

    # Even a skipped task would cost a process for each of them.
    - name: Pass over the hosts that have nothing to do
      ansible.builtin.meta: end_host
      when: __gpulab_plan.idle and __gpulab_plan.removal is not mapping

    - name: Prepare to connect
      ansible.builtin.import_role:
        name: gpulab.stack._stack
        tasks_from: connect.yml

    - name: Gather the hosts whose driver has steps
      ansible.builtin.group_by:
        key: gpulab_driver_changes
      changed_when: false
      when: "'nvidia_driver' in __gpulab_plan.work"
