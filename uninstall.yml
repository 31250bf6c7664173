---
- name: Remove all that the collection put on the hosts
  ansible.builtin.import_playbook: playbooks/uninstall.yml
