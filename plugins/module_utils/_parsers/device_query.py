# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Read the output of the CUDA samples deviceQuery and deviceQueryDrv."""

import re
from typing import Any, Dict, List, Optional

from .samples import parse_verdict
from .text import find, find_int, tidy, wrong_kind

_SIGNATURE = re.compile(
    r"CUDA Device Query|deviceQuery\S{0,10} Starting|CUDA Capable device|CUDA Capability Major"
    r"|deviceQuery, CUDA Driver|\A(?:.{0,1000}\n)?cu(?:daGetDeviceCount|Init\(0\)) returned"
)
_RUN_END = re.compile(r"\bResult ?= ?\w+|(?=CUDA Bandwidth Test)")
_DEVICE = re.compile(r'\bDevice (\d{1,4}): ?"{1,9}([^"\n]{1,256})"')
_DEVICE_END = re.compile(r"Peer access from|Peer-to-Peer|deviceQuery, CUDA Driver|\bResult ?=")
_PROPERTY = re.compile(r"^(?:([A-Z][^:\n]{1,80}):[ \n]|(Max[^:=\n]{1,80}) (?=[12]D=))(.+)", re.MULTILINE)
_MIB = 1024 * 1024


def parse_device_query(text: str) -> Dict[str, Any]:
    text = tidy(text)
    signature = _SIGNATURE.search(text)
    if not signature:
        raise wrong_kind("deviceQuery", "both the line 'CUDA Device Query' and a device's description", text)
    text = _first_run(text, signature.start())
    return {
        **parse_verdict(text),
        "driver_version": find(r"CUDA Driver Version(?: ?/ ?Runtime Version)? ?[:=]? ?(\d{1,9}\.\d{1,9})", text),
        "runtime_version": find(r"Runtime Version:? ?\d{1,9}\.\d{1,9} ?/ ?(\d{1,9}\.\d{1,9})", text)
        or find(r"CUDA Runtime Version ?[:=] ?(\d{1,9}\.\d{1,9})", text),
        "devices": _devices(text),
    }


def _first_run(text: str, start: int) -> str:
    """Cut the first run out of a pasted terminal session."""
    first_device = _DEVICE.search(text, 0, start)
    end = _RUN_END.search(text, start)
    return text[first_device.start() if first_device else start : end.end() if end else None]


def _devices(text: str) -> List[Dict[str, Any]]:
    pieces = _DEVICE.split(text)[1:]
    devices: Dict[str, Dict[str, Any]] = {}
    # Old releases print no result, so an index that comes again is the only sign of a second run.
    for index, name, description in zip(pieces[0::3], pieces[1::3], pieces[2::3]):
        if index not in devices:
            devices[index] = _device(int(index), name.strip(), _DEVICE_END.split(description, maxsplit=1)[0])
    return list(devices.values())


def _device(index: int, name: str, description: str) -> Dict[str, Any]:
    return {
        "index": index,
        "name": name,
        "compute_capability": _compute_capability(description),
        "memory_bytes": _memory_bytes(description),
        "multiprocessors": find_int(r"\( ?(\d{1,9})\) Multiprocessors", description)
        or find_int(r"(?:Number of multiprocessors|Multiprocessors x Cores/MP = Cores): ?(\d{1,9})", description),
        "cuda_cores": find_int(r"\b(\d{1,9}) (?:CUDA Cores|\(Cores\))", description)
        or find_int(r"Number of cores: ?(\d{1,9})", description),
        "properties": {labelled or unlabelled: value for labelled, unlabelled, value in _PROPERTY.findall(description)},
    }


def _compute_capability(description: str) -> Optional[str]:
    major = find(r"Major revision number: ?(\d{1,9})", description)
    minor = find(r"Minor revision number: ?(\d{1,9})", description)
    if major and minor:
        return f"{major}.{minor}"
    return find(r"Major ?/ ?Minor version number: ?(\d{1,9}\.\d{1,9})", description)


def _memory_bytes(description: str) -> Optional[int]:
    exact = find_int(r"global memory: ?(?:\d{1,20} MBytes \()?(\d{1,20}) bytes", description)
    rounded = find_int(r"global memory: ?(\d{1,9}) MBytes\n", description)
    return rounded * _MIB if exact is None and rounded else exact
