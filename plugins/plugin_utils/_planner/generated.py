# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""A part's small generated files, from its role's templates. They are in no key, so a fix to one reinstalls nothing."""

from __future__ import annotations

import functools
import json
import posixpath
import shlex
from collections.abc import Iterable
from pathlib import Path

import jinja2

from ...module_utils._store.checksums import of_text
from .._model import Changes, Problem, Step
from .shells import SCRIPTS, activation, quote_for_csh, quote_for_fish
from .store import Part, Store

_ROLES = Path(__file__).resolve().parents[3] / "roles"


def generated_files(part: Part) -> dict[str, str]:
    """By their path in the part."""
    if part.recipe.problems:
        return {}
    details, kind = part.details, part.recipe.kind

    def render(template: str, **more: object) -> str:
        return _templates().get_template(f"{part.role}/templates/{template}").render(part=details, **more)

    if kind == "gcc":
        return {f"system-default/{name}": render("system-default.j2", program=name) for name in ("gcc", "g++")}
    if kind == "toolkit" and details["nvcc"]:
        return {"bin/nvcc": render("nvcc.j2", cuda=_need(part, "cuda"), headers=_need(part, "cudaheaders"))}
    if kind == "cudatool":
        return {f"bin/{details['program']}": render("tool.j2")}
    if kind == "bazel":
        return {"bin/bazel": render("bazel.j2")}
    files = {}
    if kind in ("shell", "env"):
        toolkit = _need(part, "toolkit")
        compiles = bool(toolkit and toolkit.recipe.inputs["nvcc"])
        variables = activation(details, compiles)
        files = {f"bin/{name}": render(f"{name}.j2", activation=variables) for name in SCRIPTS}
        if compiles:
            files["bin/nvcc"] = render("nvcc.j2")
    if kind == "env":
        packages = details["site_packages"]
        files[f"{packages}/_gpulab_cuda.py"] = (_ROLES / part.role / "files/_gpulab_cuda.py").read_text("utf-8")
        files[f"{packages}/_gpulab_cuda.json"] = json.dumps(details["runtime"])
        files[f"{packages}/gpulab_cuda.pth"] = "import _gpulab_cuda; _gpulab_cuda.install()\n"
    if kernel := details.get("kernel"):
        argv = [part.path("bin/python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        specification = {"argv": argv, "display_name": kernel["title"], "language": "python"}
        files[f"{kernel['folder']}/kernel.json"] = json.dumps(specification, indent=1)
    return files


def _need(part: Part, kind: str) -> Part | None:
    return next((need for need in part.recipe.needs if need.recipe.kind == kind), None)


def plan_refresh(store: Store, parts: Iterable[Part]) -> Changes:
    """Rewrite the generated files that are not as this release writes them."""
    changes = Changes()
    for part in parts:
        found = store.found.get(part.name, {})
        if not (part.present and "generated" in found and not part.recipe.problems):
            continue
        files = generated_files(part)
        wanted, there = {path: of_text(text) for path, text in files.items()}, found["generated"]
        stale = {path for path in {*wanted, *there} if wanted.get(path) != there.get(path)}.union(found["edited"])
        if stale:
            summary = f"rewrite {', '.join(sorted(map(posixpath.basename, stale)))} in {part.folder}"
            changes.steps.append(Step(part.role, "refresh", summary, details={"name": part.name, "files": files}))
        for path in (path for path in found["edited"] if there[path] and there[path] != wanted.get(path)):
            message = f"{part.path(path)} was changed on the host, and site.yml writes it anew."
            remedy = f"The changed text is then kept in {posixpath.join(store.prefix, 'state/edited', part.name)}."
            changes.warnings.append(Problem("file_edited", message, remedy))
    return changes


@functools.cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ROLES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(quote=shlex.quote, path_join=lambda parts: posixpath.join(*parts))
    templates.filters.update(csh=quote_for_csh, fish=quote_for_fish)
    return templates
