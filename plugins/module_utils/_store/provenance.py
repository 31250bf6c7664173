# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Tell what the collection made from what it did not. Nothing else in a prefix is ever removed or overwritten."""

import os
import re
import stat
from typing import List, NamedTuple, Optional

from .._files import HALF_WRITTEN, entries, is_real_folder, read_object
from . import checksums, marker

PART_NAME = re.compile(r"[a-z]+-[\w.]+-[0-9a-f]+(?:\+\d+)?")
KEYED_NAME = r"[a-z]+-[\w.]+-[0-9a-f]{10}(?:\+\d+)?"
_IN_THE_CACHE = re.compile(rf"({KEYED_NAME})\.(scratch|from-[0-9a-f]{{10}})")
_BOOTSTRAP_INBOX = re.compile(r"bootstrap\.\w{6}")


class Contents(NamedTuple):
    """The paths in a part, relative to it."""

    files: List[str]
    folders: List[str]  # each after those in it
    foreign: List[str]


def scratch_of(prefix: str, name: str) -> str:
    """It is there from before a part's first file until after its marker, and so shows an interrupted install."""
    return os.path.join(prefix, "cache", f"{name}.scratch")


def lock_of(prefix: str, name: str) -> str:
    return os.path.join(prefix, "cache", "locks", name)


def is_part(prefix: str, name: str) -> bool:
    folder = os.path.join(prefix, "store", name)
    if not (PART_NAME.fullmatch(name) and os.path.isdir(folder)):
        return False
    # The scratch folder first: an install that ends meanwhile has written the others by then.
    lists = (os.path.join(folder, file) for file in (marker.NAME, checksums.NAME))
    return is_unfinished(prefix, name) or any(map(os.path.exists, lists))


def is_unfinished(prefix: str, name: str) -> bool:
    begun = is_real_folder(scratch_of(prefix, name)) and _is_lock(lock_of(prefix, name))
    return begun and not marker.is_complete(os.path.join(prefix, "store", name))


def contents_of(folder: str) -> Optional[Contents]:
    """None where the list of its files or one of its folders cannot be read, or where a link stands in its place."""
    listing = checksums.read(folder)
    marked = read_object(os.path.join(folder, marker.NAME)).get("files")
    if os.path.islink(folder) or not (listing or isinstance(marked, dict)):
        return None
    files = {*listing.get("files", ()), *listing.get("bytecode", ()), *(marked or ())}
    empty = listing.get("empty_folders", ())
    folders = checksums.folders_above([*files, *empty]).union(empty)

    def is_ours(path: str, is_folder: bool) -> bool:
        name = path.rpartition("/")[2]
        if is_folder:
            return path in folders or name == "__pycache__" or not listing
        if path in files or HALF_WRITTEN.fullmatch(name):
            return True
        return name.endswith(".pyc") and (not listing or _source_of(path) in files)

    contents = Contents([], [], [])
    try:
        for path, is_folder in checksums.walk(folder):
            if path not in (marker.NAME, checksums.NAME):
                ours = contents.folders if is_folder else contents.files
                (ours if is_ours(path, is_folder) else contents.foreign).append(path)
    except OSError:
        return None
    return contents


def _source_of(bytecode: str) -> str:
    folder, name = os.path.split(bytecode)
    home = os.path.dirname(folder) if os.path.basename(folder) == "__pycache__" else folder
    return os.path.join(home, name.partition(".")[0] + ".py")


def leftovers(prefix: str) -> List[str]:
    """The uploads and scratch folders in the cache, by name."""
    return [name for name in entries(os.path.join(prefix, "cache")) if _is_leftover(prefix, name)]


def part_of_leftover(name: str) -> Optional[str]:
    match = _IN_THE_CACHE.fullmatch(name)
    return match.group(1) if match else None


def unused_locks(prefix: str) -> List[str]:
    in_use = set(map(part_of_leftover, leftovers(prefix)))
    names = (name for name in entries(lock_of(prefix, "")) if re.fullmatch(KEYED_NAME, name) and name not in in_use)
    return [lock_of(prefix, name) for name in names if _is_lock(lock_of(prefix, name)) and not is_part(prefix, name)]


def _is_leftover(prefix: str, name: str) -> bool:
    path, part = os.path.join(prefix, "cache", name), part_of_leftover(name)
    if not is_real_folder(path):
        return False
    private = stat.S_IMODE(os.lstat(path).st_mode) & 0o777 == 0o700  # as an inbox is, before its part has a lock
    if part:
        return _is_lock(lock_of(prefix, part)) or (private and not name.endswith(".scratch"))
    return bool(_BOOTSTRAP_INBOX.fullmatch(name)) and private and os.path.exists(os.path.join(path, "install.sh"))


def _is_lock(path: str) -> bool:
    return os.path.isfile(path) and not os.path.islink(path) and not os.path.getsize(path)
