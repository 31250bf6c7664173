# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Turn a resolved stack into the parts that make it up."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .._catalog.catalog import Catalog
from .._catalog.versions import series
from .._model import COMPONENTS, Choice, Stack
from .components import component, library_dirs, toolkit_for
from .environment import environment
from .maker import PartMaker
from .store import Part


@dataclass(frozen=True)
class StackParts:
    """A stack's parts that have a public link, by the link's path inside the prefix."""

    stack: Stack
    links: Mapping[str, Part]

    def of_kind(self, kind: str) -> Part | None:
        return next((part for part in self.links.values() if part.recipe.kind == kind), None)

    def only(self, wanted: Callable[[Part], bool]) -> StackParts:
        return replace(self, links={link: part for link, part in self.links.items() if wanted(part)})

    def describe(self, catalog: Catalog, prefix: str) -> dict[str, Any]:
        """What verification and the report need to know."""
        stack = self.stack
        env, shell, toolkit, cudnn, gcc, bazel = map(self.of_kind, ("env", "shell", "toolkit", "cudnn", "gcc", "bazel"))
        installed = replace(stack, tensorflow=stack.tensorflow if env else None, cudnn=stack.cudnn if cudnn else None)
        return {
            "name": stack.name,
            "versions": versions_of(installed),
            "activate": (env or shell) and posixpath.join(prefix, "envs", stack.name, "bin/activate"),
            "paths": {
                "python": env and env.path("bin/python"),
                "cuda": toolkit and toolkit.folder,
                "nvcc": toolkit.path("bin/nvcc") if toolkit and toolkit.recipe.inputs["nvcc"] else None,
                "cudnn": cudnn and cudnn.folder,
                "gcc": gcc and gcc.path("bin/gcc"),
                "cxx": gcc and gcc.path("bin/g++"),
                "bazel": bazel and bazel.path("bin/bazel"),
            },
            "library_dirs": library_dirs(toolkit, cudnn),
            "libraries": catalog.libraries(installed) if toolkit else [],
        }


def stack_parts(maker: PartMaker, stack: Stack) -> StackParts:
    gcc = component(maker, "gcc", stack.gcc)
    toolkit = toolkit_for(maker, stack, component(maker, "cuda", stack.cuda), gcc)
    cudnn = component(maker, "cudnn", stack.cudnn, stack)
    bazel = component(maker, "bazel", stack.bazel)
    links = {
        f"gcc/{stack.gcc and stack.gcc.version}": gcc,
        f"cuda/{stack.cuda and series(stack.cuda.version)}": toolkit,
        f"cudnn/{_cudnn_name(stack)}": cudnn,
        f"bazel/{stack.bazel and stack.bazel.version}": bazel,
        f"envs/{stack.name}": toolkit and environment(maker, stack, toolkit, cudnn, gcc, bazel),
    }
    return StackParts(stack, {link: part for link, part in links.items() if part})


def versions_of(stack: Stack) -> dict[str, str | None]:
    choices: dict[str, Choice | None] = {name: getattr(stack, name) for name in COMPONENTS}
    return {name: choice.version if choice else None for name, choice in choices.items()}


def _cudnn_name(stack: Stack) -> str | None:
    return f"{stack.cudnn.version}-cuda{series(stack.cuda.version)}" if stack.cudnn and stack.cuda else None
