# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Read the verdict of a CUDA sample program. They all print theirs alike."""

import re
from typing import Any, Dict

from .text import find

_ERRORS = (
    re.compile(r"\bcu\w{1,40}(?:\(0\))? returned (\d{1,9})\b(?:\s?-> ?(.+))?"),
    re.compile(r"CUDA error at .{1,300}? code=(\d{1,9})\((\w{0,100})\)"),
    re.compile(r'Driver API error = (\d{1,9})(?: "([^"\n]{0,300})")?'),
    re.compile(r"CUDA Runtime API error (\d{1,9}): (.+)"),
)


def parse_verdict(text: str) -> Dict[str, Any]:
    """Give the result, and the first CUDA error, of tidied text."""
    # Before CUDA 5 the last line was "PASSED" or "Test PASSED".
    result = find(r"\bResult ?= ?(PASS|FAIL)", text) or find(r"^(?:(?:Test|TEST|&&&& Test) )?(PASS|FAIL)ED$", text)
    for pattern in _ERRORS:
        match = pattern.search(text)
        if match:
            return {"result": result, "error_code": int(match.group(1)), "error": match.group(2)}
    return {"result": result, "error_code": None, "error": None}
