# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Try profiles on a host for the sake of a remedy, and grade how well each would do."""

from __future__ import annotations

from enum import IntEnum

from .._catalog.catalog import Catalog
from .._catalog.versions import at_least, major, series, within
from .._model import Stack
from .derive import accepted
from .driver import choose_driver
from .profile import Profile
from .site import Site


class Grade(IntEnum):
    """A remedy of a later grade is given only if there is none of an earlier."""

    CLEAN = 0
    DOUBTFUL = 1
    NEEDS_CHECKSUM = 2
    DOUBTFUL_AND_NEEDS_CHECKSUM = DOUBTFUL | NEEDS_CHECKSUM

    @property
    def caveat(self) -> str:
        return "".join(sentence for fault, sentence in _CAVEATS.items() if self & fault)


_CAVEATS = {
    Grade.DOUBTFUL: " That may not work well: heed the plan's warnings.",
    Grade.NEEDS_CHECKSUM: " It takes a checksum that the catalog lacks, for which the plan will ask.",
}


class Trials:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._results: dict[object, tuple[Stack, Grade] | None] = {}

    def stack(self, profile: Profile, worst: Grade) -> Stack | None:
        """What the profile resolves to, if it does so at that grade or a better."""
        key = (profile.parts, frozenset((name, pin.value) for name, pin in profile.pins.items()))
        if key not in self._results:
            self._results[key] = self._try(profile)
        result = self._results[key]
        return result[0] if result and result[1] <= worst else None

    def _try(self, profile: Profile) -> tuple[Stack, Grade] | None:
        verdict = accepted(profile, self.site)
        if verdict is None or not _can_be_built(verdict.subject, self.site.catalog):
            return None
        findings = (*verdict.findings, *choose_driver([verdict.subject], profile, self.site).findings)
        stops = any(finding.stops_install for finding in findings)
        return verdict.subject, Grade(Grade.DOUBTFUL * (not verdict.clean) | Grade.NEEDS_CHECKSUM * stops)


def _can_be_built(stack: Stack, catalog: Catalog) -> bool:
    """The planner refuses these builds, unless the user adapts the tree. A remedy must not count on that."""
    if not (stack.build == "source" and stack.tensorflow and stack.cuda):
        return True
    builds, tensorflow, wanted = catalog.section("builds"), stack.tensorflow.version, stack.compute_capabilities
    if stack.clang:
        newer = builds["clang_for_capability"].items()
        floors = [builds["oldest_clang"], *(clang for first, clang in newer if any(at_least(c, first) for c in wanted))]
        if not (at_least(tensorflow, builds["oldest_with_clang"]) and all(at_least(stack.clang, f) for f in floors)):
            return False
    listed = [row["version"] for row in builds["hermetic"]["cuda"] if within(series(tensorflow), row["tensorflow"])]
    cuda = series(stack.cuda.version)
    usable = [version for version in listed if within(version, (major(cuda), cuda))]
    return not listed or any(set(wanted) <= set(catalog.cuda(version)["capabilities"]) for version in usable)
