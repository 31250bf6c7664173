# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The rules that hold a stack against every GPU of the host."""

from __future__ import annotations

from collections.abc import Iterator

from .._catalog.versions import at_least, describe, newest_first, series, within
from .._model import Stack
from .findings import Finding, conflict, doubt, note
from .kernels import how_it_runs, how_mlir_kernels_run
from .limits import name_wheel, official_wheel, possible_releases, takes_cuda
from .site import Site, describe_gpu

_PTX_COST = (
    "The driver must compile every kernel from PTX at first use, which can take half an hour, for each user and "
    "again after each driver update, and the result is not tuned for this GPU."
)


def wheel_runs_on_gpus(stack: Stack, site: Site) -> Iterator[Finding]:
    if not (wheel := official_wheel(stack)):
        return
    row = site.catalog.tensorflow(wheel.version)
    verified = "capabilities" not in row.get("unverified", ())
    if row.get("links_driver") and not site.host.gpus:
        yield note(
            "needs_driver",
            f"The TensorFlow {row['series']} wheel cannot be imported without the driver's libcuda.so.1.",
            "Use it on a host with a GPU, or choose a later TensorFlow.",
        )
    for gpu, capability in site.gpus:
        lack = f"{name_wheel(wheel.version, site.catalog)} has no machine code for the {describe_gpu(gpu)}"
        runs = how_it_runs(row["capabilities"], capability)
        if capability in row.get("fails_on", ()):
            message = f"{lack}, and its PTX is known to fail there."
            yield conflict("wheel_fails_on_gpu", message, verified=not gpu.guessed)
        elif runs is None:
            message = f"{lack}, and no PTX old enough for it."
            yield conflict("gpu_too_old_for_wheel", message, verified=verified and not gpu.guessed)
        elif how_mlir_kernels_run(row, capability) is None:
            message = f"{lack}, and its element-wise kernels have no PTX that can be compiled for it."
            yield conflict("wheel_fails_on_gpu", message, verified=not gpu.guessed)
        elif runs == "ptx":
            yield note(
                "ptx_only",
                f"{lack}{'' if verified else ', as far as is known'}. {_PTX_COST}",
                "Raise CUDA_CACHE_MAXSIZE so that the compiled kernels are kept, or build from source.",
            )


def cuda_targets_gpus(stack: Stack, site: Site) -> Iterator[Finding]:
    if not stack.cuda:
        return
    targets = site.catalog.cuda(stack.cuda.version)["capabilities"]
    cuda = f"CUDA {series(stack.cuda.version)}"
    if wheel := official_wheel(stack):
        cuda += f", for TensorFlow {series(wheel.version)},"
    for gpu, capability in site.gpus:
        if capability in targets:
            continue
        older = site.catalog.table("capabilities").get(capability, {}).get("runs_as")
        if wheel and older in targets:
            able = (key for key, row in site.catalog.table("cuda").items() if capability in row["capabilities"])
            first = next((key for key in newest_first(able)[::-1] if takes_cuda(stack, key, site.catalog)), None)
            yield doubt(
                "gpu_too_new_for_cuda",
                f"{cuda} predates the {describe_gpu(gpu)}, which runs its code for {older}. It trains, but more "
                "slowly, and TensorFlow warns that ptxas does not know the GPU.",
                f'For full speed, ask for CUDA "{first}".' if first else "For full speed, choose a later TensorFlow.",
            )
            continue
        if at_least(capability, newest_first(targets)[-1]):
            code, fault = "gpu_too_new_for_cuda", "predates"
        else:
            code, fault = "gpu_too_old_for_cuda", "has dropped"
        yield conflict(code, f"{cuda} {fault} the {describe_gpu(gpu)}.", verified=not gpu.guessed)


def ptxas_suits_gpus(stack: Stack, site: Site) -> Iterator[Finding]:
    """A warning alone: the fault is rare, and a profile that is in use keeps its CUDA."""
    if not (stack.tensorflow and stack.cuda):
        return
    possible = possible_releases(stack.cuda, site.catalog)
    for gpu, capability in site.gpus:
        span = site.catalog.table("capabilities").get(capability, {}).get("miscompiled_by")
        if not (span and any(within(release, span) for release in possible)):
            continue
        later = (each for each in reversed(site.catalog.cuda_releases()) if not at_least(span[1], each))
        sound = next((each for each in later if takes_cuda(stack, each, site.catalog)), None)
        advice = f'Ask for CUDA "{sound}".' if sound else "Check your results."
        yield note(
            "ptxas_miscompiles",
            f"The ptxas of CUDA {describe(span)} miscompiles some clamping for the {describe_gpu(gpu)}, so with "
            f"CUDA {stack.cuda.version} XLA's results may be wrong.",
            f'If yours is "{sound}", give that as its version. If not, install it.' if sound in possible else advice,
        )


def cudnn_runs_on_gpus(stack: Stack, site: Site) -> Iterator[Finding]:
    if not stack.cudnn:
        return
    version = stack.cudnn.version
    row = site.catalog.cudnn(version)
    for gpu, capability in site.gpus:
        if not at_least(capability, row["min_capability"]):
            yield conflict(
                "gpu_too_old_for_cudnn",
                f"cuDNN {version} needs compute capability {row['min_capability']}, so not the {describe_gpu(gpu)}.",
                verified="min_capability" not in row.get("unverified", ()) and not gpu.guessed,
            )
        needs = site.catalog.table("capabilities").get(capability, {})
        if not at_least(version, needs.get("min_cudnn")):
            yield conflict(
                "gpu_too_new_for_cudnn",
                f"The {describe_gpu(gpu)} needs cuDNN {needs['min_cudnn']} or newer, not {version}.",
                verified="min_cudnn" not in needs.get("unverified", ()) and not gpu.guessed,
            )


def capabilities_are_sound(stack: Stack, site: Site) -> Iterator[Finding]:
    """The capabilities to compile for are known to nvcc, and cover every GPU."""
    if not (stack.cuda and stack.compute_capabilities):
        return
    listed = ", ".join(stack.compute_capabilities)
    targets = site.catalog.cuda(stack.cuda.version)["capabilities"]
    present = [capability for _gpu, capability in site.gpus]  # cuda_targets_gpus speaks for these
    if unknown := [asked for asked in stack.compute_capabilities if asked not in (*targets, *present)]:
        message = f"CUDA {series(stack.cuda.version)} cannot compile for compute capability {', '.join(unknown)}."
        yield conflict("capability_not_targeted", message)
    built = [f"compute_{asked.replace('.', '')}" for asked in stack.compute_capabilities]
    for gpu, capability in site.gpus:
        lack = f"A build for compute capability {listed} has no machine code for the {describe_gpu(gpu)}."
        runs = how_it_runs(built, capability)
        if runs is None:
            yield conflict("gpu_not_covered", lack, verified=not gpu.guessed)
        elif runs == "ptx":
            yield note("ptx_only", f"{lack} {_PTX_COST}", f'Add "{capability}" to compute_capabilities.')


def gpus_are_known(site: Site) -> Iterator[Finding]:
    for gpu in dict.fromkeys(site.host.gpus):
        if gpu.capability is None:
            message = f"The catalog does not know the {gpu.name}, so no limit was checked against it."
            yield note("unknown_gpu", message, "Add it under gpus in gpulab_catalog.")
        elif gpu.guessed:
            message = f"That the {gpu.name} has compute capability {gpu.capability} is a guess from its PCI id."
            yield note("guessed_gpu", message, "Plan again once a driver runs, or add it under gpus in gpulab_catalog.")
