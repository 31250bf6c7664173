# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Ansible forks for each host, and a fork forgets what it has read. What the parent has read, they all have."""

from __future__ import annotations

import gc
from contextlib import suppress

from .._catalog.catalog import Catalog
from .._hosts.gpu_names import boards_called, boards_named
from .._inputs.requirements import parse_requirement

_USUAL_SECTIONS = (
    *("systems", "distributions", "capabilities", "branches", "installers", "environments"),
    *("cuda", "cudnn", "tensorflow", "offers/conda-forge", "offers/distribution", "offers/pypi"),
)


def read_what_most_plans_need() -> None:
    catalog = Catalog()
    for name in _USUAL_SECTIONS:
        catalog.section(name)
    for search in (boards_called, boards_named):
        search("T4", catalog)  # Any search has all the boards' names read.
    with suppress(ImportError):  # Ansible's sanity tests import every plugin without ansible-core's own requirements.
        parse_requirement("numpy")
    gc.freeze()  # Or the collector walks all this in each fork, which copies its pages, and again at exit.
