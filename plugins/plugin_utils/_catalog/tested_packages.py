# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The version of each Python package with which a TensorFlow series passed `make days-work`."""

from __future__ import annotations

from pathlib import Path

from .files import DATA


def list_for(series: str) -> Path:
    return DATA / "tested-packages" / f"tf-{series}.txt"


def versions_for(series: str) -> dict[str, str]:
    lines = list_for(series).read_text(encoding="utf-8").splitlines()
    return {name: version for name, _equals, version in (line.partition("==") for line in lines) if version}
