# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""See that each kernel has the right module on disk. A package's script can hide a failed build."""

import os
import re
import shutil
from typing import Dict, List, NamedTuple, Optional, Sequence

from .._commands import SYSTEM_PATH, Runner
from .._host_files import Files
from .._packages.model import Failure, starts_with, version_key
from .kernels import Module, compiler_version, has_headers, installed_kernels, module_of

_FIRST_ERROR = re.compile(
    r"\berror\b ?:|ERROR: |command not found|: not found|No such file or directory|No space left|Killed signal", re.I
)
_CAUSE_LINES = 6


class Wanted(NamedTuple):
    version: str  # How it begins.
    flavour: Optional[str] = None
    signed: bool = False

    def fault_of(self, module: Optional[Module]) -> Optional[str]:
        if module is None:
            return "has no NVIDIA module"
        if not starts_with(module.version, self.version):
            return f"has the NVIDIA module {module.version}, not {self.version}"
        if self.flavour not in (None, module.flavour):
            return f"has the {module.flavour} NVIDIA module, not the {self.flavour} one"
        return "has an unsigned NVIDIA module, which Secure Boot rejects" if self.signed and not module.signed else None


def compiler_path(files: Files, kernels: Sequence[str], directory: str) -> str:
    """Give a PATH whose gcc is the one that built these kernels. DKMS unsets CC, so that would not do."""
    versions = {compiler_version(files, kernel) for kernel in kernels}
    if len(versions) != 1 or None in versions:
        return SYSTEM_PATH
    compiler = f"gcc-{versions.pop()}"
    links = os.path.join(directory, compiler)
    if not os.path.isdir(links):
        os.mkdir(links, 0o755)
        for name in ("gcc", "cc"):
            # The search passes over a dangling link, so the compiler may yet be installed, or have no such name.
            os.symlink("/usr/bin/" + compiler, os.path.join(links, name))
    return f"{links}:{SYSTEM_PATH}"


def ensure_module(run: Runner, files: Files, kernel: str, wanted: Wanted, scratch: str) -> bool:
    """Build the module with DKMS if it is not right. Say whether it was built; raise a Failure if it is still wrong."""
    if wanted.fault_of(module_of(run, files, kernel)) is None:
        return False
    source = _dkms_source(files, wanted.version)
    error = ""
    if source and has_headers(files, kernel):
        environment = dict(os.environ, LC_ALL="C", PATH=compiler_path(files, [kernel], scratch))
        environment["DEBIAN_FRONTEND"] = "noninteractive"  # On Ubuntu, DKMS asks through debconf to enrol a new key.
        run(["dkms", "remove", *source, "-k", kernel], env=environment)
        completed = run(["dkms", "install", "--force", *source, "-k", kernel], env=environment)
        error = "" if completed.ok else " " + completed.error
    fault = wanted.fault_of(module_of(run, files, kernel))
    if fault is None:
        return True
    if source is None:
        remedy = "Install the prebuilt modules for that kernel, or set nvidia_driver_state to latest."
    elif not has_headers(files, kernel):
        remedy = "Install that kernel's headers, or remove the kernel."
    else:
        remedy = "Put that right, or choose a branch that supports this kernel with nvidia_driver_branch."
    raise Failure("module_build", f"The kernel {kernel} {fault}.{error}", remedy)


def build_failure(files: Files, since: float) -> Optional[str]:
    """Quote the first error of a build that has failed since then. DKMS moves the log of one that succeeds."""
    logs = [path for path in files.glob("/var/lib/dkms", "nvidia*/*/build/make.log") if files.modified(path) >= since]
    if not logs:
        return None
    path = max(logs, key=files.modified)
    return f"The module's build failed. From {path}:\n{cause_in(files.read(path))}"


def cause_in(make_log: str) -> str:
    # NVIDIA's makefiles echo Kbuild's own check, with the words of an error that has not happened.
    lines = [line[:300] for line in make_log.splitlines() if not line.lstrip().startswith("echo ")]
    first = next((number for number, line in enumerate(lines) if _FIRST_ERROR.search(line)), None)
    return "\n".join(lines[-_CAUSE_LINES:] if first is None else lines[first : first + _CAUSE_LINES])


class ModuleCopies:
    """The modules as they were. What broke the new driver's build may break the old one's too."""

    def __init__(self, run: Runner, files: Files, directory: str) -> None:
        self._run = run
        self._files = files
        self._directory = directory
        self._modules: Dict[str, Module] = {}

    def take(self) -> None:
        for kernel in installed_kernels(self._files):
            module = module_of(self._run, self._files, kernel)
            if module:
                copies = os.path.join(self._directory, "modules-" + kernel)
                os.mkdir(copies, 0o700)
                for path in self._files.glob(os.path.dirname(module.path), "nvidia*.ko*"):
                    shutil.copy2(path, copies)
                self._modules[kernel] = module

    def put_back(self) -> None:
        for kernel, module in self._modules.items():
            if module_of(self._run, self._files, kernel) != module:
                os.makedirs(os.path.dirname(module.path), exist_ok=True)
                for path in self._files.glob(os.path.join(self._directory, "modules-" + kernel), "*"):
                    shutil.copy2(path, os.path.dirname(module.path))
                self._run(["depmod", kernel])


def _dkms_source(files: Files, version: str) -> Optional[List[str]]:
    names = (os.path.basename(os.path.dirname(path)) for path in files.glob("/usr/src", "nvidia*/dkms.conf"))
    sources = [name.rpartition("-") for name in names if starts_with(name.rpartition("-")[2], version)]
    if not (sources and files.find_program("dkms", SYSTEM_PATH.split(":"))):  # Prebuilt modules bring a source too.
        return None
    name, _dash, whole_version = max(sources, key=lambda source: version_key(source[2]))
    return ["-m", name, "-v", whole_version]
