# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The rules that a stack must keep. Each yields what it finds, and nothing about a part that the stack lacks."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .._catalog.versions import agree, at_least, begins_with, describe, series, within
from .._model import Choice, Stack
from . import gpu_rules
from .findings import Finding, conflict, note
from .limits import limits_on, name_wheel, official_wheel, possible_releases
from .profile import FILE_SOURCES, LABELS, ROLES, Profile
from .site import Site

Rule = Callable[[Stack, Site], Iterator[Finding]]


def wheel_suits_cpu(stack: Stack, site: Site) -> Iterator[Finding]:
    wheel = official_wheel(stack)
    if wheel and site.catalog.tensorflow(wheel.version).get("avx") and site.host.arch == "x86_64" and not site.host.avx:
        yield conflict(
            "cpu_lacks_avx",
            f"The TensorFlow {series(wheel.version)} wheel needs AVX, which this CPU lacks.",
            "In a virtual machine, pass the host's CPU model through.",
        )


def wheel_suits_glibc(stack: Stack, site: Site) -> Iterator[Finding]:
    if wheel := official_wheel(stack):
        floor = site.catalog.tensorflow(wheel.version).get("min_glibc")
        yield from _needs_glibc(name_wheel(wheel.version, site.catalog), floor, site)


def cuda_suits_glibc(stack: Stack, site: Site) -> Iterator[Finding]:
    if stack.cuda:
        floor = site.catalog.cuda(stack.cuda.version).get("min_glibc")
        yield from _needs_glibc(f"CUDA {series(stack.cuda.version)}", floor, site)


def cudnn_suits_glibc(stack: Stack, site: Site) -> Iterator[Finding]:
    if stack.cudnn:
        floor = site.catalog.cudnn(stack.cudnn.version).get("min_glibc")
        yield from _needs_glibc(f"cuDNN {stack.cudnn.version}", floor, site)


def _needs_glibc(what: str, floor: str | None, site: Site) -> Iterator[Finding]:
    if not site.has_glibc(floor):
        yield conflict("glibc_too_old", f"{what} needs glibc {floor}, and {site.host.os} has {site.host.glibc}.")


def cuda_has_wheels_libraries(stack: Stack, site: Site) -> Iterator[Finding]:
    if not (stack.cuda and official_wheel(stack)):
        return
    provided = site.catalog.cuda(stack.cuda.version)["libraries"]
    missing = [name for name in site.catalog.libraries(stack) if name not in provided and "cudnn" not in name]
    accepted = all(within(stack.cuda.version, limit.span) for limit in limits_on("cuda", stack, site.catalog))
    if missing and accepted:
        cuda = series(stack.cuda.version)
        message = f"The wheel loads {', '.join(missing)}, which CUDA {cuda} has under another name."
        if stack.cuda.source == "existing":  # Its owner may have made a link.
            advice = "Leave the CUDA version out, so that the wheel gets the one that it was built for."
            yield note("library_renamed", message, advice)
        else:
            yield conflict("library_renamed", message)


def xla_accepts_ptxas(stack: Stack, site: Site) -> Iterator[Finding]:
    if not (stack.tensorflow and stack.cuda):
        return
    row = site.catalog.tensorflow(stack.tensorflow.version)
    possible = possible_releases(stack.cuda, site.catalog)
    for release in row.get("refuses_cuda", ()):
        message = f"XLA in TensorFlow {row['series']} refuses the faulty ptxas of CUDA {release}."
        if begins_with(stack.cuda.version, release):
            yield conflict("ptxas_refused", message)
        elif release in possible:
            advice = (
                f'If your CUDA {stack.cuda.version} is another release, give its whole version, as "{possible[0]}".'
            )
            yield note("ptxas_refused", message, advice)


def build_has_compilers(stack: Stack, site: Site) -> Iterator[Finding]:
    if stack.build == "source" and stack.toolkit == "runtime":
        yield conflict("needs_nvcc", "A source build needs nvcc, which the runtime toolkit lacks.")
    if stack.build == "source" and stack.compiler == "clang" and stack.cuda and not stack.clang:
        yield conflict("no_clang", f"No clang is known to work with CUDA {series(stack.cuda.version)}.")


def cudnn_suits_cuda(stack: Stack, site: Site) -> Iterator[Finding]:
    # An offer names its CUDA. Of a user's own file, only the limits of its version are known.
    if stack.cuda and stack.cudnn and stack.cudnn.source == "file":
        span = site.catalog.cudnn(stack.cudnn.version)["cuda"]
        if not within(stack.cuda.version, span):
            message = f"cuDNN {stack.cudnn.version} is built for CUDA {describe(span)}, not {stack.cuda.version}."
            yield conflict("cudnn_mismatch", message)


def cudnn_is_as_new_as_image(stack: Stack, site: Site) -> Iterator[Finding]:
    if (wheel := official_wheel(stack)) and stack.cudnn:
        row = site.catalog.tensorflow(wheel.version)
        if agree(stack.cudnn.version, row["cudnn"]) and not at_least(stack.cudnn.version, row.get("image_cudnn")):
            message = (
                f"TensorFlow {row['series']} was released with cuDNN {row['image_cudnn']}, "
                f"so convolutions may fail with {stack.cudnn.version}."
            )
            yield conflict("cudnn_mismatch", message, verified=False)


def headers_suit_glibc(stack: Stack, site: Site) -> Iterator[Finding]:
    # conda-forge's gcc brings its own, older, C headers.
    if stack.cuda and stack.gcc and stack.gcc.source == "distribution" and site.host.glibc:
        clash = site.catalog.cuda(stack.cuda.version).get("headers_clash_glibc")
        if clash and site.has_glibc(clash):
            yield note(
                "glibc_too_new",
                f"The headers of CUDA {series(stack.cuda.version)} clash with those of glibc {site.host.glibc}.",
                "If nvcc fails, take gcc from conda-forge.",
            )


RULES: dict[str, tuple[Rule, ...]] = {
    "tensorflow": (gpu_rules.wheel_runs_on_gpus, wheel_suits_cpu, wheel_suits_glibc),
    "cuda": (
        gpu_rules.cuda_targets_gpus,
        gpu_rules.capabilities_are_sound,
        cuda_suits_glibc,
        cuda_has_wheels_libraries,
        xla_accepts_ptxas,
        gpu_rules.ptxas_suits_gpus,
        build_has_compilers,
    ),
    "cudnn": (gpu_rules.cudnn_runs_on_gpus, cudnn_suits_cuda, cudnn_suits_glibc, cudnn_is_as_new_as_image),
    "gcc": (headers_suit_glibc,),
}


def check(component: str, stack: Stack, site: Site) -> Iterator[Finding]:
    """All that is wrong with one component, given those that were chosen before it."""
    choice: Choice = getattr(stack, component)
    broken = [limit for limit in limits_on(component, stack, site.catalog) if not within(choice.version, limit.span)]
    for limit in broken:
        message = f"{limit.holder} needs {LABELS[component]} {describe(limit.span)}, not {choice.version}."
        yield conflict(f"{component}_mismatch", message)
    for rule in RULES.get(component, ()):
        yield from rule(stack, site)
    if not choice.source:
        advice = "" if broken else "Add a source for it under offers in gpulab_catalog."
        yield conflict("not_offered", choice.reason, advice)


def build_is_tested(stack: Stack, site: Site) -> Iterator[Finding]:
    if not (stack.tensorflow and stack.build == "source"):
        return
    row = site.catalog.tensorflow(stack.tensorflow.version)
    differences = [
        f"{LABELS[component]} {choice.version} in place of {row[component]}"
        for component in ("cuda", "cudnn", "bazel", "gcc")
        if (choice := getattr(stack, component))
        and component in row
        and not agree(choice.version, row[component])
        and (component != "gcc" or stack.compiler == "gcc")
    ]
    differences += [
        f"{stack.compiler} in place of {tested} {row[tested]}"
        for tested in ("gcc", "clang")
        if tested in row and stack.compiler not in row
    ]
    if differences:
        yield note(
            "untested",
            f"TensorFlow {row['series']} was not tested with {', '.join(differences)}. No known limit forbids it.",
            "If the build fails, pin the tested versions.",
        )


def offer_notes(component: str, choice: Choice, profile: Profile, site: Site) -> Iterator[Finding]:
    what = f"{LABELS[component]} {choice.version}"
    is_file = "url" in choice.offer or (f"{component}_file" in profile.pins and choice.source in FILE_SOURCES)
    if is_file and not (choice.offer.get("sha256") or profile.get(f"{component}_checksum")):
        # Role variables speak for gpulab_profile alone.
        extra = component not in ROLES or (component != "driver" and "extra" in (profile.variable or ""))
        where = "under offers in gpulab_catalog" if extra else f"in {ROLES[component]}_checksum"
        yield note(
            "no_checksum",
            f"No checksum is known for {what} ({choice.source}), so it cannot be installed yet.",
            f"Check the file yourself, and give its SHA-256 {where}.",
            stops_install=f"{component}_file" not in profile.pins,
        )
    if "systems" in choice.offer.get("unverified", ()):
        yield note(
            "unverified_offer",
            f"That the source {choice.source} has {what} for {site.host.os} has not been verified.",
            f"If the package manager does not find it, choose another {ROLES[component]}_source.",
        )
