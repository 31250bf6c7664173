# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Recipes for cuDNN, which is unpacked into its part whatever it comes in, and never installed as a system package."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, cast

from ..._catalog.versions import describe, major, series
from ..._model import Choice
from ..._resolver.limits import limits_on
from ..store import Recipe
from .route import Route

_MOST_FILES = 4  # runtime, development and header packages, and one to spare
_INPUTS: Mapping[str, Any] = {"installer": "cudnn", "links": {"lib64": ["lib"]}}


def from_files(route: Route) -> Recipe:
    files, cuda = route.files(_MOST_FILES), _cuda(route)
    if not route.supplied:
        return route.from_files(files, {"cuda": cuda}, **_INPUTS)
    # The version that was asked for may be as short as "7", which leaves the resolver nothing to judge.
    limits = [
        {"span": list(limit.span), "words": f"{describe(limit.span)} ({limit.holder} needs that)"}
        for limit in limits_on("cudnn", route.stack, route.maker.catalog)
    ]
    return route.from_files(files, {"supplied": True, "limits": limits}, cuda=cuda, **_INPUTS)


def pypi(route: Route) -> Recipe:
    request = {
        "solver": "pypi",
        "requirements": route.choice.offer["packages"],
        "dependencies": False,  # The toolkit has cuBLAS.
        "python": route.facts["wheel_python"],
        **route.maker.conda.platform,
    }
    return route.recipe("NVIDIA's wheel", {"cuda": _cuda(route)}, requests=[request], **_INPUTS)


def nvidia_repo(route: Route) -> Recipe:
    cuda = _cuda(route)
    download = {"packages": route.choice.offer["packages"], "cuda": cuda, "repository": route.nvidia_repository()}
    return route.recipe("NVIDIA's repository", {"download": download}, cuda=cuda, **_INPUTS)


CUDNN_ROUTES: Mapping[str, Callable[[Route], Recipe]] = {
    "archive": from_files,
    "file": from_files,
    "pypi": pypi,
    "nvidia-repo": nvidia_repo,
}


def _cuda(route: Route) -> str:
    """What a cuDNN must be built for: the CUDA's major version where its minors share libraries, else its series."""
    version = cast(Choice, route.stack.cuda).version  # A stack with a cuDNN has one.
    return major(version) if "min_driver" in route.maker.catalog.cuda(version) else series(version)
