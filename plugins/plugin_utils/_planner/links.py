# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Publish parts: links in the prefix and, in system scope, in /usr/local and the alternatives system."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...module_utils._probe.managed import ALTERNATIVES_GROUP, JUPYTER_KERNELS
from ...module_utils._store.graph import part_behind
from .._model import Changes, Problem, Step
from .settings import Settings
from .stack_parts import StackParts
from .store import Part, Store

DEFAULT_CUDA = "/usr/local/cuda"
_DEFAULT_COMPILERS = {"gcc": "gcc", "cc": "gcc", "g++": "g++", "c++": "g++"}
# Each as its path, and its target in the prefix.
_OUTSIDE_LINKS = re.compile(
    rf"{DEFAULT_CUDA} cuda/[\d.]+"
    rf"|{DEFAULT_CUDA}-([\d.]+) cuda/\1"
    r"|/usr/local/bin/[gc+]+ gcc/[\d.]+/system-default/[gc+]+"
    rf"|{JUPYTER_KERNELS}/gpulab-([^/]+) envs/\2/share/jupyter/kernels/gpulab-\2"
)


def is_ours(store: Store, link: str) -> bool:
    """Whether a link outside the prefix has a name and a target that the collection gives."""
    target = store.links.get(link) or ""
    inside = target.removeprefix(f"{store.prefix}/")
    return inside != target and bool(_OUTSIDE_LINKS.fullmatch(f"{link} {inside}"))


def alternatives_step(role: str, action: str, summary: str, *arguments: str, replaces: bool = False) -> Step:
    return Step(role, action, summary, details={"argv": ["update-alternatives", *arguments], "replaces": replaces})


def unlink_step(role: str, link: str) -> Step:
    return Step(role, "unlink", f"remove the link {link}", details={"path": link})


@dataclass
class Publisher:
    store: Store
    settings: Settings
    alternatives: Mapping[str, Any]
    take_defaults: bool  # a profile decides the host's default toolkit and compiler; a single role only fills a gap
    keep_working_links: bool  # the new parts cannot be verified on the GPU yet
    changes: Changes = field(default_factory=Changes)
    _seen: set[str] = field(default_factory=set)

    def publish(self, stacks: Sequence[StackParts]) -> Changes:
        for index, stack in enumerate(stacks):
            for name, part in stack.links.items():
                link = posixpath.join(self.store.prefix, name)
                if link in self._seen:  # the earlier profile has it
                    continue
                self._seen.add(link)
                self._link_part(link, part)
                if self.settings.scope == "system" and part.recipe.kind == "toolkit":
                    self._link_toolkit(link, part, main=index == 0)
                if self.settings.scope == "system" and part.recipe.kind == "gcc":
                    self._register_gcc(link, part, main=index == 0)
                if self.settings.scope == "system" and name.startswith("envs/"):
                    self._link_kernel(link, part)
        return self.changes

    def _link_part(self, link: str, part: Part) -> None:
        if link in self.store.links and not self.store.part_at(link):
            message = f"{link} exists, and the collection did not make it."
            self.changes.conflicts.append(Problem("path_taken", message, "Move it away, or set another gpulab_prefix."))
        else:
            self._link(part.role, link, part.folder, works=self.store.works(self.store.part_at(link)))

    def _link_toolkit(self, link: str, part: Part, main: bool) -> None:
        versioned = f"{DEFAULT_CUDA}-{posixpath.basename(link)}"
        cuda = part.recipe.needs[0]
        in_place = cuda.recipe.inputs.get("home") == versioned
        if not in_place:
            self._link_outside(part.role, versioned, link)
        # NVIDIA's packages link /usr/local/cuda themselves. After an interrupted install, that is still our doing.
        unfinished = in_place and "system" in cuda.recipe.means and cuda.present and link not in self.store.links
        if main and self.take_defaults and unfinished and self.store.links.get(DEFAULT_CUDA):
            self._link(part.role, DEFAULT_CUDA, link, works=False)
        elif main and (self.take_defaults or DEFAULT_CUDA not in self.store.links):
            self._link_outside(part.role, DEFAULT_CUDA, link)

    def _link_kernel(self, link: str, part: Part) -> None:
        path = f"{JUPYTER_KERNELS}/gpulab-{posixpath.basename(link)}"
        if kernel := part.recipe.inputs.get("kernel"):
            self._link_outside(part.role, path, f"{link}/{kernel['folder']}")
        elif is_ours(self.store, path):
            self.changes.steps.append(unlink_step(part.role, path))

    def _register_gcc(self, link: str, part: Part, main: bool) -> None:
        version, gcc, cxx_group = part.recipe.version, f"{link}/bin/gcc", ALTERNATIVES_GROUP.replace("gcc", "g++")
        selected = self.alternatives["selected"]
        if gcc not in self.alternatives["registered"]:
            self.changes.steps.append(
                alternatives_step(
                    *(part.role, "register", f"register gcc {version} as an alternative for {ALTERNATIVES_GROUP}"),
                    *("--install", f"/usr/local/bin/{ALTERNATIVES_GROUP}", ALTERNATIVES_GROUP, gcc),
                    version.partition(".")[0],
                    *("--slave", f"/usr/local/bin/{cxx_group}", cxx_group, f"{link}/bin/g++"),
                )
            )
        if not main:
            return
        if selected != gcc and (self.take_defaults or self.settings.system_default_gcc or not selected):
            summary = f"select gcc {version} for {ALTERNATIVES_GROUP}"
            arguments = ("--set", ALTERNATIVES_GROUP, gcc)
            self.changes.steps.append(
                alternatives_step(part.role, "register", summary, *arguments, replaces=bool(selected))
            )
        for name, driver in _DEFAULT_COMPILERS.items():
            path = f"/usr/local/bin/{name}"
            if self.settings.system_default_gcc:
                self._link_outside(part.role, path, f"{link}/system-default/{driver}")
            elif is_ours(self.store, path) and (self.take_defaults or link + "/" in str(self.store.links[path])):
                self.changes.steps.append(unlink_step(part.role, path))

    def _link_outside(self, role: str, link: str, target: str) -> None:
        if link in self.store.links and not is_ours(self.store, link):
            message = f"{link} belongs to something else, and is left as it is."
            self.changes.warnings.append(Problem("path_taken", message, f"Use {target}, or remove {link}."))
        else:
            self._link(role, link, target, self.store.works(part_behind(self.store.prefix, self.store.links, link)))

    def _link(self, role: str, link: str, target: str, works: bool) -> None:
        if self.store.links.get(link) == target:
            return
        if works and self.keep_working_links:
            message = f"{link} keeps its present target until its replacement is verified on the GPU."
            self.changes.warnings.append(Problem("link_kept", message, "Run site.yml again once the driver works."))
        else:
            details = {"path": link, "target": target, "replaces": works}
            self.changes.steps.append(Step(role, "link", f"link {link}", details=details))
