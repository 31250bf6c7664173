# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Read nvidia-smi's short forms: its default table, and the list that `-L` prints."""

import re
from typing import Any, Dict, List, Optional

from ..text import find
from .forms import Reading, gpu_from

# | 0 Tesla T4 Off | 00000000:00:1E.0 Off | 0 |     Windows has a driver model in place of the persistence mode.
_GPU_ROW = re.compile(
    r"\| ?(?P<index>\d{1,4}) (?P<name>[^|]{1,80}?) (?:On|Off|N/A|ERR!|WDDM|TCC|MCDM) ?"
    r"\| ?(?P<address>[0-9A-Fa-f:.]{7,20}|N/A) [^|]{0,20}\| ?(?P<uncorrected_ecc_errors>[^|]{0,20})"
)
_LIST_ROW = re.compile(
    r"^GPU (?P<index>\d{1,4}): (?P<name>.{1,80}?) \((?:UUID: (?P<uuid>[\w-]{1,100})|S/N: \w{1,100})\)", re.MULTILINE
)


def read_table(text: str) -> Optional[Reading]:
    if not re.search(r"\| ?NVIDIA-SMI \d", text) and not _GPU_ROW.search(text):
        return None
    return Reading(
        find(r"(?:Driver|KMD) Version: ?(\d{1,9}(?:\.\d{1,9}){1,5})", text),
        find(r"CUDA (?:UMD )?Version: ?(\d{1,9}\.\d{1,9})", text),
        _table_gpus(re.split(r"MIG devices:|[Pp]rocesses:", text, maxsplit=1)[0]),
    )


def _table_gpus(table: str) -> List[Dict[str, Any]]:
    rows = list(_GPU_ROW.finditer(table))
    ends = [row.start() for row in rows[1:]] + [len(table)]
    return [
        gpu_from(
            position,
            memory_mib=find(r"\dMi?B ?/ ?(\d{1,18})Mi?B", table[row.end() : end]),
            mig=find(r"\| ?(Enabled|Disabled)\*? ?\|", table[row.end() : end]),
            **row.groupdict(),
        )
        for position, (row, end) in enumerate(zip(rows, ends))
    ]


def read_list(text: str) -> Optional[Reading]:
    gpus = [gpu_from(position, **row.groupdict()) for position, row in enumerate(_LIST_ROW.finditer(text))]
    return Reading(None, None, gpus) if gpus else None
