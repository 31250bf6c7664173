# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

DOCUMENTATION = r"""
module: container_step
short_description: Take one step towards GPUs in containers (for the collection's own roles)
version_added: 1.1.0
description:
  - Serves the role C(gpulab.stack.container_toolkit). Its options may change in any release.
  - It never has systemd reload its units, and never restarts Docker while a container runs.
author: The gpulab.stack maintainers (!UNKNOWN)
extends_documentation_fragment:
  - gpulab.stack._attributes
  - gpulab.stack._packages
attributes:
  check_mode:
    support: partial
    details: The plan has decided that the step is needed, so it is reported as a change.
  diff_mode:
    support: none
options:
  step:
    description: What to do.
    type: str
    required: true
    choices: [packages, remove, enable_refresh, without_gids, specs, docker_setting, docker_reload, docker_restart]
  packages_file:
    description: A repository from a bundle, in place of the host's own.
    type: path
  docker_setting:
    description: For the step of that name.
    type: str
    choices: [cdi, runtime, no_runtime]
  specs:
    description: The CDI specs to write again, beside the toolkit's own, or for V(remove) to delete.
    type: list
    elements: path
    default: []
  cdi_version:
    description: The newest version of CDI that the host's engines read.
    type: str
"""

EXAMPLES = r"""
- name: Turn CDI on in daemon.json
  gpulab.stack.container_step:
    step: docker_setting
    docker_setting: cdi
"""

RETURN = r"""
code:
  description: The kind of failure.
  returned: failure
  type: str
"""

import os
import tempfile
from typing import Any, Mapping

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._commands import SYSTEM_PATH
from ..module_utils._containers.docker import Docker
from ..module_utils._containers.refresh import Refresh
from ..module_utils._host_files import Files
from ..module_utils._packages.edits import replace_file
from ..module_utils._packages.model import Failure
from ..module_utils._packages.offline import unpack
from ..module_utils._packages.options import PACKAGE_OPTIONS, open_manager, patient_run, request_from
from ..module_utils._packages.transaction import Transaction

STEPS = "packages remove enable_refresh without_gids specs docker_setting docker_reload docker_restart"
OPTIONS = {
    "step": {"choices": STEPS.split(), "required": True},
    "packages_file": {"type": "path"},
    "docker_setting": {"choices": ["cdi", "runtime", "no_runtime"]},
    "specs": {"type": "list", "elements": "path", "default": []},
    "cdi_version": {"type": "str"},
}


def change_packages(options: Mapping[str, Any]) -> None:
    scratch_folder = tempfile.TemporaryDirectory(prefix="gpulab-", dir="/var/cache")
    with scratch_folder as scratch, open_manager(options, pretend=False, start_services=False) as manager:
        if options["packages_file"]:
            os.chmod(scratch, 0o755)  # apt reads as a user of its own.
            unpack(patient_run, options["packages_file"], os.path.join(scratch, "repository"))
            manager.use_only(os.path.join(scratch, "repository"))
        transaction = Transaction(manager, request_from(options["transaction"]))
        with transaction.rolled_back_on_failure():
            transaction.plan()
        transaction.carry_out()


def remove(options: Mapping[str, Any], refresh: Refresh) -> None:
    refresh.disable()
    try:
        change_packages(options)
    except Failure:
        refresh.enable()
        raise
    for path in options["specs"]:
        replace_file(path, None)


def take(options: Mapping[str, Any]) -> bool:
    docker, refresh = Docker(patient_run, Files()), Refresh(patient_run, Files())
    if options["step"] == "docker_restart":
        return docker.restart_if_idle()
    steps = {
        "packages": lambda: change_packages(options),
        "remove": lambda: remove(options, refresh),
        "enable_refresh": refresh.enable,
        "without_gids": refresh.leave_out_gids,
        "specs": lambda: refresh.write_specs(options["specs"], options["cdi_version"]),
        "docker_setting": lambda: docker.configure(options["docker_setting"]),
        "docker_reload": docker.reload,
    }
    steps[options["step"]]()
    return True


def main() -> None:
    module = AnsibleModule({**OPTIONS, **PACKAGE_OPTIONS}, supports_check_mode=True)
    os.environ["PATH"] = SYSTEM_PATH  # Under sudo, it can still begin with a folder of the user who logged in.
    try:
        changed = module.check_mode or take(module.params)
    except Failure as failure:
        module.fail_json(msg=str(failure), code=failure.code)
    except OSError as error:
        module.fail_json(msg=str(error), code="system_error")
    module.exit_json(changed=changed)


if __name__ == "__main__":
    main()
