# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Write a run's files, over those of an earlier run and over nothing else."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

from ...module_utils._files import write_atomically

# How each file has begun since the first release.
_BEGINNINGS = re.compile(
    rb'\{\s*"format": \d+,\s*"(hosts|generated_at)": '
    rb"|\s*<!DOCTYPE html>.{0,600}<title>GPU lab: \d+ of \d+ ok"
    rb'|<\?xml [^>]*>\s*<testsuites name="gpulab '
    rb"|# HELP gpulab_report_timestamp_seconds ",
    re.DOTALL,
)
_BEGINNING_BYTES = 1024


def write_files(files: Mapping[Path, str]) -> dict[Path, str]:
    """Write each that can be, and say for each of the others why not."""
    faults = {}
    for path, text in files.items():
        try:
            if _may_replace(path):
                write_atomically(str(path.resolve()), text)
            else:
                faults[path] = "it exists, and the collection did not write it"
        except OSError as error:
            faults[path] = error.strerror or str(error)
    return faults


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return not (path.is_symlink() or path.exists())
    with path.open("rb") as stream:
        beginning = stream.read(_BEGINNING_BYTES)
    return bool(_BEGINNINGS.match(beginning)) or not (beginning or path.is_symlink())
