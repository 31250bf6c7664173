# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The file of module parameters. The user names it, so it may be one that someone else wrote."""

import os
import stat
from typing import Mapping, Optional

from .._packages.edits import HEADER, Edits, read_bytes
from .._packages.model import Failure
from .._parsers.text import find

MARK = HEADER.strip()
_ORIGINAL = ".before-gpulab"  # modprobe reads only *.conf.
_NAMING = "# Written as nvidia_driver_module_file: "


def module_file_text(path: str, parameters: str) -> str:
    """It names itself, so that a copy which someone has made and edited is not taken for ours."""
    return f"{MARK}\n{_NAMING}{path}\n{parameters}\n"


def named_in(text: str) -> Optional[str]:
    return find(f"^{_NAMING}(\\S+)", text)


def is_ours(path: str, text: str, expected_there: bool) -> bool:
    """Release 1.0 wrote only the mark, which shows nothing unless the file is where ours would be."""
    named = named_in(text)
    return text.startswith(MARK) and (named == path if named else expected_there)


def write_module_files(edits: Edits, contents: Mapping[str, Optional[str]]) -> bool:
    """Someone else's file is set aside, and comes back when ours goes, which None asks for."""
    for path, content in contents.items():
        original = path + _ORIGINAL
        if content is None:
            edits.write(path, None)
            _move(edits, original, path)
            continue
        if os.path.islink(path):
            raise _taken(f"{path}, which is a link", "Name another file.")
        found = read_bytes(path)
        if found is not None and not is_ours(path, found.decode(errors="replace"), expected_there=True):
            if read_bytes(original) not in (None, found):
                raise _taken(f"{path}, which someone has replaced, and {original} exists", "Move one of them away.")
            _move(edits, path, original)
        edits.write(path, content)
    return edits.changed


def _move(edits: Edits, source: str, destination: str) -> None:
    content = read_bytes(source)
    if content is not None:
        edits.write(destination, content, stat.S_IMODE(os.stat(source).st_mode))
        edits.write(source, None)


def _taken(what: str, remedy: str) -> Failure:
    return Failure("path_taken", f"nvidia_driver_module_file is {what}.", remedy)
