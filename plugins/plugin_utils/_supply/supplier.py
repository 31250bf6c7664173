# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""From a request to verified files in the controller's cache. Each file is downloaded once for all hosts."""

from __future__ import annotations

import importlib
import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from types import ModuleType
from typing import Any

from ...module_utils._download import DownloadError, download, without_credentials
from ...module_utils._files import locked, sha256_of
from .artifacts import Artifact, Request, SupplyError, key_of
from .built import BuiltWheels, NotBuiltError
from .bundle import Bundle
from .lock_file import LockFile
from .network import Network

_PARALLEL_DOWNLOADS = 6
REQUIREMENTS = Path(__file__).resolve().parents[3] / "requirements.txt"


class Supplier:
    """A request names its `solver`, such as conda, pypi or built, and what that needs, or lists its `files`."""

    def __init__(
        self, cache: Path, network: Network, lock_file: Path | None = None, bundle: Path | None = None
    ) -> None:
        self.cache = cache
        self.network = network
        # Python packages are remembered with their addresses, which another index does not share.
        index = without_credentials(network.mirrors.get("pypi", ""))
        self._remembered = LockFile(cache / (f"chosen-{key_of(index)}.json" if index else "chosen.json"), cache)
        self._locked = LockFile(lock_file, cache) if lock_file else None
        self.bundle = Bundle(bundle, cache) if bundle else None  # stands in for the whole network

    def choose(self, request: Request) -> list[Artifact]:
        if "files" in request:
            return [Artifact(**file) for file in request["files"]]

        # A TensorFlow that no index has. First, because the choice below holds the lock files.
        wheels = self.choose(request["wheel"]) if "wheel" in request else []

        def solved() -> list[Artifact]:
            self.fetch(wheels)
            needs = [need for wheel in wheels for need in _solver("wheels").needs_of(self.path(wheel), request)]
            whole = {**request, "requirements": [*request["requirements"], *needs]} if wheels else request
            return list(_solver(request["solver"]).solve(whole, self.network, self.cache))

        def remembered() -> list[Artifact]:
            if self.bundle:
                return self.bundle.answer(request)
            if request["solver"] == "built":
                return BuiltWheels(self.cache).answer(request)
            return self._remembered.answer(request, solved)

        # A distribution withdraws its old packages, so a lock on them could not be honoured.
        lock = None if request["solver"] == "system" else self._locked
        return lock.answer(request, remembered) if lock else remembered()

    def choose_unless_unbuilt(self, request: Request) -> list[Artifact]:
        """What rests on a source build is chosen when that has ended."""
        try:
            return self.choose(request)
        except NotBuiltError:
            return []

    def has_locked(self, request: Request) -> bool:
        return self._locked is not None and key_of(request) in self._locked.digests()

    def answer(self, request: Request) -> dict[str, Any]:
        """A request with its packages and their files in the cache, as a bundle takes it."""
        artifacts = self.choose(request)
        self.discard_damaged(artifacts)
        self.fetch(artifacts)
        files = [str(self.path(artifact)) for artifact in artifacts]
        return {"request": request, "packages": [asdict(artifact) for artifact in artifacts], "files": files}

    def check_bundle(self, requests: Sequence[Request]) -> None:
        """Raise now what would otherwise stop an install half way."""
        if self.bundle:
            self.bundle.check()
            for artifact in self.missing([artifact for request in requests for artifact in self.choose(request)]):
                if artifact.origin != "file":
                    self.bundle.require(artifact)

    def path(self, artifact: Artifact) -> Path:
        return self.cache / "files" / artifact.sha256 / Path(artifact.name).name

    def address(self, artifact: Artifact) -> str:
        """May hold credentials."""
        if artifact.origin == "conda":
            return str(_solver("conda").address(artifact, self.network))
        if artifact.origin == "file":
            return Path(artifact.location).resolve().as_uri()
        return self.network.address(artifact.location)

    def missing(self, artifacts: Sequence[Artifact]) -> list[Artifact]:
        return [artifact for artifact in dict.fromkeys(artifacts) if not self.path(artifact).exists()]

    def fetch(self, artifacts: Sequence[Artifact]) -> None:
        if missing := sorted(self.missing(artifacts), key=lambda artifact: -artifact.size):
            self.require_room(missing)
            with ThreadPoolExecutor(_PARALLEL_DOWNLOADS) as pool:
                list(pool.map(self._fetch_one, missing))

    @contextmanager
    def fetching_meanwhile(self, artifacts: Sequence[Artifact]) -> Iterator[None]:
        """Fetch, in this order, as many as can be begun during the block. A failure is left for `fetch` to report."""
        pool = ThreadPoolExecutor(_PARALLEL_DOWNLOADS)
        try:
            for artifact in self.missing(artifacts):
                pool.submit(self._fetch_one, artifact)
            yield
        finally:
            pool.shutdown(cancel_futures=True)

    def require_room(self, missing: Sequence[Artifact]) -> None:
        self.cache.mkdir(parents=True, exist_ok=True)
        needed, free = sum(artifact.size for artifact in missing), shutil.disk_usage(self.cache).free
        if needed > free:
            raise SupplyError(
                f"The downloads need {needed // 10**6} MB in {self.cache} on the controller, which has "
                f"{free // 10**6} MB free. Make room there, or set gpulab_cache_dir."
            )

    def discard_damaged(self, artifacts: Sequence[Artifact]) -> bool:
        """Drop cached files that have rotted since they were verified, so that the next fetch replaces them."""
        cached = [artifact for artifact in artifacts if self.path(artifact).exists()]
        damaged = [artifact for artifact in cached if sha256_of(str(self.path(artifact))) != artifact.sha256]
        for artifact in damaged:
            self.path(artifact).unlink(missing_ok=True)
        return bool(damaged)

    def program(self, request: Request, name: str) -> Path:
        """A self-contained program out of the conda package of the same name."""
        package = next(artifact for artifact in self.choose(request) if artifact.name.startswith(f"{name}-"))
        program = self.path(package).with_name(name)
        self.fetch([package])
        with locked(str(self.cache / "locks" / package.sha256)):
            if not program.exists():
                _solver("conda").extract(self.path(package), f"bin/{name}", program)
        return program

    def _fetch_one(self, artifact: Artifact) -> None:
        path = self.path(artifact)
        with locked(str(self.cache / "locks" / artifact.sha256)):
            if path.exists():
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            if self.bundle and (artifact.origin != "file" or self.bundle.holds(artifact)):
                self.bundle.extract(artifact, path)
                return
            if artifact.origin == "file":
                _check_supplied(artifact)
            try:
                download(self.address(artifact), artifact.sha256, str(path), self.network.route)
            except DownloadError as error:
                raise SupplyError(
                    f"{error} Run again to resume, or set gpulab_mirrors, gpulab_proxy or gpulab_ca_file."
                ) from None


def _check_supplied(artifact: Artifact) -> None:
    path = Path(artifact.location).resolve()
    if not path.is_file():
        raise SupplyError(f"The controller has no file {path}. Put it there, or correct the variable that names it.")
    if (found := sha256_of(str(path))) != artifact.sha256:
        raise SupplyError(
            f"{path} has the sha256 {found}, and should have {artifact.sha256}. "
            "Download it again, or correct the checksum that was given for it."
        )


def _solver(name: str) -> ModuleType:
    """Imported late: planning and converged runs need neither solver, nor the time that they take to load."""
    try:
        return importlib.import_module(f"..{name}", __name__)
    except ImportError as error:
        command = shlex.join([sys.executable, "-m", "pip", "install", "-r", str(REQUIREMENTS)])
        raise SupplyError(f"The controller lacks the Python package {error.name}. Run: {command}") from None
