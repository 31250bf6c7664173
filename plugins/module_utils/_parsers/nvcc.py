# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Read the output of `nvcc --version`."""

import re
from typing import Any, Dict

from .text import tidy, wrong_kind

_BANNER = re.compile(r"Cuda compiler driver", re.IGNORECASE)
_RELEASE = re.compile(
    r"compilation\stools,?\srelease\s(\d{1,9}\.\d{1,9})(?:,?\sV(\d{1,9}(?:\.\d{1,9}){1,5}))?", re.IGNORECASE
)


def parse_nvcc(text: str) -> Dict[str, Any]:
    text = tidy(text)
    match = _RELEASE.search(text)
    if match:
        return {"release": match.group(1), "version": match.group(2)}
    if _BANNER.search(text):
        return {"release": None, "version": None}
    raise wrong_kind("nvcc --version", "the line 'Cuda compilation tools, release ...'", text)
