# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What the writers of recipes share while one host is planned."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._catalog.catalog import Catalog
from .._model import Host, Problem, Stack
from .._supply.artifacts import Request, key_of
from .conda_forge import CondaForge
from .records import ClosedSupply
from .store import Part, Store

if TYPE_CHECKING:
    from ._build.request import Build


@dataclass
class PartMaker:
    host: Host
    catalog: Catalog
    store: Store
    variables: Mapping[str, Any]
    gpu: Mapping[str, Any] | None  # None for a host that is only assumed
    main: Stack | None = None  # the stack that the role variables speak for
    warnings: list[Problem] = field(default_factory=list)
    builds: dict[Part, Build] = field(default_factory=dict)  # by the part that takes the result
    closed: ClosedSupply | None = None
    former_packages: dict[str, str] = field(default_factory=dict)  # for each stack that keeps 1.0's: how to move on

    @property
    def conda(self) -> CondaForge:
        return CondaForge(self.host, self.catalog.section("installers"))

    def has_installed(self, request: Request) -> bool:
        return any(key_of(request) in (part.get("digest") or {}) for part in self.store.found.values())

    def can_have(self, request: Request) -> bool:
        """Whether to plan for packages that release 1.0 did not ask for. An inspection takes a host as it is."""
        if self.has_installed(request):
            return True
        return not self.store.take_broken and (self.closed is None or key_of(request) in self.closed.keys)
