# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Pythons other than the one that runs the tests: the machine's own, or else conda-forge's."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

import rattler

from .common import CACHE, exclusive, say, succeeds

OLDEST_HOST_PYTHON = "3.6"


def find_python(version: str) -> Path:
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    candidates = [sys.executable, shutil.which(f"python{version}"), *pyenv.glob(f"versions/{version}.*/bin/python")]
    # Each is tried, because a pyenv shim is on PATH even for a version that it refuses to run.
    check = f"import ensurepip, ssl, sys; assert sys.version.startswith('{version}.')"
    for candidate in filter(None, candidates):
        if succeeds(candidate, "-c", check):
            return Path(candidate)
    return conda_python(version) / "bin/python"


def conda_python(version: str) -> Path:
    """Return the prefix of conda-forge's build, installing it the first time."""
    prefix = CACHE / f"python-{version}"
    complete = prefix / ".complete"
    with exclusive(prefix.name):
        if not complete.exists():
            say(f"Installing Python {version} from conda-forge")
            install_from_conda_forge(prefix, f"python {version}.* *cp*")
            complete.touch()
    return prefix


def install_from_conda_forge(prefix: Path, *specs: str) -> None:
    records = asyncio.run(rattler.solve(["conda-forge"], specs, virtual_packages=rattler.VirtualPackage.detect()))
    asyncio.run(rattler.install(records, prefix, show_progress=False))
