# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Plan for `nvidia_driver_state: present` and `latest`, on a host that has been probed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ....module_utils._driver.build import Wanted
from ....module_utils._driver.kernels import Module
from ....module_utils._driver.loading import FABRIC_MANAGER, LOADS_AT_FIRST_BOOT
from ....module_utils._packages.model import listed, select, upstream, version_key
from ..._catalog.versions import at_least
from ..._model import Changes, Driver, Problem, Step
from ..._resolver.errors import Refusal
from ..._supply.artifacts import Request
from ..table import AT_NEXT_BOOT
from .activation import change_options, enrolment_step, holder_warnings, reason_to_reboot, reboot_steps
from .configuration import ROLE, Configuration
from .found import Found
from .lending import lent_part, packages_request, runfile_requests
from .options import Options
from .packages import Packages, no_fabric_manager
from .recipes import Recipes
from .target import SOURCES, choose_target, is_installed, refuse_other_source, refuse_without_kernel, source_in_words


class PresentPlanner:
    def __init__(
        self, driver: Driver, found: Found, options: Options, recipes: Recipes, mirrors: Mapping[str, str]
    ) -> None:
        self._driver, self._found, self._options, self._recipes = driver, found, options, recipes
        self._target = choose_target(driver, found, options, recipes)
        self._installed = is_installed(self._target, driver, found)
        self._packages = Packages(self._target, found, options, recipes, self._installed, mirrors)
        self._configuration = Configuration(found, options)

    def plan(self) -> Changes:
        found, options = self._found, self._options
        if self._installed and self._target.source == "unknown":
            return Changes(warnings=self._ignored_settings())
        self._refuse_the_impossible()
        summaries = self._changes()
        builds = not self._packages.prebuilt and (not self._installed or self._updates or not found.working)
        if builds and (enrolment := enrolment_step(found, self._recipes)):
            stop = enrolment.details["enrol"]
            return Changes([enrolment], [Problem("secure_boot_key", stop["message"], stop["remedy"])])

        steps = [Step(ROLE, action, summary) for action, summary in summaries.items()]
        if found.image and list(summaries) == ["load"]:
            steps = [replace(steps[0], details={"pending": LOADS_AT_FIRST_BOOT}), *self._hold_steps()]
        elif steps:
            steps[0] = replace(steps[0], details=self._details())
        else:
            steps = self._hold_steps()
        may_bring_kernel = self._packages.prebuilt and (not self._installed or self._updates)
        steps += self._configuration.steps(not self._installed, self._target.source, may_bring_kernel)
        steps += reboot_steps(options, reason_to_reboot(found))
        disturbs = not self._installed or "configure" in summaries or "load" in summaries
        holders = holder_warnings(found, options, self._recipes) if disturbs else []
        return Changes(steps, [*self._warnings(), *self._configuration.warnings(), *holders])

    def _hold_steps(self) -> list[Step]:
        unheld = [package for package in select(self._found.packages, self._packages.holds) if not package.held]
        request = {"hold": self._packages.holds, "present": self._recipes.tools["hold"]}
        step = Step(ROLE, "hold", f"hold {len(unheld)} packages against upgrades", details={"first": request})
        return [step] if unheld else []

    @property
    def _updates(self) -> bool:
        packaged = self._target.source in ("distribution", "nvidia-repo")
        return self._installed and packaged and self._options.state == "latest"

    def _changes(self) -> dict[str, str]:
        """What the module nvidia_driver_change has to do, by action."""
        found, target, packages = self._found, self._target, self._packages
        changes = {}
        if not self._installed:
            replacing = f", in place of {found.version}" if found.source else ""
            changes["install"] = f"install {target} from {source_in_words(target.source)}{replacing}"
        elif self._updates:
            changes["update"] = f"take any newer release of driver {target.branch} than {found.version}"
        elif names := packages.additions():
            changes["install"] = f"install {listed(names)} at the driver's version, {found.version}"
        elif not packages.prebuilt and (names := packages.missing_headers()):
            changes["install"] = f"install {listed(names)}, so that new kernels get a module"
        if self._installed and (kernels := self._lacking_module()) and not (packages.prebuilt and found.working):
            changes["build"] = f"provide the module for the kernel {' and '.join(kernels)}"
        if self._configuration.module_files():
            changes["configure"] = "set the module's parameters"
        fabric_manager = (found.setup["services"] or {}).get(FABRIC_MANAGER, {})
        if found.image:
            changes["load"] = "leave the driver to load at the image's first boot"
        elif reason := reason_to_reboot(found):
            changes["load"] = f"{AT_NEXT_BOOT}, because {reason}"
        elif not (self._installed and found.working) or "configure" in changes or found.setup["record"]["stopped"]:
            changes["load"] = "load the driver"
        elif found.gpu["nvswitch"] and not fabric_manager.get("active"):
            changes["start"] = "start Fabric Manager"
        if found.setup["record"]["drained"] and not found.image:
            changes["resume"] = "return the host to service"
        return changes

    def _details(self) -> dict[str, Any]:
        found, target, packages = self._found, self._target, self._packages
        request = (
            packages.install() if not self._installed else packages.update() if self._updates else packages.complete()
        )
        driver = {
            **change_options(found, self._options, self._recipes),
            "version": self._wanted.version,
            "modules": target.modules,
            "signed": self._wanted.signed,
            "minimum": self._driver.minimum,
            "module_files": self._configuration.module_files(),
            "fabric_manager": found.gpu["nvswitch"],
            "remove_runfile": not self._installed and bool(found.setup["runfile"]),
        }
        may_reboot = self._options.may_reboot and not found.image
        details: dict[str, Any] = {"driver": driver, "transaction": request, "may_reboot": may_reboot}
        lent: dict[str, list[Request]] = {}
        epel = self._recipes.section["epel"]
        wants_epel = self._options.add_repos and self._recipes.host.os.partition("-")[0] in epel["systems"]
        if self._options.from_bundle:
            if not self._installed or self._updates or "install" in self._changes():
                lent["packages"] = [packages_request(packages)]
        elif wants_epel and "dkms" in found.lacks(request.get("present", [])) and found.lacks([epel["package"]]):
            details["first"] = {"present": [epel["package"]]}
        if target.source == "runfile" and not self._installed:
            kernel = found.kernels[0]["release"]
            driver["runfile_arguments"] = self._recipes.runfile_arguments(target, kernel, packages.desktop)
            lent["runfile"] = runfile_requests(target, self._options)
        details["lent"] = {kind: [lent_part(target, each) for each in requests] for kind, requests in lent.items()}
        if self._options.from_bundle:
            details["requests"] = [requests[0] for requests in lent.values()]
        return details

    @property
    def _wanted(self) -> Wanted:
        found, target = self._found, self._target
        stays = self._installed and not self._updates
        signed = found.setup["secure_boot"]["enabled"] and not found.image
        return Wanted((stays and found.version) or target.version or target.branch, target.modules, signed)

    def _lacking_module(self) -> list[str]:
        return [
            kernel["release"]
            for kernel in self._found.kernels
            if self._wanted.fault_of(kernel["module"] and Module(**kernel["module"]))
        ]

    def _refuse_the_impossible(self) -> None:
        found, target = self._found, self._target
        if not self._installed:
            refuse_other_source(target, found, self._options)
        refuse_without_kernel(found)
        has_fabric_manager = FABRIC_MANAGER in (found.setup["services"] or {})
        if found.gpu["nvswitch"] and target.source not in SOURCES[:2] and not (self._installed and has_fabric_manager):
            raise Refusal([no_fabric_manager(target)])
        since = self._recipes.section["runfile"]["installs_without_loading_since"]
        loads_it = target.source == "runfile" and not self._installed and not at_least(target.branch, since)
        if loads_it and (rival := found.setup["rival"]) and not found.image:
            message = f"The runfile of driver {target.branch} cannot install while {rival} has the GPU."
            remedy = f"Use packages or a branch from {since} on, or boot once with modprobe.blacklist={rival}."
            raise Refusal([Problem("nouveau_loaded", message, remedy)])

    def _ignored_settings(self) -> list[Problem]:
        options = self._options
        if not (options.state == "latest" or options.module_params):
            return []
        message = f"The driver is left alone: it consists of {source_in_words('unknown')}."
        return [
            Problem(
                "driver_not_managed", message, "Set nvidia_driver_source and nvidia_driver_replace to take it over."
            )
        ]

    def _warnings(self) -> list[Problem]:
        found = self._found
        if not self._installed:
            return []
        warnings = []
        versions = {place: found.gpu["driver"][f"{place}_version"] for place in ("loaded", "disk", "library")}
        if not found.image and versions["loaded"] and len(set(versions.values()) - {None}) > 1:
            message = "Driver {loaded} is loaded, but the module on disk is {disk} and the libraries are {library}."
            remedy = "It is reloaded once the GPU is idle. If it will not unload, a reboot is pending."
            warnings.append(Problem("driver_library_mismatch", message.format(**versions), remedy))
        if self._packages.prebuilt and found.working and (kernels := self._lacking_module()):
            message = f"The kernel {' and '.join(kernels)} has no NVIDIA module, and DKMS does not build one here."
            remedy = "Do not reboot into it yet. For Ubuntu's prebuilt modules, set nvidia_driver_state to latest."
            warnings.append(Problem("kernel_without_module", message, remedy))
        if not self._updates and (updates := self._held_back()):
            message = f"Held back: {listed(updates)}."
            warnings.append(Problem("updates_held_back", message, "Set nvidia_driver_state to latest to take them."))
        return warnings

    def _held_back(self) -> list[str]:
        found, newest = self._found, self._found.newest_offered
        updates = []
        if newest and found.version and version_key(upstream(newest)) > version_key(found.version):
            updates.append(f"driver {upstream(newest)}")
        for package in select(found.kernel_metapackages, self._packages.holds):
            offers = found.offers_of(package)
            if package.name.startswith("linux-image") and offers and offers[0].version != package.version:
                updates.append(f"{package.name} {offers[0].version}")
        return updates
