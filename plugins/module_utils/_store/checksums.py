# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""A part's list of checksums. It is apart from the marker, which every probe reads and which so stays small."""

import contextlib
import hashlib
import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Collection, Dict, Iterable, Iterator, List, Optional, Set, Tuple

from .._files import read_object, sha256_of, write_atomically

FORMAT = 1
NAME = ".gpulab-checksums.json"
_THREADS = 4
_BYTECODE_HEADER = 12  # in every Python, this much tells which source the bytecode is of


def of_text(text: str) -> str:
    """As `of_file` gives it for a generated file."""
    return hashlib.sha256(text.encode()).hexdigest() + "*" * text.startswith("#!")


def of_file(path: str) -> Optional[str]:
    """The sha256, with a star for a program; of a link, its target. None where there is no such file."""
    try:
        mode = os.lstat(path).st_mode
        if stat.S_ISLNK(mode):
            return "-> " + os.readlink(path)
        return sha256_of(path) + "*" * bool(mode & stat.S_IXUSR) if stat.S_ISREG(mode) else None
    except (FileNotFoundError, NotADirectoryError):
        return None


def walk(folder: str, inside: str = "") -> Iterator[Tuple[str, bool]]:
    """Each path in the folder, and whether it is a folder. Those follow their contents. No link is followed."""
    for entry in list(os.scandir(os.path.join(folder, inside))):
        is_folder = entry.is_dir(follow_symlinks=False)
        if is_folder:
            yield from walk(folder, f"{inside}{entry.name}/")
        yield inside + entry.name, is_folder


def folders_above(paths: Iterable[str]) -> Set[str]:
    folders: Set[str] = set()
    while paths:
        paths = {path.rpartition("/")[0] for path in paths} - folders - {""}
        folders |= paths
    return folders


def write(folder: str, files: Collection[str], with_checksums: bool = True) -> None:
    """Without checksums it still says which files are ours, as a removal needs to know."""
    found = dict(walk(folder))
    bytecode = [path for path, is_folder in found.items() if path.endswith(".pyc") and not is_folder]
    parents = folders_above(found)
    listing = {
        "format": FORMAT,
        "files": _each(folder, files, of_file) if with_checksums else dict.fromkeys(files),
        "bytecode": _each(folder, bytecode, _of_bytecode) if with_checksums else dict.fromkeys(bytecode),
        "empty_folders": [path for path, is_folder in found.items() if is_folder and path not in parents],
    }
    write_atomically(os.path.join(folder, NAME), json.dumps(listing))


def read(folder: str) -> Dict[str, Any]:
    listing = read_object(os.path.join(folder, NAME))
    whole = all(isinstance(listing.get(key), (dict, list)) for key in ("files", "bytecode", "empty_folders"))
    return listing if whole and listing.get("format") == FORMAT else {}


def changed(folder: str, paths: Collection[str]) -> Optional[List[str]]:
    """Those of the files that are not as they were. None where there are no checksums to tell."""
    recorded = read(folder).get("files")
    if not recorded:
        return None

    def differs(path: str) -> bool:
        try:
            return bool(of_file(path) != recorded[path[len(folder) + 1 :]])
        except OSError as error:  # A failing disk answers EIO. A file that is closed to us says nothing.
            return not isinstance(error, PermissionError)

    verdicts = _each(folder, [path for path in paths if recorded.get(path)], differs)
    return [path for path, is_changed in verdicts.items() if is_changed]


def drop_damaged_bytecode(folder: str) -> bool:
    """Python would run it, as its header is right. Without it, Python reads the source."""
    recorded = read(folder).get("bytecode", {})
    damaged = [
        path
        for path, now in _each(folder, [path for path in recorded if recorded[path]], _of_bytecode).items()
        if now and now != recorded[path] and now[0] == recorded[path][0]
    ]
    for path in damaged:
        os.unlink(os.path.join(folder, path))
    return bool(damaged)


def _of_bytecode(path: str) -> Optional[List[str]]:
    with contextlib.suppress(OSError), open(path, "rb") as stream:
        return [stream.read(_BYTECODE_HEADER).hex(), hashlib.sha256(stream.read()).hexdigest()[:16]]
    return None


def _each(folder: str, paths: Collection[str], examine: Any) -> Dict[str, Any]:
    """A share for each thread: most files are small, and would take less time than handing them over."""

    def examine_all(share: List[str]) -> List[Tuple[str, Any]]:
        return [(path, examine(f"{folder}/{path}")) for path in share]

    with ThreadPoolExecutor(_THREADS) as pool:
        shares = pool.map(examine_all, (list(paths)[start::_THREADS] for start in range(_THREADS)))
        return dict(pair for share in shares for pair in share)
