# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What apt and dnf have in common."""

import abc
import glob
import os
import re
import shutil
from typing import Any, Dict, List, NamedTuple, Optional, Sequence

from .._commands import SYSTEM_PATH, Completed, Runner
from .edits import Edits
from .model import Failure, Offer, Order, Package, Repository, Simulation
from .network import Network
from .waiting import attempts

_LOCKED = re.compile(r"Could not get lock|locked by another process|Failed to obtain the transaction lock")


class Settings(NamedTuple):
    scratch: str  # An empty directory.
    network: Network = Network()
    lock_timeout: float = 600
    start_services: bool = True
    path: str = SYSTEM_PATH  # For the packages' scripts.


class Manager(abc.ABC):
    _PROGRAMS: Sequence[str]

    def __init__(self, run: Runner, settings: Settings) -> None:
        self._runner = run
        self._more_options: List[str] = []  # For every call of one of the _PROGRAMS.
        self._bare = False
        self._settings = settings
        self._ca_bundle = settings.network.write_ca_bundle(settings.scratch)

    @abc.abstractmethod
    def use_only(self, directory: str) -> None:
        """From now on, know no repository but this one, which `export` made."""

    @abc.abstractmethod
    def work_on_copies(self) -> Edits:
        """From now on, use copies of the host's sources and indexes. Return the means to edit those sources."""

    @abc.abstractmethod
    def borrow_sources(self, name: str, edits: Edits) -> bool:
        """Add to those copies the sources that this package would install. Say whether that could be done."""

    def close_sources(self, edits: Edits) -> None:
        """Take back the repository and the components that were added with these edits."""
        edits.undo()

    @abc.abstractmethod
    def assume_bare_host(self) -> None:
        """From now on, plan as if no package were installed. Only `export` can carry such a plan out."""

    @abc.abstractmethod
    def export(self, order: Order, directory: str) -> None:
        """Make the directory a repository of all that the order would install."""

    @abc.abstractmethod
    def installed(self) -> List[Package]: ...

    @abc.abstractmethod
    def offered(self, names: Sequence[str]) -> List[Offer]: ...

    @abc.abstractmethod
    def publishers(self) -> Dict[str, str]:
        """Who publishes each origin of offers, as far as the repositories say."""

    @abc.abstractmethod
    def add_repository(self, repository: Repository, edits: Edits) -> str:
        """See that the repository has one sound entry. Return the origin that its offers will have."""

    @abc.abstractmethod
    def add_components(self, components: Sequence[str], edits: Edits) -> bool: ...

    @abc.abstractmethod
    def remove_sources(self, name: str, edits: Edits) -> None: ...

    @abc.abstractmethod
    def refresh(self, needed: Optional[Repository]) -> None: ...

    @abc.abstractmethod
    def finish_interrupted_work(self) -> None: ...

    @abc.abstractmethod
    def superseded(self, order: Order, candidates: Sequence[Package]) -> Order:
        """Add to the order whatever it takes for none of the candidates to stay as it is, unless it is needed."""

    @abc.abstractmethod
    def unneeded(self, names: Sequence[str]) -> List[str]:
        """Mark these as dependencies, and list those that nothing then depends on."""

    @abc.abstractmethod
    def simulate(self, order: Order) -> Simulation: ...

    @abc.abstractmethod
    def download(self, order: Order) -> None: ...

    @abc.abstractmethod
    def lift_holds(self, packages: Sequence[Package]) -> None:
        """Let `apply` change these. The simulation has seen no holds, because they are judged with its result."""

    @abc.abstractmethod
    def apply(self, order: Order) -> None: ...

    @abc.abstractmethod
    def copy(self, packages: Sequence[Package], directory: str) -> List[Package]:
        """Put into the directory a file from which each package can be installed again. List those that have none."""

    @abc.abstractmethod
    def save(self, offers: Sequence[Offer], directory: str, signed_by: Optional[Repository]) -> None:
        """Download these packages alone into the directory, and check their signatures."""

    @abc.abstractmethod
    def restore(self, lost: Sequence[Package], added: Sequence[Package], directory: str) -> None: ...

    @abc.abstractmethod
    def purge_leftovers(self, patterns: Sequence[str]) -> None:
        """Delete the configuration that packages left when they were removed."""

    @abc.abstractmethod
    def automatic(self) -> List[str]:
        """List the packages that are installed only as dependencies."""

    @abc.abstractmethod
    def mark_automatic(self, names: Sequence[str]) -> None: ...

    @abc.abstractmethod
    def set_holds(self, hold: Sequence[Package], release: Sequence[Package], gone: Sequence[Package]) -> None:
        """`gone` are removed packages, for a manager whose holds outlive a package."""

    @abc.abstractmethod
    def is_locked(self) -> bool: ...

    def wait_for_lock(self) -> None:
        for _attempt in attempts(self._settings.lock_timeout):
            if not self.is_locked():
                return
        raise self._still_locked()

    def _copy_files(self, folder: str, patterns: Sequence[str] = ("*",)) -> str:
        """Copy the folder's files to the same path below the scratch folder, and return that."""
        copies = self._settings.scratch + folder
        os.makedirs(copies)
        for path in {path for pattern in patterns for path in glob.glob(os.path.join(folder, pattern))}:
            if os.path.isfile(path):
                copy = self._settings.scratch + path
                os.makedirs(os.path.dirname(copy), exist_ok=True)
                shutil.copy2(path, copy)
        return copies

    def _run(self, argv: Sequence[str], **arguments: Any) -> Completed:
        options = self._more_options if argv[0] in self._PROGRAMS else []
        return self._runner([argv[0], *options, *argv[1:]], **arguments)

    def _call(self, argv: Sequence[str], cwd: Optional[str] = None) -> Completed:
        """Run a command that takes the lock, again and again while another program has it."""
        for _attempt in attempts(self._settings.lock_timeout):
            completed = self._run(argv, env=self._environment(), cwd=cwd)
            if completed.ok or not _LOCKED.search(completed.stderr):
                return completed
        raise self._still_locked()

    def _must(self, argv: Sequence[str], code: str = "package_manager", cwd: Optional[str] = None) -> str:
        completed = self._call(argv, cwd)
        if not completed.ok:
            # apt-get passes on what the packages' scripts print, and adds only a line of its own.
            last_words = "\n".join([*completed.stdout.splitlines()[-25:], *completed.stderr.splitlines()[-15:]])
            raise Failure(code, f"{argv[0]} failed:\n{last_words}", "Put that right, then run again.")
        return completed.stdout

    def _environment(self) -> Dict[str, str]:
        environment = dict(os.environ, LC_ALL="C", PATH=self._settings.path, DEBIAN_FRONTEND="noninteractive")
        environment["NEEDRESTART_SUSPEND"] = "1"  # Or Ubuntu restarts services that have nothing to do with this.
        if not self._settings.start_services:
            environment["SYSTEMD_OFFLINE"] = "1"
        return dict(environment, **self._settings.network.environment())

    def _still_locked(self) -> Failure:
        return Failure(
            "package_lock",
            f"Another program has held the package manager's lock for {self._settings.lock_timeout:g} s.",
            "Let it finish, then run again.",
        )
