#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

DOCUMENTATION = r"""
module: host_record
short_description: Write a host's record in the prefix (for the collection's own roles)
version_added: 1.1.0
description:
  - Unlike M(ansible.builtin.copy), it needs no room in the login user's home folder.
  - The record is bookkeeping, so writing it is not reported as a change. The options may change in any release.
author: The gpulab.stack maintainers (!UNKNOWN)
options:
  path:
    description: The record's file, as the plan names it.
    type: path
    required: true
  content:
    description: What it is to hold.
    type: dict
    required: true
"""

EXAMPLES = r"""
- name: Write the record
  gpulab.stack.host_record:
    path: "{{ plan.verification.record.path }}"
    content: "{{ plan.verification.record.content }}"
"""

import json
import os

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._files import write_atomically


def main() -> None:
    module = AnsibleModule(
        argument_spec={"path": {"type": "path", "required": True}, "content": {"type": "dict", "required": True}}
    )
    os.umask(0o022)  # Every user's probe reads it.
    try:
        write_atomically(module.params["path"], json.dumps(module.params["content"]))
    except OSError as error:
        module.fail_json(msg=f"{module.params['path']}: {error.strerror}")
    module.exit_json(changed=False)


if __name__ == "__main__":
    main()
