# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Turn a module's options into a Transaction. The module package_transaction documents them."""

import contextlib
import fcntl
import functools
import os
import re
import signal
import tempfile
from typing import Any, Dict, Iterator, Mapping

from .._commands import SYSTEM_PATH, Runner, run
from .._host_files import Files
from .apt import Apt
from .dnf import Dnf
from .manager import Manager, Settings
from .model import Failure, Kernels, Repository, Request, Series
from .network import Network
from .queries import package_manager
from .waiting import attempts

_NAME_LISTS = ("present", "latest", "if_possible", "if_offered", "components", "remove_sources")
_PATTERN_LISTS = ("absent", "replace", "prune", "may_remove", "protect", "hold", "release")
_TEXT = {"type": "str", "required": True}
_LIST = {"type": "list", "elements": "str", "default": []}
_LOCK = "/run/gpulab-packages.lock"

_REQUEST: Dict[str, Any] = {
    **dict.fromkeys(_NAME_LISTS + _PATTERN_LISTS, _LIST),
    "series": {
        "type": "dict",
        "options": {
            "version": _TEXT,
            "packages": {"type": "list", "elements": "str", "required": True},
            "minimum": {"type": "str"},
            "publishers": {"type": "list", "elements": "str"},
        },
    },
    "kernels": {
        "type": "dict",
        "options": {"allowed": _LIST, "module": _TEXT, "parts": _LIST, "next_boot": {"type": "str"}},
    },
    "repository": {
        "type": "dict",
        "options": {
            "name": _TEXT,
            "url": _TEXT,
            "key_url": dict(_TEXT, no_log=False),
            "fingerprint": _TEXT,
            "signs_index": {"type": "bool", "default": False},
        },
    },
    "remedies": {"type": "dict", "default": {}},
}
PACKAGE_OPTIONS: Dict[str, Any] = {
    "transaction": {"type": "dict", "default": {}, "options": _REQUEST},
    "lock_timeout": {"type": "float", "default": 600},
    "proxy": {"type": "str", "no_log": True},
    "ca_certificates": {"type": "str"},
    "logins": dict(_LIST, no_log=True),
}

# A package manager must never be killed at work, so this limit only ends what has plainly hung.
patient_run: Runner = functools.partial(run, timeout=4 * 3600)


def request_from(options: Mapping[str, Any]) -> Request:
    repository = options.get("repository")
    names = [name for option in _NAME_LISTS for name in options.get(option, ())]
    for name in [*names, *([repository["name"]] if repository else [])]:
        # A leading dash would make an option of it, and for apt-get a trailing one a removal.
        if not re.fullmatch(r"[A-Za-z0-9][\w.+:~-]*(?<!-)", name):
            raise Failure("bad_name", f"{name!r} is not the name of a package or a source.", "Correct it.")
    fields = {field: options[field] for field in Request._fields if options.get(field)}
    if "series" in fields:
        fields["series"] = Series(**fields["series"])
    if "kernels" in fields:
        fields["kernels"] = Kernels(**fields["kernels"])
    if repository:
        fingerprint = re.sub(r"\s", "", repository["fingerprint"]).upper()
        fields["repository"] = Repository(**repository)._replace(fingerprint=fingerprint)
    return Request(**fields)


@contextlib.contextmanager
def open_manager(
    options: Mapping[str, Any], pretend: bool, start_services: bool = True, path: str = SYSTEM_PATH
) -> Iterator[Manager]:
    kind = package_manager(Files())
    if kind is None:
        raise Failure("package_manager", "This host has neither apt nor dnf.", "Use a source that needs neither.")
    network = Network(options["proxy"], options["ca_certificates"], options["logins"])
    with contextlib.ExitStack() as stack:
        if not pretend:
            stack.enter_context(_alone(options["lock_timeout"]))
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="gpulab-"))
        os.chmod(scratch, 0o755)  # apt downloads as a user of its own.
        settings = Settings(scratch, network, options["lock_timeout"], start_services, path)
        yield Apt(patient_run, settings) if kind == "apt" else Dnf(patient_run, settings)


def outlive_the_connection() -> None:
    """From here on, finish or roll back even if the playbook is stopped. A handler is not inherited; SIG_IGN is."""
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_arguments: None)


@contextlib.contextmanager
def _alone(seconds: float) -> Iterator[None]:
    with open(os.open(_LOCK, os.O_CREAT | os.O_WRONLY, 0o600), "w") as lock:
        for _attempt in attempts(seconds):
            with contextlib.suppress(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
        else:
            raise Failure("package_lock", "Another run is changing this host's packages.", "Let it finish first.")
        os.umask(0o022)
        yield
