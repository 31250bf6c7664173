# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What is added to conda-forge's CUDA. Each addition is a part of its own, so that it installs no CUDA again."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from difflib import get_close_matches

from .._catalog.versions import series
from .._model import Choice, Problem
from .._resolver.errors import Refusal
from .._supply.artifacts import Request, key_of
from ._routes.route import Route
from .maker import PartMaker
from .store import Part, Recipe

_TOOLS = "cuda_toolkit_tools"


def headers_for(maker: PartMaker, choice: Choice, cuda: Part) -> Part | None:
    """NVML and NVTX, which conda-forge packs apart from the rest of a toolkit."""
    recipe = maker.conda.cuda_headers(choice.version) if choice.source == "conda-forge" else None
    if recipe is None or cuda.recipe.problems:
        return None
    if obstacle := _obstacle(maker, cuda.recipe.inputs["requests"][0], recipe.inputs["requests"]):
        holder, remedy = obstacle
        message = f"{holder} has CUDA {choice.version} as release 1.0 chose it, without nvml.h and NVTX."
        maker.warnings.append(Problem("headers_omitted", message, remedy))
        return None
    return maker.store.place(recipe)


def _obstacle(maker: PartMaker, cuda: Request, headers: Sequence[Request]) -> tuple[str, str] | None:
    """What holds the CUDA without these packages, and the remedy."""
    key, locked, closed = key_of(cuda), maker.store.locked, maker.closed
    if key in locked and not all(key_of(request) in locked for request in headers):
        return "gpulab_lock_file", f"Delete the request {key} from the lock file, and run site.yml with it writable."
    if all(map(maker.can_have, headers)):
        return None
    if closed and (key in closed.keys or maker.has_installed(cuda)):
        return closed.name, closed.remedy
    return ("The host", "Run site.yml.") if maker.has_installed(cuda) else None


def tools_for(route: Route) -> list[Part]:
    """One part for each tool, so that asking for another keeps those that are there."""
    if route.choice.source != "conda-forge":
        return []
    try:
        names = _asked(route.variables.get(_TOOLS), route.maker.conda.installers["cuda_tools"])
        recipes = [_tool(route, name) for name in names]
    except Refusal as refusal:
        recipes = [Recipe("cudatool", route.choice.version, "CUDA's tools", {}, problems=tuple(refusal.problems))]
    return [route.maker.store.place(recipe) for recipe in recipes]


def _asked(given: object, offered: Collection[str]) -> list[str]:
    remedy = f"Set {_TOOLS} to a list with any of {', '.join(offered)}."
    listed = given.split(",") if isinstance(given, str) else given or []  # as Ansible reads a list
    if not isinstance(listed, list):
        raise Refusal([Problem("bad_setting", f"{_TOOLS} is not a list.", remedy)])
    names = [str(name).strip().lower() for name in listed]
    if unknown := [name for name in names if name not in offered]:
        guess = "".join(f" Did you mean {word}?" for word in get_close_matches(unknown[0], offered, n=1))
        raise Refusal([Problem("bad_setting", f"{_TOOLS} has '{unknown[0]}'.{guess}", remedy)])
    return [name for name in offered if name in names]


def _tool(route: Route, name: str) -> Recipe:
    if recipe := route.maker.conda.cuda_tool(route.choice.version, name):
        return recipe
    message = f"{_TOOLS} has {name}, which conda-forge does not have for CUDA {series(route.choice.version)}."
    raise Refusal([Problem("bad_setting", message, f"Take {name} out of {_TOOLS}.")])
