# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Changes to files that can be taken back."""

import contextlib
import os
import stat
from typing import Dict, Optional, Tuple, Union

from .._files import write_atomically


class Edits:
    """With `pretend`, it only notes what would change."""

    def __init__(self, pretend: bool = False) -> None:
        self._pretend = pretend
        self._before: Dict[str, Tuple[Optional[bytes], int]] = {}

    @property
    def changed(self) -> bool:
        return bool(self._before)

    def write(self, path: str, content: Union[str, bytes, None], mode: int = 0o644) -> bool:
        """Give the file this content, or remove it for None. Say whether that is a change."""
        wanted = content.encode() if isinstance(content, str) else content
        found = read_bytes(path)
        if found == wanted:
            return False
        self._before.setdefault(path, (found, mode if found is None else stat.S_IMODE(os.stat(path).st_mode)))
        if not self._pretend:
            replace_file(path, wanted, mode)
        return True

    def undo(self) -> None:
        while self._before and not self._pretend:
            path, (content, mode) = self._before.popitem()
            replace_file(path, content, mode)


def read_bytes(path: str) -> Optional[bytes]:
    try:
        with open(path, "rb") as file:
            return file.read()
    except FileNotFoundError:
        return None


def replace_file(path: str, content: Optional[bytes], mode: int = 0o644) -> None:
    if content is None:
        with contextlib.suppress(FileNotFoundError):
            os.remove(path)
    else:
        write_atomically(path, content, mode)
