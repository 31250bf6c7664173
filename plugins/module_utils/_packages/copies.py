# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The folder for copies of the packages that a change replaces. Only what a change put there is deleted."""

import contextlib
import json
import os
from typing import Iterator

from .edits import read_bytes, replace_file

_LIST = ".gpulab-copies.json"
_FORMAT = 1


@contextlib.contextmanager
def adding_copies(folder: str) -> Iterator[None]:
    discard_copies(folder)
    os.makedirs(folder, exist_ok=True)
    others = set(os.listdir(folder))
    try:
        yield
    finally:
        made = {"format": _FORMAT, "files": sorted(set(os.listdir(folder)) - others)}
        replace_file(os.path.join(folder, _LIST), json.dumps(made).encode())


def discard_copies(folder: str) -> None:
    """What cannot be deleted stays, and is no reason to fail a change that has been made."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        made = json.loads((read_bytes(os.path.join(folder, _LIST)) or b"").decode())
        for name in [*made["files"], _LIST]:
            replace_file(os.path.join(folder, os.path.basename(name)), None)
        os.rmdir(folder)
