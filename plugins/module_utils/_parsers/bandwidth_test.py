# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Read the output of the CUDA sample bandwidthTest, in its quick, range and shmoo modes, as a table or as CSV."""

import itertools
import re
from typing import Any, Dict, Iterator, Optional, Tuple

from .samples import parse_verdict
from .text import tidy, wrong_kind

_DIRECTIONS = {"H2D": "host_to_device_mb_s", "D2H": "device_to_host_mb_s", "D2D": "device_to_device_mb_s"}
_MB_PER = {"MB": 1, "GB": 1000}
_SIGNATURE = re.compile(r"CUDA Bandwidth Test|\[bandwidthTest|bandwidthTest-[HD]2[HD]|to (?:Host|Device) Bandwidth")
_HEADING = re.compile(r"\b([HD])(?:ost|evice) to ([HD])(?:ost|evice) Bandwidth")
_UNIT = re.compile(r"Bandwidth ?\(([MG]B)/s\)")
_ROW = re.compile(r"(?<![\w.:-])(\d{1,20}) (\d{1,12}\.\d{1,20})(?![\w.])")
_CSV_ROW = re.compile(
    r"bandwidthTest-([HD]2[HD])[\w-]{0,30}, Bandwidth = (\d{1,12}(?:\.\d{1,20})?) ([MG]B)/s, "
    r".{0,40}?Size = (\d{1,20}) bytes"
)
_VERDICT = re.compile(r"\bResult ?= ?\w+")

_Measurement = Tuple[str, int, float]  # direction, bytes copied, MB/s


def parse_bandwidth_test(text: str) -> Dict[str, Any]:
    """Give each direction's speed for its largest transfer, which start-up costs distort the least."""
    text = tidy(text)
    signature = _SIGNATURE.search(text)
    if not signature:
        raise wrong_kind("bandwidthTest", "both the line '[CUDA Bandwidth Test]' and a measurement", text)
    verdict = _VERDICT.search(text, signature.end())
    run = text[text.rfind("\n", 0, signature.start()) + 1 : verdict.end() if verdict else None]

    speeds: Dict[str, Optional[float]] = dict.fromkeys(_DIRECTIONS.values())
    largest = dict.fromkeys(_DIRECTIONS, 0)
    for direction, size, speed in itertools.chain(_table_rows(run), _csv_rows(run)):
        if direction in _DIRECTIONS and size >= largest[direction]:
            largest[direction] = size
            speeds[_DIRECTIONS[direction]] = round(speed, 1)
    return {**parse_verdict(run), **speeds}


def _table_rows(text: str) -> Iterator[_Measurement]:
    pieces = _HEADING.split(text)[1:]
    for source, target, table in zip(pieces[0::3], pieces[1::3], pieces[2::3]):
        unit = _UNIT.search(table)
        if unit:
            for size, speed in _ROW.findall(table, unit.end()):
                yield f"{source}2{target}", int(size), float(speed) * _MB_PER[unit.group(1)]


def _csv_rows(text: str) -> Iterator[_Measurement]:
    for direction, speed, unit, size in _CSV_ROW.findall(text):
        yield direction, int(size), float(speed) * _MB_PER[unit]
