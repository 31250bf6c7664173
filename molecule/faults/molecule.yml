---
platforms:
  - name: server
    image: gpulab-test/debian:12
    tmpfs: ["/opt:exec,mode=755,size=5g"]  # A disk small enough to fill.
    capabilities: [SYS_PTRACE]  # As on a real host, root can inspect every process.
  - name: trainer
    image: gpulab-test/debian:12
    capabilities: [SYS_PTRACE]
  - name: left
    image: gpulab-test/debian:12
    hostname: clone
    volumes: [/opt]
  - name: right
    image: gpulab-test/debian:12
    hostname: clone
    volumes_from: left
provisioner:
  inventory:
    group_vars:
      all:
        gpulab_require_gpu: false
scenario:
  test_sequence: [destroy, create, verify, destroy]
