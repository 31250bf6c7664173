---
# Parts are installed beside those in use, and verified there. Only then do links move, or is anything removed.
- name: Make sure that each source build will have a builder
  gpulab.stack.choose_builders:
    rehearse: true
  when: __gpulab_plan.builds | selectattr('needed') | list | length > 0 and 'tensorflow_build' in __gpulab_plan.work

- name: Choose the packages
  gpulab.stack.download:
    requests: "{{ __gpulab_plan.work.download }}"
  when: "'download' in __gpulab_plan.work"

- name: Reserve the run's parts, so that no other run removes them
  gpulab.stack.store_state:
    prefix: "{{ __gpulab_plan.prefix }}"
    state: reserved
    request: "{{ __gpulab_plan.bookkeeping }}"
  when: __gpulab_plan.bookkeeping is mapping

- name: Install, verify and publish
  block:
    - name: Rewrite generated files
      gpulab.stack.store_part:
        prefix: "{{ __gpulab_plan.prefix }}"
        recipe: "{{ __gpulab_step.details }}"
        state: refreshed
      register: __gpulab_rewritten
      loop: "{{ __gpulab_plan.work.refresh | default([]) }}"
      loop_control:
        loop_var: __gpulab_step
        label: "{{ __gpulab_step.summary }}"

    - name: Install gcc
      ansible.builtin.include_role:
        name: gpulab.stack.gcc_alternatives
        tasks_from: install.yml
      when: "'gcc_alternatives' in __gpulab_plan.work"

    - name: Install CUDA
      ansible.builtin.include_role:
        name: gpulab.stack.cuda_toolkit
        tasks_from: install.yml
      when: "'cuda_toolkit' in __gpulab_plan.work"

    - name: Install cuDNN
      ansible.builtin.include_role:
        name: gpulab.stack.cudnn
        tasks_from: install.yml
      when: "'cudnn' in __gpulab_plan.work"

    - name: Install Bazel
      ansible.builtin.include_role:
        name: gpulab.stack.bazel
        tasks_from: install.yml
      when: "'bazel' in __gpulab_plan.work"

    - name: Install the profiles' environments
      ansible.builtin.include_role:
        name: gpulab.stack.tensorflow_build
        tasks_from: install.yml
      when: "'tensorflow_build' in __gpulab_plan.work"

    - name: Forget the last verification, in case this one fails
      gpulab.stack.host_record:
        path: "{{ __gpulab_plan.verification.record.path }}"
        content: "{{ __gpulab_plan.verification.forget }}"
      when: __gpulab_plan.verification.forget is mapping and not ansible_check_mode

    - name: Verify
      ansible.builtin.include_role:
        name: gpulab.stack.tf_verify
        tasks_from: verify.yml
      when: __gpulab_plan.verification.run

    - name: Publish and remove
      ansible.builtin.include_tasks: publish.yml
      # Where unreachable hosts are carried along, a verification may have neither passed nor failed.
      when: not __gpulab_plan.verification.run or __tf_verify_result.ok | default(false)
  always:
    - name: Put back the generated files of a stack that was not verified with the new ones
      gpulab.stack.store_part:
        prefix: "{{ __gpulab_plan.prefix }}"
        recipe: "{{ __gpulab_undo }}"
        state: refreshed
      loop: "{{ __gpulab_rewritten.results | default([]) | select('changed') | map(attribute='undo') }}"
      loop_control:
        loop_var: __gpulab_undo
        label: "{{ __gpulab_undo.name }}"
      when: __gpulab_plan.verification.run and not __tf_verify_result.ok | default(false) and not ansible_check_mode

    - name: Release the run's parts
      gpulab.stack.store_state:
        prefix: "{{ __gpulab_plan.prefix }}"
        state: released
        request: "{{ __gpulab_plan.bookkeeping }}"
      when: __gpulab_plan.bookkeeping.parts | default([]) | length > 0
