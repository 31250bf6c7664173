---
platforms:
  - name: server
    image: gpulab-test/debian:12
    capabilities: [SYS_PTRACE]  # As on a real host, root can inspect every process.
  - name: bare
    image: gpulab-test/debian-no-python:12
    ssh: true
provisioner:
  inventory:
    group_vars:
      all:
        gpulab_require_gpu: false
scenario:
  test_sequence: [destroy, create, verify, destroy]
