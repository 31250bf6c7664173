# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The versions that one part of a stack accepts of another. Both the candidates and the rules come from these."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from .._catalog.catalog import Catalog
from .._catalog.versions import Span, agree, begins_with, major, newest_first, series, within
from .._model import Choice, Stack


@dataclass(frozen=True)
class Limit:
    span: Span
    holder: str  # what imposes it, in words


def official_wheel(stack: Stack) -> Choice | None:
    """The stack's TensorFlow, unless it is built here or is a file of the user's, of which little is known."""
    return (
        stack.tensorflow if stack.tensorflow and stack.build == "wheel" and stack.tensorflow.source != "file" else None
    )


def name_wheel(version: str, catalog: Catalog) -> str:
    """By its series, unless the release's wheel is unlike the others."""
    is_unlike = version in catalog.tensorflow(version).get("release_wheels", ())
    return f"The TensorFlow {version if is_unlike else series(version)} wheel"


def limits_on(component: str, stack: Stack, catalog: Catalog) -> Iterator[Limit]:
    if component == "gcc" and stack.cuda:
        cuda = catalog.cuda(stack.cuda.version)
        yield Limit(cuda.get("release_gcc", {}).get(stack.cuda.version, cuda["gcc"]), f"CUDA {stack.cuda.version}")
    if stack.tensorflow is None:
        return
    version = stack.tensorflow.version
    row = catalog.tensorflow(version)
    wheel = f"The TensorFlow {series(version)} wheel"
    if component == "python":
        only = stack.tensorflow.offer.get("python")
        yield Limit((only, only) if only else row["releases"][version], f"TensorFlow {version}")
    elif component == "cuda" and official_wheel(stack):
        # A CUDA whose whole major version shares one driver floor also runs what an earlier minor compiled.
        later_minors = "min_driver" in catalog.cuda(row["cuda"])
        yield Limit((row["cuda"], major(row["cuda"]) if later_minors else row["cuda"]), wheel)
    elif component == "cudnn" and official_wheel(stack):
        yield Limit((row["cudnn"], major(row["cudnn"])), wheel)
    elif component in row.get("build_limits", {}) and (component != "gcc" or _compiled_by_gcc(stack)):
        yield Limit(row["build_limits"][component], f"A build of TensorFlow {series(version)}")


def takes_cuda(stack: Stack, cuda: str, catalog: Catalog) -> bool:
    """Whether the stack's TensorFlow accepts it. A wheel also needs its libraries under the names that it knows."""
    if wheel := official_wheel(stack):
        tested = catalog.tensorflow(wheel.version)["cuda"]
        if catalog.cuda(cuda)["libraries"] != catalog.cuda(tested)["libraries"]:
            return False
    return all(within(cuda, limit.span) for limit in limits_on("cuda", stack, catalog))


def possible_releases(cuda: Choice, catalog: Catalog) -> list[str]:
    """Several where only the series is known, as of a toolkit that the host has. A repository installs its newest."""
    releases = [release for release in catalog.cuda_releases() if begins_with(release, cuda.version)]
    return (releases[:1] if cuda.source == "nvidia-repo" else releases) or [cuda.version]


def _compiled_by_gcc(stack: Stack) -> bool:
    return stack.build == "source" and stack.compiler == "gcc"


def paired_driver(cuda: str, catalog: Catalog) -> str:
    """The driver that NVIDIA released with this CUDA."""
    releases = catalog.cuda(cuda)["releases"]
    known = newest_first(releases)
    return str(releases[next((release for release in known if agree(release, cuda)), known[0])])


def oldest_driver(cuda: str, catalog: Catalog) -> str:
    return catalog.cuda(cuda).get("min_driver") or paired_driver(cuda, catalog)
