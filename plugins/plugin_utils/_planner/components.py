# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The parts for a compiler, CUDA, cuDNN, Bazel or Python, from whichever source was chosen."""

from __future__ import annotations

import posixpath
from typing import Any

from .._model import Choice, Problem, Stack
from .._resolver.errors import Refusal
from ._routes.cuda import CUDA_ROUTES
from ._routes.cudnn import CUDNN_ROUTES
from ._routes.route import Route
from ._routes.tools import BAZEL_ROUTES, GCC_ROUTES
from .cuda_extras import headers_for, tools_for
from .maker import PartMaker
from .store import Part, Recipe

ROUTES = {"cuda": CUDA_ROUTES, "cudnn": CUDNN_ROUTES, "gcc": GCC_ROUTES, "bazel": BAZEL_ROUTES}
# The sources that read each of these variables.
_READ_BY = {
    "cuda_toolkit_file": ("runfile", "local-repo"),
    "cuda_toolkit_checksum": ("runfile", "local-repo", "redist"),
    "cuda_toolkit_patches": ("runfile",),
    "cuda_toolkit_path": ("existing",),
    "cuda_toolkit_tools": ("conda-forge",),
    "cudnn_file": ("file", "archive"),
    "cudnn_checksum": ("file", "archive"),
    "bazel_file": ("release",),
    "bazel_checksum": ("release",),
}


def component(maker: PartMaker, kind: str, choice: Choice | None, stack: Stack | None = None) -> Part | None:
    """A part that cannot be had carries the reasons, which refuse only a plan that would install it."""
    if choice is None:
        return None
    route = Route(maker, stack or Stack(name=""), kind, choice)
    try:
        if kind in ROUTES:
            _refuse_unread_variables(route)
        from_conda = choice.source == "conda-forge"
        recipe = getattr(maker.conda, kind)(choice) if from_conda else ROUTES[kind][choice.source](route)
    except Refusal as refusal:
        recipe = Recipe(kind, choice.version, f"{kind} {choice.version}", {}, problems=tuple(refusal.problems))
    return maker.store.place(recipe)


def _refuse_unread_variables(route: Route) -> None:
    for name, sources in _READ_BY.items():
        if name.startswith(route.role) and route.variables.get(name) and route.choice.source not in sources:
            message = f"{name} is set, but the source {route.choice.source} does not read it."
            remedy = f"Remove it, or set {route.role}_source to {' or '.join(sources)}."
            raise Refusal([Problem("bad_setting", message, remedy)])


def toolkit_for(maker: PartMaker, stack: Stack, cuda: Part | None, gcc: Part | None) -> Part | None:
    """Links to a CUDA, and an nvcc tied to one gcc. So stacks that differ in gcc still share the CUDA."""
    if cuda is None or stack.cuda is None:
        return None
    compiler = gcc if stack.toolkit == "full" and cuda.recipe.inputs.get("nvcc") else None
    inputs: dict[str, Any] = {
        "links": {
            "bin/": [cuda.path("bin/*")],
            "lib": [cuda.path("lib64")],
            **{name: [cuda.path(name)] for name in ("include", "lib64", "nvvm", "extras")},
        },
        "nvcc": compiler and cuda.path(cuda.recipe.inputs["nvcc"]),
        "gcc": compiler and compiler.path("bin"),
    }
    if nvcc := inputs["nvcc"]:  # TensorFlow's build looks for the headers where nvcc says that they are.
        inputs["links"]["targets"] = [posixpath.normpath(posixpath.join(nvcc, "../../targets"))]
    headers = compiler and headers_for(maker, stack.cuda, cuda)
    if headers:
        _merge(inputs["links"], cuda, headers)
    tools = tools_for(Route(maker, stack, "cuda", stack.cuda))
    inputs["links"]["bin/"] += [tool.path("bin/*") for tool in tools]
    version = cuda.recipe.version
    title = f"the CUDA {version} toolkit" + (f" for gcc {compiler.recipe.version}" if compiler else "")
    needs = tuple(part for part in (cuda, compiler, headers, *tools) if part)
    unreadable = maker.catalog.cuda(version).get("unreadable_headers", {})
    means = {"gcc_version": compiler and compiler.recipe.version}
    means["unreadable_headers"] = unreadable.get(means["gcc_version"])
    return maker.store.place(Recipe("toolkit", version, title, inputs, needs, means=means))


def _merge(links: dict[str, list[str]], *parts: Part) -> None:
    """Folders of links to the files of several parts, in place of links to the folders of one."""
    for name in ("include", "lib64", "lib"):
        del links[name]
    for folder in ("include/", "lib64/stubs/", "lib64/"):
        links[folder] = [part.path(f"{folder}*") for part in parts]
    links["lib"] = ["lib64"]


def library_dirs(toolkit: Part | None, cudnn: Part | None) -> list[str]:
    return [part.path(name) for part, name in ((toolkit, "lib64"), (cudnn, "lib")) if part]
