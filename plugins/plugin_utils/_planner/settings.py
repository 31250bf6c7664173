# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The variables that say where and how to install, as opposed to what: read, checked and given their defaults."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from ...module_utils._credentials import (
    HOW_TO_WRITE_A_LOGIN,
    holds_credentials,
    normalised,
    quotable,
    without_credentials,
)
from .._model import Problem
from .._supply.network import MIRROR_NAMES, Network

DRIVER_ROLE = "nvidia_driver"
PART_ROLES = ("gcc_alternatives", "cuda_toolkit", "cudnn", "bazel", "tensorflow_build")
ROLES = (DRIVER_ROLE, *PART_ROLES, "tf_verify")

COLLECTION_VARIABLES = (
    "gpulab_assume",
    "gpulab_bundle",
    "gpulab_ca_file",
    "gpulab_cache_dir",
    "gpulab_catalog",
    "gpulab_download_on",
    "gpulab_extra_profiles",
    "gpulab_hosts",
    "gpulab_image",
    "gpulab_lock_file",
    "gpulab_metrics_file",
    "gpulab_mirrors",
    "gpulab_prefix",
    "gpulab_profile",
    "gpulab_proxy",
    "gpulab_python",
    "gpulab_report_dir",
    "gpulab_require_gpu",
    "gpulab_scope",
    "gpulab_state",
)
DEFAULT_PREFIXES = {"system": "/opt/gpulab", "user": "~/.local/share/gpulab"}
_BOOLEANS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
_ADDRESS = re.compile(r"(https?://[^\s/]+|file://)(/\S*)?")


@dataclass(frozen=True)
class Settings:
    scope: str
    prefix: str
    require_gpu: bool
    absent: frozenset[str]  # the roles whose parts are to be removed
    system_default_gcc: bool
    download_on: str
    cache: Path
    lock_file: Path | None
    bundle: Path | None
    network: Network
    problems: tuple[Problem, ...]


def is_set(value: object) -> bool:
    return value not in (None, "", [], {})


def read_settings(variables: Mapping[str, object]) -> Settings:
    """A bad value is listed among the problems, and its default stands in so that the others are found too."""
    read = _Reader(variables)
    scope = read.choice("gpulab_scope", ("system", "user"))
    states = ("present", "absent")
    state = read.choice("gpulab_state", states)
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Settings(
        scope=scope,
        prefix=read.prefix(DEFAULT_PREFIXES[scope]),
        require_gpu=read.flag("gpulab_require_gpu", default=True),
        absent=frozenset(role for role in PART_ROLES if read.choice(f"{role}_state", states, state) == "absent"),
        system_default_gcc=read.flag("gcc_alternatives_system_default", default=False),
        download_on=read.choice("gpulab_download_on", ("controller", "host")),
        cache=read.path("gpulab_cache_dir") or Path(user_cache, "gpulab"),
        lock_file=read.path("gpulab_lock_file"),
        bundle=read.path("gpulab_bundle"),
        network=read.network(),
        problems=tuple(read.problems),
    )


class _Reader:
    def __init__(self, variables: Mapping[str, object]) -> None:
        self._variables = variables
        self.problems: list[Problem] = []

    def _text(self, name: str) -> str:
        value = self._variables.get(name)
        return str(value).strip() if is_set(value) else ""

    def _refuse(self, message: str, remedy: str) -> None:
        self.problems.append(Problem("bad_setting", message, remedy))

    def choice(self, name: str, choices: Sequence[str], default: str | None = None) -> str:
        text = self._text(name).lower()
        if text and text not in choices:
            guess = "".join(f" Did you mean {word}?" for word in get_close_matches(text, choices, n=1))
            self._refuse(f"{name} is '{self._text(name)}'.{guess}", f"Set {name} to {' or '.join(choices)}.")
        return text if text in choices else default or choices[0]

    def flag(self, name: str, default: bool) -> bool:
        text = self._text(name).lower()
        if text and text not in _BOOLEANS:
            self._refuse(f"{name} is '{self._text(name)}'.", f"Set {name} to true or false.")
        return _BOOLEANS.get(text, default)

    def path(self, name: str) -> Path | None:
        if "://" in self._text(name):
            self._refuse(f"{name} is an address.", f"Set {name} to a path on the controller.")
            return None
        return Path(os.path.abspath(os.path.expanduser(self._text(name)))) if self._text(name) else None

    def prefix(self, default: str) -> str:
        prefix = self._text("gpulab_prefix") or default
        if not prefix.startswith(("/", "~/")) or os.path.normpath(prefix).strip("/") in ("", "~", "usr", "usr/local"):
            self._refuse(
                f"gpulab_prefix is '{prefix}', which is not the absolute path of a folder for the collection alone.",
                f"Set gpulab_prefix to a path such as {default}.",
            )
            return default
        return prefix

    def network(self) -> Network:
        ca_file = self.path("gpulab_ca_file")
        if ca_file and not ca_file.is_file():
            self._refuse(f"gpulab_ca_file is {ca_file}, which the controller lacks.", "Set it to a PEM file there.")
        proxy = self._address("gpulab_proxy", self._text("gpulab_proxy")) if self._text("gpulab_proxy") else None
        others = [value for name, value in self._variables.items() if name not in ("gpulab_mirrors", "gpulab_proxy")]
        private = tuple(dict.fromkeys(_private_addresses(others)))
        return Network(self._mirrors(), proxy, str(ca_file) if ca_file else None, private)

    def _mirrors(self) -> dict[str, str]:
        given = self._variables.get("gpulab_mirrors") or {}
        remedy = f"Give gpulab_mirrors an address for any of {', '.join(MIRROR_NAMES)}, or for the start of an address."
        if not isinstance(given, Mapping):
            self._refuse("gpulab_mirrors is not a mapping.", remedy)
            return {}
        for name in given:
            if name not in MIRROR_NAMES and not _ADDRESS.fullmatch(str(name)):
                self._refuse(f"gpulab_mirrors has the unknown key '{quotable(name)}'.", remedy)
        mirrors = {str(n): self._address(f"gpulab_mirrors.{_key(n)}", str(url).strip()) for n, url in given.items()}
        if "?" in mirrors.get("conda", ""):
            remedy = "Give a token as https://HOST/t/TOKEN/CHANNEL, or a login as https://USER:PASSWORD@HOST/CHANNEL."
            self._refuse("gpulab_mirrors.conda has a query, which a conda channel cannot take.", remedy)
        return mirrors

    def _address(self, name: str, text: str) -> str:
        """No refusal quotes it, as it may hold a password."""
        address = normalised(text) if _ADDRESS.fullmatch(text) else None
        if not _ADDRESS.fullmatch(text):
            self._refuse(f"{name} is not an address.", f"Start {name} with https:// or http://, and use no spaces.")
        elif address is None:
            self._refuse(f"{name} names no host that can be told from its login.", HOW_TO_WRITE_A_LOGIN)
        return address or ""


def _key(name: object) -> str:
    return without_credentials(str(name)) if _ADDRESS.fullmatch(str(name)) else quotable(name)


def _private_addresses(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _private_addresses(item)
    elif isinstance(value, str) and re.fullmatch(r"https?://\S+", value.strip()) and holds_credentials(value):
        yield from filter(None, [normalised(value.strip())])
