---
# Release 1.0.0 installs one host, and writes a lock file and a bundle. Today's code does the rest.
platforms:
  - {name: upgraded, image: "gpulab-test/debian:12", ssh: true}
  - {name: locked, image: "gpulab-test/debian:12"}
  - {name: offline, image: "gpulab-test/debian-no-python:12", network_mode: none}
provisioner:
  inventory:
    group_vars:
      all:
        gpulab_profile: tf-2.22
        gpulab_require_gpu: false
    host_vars:
      upgraded: {gcc_alternatives_system_default: true}
scenario:
  test_sequence: [destroy, create, verify, destroy]
