# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The state of everything that the collection manages under one prefix."""

import contextlib
import glob
import json
import os
import pwd
import re
import socket
import stat
from typing import Any, Dict, List, Optional, Set

from .._commands import Runner
from .._store import marker

ALTERNATIVES_GROUP = "gpulab-gcc"
LINK_FOLDERS = ("envs", "cuda", "cudnn", "gcc", "bazel")
JUPYTER_KERNELS = "/usr/local/share/jupyter/kernels"
SYSTEM_LINKS = (
    f"{JUPYTER_KERNELS}/gpulab-*",
    "/usr/local/cuda",
    "/usr/local/cuda-*",
    "/usr/local/bin/[cg]++",
    "/usr/local/bin/gcc",
    "/usr/local/bin/cc",
)
VERIFICATION_FORMAT = 1


def probe_managed(run: Runner, prefix: str, find_users: bool = False) -> Dict[str, Any]:
    prefix = os.path.realpath(os.path.expanduser(prefix))
    store = os.path.join(prefix, "store")
    parts = {name: marker.inspect(os.path.join(store, name)) for name in _entries(store)}
    if find_users:
        for name, users in _users(prefix).items():
            parts.get(name, {})["users"] = users
    nearest = _nearest_existing(prefix)
    space = os.statvfs(nearest)
    # Hosts that share a prefix each keep a record of their own.
    record = os.path.join(prefix, "state", f"verified-{socket.gethostname()}.json")
    return {
        "prefix": prefix,
        "free_mb": space.f_bavail * space.f_frsize // 10**6,
        "writable": os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK),
        "executable": not space.f_flag & os.ST_NOEXEC,
        "open_to_others": _open_to_others(prefix),
        "parts": parts,
        "links": _links(prefix),
        "folders": [os.path.join(prefix, name) for name in _entries(prefix)],
        "leftovers": [name for name in _entries(os.path.join(prefix, "cache")) if name != "locks"],
        "alternatives": _alternatives(run),
        "verification": {"path": record, "record": _read_record(record)},
        "claims": _claims(os.path.dirname(record)),
    }


def _entries(folder: str) -> List[str]:
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError:
        return []


def _nearest_existing(path: str) -> str:
    while not os.path.exists(path):
        path = os.path.dirname(path)
    return path


def _open_to_others(prefix: str) -> Optional[str]:
    """The first folder through which someone other than root could replace what the prefix holds."""
    path = _nearest_existing(os.path.join(prefix, "store"))
    while True:
        status = os.stat(path)
        shared = status.st_mode & stat.S_IWOTH or (status.st_mode & stat.S_IWGRP and status.st_gid != 0)
        protected = status.st_mode & stat.S_ISVTX and len(path) < len(prefix)
        if status.st_uid != 0 or (shared and not protected):
            return path
        if path == os.sep:
            return None
        path = os.path.dirname(path)


def _links(prefix: str) -> Dict[str, Optional[str]]:
    """Each public path that exists, with its target; None where it is no link."""
    paths = [os.path.join(prefix, kind, name) for kind in LINK_FOLDERS for name in _entries(os.path.join(prefix, kind))]
    paths += [path for pattern in SYSTEM_LINKS for path in glob.glob(pattern)]
    return {path: os.readlink(path) if os.path.islink(path) else None for path in paths}


def _alternatives(run: Runner) -> Dict[str, Any]:
    link = os.path.join("/etc/alternatives", ALTERNATIVES_GROUP)
    if not os.path.islink(link):
        return {"registered": [], "selected": None}
    listing = run(["update-alternatives", "--display", ALTERNATIVES_GROUP]).stdout
    return {"registered": re.findall(r"^(/\S+) - .*priority", listing, re.MULTILINE), "selected": os.readlink(link)}


def _read_record(path: str) -> Optional[Dict[str, Any]]:
    """A record that cannot be read only means that the host is verified again."""
    try:
        with open(path, encoding="utf-8") as stream:
            record = json.load(stream)
        if record["format"] == VERIFICATION_FORMAT and record["result"]["ok"] and record["result"]["checked_at"]:
            return {"fingerprint": record["fingerprint"], "result": record["result"]}
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return None


def _claims(folder: str) -> Dict[str, Any]:
    """The links that each host on this prefix uses, by the path of its record."""
    claims = {}
    for path in glob.glob(os.path.join(glob.escape(folder), "verified-*.json")):
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError), open(path, encoding="utf-8") as stream:
            claim = json.load(stream)["claim"]
            claims[path] = {"asked": claim["asked"], "hardware": claim["hardware"], "links": dict(claim["links"])}
    return claims


def _users(prefix: str) -> Dict[str, List[str]]:
    """For each part, the processes that have mapped one of its files, were started from it, or have it on PATH."""
    in_store = re.compile(re.escape(os.path.join(prefix, "store")) + r"/([^/:\s]+)")
    users: Dict[str, List[str]] = {}
    for process in glob.glob("/proc/[0-9]*"):
        with contextlib.suppress(OSError):  # it has ended, or is another user's
            for part in _parts_used(process, in_store):
                users.setdefault(part, []).append(_describe(process))
    return users


def _parts_used(process: str, in_store: Any) -> Set[str]:
    program = _read(process, "cmdline").split("\0")[0]
    started_from = os.path.realpath(os.path.dirname(program)) if os.path.isabs(program) else ""
    # An activated shell and a source build have yet to start the programs that they need.
    searched = [entry for entry in _read(process, "environ").split("\0") if entry.startswith(("VIRTUAL_ENV=", "PATH="))]
    return set(in_store.findall("\n".join([started_from, *searched, _read(process, "maps")])))


def _describe(process: str) -> str:
    uid = os.stat(process).st_uid
    try:
        user = pwd.getpwuid(uid).pw_name
    except KeyError:
        user = str(uid)
    return f"{_read(process, 'comm').strip()} (pid {os.path.basename(process)}, user {user})"


def _read(process: str, name: str) -> str:
    with open(os.path.join(process, name), encoding="utf-8", errors="replace") as stream:
        return stream.read()
