# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The part that a profile's users see: its Python with TensorFlow, and its activate script."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .._catalog.versions import at_least, series
from .._model import Choice, Problem, Stack
from .._resolver.errors import Refusal
from ._build.options import ROLE, OptionReader
from ._build.python import is_main, supplied_file
from ._build.request import Build, Toolchain, plan_build
from .components import component, library_dirs
from .maker import PartMaker
from .python_packages import environment_inputs
from .store import Part, Recipe

_FOR_SOURCE_BUILDS = ("tree", "ref", "repository", "patches", "targets")


def environment(
    maker: PartMaker, stack: Stack, toolkit: Part, cudnn: Part | None, gcc: Part | None, bazel: Part | None
) -> Part:
    needs = tuple(part for part in (toolkit, cudnn, gcc) if part)
    programs = [part.path("bin") for part in (toolkit, gcc) if part]
    if stack.bazel:
        programs.append(posixpath.join(maker.store.prefix, "bazel", stack.bazel.version, "bin"))
    inputs: dict[str, Any] = {
        "cuda": toolkit.folder,
        "cudnn": cudnn and cudnn.folder,
        "program_dirs": programs,
        "library_dirs": library_dirs(toolkit, cudnn),
    }
    shell = Recipe("shell", toolkit.recipe.version, "an activate script", inputs, needs)
    python = component(maker, "python", stack.python)
    if not (stack.tensorflow and python):
        return maker.store.place(shell)
    build = None
    try:
        if stack.build == "source" and cudnn and gcc and bazel:
            build = plan_build(maker, stack, stack.tensorflow, Toolchain(python, toolkit, cudnn, gcc, bazel))
        if build and build.is_trial:
            recipe = replace(shell, inputs={"requests": [build.request]})
        else:
            recipe = _tensorflow(maker, stack, stack.tensorflow, python, build)
            inputs["runtime"] = _runtime(maker, stack, inputs)
            _warn_of_no_nccl(maker, stack)
    except Refusal as refusal:
        recipe = Recipe("env", stack.tensorflow.version, "TensorFlow", {}, problems=tuple(refusal.problems))
    part = maker.store.place(replace(recipe, inputs={**inputs, **recipe.inputs}, needs=(*needs, python)))
    if build:
        maker.builds[part] = build
    return part


def _runtime(maker: PartMaker, stack: Stack, inputs: Mapping[str, Any]) -> dict[str, Any]:
    companions = [f"{name}.so.*" for name in maker.catalog.section("installers")["companion_libraries"]]
    return {
        "cuda": inputs["cuda"],
        "library_dirs": inputs["library_dirs"],
        "libraries": [*maker.catalog.libraries(stack), *companions],
    }


def _warn_of_no_nccl(maker: PartMaker, stack: Stack) -> None:
    cuda, since = stack.cuda, maker.catalog.section("installers")["multi_gpu"]["since_cuda"]
    if len(maker.host.gpus) > 1 and cuda and cuda.source != "conda-forge" and at_least(cuda.version, since):
        message = f"The CUDA source {cuda.source} brings no NCCL, which {stack.name} needs to train on several GPUs."
        remedy = "Set cuda_toolkit_source to conda-forge, or install NCCL 2 where the system's loader finds it."
        maker.warnings.append(Problem("no_nccl", message, remedy))


def _tensorflow(maker: PartMaker, stack: Stack, tensorflow: Choice, python: Part, build: Build | None) -> Recipe:
    common = maker.catalog.section("installers")["environment"]
    problems = [] if build or not is_main(maker, stack) else _unread_variables(maker, tensorflow)
    options = OptionReader(maker.variables, problems).environment()
    if problems:
        raise Refusal(problems)
    wheel = build.request if build else None
    if tensorflow.source in ("file", "url"):
        wheel = {"files": [supplied_file(maker, stack, tensorflow)], "tensorflow": tensorflow.version}
    inputs = environment_inputs(maker, stack, tensorflow, python, wheel, options)
    title = f"TensorFlow {tensorflow.version} for Python {series(python.recipe.version)}"
    if options.jupyter_kernel:
        inputs["kernel"] = {"folder": f"share/jupyter/kernels/gpulab-{stack.name}", "title": f"{stack.name} ({title})"}
    sizes = {size: tensorflow.offer.get(size, common[size]) for size in ("download_mb", "installed_mb")}
    return Recipe("env", tensorflow.version, title, inputs, **sizes)


def _unread_variables(maker: PartMaker, tensorflow: Choice) -> list[Problem]:
    unread = dict.fromkeys(_FOR_SOURCE_BUILDS, "add build: source to the profile")
    if tensorflow.source != "file":
        unread["file"] = f"set {ROLE}_source to file"
    return [
        Problem("bad_setting", f"{ROLE}_{name} is set, but the source {tensorflow.source} does not read it.", remedy)
        for name, cure in unread.items()
        if maker.variables.get(f"{ROLE}_{name}") and (remedy := f"Remove it, or {cure}.")
    ]
