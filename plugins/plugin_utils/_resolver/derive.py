# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Fill in what a profile leaves out: try the candidates in order, and take the first that breaks no rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from .._catalog.versions import agree, newest_first
from .._model import Choice, Stack
from . import candidates
from .driver import choose_driver
from .findings import Finding, Verdict, best, conflict, note
from .profile import LABELS, Profile, profile_name
from .rules import build_is_tested, check, offer_notes
from .site import Site

_CHOICES: dict[str, Callable[[Profile, Stack, Site], Iterator[Choice]]] = {
    "tensorflow": candidates.tensorflow_choices,
    "cuda": candidates.cuda_choices,
    "cudnn": candidates.cudnn_choices,
    "gcc": candidates.gcc_choices,
    "python": candidates.python_choices,
    "bazel": candidates.bazel_choices,
}


def derive(profile: Profile, site: Site) -> Verdict[Stack]:
    """The best stack for the profile. If it has conflicts, no other has fewer."""
    if unknown := tuple(_unknown_versions(profile, site)):
        return Verdict(Stack(name=""), unknown)
    return _leaders(profile, site, lambda _verdict: True)[-1]


def accepted(profile: Profile, site: Site) -> Verdict[Stack] | None:
    """What derive gives, if that has no conflict. It gives up sooner on the rest."""
    if any(_unknown_versions(profile, site)):
        return None
    leaders = _leaders(profile, site, lambda verdict: not verdict.conflicts)
    return leaders[-1] if leaders else None


def _leaders(profile: Profile, site: Site, tolerable: Callable[[Verdict[Stack]], bool]) -> list[Verdict[Stack]]:
    """Each tolerable attempt that is better than all before it."""
    leaders: list[Verdict[Stack]] = []

    def may_lead(verdict: Verdict[Stack]) -> bool:
        return tolerable(verdict) and (not leaders or verdict.cost < leaders[-1].cost)

    for verdict in filter(may_lead, _attempts(profile, site, worth_finishing=may_lead)):
        leaders.append(verdict)
        if verdict.clean:
            break
    return leaders


def _attempts(
    profile: Profile, site: Site, worth_finishing: Callable[[Verdict[Stack]], bool]
) -> Iterator[Verdict[Stack]]:
    """TensorFlow and CUDA constrain all the rest, so each pair is tried. The rest do not constrain each other."""
    build = profile.build if "tensorflow" in profile.parts else "wheel"
    empty = Verdict(Stack(name="", build=build, compiler=profile.get("compiler") or "gcc"), ())
    for with_tensorflow in filter(worth_finishing, _extensions(empty, "tensorflow", profile, site)):
        for with_cuda in filter(worth_finishing, _extensions(with_tensorflow, "cuda", profile, site)):
            yield _complete(with_cuda, profile, site)


def _unknown_versions(profile: Profile, site: Site) -> Iterator[Finding]:
    known = {
        "tensorflow": [release for row in site.catalog.table("tensorflow").values() for release in row["releases"]],
        "cuda": list(site.catalog.table("cuda")),
    }
    for component, versions in known.items():
        asked = profile.get(component)
        if asked and not any(agree(version, asked) for version in versions):
            yield conflict(
                "unknown_version",
                f"{profile.pins[component].origins[-1]}: the catalog has no {LABELS[component]} {asked}.",
                "If it is a new release, add it in gpulab_catalog.",
            )


def _extensions(so_far: Verdict[Stack], component: str, profile: Profile, site: Site) -> Iterator[Verdict[Stack]]:
    if not _needs(component, so_far.subject, profile):
        yield so_far
        return
    for choice in _CHOICES[component](profile, so_far.subject, site):
        change: dict[str, Any] = {component: choice}
        stack = replace(so_far.subject, **change)
        if component == "cuda":
            stack = _with_toolchain(stack, choice, profile, site)
        yield Verdict(stack, (*so_far.findings, *check(component, stack, site)))


def _needs(component: str, stack: Stack, profile: Profile) -> bool:
    implied = {"gcc": bool(stack.cuda) and stack.toolkit == "full", "bazel": stack.build == "source"}
    return component in profile.parts or implied.get(component, False)


def _with_toolchain(stack: Stack, cuda: Choice, profile: Profile, site: Site) -> Stack:
    asked = profile.get("compute_capabilities")
    clang = None
    if stack.tensorflow and stack.build == "source":
        asked = asked or ",".join(reversed(newest_first({capability for _gpu, capability in site.gpus})))
        if stack.compiler == "clang":
            newest = site.catalog.cuda(cuda.version).get("max_clang")
            clang = site.catalog.tensorflow(stack.tensorflow.version).get("clang", newest)
    elif stack.tensorflow:
        asked = None
    return replace(
        stack,
        toolkit=candidates.toolkit_for(cuda.version, profile, stack, site),
        compute_capabilities=tuple(asked.split(",")) if asked else (),
        clang=clang,
    )


def _complete(so_far: Verdict[Stack], profile: Profile, site: Site) -> Verdict[Stack]:
    stack, findings = so_far.subject, list(so_far.findings)
    for component in ("cudnn", "gcc", "python", "bazel"):
        chosen = best(_extensions(Verdict(stack, ()), component, profile, site))
        stack = chosen.subject
        findings += chosen.findings
    chosen_parts = {component: choice for component in _CHOICES if (choice := getattr(stack, component))}
    names = (profile_name(component, choice.version) for component, choice in chosen_parts.items())
    stack = replace(stack, name=profile.get("name") or next(names, ""))
    findings += [*build_is_tested(stack, site), *_unused_pins(stack, profile)]
    for component, choice in chosen_parts.items():
        findings += offer_notes(component, choice, profile, site)
    if site.can_have_driver:
        findings += choose_driver([stack], profile, site).conflicts
    return Verdict(stack, tuple(findings))


def _unused_pins(stack: Stack, profile: Profile) -> Iterator[Finding]:
    for key in ("compute_capabilities", "compiler"):
        if key in profile.pins and stack.tensorflow and stack.build == "wheel":
            origin = profile.pins[key].origins[0]
            yield note("unused", f"{origin} has no effect on a ready-made wheel.", "Remove it, or set build: source.")
