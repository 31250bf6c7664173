# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The CDI specs by which container engines find the driver. They name its libraries by their whole version."""

import os
import re
import tempfile
from typing import Any, List, NamedTuple, Optional

from .._commands import SYSTEM_PATH, Runner
from .._files import write_atomically
from .._host_files import Files
from .._packages.model import version_key
from .._parsers.text import find

_FOLDERS = ("/etc/cdi", "/var/run/cdi")
# From NVIDIA/nvidia-container-toolkit: deployments/systemd, and cmd/nvidia-ctk/cdi/generate.
SERVICE = "nvidia-cdi-refresh.service"
SERVICE_SETTINGS = "/etc/nvidia-container-toolkit/nvidia-cdi-refresh.env"
_SERVICE_OUTPUT = "/var/run/cdi/nvidia.yaml"
KIND = "nvidia.com/gpu"
_COMPANIONS = (KIND + ".coherent", KIND + ".noncoherent")  # Written beside the spec of KIND.
_NAMINGS = (("index", r"\d"), ("type-index", r"(?:gpu|mig)\d"), ("uuid", "GPU-|MIG-"))
VERSION_WITH_GIDS = "0.7.0"
# Unlike the option, this is passed over by a release that does not know it.
FLAGS_VARIABLE, WITHOUT_GIDS = "NVIDIA_CTK_CDI_GENERATE_FEATURE_FLAGS", "no-additional-gids-for-device-nodes"
_TIMEOUT = 300


class Spec(NamedTuple):
    path: str
    version: str  # Of the format. The host's engine is known to read this one.
    namings: List[str]
    kind: str
    generated: bool  # By nvidia-ctk, for the host's own driver.
    stale: bool


def specs_from(stored: Any) -> Optional[List[Spec]]:
    try:
        specs = [Spec(*row) for row in stored]
        return [spec for spec in specs if os.path.dirname(spec.path) in _FOLDERS]
    except TypeError:
        return None


def find_specs(files: Files) -> List[Spec]:
    paths = [path for folder in _FOLDERS for pattern in ("*.yaml", "*.json") for path in files.glob(folder, pattern)]
    return list(filter(None, (_spec(files, path, files.read(path)) for path in paths)))


def has_generator(files: Files) -> bool:
    return _generator(files) is not None


def has_service(files: Files) -> bool:
    return any(files.exists(f"{top}/systemd/system/{SERVICE}") for top in ("/etc", "/usr/lib", "/lib"))


def services_output(files: Files) -> str:
    output = find(r"""^NVIDIA_CTK_CDI_OUTPUT_FILE_PATH=["']?([^\s"']+)""", files.read(SERVICE_SETTINGS))
    return re.sub("^/run/", "/var/run/", output or _SERVICE_OUTPUT)


def uuids_in(text: str) -> List[str]:
    return [name for name in _values("name", text) if name.startswith(("GPU-", "MIG-"))]


def renew(run: Runner, files: Files, spec: Spec) -> Optional[str]:
    """Make the spec afresh, in the form that it had. Return the reason if that cannot be done."""
    generator = _generator(files)
    if not (spec.generated and generator):
        return "nvidia-ctk is not installed" if spec.generated else "nvidia-ctk did not make it for this host's driver"
    if spec.kind in _COMPANIONS:
        return "nvidia-ctk no longer writes it" if _fault(files, spec, files.read(spec.path)) else None
    if _is_the_services(files, spec):
        run(["systemctl", "reset-failed", SERVICE])  # It may have used up its starts while there was no driver.
        if run(["systemctl", "restart", SERVICE], timeout=_TIMEOUT).ok and not _fault(
            files, spec, files.read(spec.path)
        ):
            return None
    return _generate(run, files, spec, generator)


def _generate(run: Runner, files: Files, spec: Spec, generator: str) -> Optional[str]:
    older = version_key(spec.version) < version_key(VERSION_WITH_GIDS)
    environment = {**os.environ, "LC_ALL": "C", **({FLAGS_VARIABLE: WITHOUT_GIDS} if older else {})}
    folder, name = os.path.split(spec.path)
    with tempfile.TemporaryDirectory(prefix="gpulab-") as scratch:
        namings = [f"--device-name-strategy={naming}" for naming in spec.namings]
        command = [generator, "cdi", "generate", f"--output={scratch}/{name}", *namings]
        completed, made = run(command, env=environment, timeout=_TIMEOUT), Files(scratch)
        fault = _fault(files, spec, made.read("/" + name)) if completed.ok else completed.error
        if fault:
            return fault
        for each in os.listdir(scratch):
            path, content = f"{folder}/{each}", made.read_bytes("/" + each)
            if (each == name or files.exists(path)) and content != files.read_bytes(path):
                write_atomically(files.resolve(path), content, 0o644)
    return None


def _fault(files: Files, old: Spec, text: str) -> Optional[str]:
    new = _spec(files, old.path, text)
    if new is None or new.stale:
        return "what nvidia-ctk writes does not match the loaded driver"
    if version_key(new.version) > version_key(old.version):
        return f"nvidia-ctk now writes CDI {new.version}, and the engine is only known to read {old.version}"
    return None


def _spec(files: Files, path: str, text: str) -> Optional[Spec]:
    """None for one that has nothing of the driver's."""
    kind, version = (next(iter(_values(key, text)), "") for key in ("kind", "cdiVersion"))
    paths = [each for each in _values("hostPath", text) if not each.startswith(("/dev/", "/run/", "/var/run/"))]
    if not any(re.search("libcuda|libnvidia", each) for each in paths):
        return None
    versions = {find(r"/lib(?:cuda|nvidia-ml)\.so\.(\d{3}[.\d]{1,20})$", each) for each in paths} - {None}
    stale = bool(versions - {files.read("/sys/module/nvidia/version")}) or not all(map(files.exists, paths))
    names = _values("name", text)
    namings = [naming for naming, start in _NAMINGS if any(re.match(start, name) for name in names)]
    generated = kind in (KIND, *_COMPANIONS) and re.search("nvidia-ctk|nvidia-cdi-hook", text) is not None
    return Spec(path, version, namings, kind, generated, stale)


def _values(key: str, text: str) -> List[str]:
    """In YAML or JSON. The host's Python has no reader for the first."""
    return re.findall(rf"""\b{key}"?: {{0,8}}["']?([^\s"',}}]+)""", text)


def _generator(files: Files) -> Optional[str]:
    return files.find_program("nvidia-ctk", [*SYSTEM_PATH.split(":"), "/usr/local/bin"])


def _is_the_services(files: Files, spec: Spec) -> bool:
    return has_service(files) and files.resolve(services_output(files)) == files.resolve(spec.path)
