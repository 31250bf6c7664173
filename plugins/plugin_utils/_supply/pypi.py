# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Choose Python packages for a host, on the controller."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import tomli
import uv
from packaging import tags
from packaging.utils import parse_wheel_filename

from ...module_utils._commands import Completed, run
from ...module_utils._credentials import without_login
from ...module_utils._files import write_atomically
from .artifacts import Artifact, Request, SupplyError, key_of
from .network import Network, below
from .patience import TIME_LIMIT, patiently
from .uv_settings import UvSettings
from .wheels import supported_tags


def solve(request: Request, network: Network, scratch: Path) -> list[Artifact]:
    return patiently(
        lambda: _solve(request, network, scratch), lambda: below(index_address(network, scratch), "pip/"), network
    )


def _solve(request: Request, network: Network, scratch: Path) -> list[Artifact]:
    listing = scratch / "requirements" / f"{key_of(request)}.in"
    write_atomically(str(listing), "\n".join(request["requirements"]) + "\n")
    # uv knows few glibc versions; the wheels are then picked for the exact one.
    platform = f"{request['arch']}-manylinux_2_{17 if request['glibc'] == '2.17' else 28}"
    overrides = listing.with_suffix(".overrides")
    write_atomically(str(overrides), "".join(f'{name}; os_name == "none"\n' for name in provided_by_wheel(request)))
    done = _compile(
        *(network, scratch, str(listing), "--format", "pylock.toml", "--override", str(overrides)),
        *("--python-version", request["python"], "--python-platform", platform),
        *([] if request.get("dependencies", True) else ["--no-deps"]),
    )
    if "Python <3.7 is not supported" in done.stderr:
        raise SupplyError(f"The controller's uv is too old for Python {request['python']}. Upgrade it with pip.")
    if not done.ok:
        raise SupplyError(
            network.without_secrets(
                f"Could not get {', '.join(request['requirements'])} for Python {request['python']}: {done.error}\n"
                "Check these requirements and the controller's network, or set gpulab_mirrors, gpulab_proxy or "
                "gpulab_ca_file."
            )
        )
    ranks = {tag: rank for rank, tag in enumerate(supported_tags(request))}
    return [best_file(package, ranks) for package in tomli.loads(done.stdout).get("packages", [])]


def index_address(network: Network, scratch: Path) -> str:
    """The index that uv would ask. May hold credentials."""
    if "pypi" in network.mirrors:
        return network.mirrors["pypi"]
    done = _compile(network, scratch, os.devnull, "--emit-index-url", "--no-header", "--offline")
    if not done.ok:
        raise SupplyError(network.without_secrets(f"The package index is unknown: {done.error}"))
    return network.address(done.stdout.split()[1])


def provided_by_wheel(request: Request) -> tuple[str, ...]:
    """Add-ons require TensorFlow, and must not bring the index's in place of a built or supplied one."""
    return ("tensorflow", "tensorflow-gpu") if "wheel" in request else ()


def _compile(network: Network, scratch: Path, *arguments: str) -> Completed:
    environment = {**UvSettings(network.mirrors).environment(), **network.environment(scratch)}
    if "pypi" in network.mirrors:
        environment["UV_DEFAULT_INDEX"] = network.mirrors["pypi"]  # not argv, where others could read a password
    common = ("--quiet", "--no-config", "--no-python-downloads", "--color", "never", "--cache-dir", str(scratch / "uv"))
    return run([uv.find_uv_bin(), "pip", "compile", *common, *arguments], timeout=TIME_LIMIT, env=environment)


def best_file(package: Mapping[str, Any], ranks: Mapping[tags.Tag, int]) -> Artifact:
    fitting = [
        (ranks[tag], index)
        for index, wheel in enumerate(package.get("wheels", []))
        for tag in parse_wheel_filename(_name(wheel))[3]
        if tag in ranks
    ]
    file = package["wheels"][min(fitting)[1]] if fitting else package.get("sdist")
    if not file or "url" not in file or "sha256" not in file.get("hashes", {}):
        raise SupplyError(
            f"The package index has no file of {package['name']} with a sha256 that this host can install. "
            "Ask for another version of it, or set gpulab_mirrors.pypi to an index that has one."
        )
    return Artifact(_name(file), file["hashes"]["sha256"], file.get("size", 0), "url", without_login(file["url"]))


def _name(file: Mapping[str, Any]) -> str:
    return unquote(urlsplit(file.get("url") or file["path"]).path.rsplit("/", 1)[-1])
