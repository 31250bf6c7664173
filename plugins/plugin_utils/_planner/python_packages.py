# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Which Python packages an environment asks for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .._catalog.tested_packages import list_for
from .._catalog.versions import series, within
from .._model import Choice, Problem, Stack
from .._supply.artifacts import Request, key_of
from ._build.options import EnvironmentOptions
from ._build.python import venv_inputs
from .maker import PartMaker
from .store import Part


def environment_inputs(
    maker: PartMaker, stack: Stack, tensorflow: Choice, python: Part, wheel: Request | None, options: EnvironmentOptions
) -> dict[str, Any]:
    common = maker.catalog.section("installers")["environment"]
    asked = [*options.packages_of(stack.name), *(common["jupyter_requirements"] if options.jupyter_kernel else [])]
    requirements = [
        *tensorflow.offer.get("requirements", []),
        *(stack.cuda.offer.get("requirements", []) if stack.cuda else []),
        *common["requirements"],
        *asked,
    ]
    former = venv_inputs(maker, python, requirements, wheel)  # as release 1.0 asked
    needs = [need for need in _needs(maker, stack, tensorflow, asked) if need not in requirements]
    inputs = venv_inputs(maker, python, [*requirements, *needs], wheel)
    request, name = inputs["requests"][0], series(tensorflow.version)
    if options.tested_versions and request["solver"] == "pypi" and list_for(name).exists():
        request["tested"] = name
    return former if _keeps_former(maker, stack, former["requests"][0], request) else inputs


def _needs(maker: PartMaker, stack: Stack, tensorflow: Choice, asked: Sequence[str]) -> Iterator[str]:
    """A version that the user names goes before the catalog's."""
    overridden = {canonicalize_name(named.name) for named in map(Requirement, asked) if named.specifier}
    names = {canonicalize_name(Requirement(text).name) for text in asked}
    for row in maker.catalog.section("environments")["needs"]:
        wanted = "beside" not in row or not names.isdisjoint(row["beside"])
        if wanted and _holds(row, stack, tensorflow) and Requirement(row["requirement"]).name not in overridden:
            yield row["requirement"]


def _holds(row: Mapping[str, Any], stack: Stack, tensorflow: Choice) -> bool:
    runtime = stack.cuda if stack.cuda and stack.cuda.offer.get("toolkit") == "runtime" else None
    suits_cuda = "cuda" not in row or (runtime is not None and within(runtime.version, row["cuda"]))
    return suits_cuda and within(tensorflow.version, row["tensorflow"])


def _keeps_former(maker: PartMaker, stack: Stack, former: Request, request: Request) -> bool:
    """A lock file or a bundle of release 1.0 is honoured, and a host that has its choice is inspected as it is."""
    key, locked, closed = key_of(former), maker.store.locked, maker.closed
    if former == request:
        return False
    if key in locked and key_of(request) not in locked:
        holder, remedy = "gpulab_lock_file", f"Delete the request {key} from the lock file, and run site.yml."
    elif maker.can_have(request):
        return False
    elif closed and (key in closed.keys or maker.has_installed(former)):
        holder, remedy = closed.name, closed.remedy
    elif maker.has_installed(former):
        holder, remedy = "The host", "Run site.yml."
    else:
        return False
    message = f"{holder} has the Python packages that release 1.0 chose for {stack.name}, and not today's."
    maker.warnings.append(Problem("former_packages", message, remedy))
    maker.former_packages[stack.name] = remedy
    return True
