# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""A build that outlives the connection that started it. Its folder holds its status, its log and its wheel."""

import fcntl
import json
import os
import pwd
import re
import time
import traceback
from typing import Any, Dict, List, Mapping, Optional

from .._archives import ArchiveError
from .._files import locked, sha256_of, write_atomically
from .._store.provenance import PART_NAME
from . import log
from .tree import BuildError
from .workspace import Workspace

FORMAT = 1
_SECONDS_BETWEEN_LOOKS = 1


def account_for(user: str, root: str) -> pwd.struct_passwd:
    """Root hands the build to `user`, and gives it the folder. Anyone else builds as themselves."""
    if os.geteuid() != 0:
        os.makedirs(root, exist_ok=True)
        return pwd.struct_passwd((os.environ.get("USER", "builder"), "", os.geteuid(), os.getegid(), "", "", ""))
    try:
        account = pwd.getpwnam(user)
    except KeyError:
        account = None
    if account is None or account.pw_uid == 0:
        raise BuildError(
            f"TensorFlow is not built as root, and '{user}' is no other account of this host. "
            "Set tensorflow_build_user to one that can read gpulab_prefix."
        )
    os.makedirs(root, exist_ok=True)
    if not os.listdir(root):
        os.lchown(root, account.pw_uid, account.pw_gid)
    if os.stat(root).st_uid != account.pw_uid:
        raise BuildError(f"{root} holds another account's builds. Delete it, or set another tensorflow_build_dir.")
    return account


def parts_of(job: Mapping[str, Any]) -> List[str]:
    return sorted(set(re.findall(rf"/store/({PART_NAME.pattern})", json.dumps(job))))


class DetachedBuild:
    def __init__(self, root: str, key: str) -> None:
        self.folder = os.path.join(root, "jobs", key)
        self.log = os.path.join(self.folder, "build.log")
        self._status = os.path.join(self.folder, "status.json")
        self._turn = os.path.join(root, "turn.lock")

    def start(self, job: Mapping[str, Any], secrets: Mapping[str, Any], account: pwd.struct_passwd) -> bool:
        """Return False where it is running already, or has ended well."""
        with locked(os.path.join(self.folder, "start.lock")):
            if self._look()["state"] in ("running", "done"):
                return False
            alive = self._open_sign_of_life()
            try:
                fcntl.flock(alive, fcntl.LOCK_EX)
                os.close(os.open(self.log, os.O_WRONLY | os.O_CREAT, 0o600))
                self._write({"state": "running", "stage": "starting", "started": time.time(), "uses": parts_of(job)})
                child = os.fork()
                if child == 0:
                    self._detach(dict(job, account=account.pw_name), secrets, account, alive)
                os.waitpid(child, 0)
            finally:
                os.close(alive)
        return True

    def wait(self, seconds: float) -> Dict[str, Any]:
        """The state is running, done, failed, interrupted or absent."""
        deadline = time.monotonic() + seconds
        first = status = self._look()
        while status["state"] == "running" and status["stage"] == first["stage"] and time.monotonic() < deadline:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            status = self._look()
        if status["state"] == "running":
            status.update(progress=log.progress(self.log), seconds=int(time.time() - status["started"]))
        return dict(status, log=self.log)

    def forget(self) -> None:
        """Once the controller has the wheel. The log stays."""
        status = self._look()
        if status["state"] == "done":
            os.unlink(self._status)
            if status["wheel"]:
                os.unlink(status["wheel"]["path"])

    def _open_sign_of_life(self) -> int:
        """The build holds a lock on this file, which the kernel frees however it ends."""
        return os.open(os.path.join(self.folder, "alive.lock"), os.O_RDWR | os.O_CREAT, 0o600)

    def _is_alive(self) -> bool:
        descriptor = self._open_sign_of_life()
        try:
            fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        finally:
            os.close(descriptor)
        return False

    def _look(self) -> Dict[str, Any]:
        try:
            alive = self._is_alive()  # First, so that a build that ends now is not taken for interrupted.
            with open(self._status, encoding="utf-8") as stream:
                status: Dict[str, Any] = json.load(stream)
        except (FileNotFoundError, ValueError):
            return {"state": "absent"}
        if status.get("format") != FORMAT:
            raise BuildError(f"{self._status} is from another release of gpulab.stack. Delete its folder.")
        if status["state"] == "running" and not alive:
            return dict(status, state="interrupted")
        if status["state"] == "done" and status["wheel"] and not _is_whole(status["wheel"]):
            return {"state": "absent"}
        return status

    def _write(self, status: Mapping[str, Any]) -> None:
        write_atomically(self._status, json.dumps(dict(status, format=FORMAT)))

    def _detach(
        self, job: Mapping[str, Any], secrets: Mapping[str, Any], account: pwd.struct_passwd, alive: int
    ) -> None:
        """Never returns. Everything is imported by now, as Ansible is about to delete this module's files."""
        try:
            os.setsid()
            if os.fork() == 0:
                os.setpgid(0, 0)
                _let_go(keep=alive)
                if os.getuid() == 0:
                    os.seteuid(0)
                    os.initgroups(account.pw_name, account.pw_gid)
                    os.setgid(account.pw_gid)
                    os.setuid(account.pw_uid)
                self._run(job, secrets)
        finally:
            os._exit(0)

    def _run(self, job: Mapping[str, Any], secrets: Mapping[str, Any]) -> None:
        status: Dict[str, Any] = {"state": "running", "started": time.time(), "pid": os.getpid()}
        status["uses"] = parts_of(job)

        def report(stage: str) -> None:
            status["stage"] = stage
            self._write(status)

        report("waiting for its turn")
        # One at a time, as each is given all the processors and most of the memory.
        with locked(self._turn), open(self.log, "a", encoding="utf-8") as stream:
            try:
                name = Workspace(job, secrets, stream).build(self.folder, report)
                status.update(state="done", wheel=self._describe(name), seconds=int(time.time() - status["started"]))
            except (BuildError, ArchiveError, OSError) as error:
                status.update(state="failed", error=str(error), evidence=self._evidence(error))
                stream.write(f"The build failed: {error}\n")
            except Exception:  # The process is detached, so an exception would be lost.
                status.update(state="failed", error="the build's driver crashed", evidence=traceback.format_exc())
        self._write(status)

    def _evidence(self, error: Exception) -> str:
        if not getattr(error, "in_log", False):
            return ""
        with open(self.log, encoding="utf-8", errors="replace") as stream:
            return log.first_errors(stream)

    def _describe(self, name: Optional[str]) -> Optional[Dict[str, Any]]:
        if name is None:
            return None
        path = os.path.join(self.folder, name)
        return {"path": path, "sha256": sha256_of(path), "size": os.path.getsize(path)}


def _is_whole(wheel: Mapping[str, Any]) -> bool:
    return os.path.isfile(wheel["path"]) and sha256_of(wheel["path"]) == wheel["sha256"]


def _let_go(keep: int) -> None:
    """An open pipe would keep the SSH session waiting."""
    os.chdir("/")
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in map(int, os.listdir("/proc/self/fd")):
        if descriptor not in (keep, nothing):
            # Not closed: an object of the parent's may yet close its number, after the build has been given it.
            os.dup2(nothing, descriptor, inheritable=descriptor < 3)
