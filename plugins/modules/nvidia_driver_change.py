#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

DOCUMENTATION = r"""
module: nvidia_driver_change
short_description: Change NVIDIA's driver, or take the change back (for the collection's own roles)
version_added: 1.0.0
description:
  - Serves the role C(gpulab.stack.nvidia_driver), whose plan supplies the options. They may change in any release.
  - Vets the packages as M(gpulab.stack.package_transaction) does, waits for the GPUs to fall idle, unloads the old
    driver, installs the new one, checks its module for the running and the next-boot kernel, and loads it.
  - If any of that fails, the previous driver is put back and loaded. This goes on even if the connection is lost.
  - Restores the MIG layout and renews the CDI specs once a driver is loaded.
  - Never reboots, and never has systemd reload while a container has GPUs.
author: The gpulab.stack maintainers (!UNKNOWN)
extends_documentation_fragment:
  - gpulab.stack._attributes
  - gpulab.stack._packages
attributes:
  check_mode:
    support: partial
    details: It neither waits for jobs nor predicts a deferral.
  diff_mode:
    support: partial
    details: Shows the packages, as far as the host's indexes know them.
options:
  driver:
    description: The driver that the host is to have, and how to get there.
    type: dict
    required: true
    suboptions:
      state:
        description:
          - V(idle) only drains the host, waits for its jobs and notes what a reboot would lose.
          - V(configured) leaves the driver alone, and sees to O(driver.units), the MIG layout and the CDI specs.
        type: str
        choices: [present, absent, idle, configured]
        default: present
      version:
        description: How the module's version must begin. Required for O(driver.state=present).
        type: str
      modules:
        description: The flavour that the module must have.
        type: str
        choices: [open, proprietary]
      signed:
        description: Whether the module must be signed.
        type: bool
        default: false
      driver_packages:
        description: Patterns of the packages that cannot be changed under a loaded driver.
        type: list
        elements: str
        default: []
      runfile_arguments:
        description: The arguments for O(runfile).
        type: list
        elements: str
        default: []
      remove_runfile:
        description: Whether to remove first a driver that NVIDIA's installer has installed.
        type: bool
        default: false
      module_files:
        description: Files of module parameters, each with its content, or with null to remove it.
        type: dict
        default: {}
      fabric_manager:
        description: Whether Fabric Manager must run, and CUDA then start.
        type: bool
        default: false
      nvlink5:
        description: Whether Fabric Manager needs the module C(ib_umad).
        type: bool
        default: false
      units:
        description: Services to enable, each with V(started) or V(restarted) for a host whose driver works.
        type: dict
        default: {}
      units_before:
        description: The unit files that the caller has changed, each with its former content or with null.
        type: dict
        default: {}
      services:
        description: Services that may be stopped for the change, in the order in which they start.
        type: list
        elements: str
        default: []
      working:
        description: Whether the host's driver works. Such a host is never left without one.
        type: bool
        default: false
      image_kernel:
        description: Install into a machine image, for this kernel, and load and start nothing.
        type: str
      idle_timeout:
        description: Seconds to wait for the jobs that hold a GPU.
        type: float
        default: 0
  runfile:
    description: NVIDIA's installer, on the host, to run after the packages.
    type: path
  packages_file:
    description: A file from M(gpulab.stack.package_export), on the host, to use in place of the host's repositories.
    type: path
  may_reboot:
    description: Whether the caller will reboot the host if that is needed.
    type: bool
    default: false
  drain_command:
    description: A shell command to run before that wait.
    type: str
  resume_command:
    description: A shell command to run when a drained host has a working driver again.
    type: str
"""

EXAMPLES = r"""
- name: Load the driver that is installed, building its module if need be
  gpulab.stack.nvidia_driver_change:
    driver:
      version: "580"
"""

RETURN = r"""
outcome:
  description: V(deferred) means that the host is as it was.
  returned: success
  type: str
  choices: [ok, deferred, reboot_pending]
message:
  description: The reason for a deferral, a reboot or a failure.
  returned: always
  type: str
remedy:
  description: What to do about a deferral or a failure.
  returned: always
  type: str
code:
  description: The kind of failure.
  returned: failure
  type: str
  sample: module_build
"""

import contextlib
import functools
import os
from typing import Any, Iterator, Mapping

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._commands import SYSTEM_PATH
from ..module_utils._driver.build import compiler_path
from ..module_utils._driver.change import DriverChange, Outcome, target_kernels
from ..module_utils._driver.loading import Loader
from ..module_utils._driver.maintenance import Deferral, Maintenance
from ..module_utils._driver.scratch import scratch_folder
from ..module_utils._host_files import Files
from ..module_utils._packages.model import Failure
from ..module_utils._packages.offline import unpack
from ..module_utils._packages.options import PACKAGE_OPTIONS, open_manager, patient_run, request_from
from ..module_utils._packages.transaction import Transaction

DRIVER = {
    "state": {"type": "str", "choices": ["present", "absent", "idle", "configured"], "default": "present"},
    "modules": {"type": "str", "choices": ["open", "proprietary"]},
    **{name: {"type": "dict", "default": {}} for name in ("module_files", "units", "units_before")},
    "idle_timeout": {"type": "float", "default": 0},
    **{name: {"type": "str"} for name in ("version", "image_kernel")},
    **{
        name: {"type": "bool", "default": False}
        for name in ("signed", "remove_runfile", "fabric_manager", "nvlink5", "working")
    },
    **{
        name: {"type": "list", "elements": "str", "default": []}
        for name in ("driver_packages", "runfile_arguments", "services")
    },
}
OPTIONS = {
    "driver": {"type": "dict", "required": True, "options": DRIVER, "required_if": [("state", "present", ["version"])]},
    "runfile": {"type": "path"},
    "packages_file": {"type": "path"},
    "may_reboot": {"type": "bool", "default": False},
    "drain_command": {"type": "str"},
    "resume_command": {"type": "str"},
}


def prepare_for_reboot(maintenance: Maintenance, loader: Loader) -> Outcome:
    try:
        maintenance.wait_until_idle()
    except Deferral as deferral:
        return Outcome("deferred", False, deferral.message, deferral.remedy)
    loader.restorer.remember()
    return Outcome("ok", False)


def configure(options: Mapping[str, Any], files: Files, loader: Loader) -> Outcome:
    units, booted = loader.units, files.is_dir("/run/systemd/system") and not options["image_kernel"]
    if booted and options["units_before"]:
        restart = [name for name, state in options["units"].items() if state == "restarted"]
        units.owe_reload(restart, options["units_before"])
    for service in options["units"]:
        units.enable(service)
    if options["working"]:
        if booted:
            units.bring_up(list(options["units"]))
        loader.restorer.restore()
    return Outcome("ok", units.changed or loader.restorer.changed)


@contextlib.contextmanager
def warnings_of(loader: Loader, module: AnsibleModule) -> Iterator[None]:
    """They are given after a failure too."""
    try:
        yield
    finally:
        for warning in [*loader.warnings, *loader.units.warnings, *loader.restorer.warnings]:
            module.warn(warning)


def carry_out(module: AnsibleModule) -> Outcome:
    options, pretend, files = {**module.params, **module.params["driver"]}, module.check_mode, Files()
    commands = options["drain_command"], options["resume_command"]
    # Under sudo, PATH can still begin with a folder of the user who logged in. Only their own commands keep it.
    run_as_given = functools.partial(patient_run, env=dict(os.environ, LC_ALL="C"))
    os.environ["PATH"] = SYSTEM_PATH
    maintenance = Maintenance(run_as_given, files, options["services"], options["idle_timeout"], *commands)
    if options["state"] in ("idle", "configured"):
        if pretend:
            return Outcome("ok", options["state"] == "configured")
        loader = Loader(patient_run, files, list(options["units"]), options["nvlink5"])
        with warnings_of(loader, module):
            idle = options["state"] == "idle"
            return prepare_for_reboot(maintenance, loader) if idle else configure(options, files, loader)

    request = request_from(options["transaction"])
    with scratch_folder("/var/cache", pretend) as scratch:
        path = compiler_path(files, target_kernels(files, options), scratch)
        with open_manager(options, pretend, start_services=False, path=path) as manager:
            if options["packages_file"]:
                os.chmod(scratch, 0o755)  # apt reads as a user of its own.
                repository = os.path.join(scratch, "repository")
                unpack(patient_run, options["packages_file"], repository)
                manager.use_only(repository)
            transaction = Transaction(manager, request, pretend)
            change = DriverChange(patient_run, files, options, transaction, maintenance, scratch)
            with warnings_of(change.loader, module):
                outcome = change.predict() if pretend else change.carry_out()
            return outcome._replace(diff=transaction.diff() if outcome.changed else {})


def main() -> None:
    module = AnsibleModule({**OPTIONS, **PACKAGE_OPTIONS}, supports_check_mode=True)
    try:
        outcome = carry_out(module)
    except Failure as failure:
        module.fail_json(msg=str(failure), code=failure.code, message=failure.message, remedy=failure.remedy)
    except OSError as error:
        module.fail_json(msg=str(error), code="system_error", message=str(error), remedy="Put that right first.")
    module.exit_json(**outcome._asdict())


if __name__ == "__main__":
    main()
