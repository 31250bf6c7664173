# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""How a GPU gets the kernels of a TensorFlow wheel: as machine code, from PTX that its driver compiles, or not."""

from __future__ import annotations

from collections.abc import Iterable

from .._catalog.catalog import Catalog, Row
from .._catalog.versions import major, newest_first, numbers


def how_it_runs(targets: Iterable[str], capability: str) -> str | None:
    """For nvcc's targets, in which compute_90 is machine code with PTX. Gives `machine_code`, `ptx` or None."""
    listed = list(targets)
    return _how(listed, [target for target in listed if target.startswith("compute_")], capability)


def how_mlir_kernels_run(row: Row, capability: str) -> str | None:
    """The element-wise kernels have targets of their own, and may lack machine code that the others have."""
    if "mlir_machine_code" not in row:
        return how_it_runs(row["capabilities"], capability)
    return _how(row["mlir_machine_code"], row.get("mlir_ptx", ()), capability)


def driver_for_ptx(row: Row, capability: str, catalog: Catalog) -> str | None:
    """The first branch that reads all the PTX on which this GPU depends, if it depends on any."""
    toolkits = []
    if how_it_runs(row["capabilities"], capability) == "ptx":
        toolkits.append(catalog.first_cuda_with_ptx(row["ptx"]) if "ptx" in row else row["cuda"])
    if "mlir_machine_code" in row and how_mlir_kernels_run(row, capability) == "ptx":
        toolkits += [catalog.first_cuda_with_ptx(version) for version in row["mlir_ptx"].values()]
    branches = (min(map(major, catalog.cuda(cuda)["releases"].values()), key=int) for cuda in toolkits if cuda)
    return next(iter(newest_first(branches)), None)


def _how(machine_code: Iterable[str], ptx: Iterable[str], capability: str) -> str | None:
    gpu = numbers(capability)
    if any(built[0] == gpu[0] for built in _no_newer(machine_code, gpu)):
        return "machine_code"
    return "ptx" if _no_newer(ptx, gpu) else None


def _no_newer(targets: Iterable[str], gpu: tuple[int, ...]) -> list[tuple[int, int]]:
    """A target such as compute_90a is for that capability alone."""
    built = {target: divmod(int(target.partition("_")[2].removesuffix("a")), 10) for target in targets}
    return [each for target, each in built.items() if each == gpu or (each < gpu and not target.endswith("a"))]
