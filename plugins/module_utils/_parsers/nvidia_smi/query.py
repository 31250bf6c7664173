# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Read the output of `nvidia-smi --query-gpu=... --format=csv`. Only its header says what the columns are."""

import itertools
import re
from typing import Dict, Iterator, List, Optional

from .forms import Reading, gpu_from, known

_COLUMNS = {
    "index": "index",
    "name": "name",
    "uuid": "uuid",
    "pci.bus_id": "address",
    "pci.device_id": "pci_id",
    "compute_cap": "compute_capability",
    "memory.total": "memory_mib",
    "mig.mode.current": "mig",
    "pcie.link.width.current": "pcie_width",
    "pcie.link.width.max": "pcie_max_width",
    "ecc.errors.uncorrected.volatile.total": "uncorrected_ecc_errors",
    "driver_version": "driver_version",
}
_FIELD_NAME = re.compile(r"([a-z][a-z0-9_.]{0,200})(?: \[.{1,8}\])?")


def read_csv(text: str) -> Optional[Reading]:
    lines = ([cell.strip(' "') for cell in line.group(0).split(",")] for line in re.finditer(r".+", text))
    for header in lines:
        columns = _columns(header)
        if any(columns):
            filled = (row for row in lines if any(row) and row != header)
            return _reading(dict(zip(columns, row)) for row in filled if len(row) == len(header))
    return None


def _reading(rows: Iterator[Dict[str, str]]) -> Optional[Reading]:
    first = next(rows, None)
    if first is None:
        return None
    gpus = [gpu_from(position, **row) for position, row in enumerate(itertools.chain([first], rows))]
    return Reading(known(first.get("driver_version")), None, gpus)


def _columns(header: List[str]) -> List[str]:
    """Give our name for each column, "" for one that we don't use, and no names if this is not a header."""
    names = [_FIELD_NAME.fullmatch(cell) for cell in header]
    if not all(names):
        return []
    return [_COLUMNS.get(name.group(1), "") for name in names if name]
