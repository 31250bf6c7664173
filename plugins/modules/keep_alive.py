#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

DOCUMENTATION = r"""
module: keep_alive
short_description: Choose SSH's arguments so that a silent host is noticed (for the collection's own roles)
version_added: 1.1.0
description:
  - Adds C(ServerAliveInterval) to the host's C(ssh_common_args), unless Ansible's settings or SSH's own have it.
  - It runs on the controller, and does not connect. Its results may change in any release.
author: The gpulab.stack maintainers (!UNKNOWN)
"""

EXAMPLES = r"""
- name: Choose the arguments
  gpulab.stack.keep_alive:
  register: ssh
  no_log: true
"""

RETURN = r"""
ssh_common_args:
  description: The value for C(ansible_ssh_common_args). The user's own part of it may hold a secret.
  type: str
  returned: success
"""
