---
# The report beside the host's real state, over a real sshd and without the checkout's ansible.cfg.
platforms:
  - name: server
    image: gpulab-test/debian:12
    ssh: true
    tmpfs: ["/home/researcher:mode=777,size=8m,nr_inodes=64"]  # A home small enough to fill.
provisioner:
  inventory:
    group_vars:
      all:
        gpulab_profile: {cuda: "9.2", toolkit: runtime}
        gpulab_require_gpu: false
scenario:
  test_sequence: [destroy, create, converge, verify, destroy]
