---
- name: Remove all that the collection put on the hosts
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
      vars:
        __gpulab_purpose: uninstall

    - name: Gather the hosts whose driver has steps
      ansible.builtin.group_by:
        key: gpulab_driver_changes
      changed_when: false
      when: "'nvidia_driver' in __gpulab_plan.work"

- name: Remove the driver, where nvidia_driver_state is absent
  ansible.builtin.import_playbook: stages/driver.yml

- name: Remove the stacks, and then the collection's own state
  hosts: "{{ gpulab_hosts | default('all') }}"
  gather_facts: false
  strategy: linear  # Under free, the report would not wait for the slower hosts.
  become: "{{ gpulab_scope | default('system', true) | string | trim | lower != 'user' }}"
  ignore_unreachable: true  # They are listed in the report.
  tags: always  # The planner reads --tags and --skip-tags.
  tasks:
    - name: Finish
      ansible.builtin.import_role:
        name: gpulab.stack._stack
        tasks_from: finish.yml
      vars:
        __gpulab_playbook: uninstall

    # Last, because the Python from bootstrap.yml goes too.
    - name: Leave the host
      when: __gpulab_plan.removal | default(none) is mapping
      ignore_unreachable: false
      vars:
        ansible_ssh_common_args: "{{ __gpulab_ssh.ssh_common_args }}"
      block:
        - name: Remove the account that built TensorFlow
          ansible.builtin.user:
            name: gpulab-build
            state: absent
          when: __gpulab_plan.scope == 'system' and __gpulab_plan.gpu.user.uid == 0

        - name: Remove the collection's own state
          gpulab.stack.store_state:
            prefix: "{{ __gpulab_plan.prefix }}"
            state: absent
            request: "{{ __gpulab_plan.removal }}"
