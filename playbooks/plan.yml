---
- name: Show what site.yml would do
  hosts: "{{ gpulab_hosts | default('all') }}"
  gather_facts: false
  strategy: linear  # Under free, the report would not wait for the slower hosts.
  become: "{{ gpulab_scope | default('system', true) | string | trim | lower != 'user' }}"
  ignore_unreachable: true  # They are listed in the report.
  tags: always  # The planner reads --tags and --skip-tags.
  tasks:
    # Not the steps that the other playbooks share: even a skipped task costs a process for each host.
    - name: Probe the host and plan
      gpulab.stack.plan:
        purpose: preview
      register: __gpulab_plan

    - name: Report
      ansible.builtin.import_role:
        name: gpulab.stack._stack
        tasks_from: report.yml
      vars:
        __gpulab_playbook: plan
