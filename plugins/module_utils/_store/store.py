# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The folder of installed parts. A complete part is never changed, so a running job keeps its files."""

import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Callable, Dict, List, Mapping, Optional, Sequence

from .._commands import Runner
from .._download import Route, download
from .._files import locked, sha256_of
from . import bazel, conda, cuda, cuda_runfile, cudnn, layout, marker, system, venv
from .job import InstallError, Job

INSTALLERS: Dict[str, Callable[[Job], None]] = {
    "bazel": bazel.install,
    "conda": conda.install,
    "copy": layout.copy,
    "cuda_archives": cuda.from_archives,
    "cuda_distribution": cuda.from_distribution,
    "cuda_in_place": cuda.check_release,
    "cuda_runfile": cuda_runfile.install,
    "cudnn": cudnn.install,
    "old_venv": venv.install_with_pip,
    "venv": venv.install,
}
_PARALLEL_FILES = 4

Artifact = Mapping[str, Any]


class StorePart:
    """One part's place in the store. Its inbox takes one sender's files, apart from any other sender's."""

    def __init__(self, prefix: str, name: str, sender: str) -> None:
        if not name or name.startswith(".") or os.sep in name + sender:
            raise InstallError(f"{name!r} is not the name of a part")
        self.folder = os.path.join(prefix, "store", name)
        self.inbox = os.path.join(prefix, "cache", f"{name}.from-{sender}")
        self._scratch = os.path.join(prefix, "cache", f"{name}.scratch")
        self._lock = os.path.join(prefix, "cache", "locks", name)

    @property
    def complete(self) -> bool:
        return marker.is_complete(self.folder)

    def open_inbox(self, owner: int, artifacts: Sequence[Artifact]) -> List[str]:
        """Let the login user upload, and name the files that an earlier, interrupted run did not already deliver."""
        os.makedirs(self.inbox, exist_ok=True)
        os.chmod(self.inbox, 0o700)
        os.chown(self.inbox, owner, -1)
        return [artifact["name"] for artifact in artifacts if not _matches(self._path(artifact), artifact)]

    def install(
        self,
        recipe: Mapping[str, Any],
        artifacts: Sequence[Artifact],
        files: Mapping[str, str],
        runner: Runner,
        route: Route,
    ) -> bool:
        """Return False where another run, or another host on this file system, got there first."""
        with locked(self._lock):
            changed = not self.complete
            if changed:
                try:
                    self._build(recipe, artifacts, files, runner, route)
                except BaseException as error:
                    system.release(self.folder)
                    _remove(self.folder)
                    _remove(self._scratch)
                    self._blame_a_full_disk(error, recipe.get("installed_mb", 0))
                    raise
                _remove(self._scratch)
            _remove(self.inbox)
        return changed

    def remove(self) -> bool:
        with locked(self._lock):
            changed = os.path.lexists(self.folder)
            if self.complete:
                # First, so that an interrupted removal does not pass for an installed part.
                os.unlink(os.path.join(self.folder, marker.NAME))
            system.release(self.folder)
            for folder in (self.folder, self._scratch, self.inbox):
                _remove(folder)
        return changed

    def _build(
        self,
        recipe: Mapping[str, Any],
        artifacts: Sequence[Artifact],
        files: Mapping[str, str],
        runner: Runner,
        route: Route,
    ) -> None:
        for folder in (self.folder, self._scratch):
            _remove(folder)
            os.makedirs(folder)
        os.makedirs(self.inbox, exist_ok=True)
        os.chown(self.inbox, os.geteuid(), -1)
        with ThreadPoolExecutor(_PARALLEL_FILES) as pool:
            paths = list(pool.map(lambda artifact: self._obtain(artifact, route), artifacts))
        tools = {a["name"]: self._runnable(path) for a, path in zip(artifacts, paths) if a.get("tool")}
        packages = [path for artifact, path in zip(artifacts, paths) if not artifact.get("tool")]
        job = Job(recipe, self.folder, self._scratch, packages, tools, runner, route)
        if recipe.get("system"):
            system.install(job)
        if recipe.get("installer"):
            INSTALLERS[recipe["installer"]](job)
        layout.make_links(self.folder, recipe.get("links", {}))
        layout.write_files(self.folder, files)
        if recipe.get("check"):
            program, *arguments = recipe["check"]
            job.run(os.path.join(self.folder, program), *arguments)
        description = {key: recipe.get(key) for key in ("kind", "version", "needs", "digest")}
        description["packages"] = {a["name"]: a["sha256"] for a in artifacts if not a.get("tool")}
        description["installed_at"] = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        marker.seal(self.folder, description)

    def _blame_a_full_disk(self, error: BaseException, needed_mb: int) -> None:
        """An installer that runs out of room may not say so."""
        if not isinstance(error, InstallError):
            return
        store = os.path.dirname(self.folder)
        free_mb = shutil.disk_usage(store).free // 10**6
        if free_mb < needed_mb:
            raise InstallError(
                f"No space left in {store}: it has {free_mb} MB free, and this part needs {needed_mb} MB. "
                f"Make room there (prune.yml removes former stacks).\n{error}"
            ) from None

    def _path(self, artifact: Artifact) -> str:
        on_this_host: Optional[str] = artifact.get("path")
        return on_this_host or os.path.join(self.inbox, os.path.basename(artifact["name"]))

    def _obtain(self, artifact: Artifact, route: Route) -> str:
        path = self._path(artifact)
        if not _matches(path, artifact):
            if not artifact.get("url"):
                raise InstallError(f"{path} is missing, or does not have the sha256 {artifact['sha256']}")
            download(artifact["url"], artifact["sha256"], path, route)
        return path

    def _runnable(self, path: str) -> str:
        copy = shutil.copyfile(path, os.path.join(self._scratch, os.path.basename(path)))
        os.chmod(copy, 0o755)
        return copy


def _matches(path: str, artifact: Artifact) -> bool:
    return os.path.isfile(path) and sha256_of(path) == artifact["sha256"]


def _remove(folder: str) -> None:
    if os.path.lexists(folder):
        shutil.rmtree(folder)
