# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What source builds keep in their folder: the running ones, and what the others left."""

import contextlib
import os
import pwd
import re
from typing import Any, Dict, Iterator, List

from .._accounts import acting_as
from .._files import HALF_WRITTEN, entries, is_locked, is_real_folder, read_object, remove_if_empty
from .layout import DOWNLOADER_CONFIG, KEPT, remove_workspace

_JOB = re.compile(r"[0-9a-f]{10}")
_JOB_FILES = ("status.json", "build.log", "alive.lock", "start.lock")
_WORKSPACE = re.compile(r"tensorflow-[\w.]+-python[\d.]+")


def probe_builds(root: str) -> List[Dict[str, Any]]:
    """Each has a `path` and a `state`: running, failed or finished. A running one names the parts that it `uses`."""
    if not os.path.isdir(root):
        return []
    with _as_its_owner(root):
        jobs = [_job(path) for path in _folders(os.path.join(root, "jobs"), _JOB, "start.lock")]
        running = any(job["state"] == "running" for job in jobs)
        workspaces = [
            {"path": path, "state": "finished" if os.path.exists(os.path.join(path, KEPT)) else "failed", "cache": True}
            for path in ([] if running else _folders(root, _WORKSPACE, DOWNLOADER_CONFIG))
        ]
    return jobs + workspaces


def remove_build(path: str) -> None:
    parent = os.path.dirname(path)
    root = os.path.dirname(parent) if os.path.basename(parent) == "jobs" else parent
    with _as_its_owner(root):
        if parent == root:
            remove_workspace(path)
        else:
            wheel = os.path.basename(
                (read_object(os.path.join(path, "status.json")).get("wheel") or {}).get("path", "")
            )
            for name in entries(path):
                if name in (wheel, *_JOB_FILES) or HALF_WRITTEN.fullmatch(name):
                    os.unlink(os.path.join(path, name))
            remove_if_empty(path)
            remove_if_empty(parent)
        if not probe_builds(root) and os.path.isfile(os.path.join(root, "turn.lock")):
            os.unlink(os.path.join(root, "turn.lock"))
    remove_if_empty(root)


def _job(path: str) -> Dict[str, Any]:
    status = read_object(os.path.join(path, "status.json"))
    if is_locked(os.path.join(path, "alive.lock")):
        return {"path": path, "state": "running", "uses": status.get("uses")}
    # With no status, the controller has the wheel and only the log is left.
    return {"path": path, "state": "finished" if status.get("state", "done") == "done" else "failed"}


def _folders(parent: str, name: Any, sign: str) -> List[str]:
    paths = (os.path.join(parent, entry) for entry in entries(parent) if name.fullmatch(entry))
    return [path for path in paths if is_real_folder(path) and os.path.isfile(os.path.join(path, sign))]


@contextlib.contextmanager
def _as_its_owner(root: str) -> Iterator[None]:
    status = os.stat(root)
    owner = pwd.struct_passwd(("", "", status.st_uid, status.st_gid, "", "", ""))
    with acting_as(owner) if os.geteuid() == 0 else contextlib.ExitStack():
        yield
