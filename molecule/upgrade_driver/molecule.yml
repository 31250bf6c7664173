---
# Release 1.0.0 installs the stand-in driver on one host, and bundles it on two. Today's code does the rest.
platforms:
  - {name: debian-connected, image: "gpulab-test/debian:12", stand_in: [debian]}
  - {name: debian-offline, image: "gpulab-test/debian:12", stand_in: [debian]}
  - {name: rocky-connected, image: "gpulab-test/debian:12", stand_in: [rocky]}
  - {name: rocky-offline, image: "gpulab-test/debian:12", stand_in: [rocky]}
provisioner:
  inventory:
    group_vars:
      all:
        gpulab_profile: cuda-13.0
ansible:
  playbooks:
    create: "${MOLECULE_PROJECT_DIRECTORY}/tests/stand_ins/driver/create.yml"
    converge: "${MOLECULE_PROJECT_DIRECTORY}/tests/stand_ins/driver/role.yml"
scenario:
  test_sequence: [destroy, create, verify, destroy]
