# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""One host's side of a source build: the wheel that it asks for, and what it offers as the builder.

A host asks for any wheel of its recipe that covers its own GPUs and CPU. So its plan does not depend on which other
hosts are in the run, and a new kind of GPU in the lab leaves the converged hosts as they are.
"""

from __future__ import annotations

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, cast

from ....module_utils._build.workspace import SYSTEM_AR
from ....module_utils._files import sha256_of
from ..._catalog.versions import major, series
from ..._model import Choice, Stack, Step
from ..._resolver.errors import Refusal
from ..._supply.artifacts import Artifact, key_of
from ..._supply.trees import tree_digest
from .._driver.found import Patterns
from .._driver.recipes import Recipes
from ..maker import PartMaker
from ..settings import read_settings
from ..store import Part, Recipe
from .era import era_of
from .obstacles import (
    compiler_problems,
    cpu_warnings,
    download_warnings,
    fetch_problems,
    hermetic_problems,
    old_tree_warnings,
)
from .options import ROLE, BuilderOptions, Customisation, OptionReader
from .python import is_main, supplied_file, venv_inputs

# Part of every wheel's key. Raise it when the same recipe would now give another wheel.
_REVISION = 1
_WHAT_DECIDES_THE_WHEEL = ("answers", "flags", "target", "requirements")


@dataclass(frozen=True)
class Toolchain:
    python: Part
    toolkit: Part
    cudnn: Part
    gcc: Part
    bazel: Part


@dataclass(frozen=True)
class Build:
    title: str
    request: Mapping[str, Any]
    builder: str  # the host that the user named, if any
    site: Mapping[str, Any]  # where and how this host would build it
    parts: Sequence[Part]  # what only a builder installs
    bazel: Part

    @property
    def is_trial(self) -> bool:
        return bool(self.request["recipe"]["targets"])

    def step(self) -> Step:
        what = f"{len(self.request['recipe']['targets'])} of the targets of " if self.is_trial else ""
        capabilities = ", ".join(self.request["capabilities"])
        covering = f" for compute {capabilities}" if capabilities else ""
        summary = f"build {what}{self.title} from source{covering}, unless another host has"
        return Step(ROLE, "build", summary, details={"kind": "build"})

    def describe(self, needed: bool) -> dict[str, Any]:
        parts = [part.install_step().details for part in self.parts if not part.present]
        shared = {"title": self.title, "request": self.request, "builder": self.builder, "site": self.site}
        return {**shared, "needed": needed, "parts": parts}


def plan_build(maker: PartMaker, stack: Stack, tensorflow: Choice, toolchain: Toolchain) -> Build:
    """Raises Refusal."""
    era = era_of(maker.catalog, tensorflow.version, stack.compiler)
    problems = list(compiler_problems(maker.catalog, stack, tensorflow.version))
    reader = OptionReader(maker.variables, problems)
    custom = reader.customisation() if is_main(maker, stack) else Customisation()
    options = reader.builder()
    problems += fetch_problems(maker, options, toolchain.bazel.recipe.version)
    problems += hermetic_problems(maker.catalog, stack, tensorflow.version, era, custom)
    if problems:
        raise Refusal(problems)
    maker.warnings += download_warnings(maker.catalog, tensorflow.version, custom)
    maker.warnings += old_tree_warnings(maker.catalog, tensorflow.version, toolchain.bazel.recipe.version)
    maker.warnings += cpu_warnings(maker, custom)

    plain = era_of(maker.catalog, tensorflow.version, stack.compiler, repaired=False)
    source = _source(maker, stack, tensorflow, custom)
    patches = [
        Artifact(f"{number:03}.patch", sha256_of(str(path)), path.stat().st_size, "file", str(path))
        for number, path in enumerate(custom.patches, 1)
    ]
    gcc = cast("Choice", stack.gcc)
    recipe = {
        "revision": _REVISION,
        "tensorflow": tensorflow.version,
        "source": {key: source[key] for key in ("sha256", "tree", "repository", "ref") if key in source},
        "patches": [patch.sha256 for patch in patches],
        "python": series(toolchain.python.recipe.version),
        **{name: _identity(getattr(stack, name)) for name in ("cuda", "cudnn", "gcc", "bazel")},
        "clang": stack.clang,
        # conda-forge's gcc links against a C library of its own; any other, against the system's.
        "platform": {**maker.conda.platform, "system": None if gcc.source == "conda-forge" else maker.host.os},
        "era": key_of([*(plain.get(key) for key in _WHAT_DECIDES_THE_WHEEL), tensorflow.offer["requirements"]]),
        "targets": list(custom.targets),
        "bazel_flags": list(custom.bazel_flags),
        "environment": dict(custom.environment),
        "cpu_flags": list(options.cpu_flags),
        **({"private": list(custom.private)} if custom.private else {}),
    }
    request = {
        "solver": "built",
        "recipe": recipe,
        "capabilities": list(stack.compute_capabilities),
        "cpu_flags": [] if options.cpu_flags else _cpu_flags(maker),
    }
    tools, packages, sources = parts = [
        maker.store.place(Recipe(kind, tensorflow.version, title, inputs, (toolchain.python,)))
        for kind, title, inputs in (
            ("buildtools", "the build's tools", _tools(maker, stack, era)),
            (
                "buildenv",
                "the build's Python packages",
                venv_inputs(maker, toolchain.python, [*era["requirements"], *tensorflow.offer["requirements"]]),
            ),
            (
                "sources",
                "TensorFlow's source",
                {"installer": "copy", "source": source, "patches": [asdict(patch) for patch in patches]},
            ),
        )
    ]
    paths = {
        "python": packages.path("bin/python"),
        "site_packages": packages.path(packages.recipe.inputs["site_packages"]),
        "cuda": _real_home(toolchain.toolkit) if era.get("real_cuda") else toolchain.toolkit.folder,
        "cudnn": toolchain.cudnn.folder,
        # Not the link to it. Bazel passes -no-canonical-prefixes, and gcc then looks for cc1plus beside the link.
        "gcc": toolchain.gcc.path(*toolchain.gcc.recipe.inputs["links"]["bin/gcc"]),
        "compilers": toolchain.gcc.path("bin"),
        "binutils": toolchain.gcc.path("bin") if gcc.source == "conda-forge" else "/usr/bin",
        "clang": tools.path("conda/bin/clang"),
        "bazel": toolchain.bazel.path("bin/bazel"),
        "tools": tools.path("conda/bin"),
        "sources": sources.folder,
    }
    site = {"paths": paths, **_resources(maker, options)}
    if era.get("needs_ar"):
        parts += _system_binutils(maker, tensorflow.version)
    return Build(f"TensorFlow {tensorflow.version}", request, options.builder, site, parts, toolchain.bazel)


def _real_home(toolkit: Part) -> str:
    """conda-forge's has no folder in NVIDIA's layout. The trees that take its releases resolve links."""
    cuda = toolkit.recipe.needs[0]
    return cuda.path(cuda.recipe.inputs["home"]) if "home" in cuda.recipe.inputs else toolkit.folder


def _system_binutils(maker: PartMaker, tensorflow: str) -> list[Part]:
    """A distribution's gcc brings them. In user scope, the builder says so before it starts if they are missing."""
    compilers = maker.gpu.get("compilers", []) if maker.gpu else []
    has_gcc = any(each["name"].startswith("gcc") and each["path"].startswith("/usr/bin/") for each in compilers)
    if has_gcc or read_settings(maker.variables).scope != "system":
        return []
    driver = Patterns(Recipes(maker.catalog, maker.host).section["patterns"]).driver
    means = {"system": {"packages": ["binutils"], "protect": driver}}
    recipe = Recipe("buildtools", tensorflow, "the distribution's binutils", {"links": {"bin/ar": [SYSTEM_AR]}})
    return [maker.store.place(replace(recipe, means=means))]


def _identity(choice: Choice) -> dict[str, str]:
    return {"version": choice.version, "source": choice.source}


def _source(maker: PartMaker, stack: Stack, tensorflow: Choice, custom: Customisation) -> dict[str, Any]:
    if custom.tree:
        return {"tree": tree_digest(custom.tree), "path": str(custom.tree)}
    if ref := custom.ref or tensorflow.offer.get("commit"):
        return {"repository": custom.repository or maker.catalog.section("builds")["repository"], "ref": ref}
    return {**supplied_file(maker, stack, tensorflow), "name": "source"}


def _tools(maker: PartMaker, stack: Stack, era: Mapping[str, Any]) -> dict[str, Any]:
    platform = maker.conda.platform
    versions = {
        "clang_version": stack.clang,
        "gcc_version": major(cast("Choice", stack.gcc).version),
        "sysroot": maker.catalog.section("installers")["sysroots"][platform["glibc"]],
    }
    specs = [tool.format(**versions) for tool in era["tools"]]
    return {"installer": "conda", "requests": [{"solver": "conda", "specs": specs, **platform}]}


def _cpu_flags(maker: PartMaker) -> list[str]:
    known = maker.catalog.section("builds")["cpu_flags"]
    if maker.gpu is None:
        features = list(known) if maker.host.avx else []
    elif "gpulab_image" in maker.variables:  # The image will run elsewhere: ask no more than the official wheels do.
        features = ["avx"]
    else:
        features = maker.gpu["os"].get("cpu_flags", [])
    return [flag for feature, flag in known.items() if feature in features]


def _resources(maker: PartMaker, options: BuilderOptions) -> dict[str, Any]:
    system = maker.gpu["os"] if maker.gpu else {}
    per_job = maker.catalog.section("builds")["memory_mb_per_job"]
    # A quarter is left for Bazel itself and for the host's users.
    memory_mb = options.memory_mb or (system.get("memory_bytes") or 0) * 3 // 4 // 2**20 or per_job
    return {
        "prefix": maker.store.prefix,
        "root": posixpath.join(options.folder or maker.store.prefix, "tensorflow-builds"),
        "user": options.user,
        "jobs": options.jobs or max(1, min(system.get("cpus") or 1, memory_mb // per_job)),
        "memory_mb": memory_mb,
        "keep_cache": options.keep_cache,
        "fetch": options.fetch,
    }
