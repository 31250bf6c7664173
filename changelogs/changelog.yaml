---
ancestor: null
releases:
  1.0.0:
    changes:
      known_issues:
        - nvidia_driver - Ubuntu's and NVIDIA's repositories have been tested against
          stand-ins only.
        - tensorflow_build - no complete TensorFlow wheel has been built from source
          by the role.
        - tf_verify - the TensorFlow rung has been run on the CPU only.
      release_summary: The first release. It plans, installs and verifies the NVIDIA
        driver, gcc, CUDA, cuDNN, Bazel and TensorFlow 0.8 to 2.22.
    fragments:
      - 1.0.0.yml
    modules:
      - description: Give a host with no usable Python a private one (for the collection's
          own playbook)
        name: bootstrap
        namespace: ''
      - description: Write the planned packages into one file (for the collection's
          own playbooks)
        name: bundle
        namespace: ''
      - description: Choose who builds each TensorFlow wheel (for the collection's
          own roles)
        name: choose_builders
        namespace: ''
      - description: Gather facts from NVIDIA's deviceQuery
        name: device_query_facts
        namespace: ''
      - description: Say why a Python's TensorFlow cannot use the GPU
        name: doctor
        namespace: ''
      - description: Prepare the controller's cache (for the collection's own roles)
        name: download
        namespace: ''
      - description: Gather facts about NVIDIA GPUs, their driver, CUDA toolkits and
          compilers
        name: gpu_facts
        namespace: ''
      - description: Gather facts about the CUDA compiler
        name: nvcc_facts
        namespace: ''
      - description: Change NVIDIA's driver, or take the change back (for the collection's
          own roles)
        name: nvidia_driver_change
        namespace: ''
      - description: Download the packages of a transaction (for the collection's
          own roles)
        name: package_export
        namespace: ''
      - description: Simulate, vet, apply and hold an apt or dnf transaction (for
          the collection's own roles)
        name: package_transaction
        namespace: ''
      - description: Probe a host and plan its changes (for the collection's own roles)
        name: plan
        namespace: ''
      - description: Summarise a run and write its reports (for the collection's own
          roles)
        name: report
        namespace: ''
      - description: Start or follow a build of TensorFlow (for the collection's own
          roles)
        name: source_build
        namespace: ''
      - description: Install or remove one part of a stack (for the collection's own
          roles)
        name: store_part
        namespace: ''
      - description: Prove that a host's GPUs and stacks compute (for the collection's
          own roles)
        name: verify
        namespace: ''
    plugins:
      callback:
        - description: Ansible's default output, without the collection's uneventful
            tasks
          name: brief
          namespace: null
      filter:
        - description: Find the causes of a failure, and their remedies, in a log
          name: diagnose
          namespace: null
        - description: Read the copy speeds from bandwidthTest's output
          name: parse_bandwidth_test
          namespace: null
        - description: Read the GPUs from deviceQuery's output
          name: parse_device_query
          namespace: null
        - description: Read the version from nvcc's output
          name: parse_nvcc
          namespace: null
        - description: Read the driver and the GPUs from nvidia\-smi's output
          name: parse_nvidia_smi
          namespace: null
      inventory:
        - description: Read an INI inventory that starts with a byte\-order mark
          name: marked_ini
          namespace: null
    release_date: '2026-12-25'
