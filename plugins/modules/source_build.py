#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

DOCUMENTATION = r"""
module: source_build
short_description: Start or follow a build of TensorFlow (for the collection's own roles)
version_added: 1.0.0
description:
  - The build is detached from the connection, so that a later run, from any controller, finds it and follows it.
    An C(async) task would be known only to the run that started it.
  - Its action plugin takes an assignment from M(gpulab.stack.choose_builders), and fills in the other options.
    The options may change in any release.
author: The gpulab.stack maintainers (!UNKNOWN)
extends_documentation_fragment: gpulab.stack._attributes
attributes:
  check_mode:
    support: full
  diff_mode:
    support: none
options:
  state:
    description:
      - V(started) starts the build, unless it is running or has ended well.
      - V(finished) waits for it. The action plugin then brings the wheel to the controller's cache.
      - V(absent) deletes the builder's copy of the wheel.
    type: str
    choices: [started, finished, absent]
    required: true
  assignment:
    description: The folder, the account, the identifier and the commands of the build.
    type: dict
    required: true
  secrets:
    description: The settings that may hold a password, as JSON text.
    type: str
"""

EXAMPLES = r"""
- name: Start the builds
  gpulab.stack.source_build:
    state: started
    assignment: "{{ item }}"
  delegate_to: "{{ item.builder }}"
  loop: "{{ __tensorflow_build_chosen.assignments }}"
"""

RETURN = r"""
build:
  description: The build's C(state), C(stage), C(progress) and C(log), and once it has ended its C(wheel) or C(error).
  type: dict
  returned: outside check mode
"""

import json
import os

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._accounts import acting_as
from ..module_utils._source_build.detached import DetachedBuild, account_for
from ..module_utils._source_build.tree import BuildError

SECONDS_BETWEEN_REPORTS = 60


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            "state": {"choices": ["started", "finished", "absent"], "required": True},
            "assignment": {"type": "dict", "required": True},
            "secrets": {"no_log": True},
        },
        required_if=[("state", "started", ["secrets"])],
        supports_check_mode=True,
    )
    state, assignment, secrets = (module.params[name] for name in ("state", "assignment", "secrets"))
    if module.check_mode:
        module.exit_json(changed=state == "started")
    os.umask(0o022)  # The login user fetches the wheel.
    build = DetachedBuild(assignment["root"], assignment["id"])
    try:
        account = account_for(assignment["user"], assignment["root"])
        with acting_as(account):
            changed = state == "started" and build.start(assignment["job"], json.loads(secrets), account)
            if state == "absent":
                build.forget()
            status = build.wait(SECONDS_BETWEEN_REPORTS if state == "finished" else 0)
    except BuildError as error:
        module.fail_json(msg=str(error))
    except OSError as error:
        module.fail_json(msg=f"{error}. Set tensorflow_build_dir to a folder that the build's account can reach.")
    module.exit_json(changed=changed, build=status)


if __name__ == "__main__":
    main()
