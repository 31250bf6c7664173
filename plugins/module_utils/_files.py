# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""File operations that stay correct when a run is killed, or when two runs meet."""

import contextlib
import fcntl
import hashlib
import json
import os
import re
import tempfile
from typing import Any, Dict, Iterator, List, Union

CHUNK = 1024 * 1024
HALF_WRITTEN = re.compile(r"\.partial-\w{8}")  # what a killed write_atomically leaves


@contextlib.contextmanager
def locked(path: str) -> Iterator[None]:
    """Hold an exclusive lock. The kernel frees it when its holder dies, and NFS shares it between hosts.

    The holder may delete the file: whoever was waiting for it then locks a new one.
    """
    while True:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        # Private, because anyone who can open a lock can hold it for ever.
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            if os.path.exists(path) and os.path.samestat(os.fstat(descriptor), os.stat(path)):
                yield
                return
        finally:
            os.close(descriptor)


def is_locked(path: str) -> bool:
    """A lock that cannot be tried counts as held."""
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    except OSError as error:
        return not isinstance(error, (FileNotFoundError, NotADirectoryError))
    try:
        fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError:
        return True
    finally:
        os.close(descriptor)
    return False


def entries(folder: str) -> List[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def is_real_folder(path: str) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)


def remove_if_empty(folder: str) -> bool:
    with contextlib.suppress(OSError):
        os.rmdir(folder)
        return True
    return False


def read_object(path: str) -> Dict[str, Any]:
    """The JSON object in a file. Empty where there is none to be read."""
    if os.path.isfile(path):
        with contextlib.suppress(OSError, ValueError), open(path, encoding="utf-8") as stream:
            stored = json.load(stream)
            return stored if isinstance(stored, dict) else {}
    return {}


def write_atomically(path: str, content: Union[str, bytes], mode: int = 0o644) -> None:
    folder = os.path.dirname(os.path.abspath(path))
    os.makedirs(folder, 0o755, exist_ok=True)
    descriptor, temporary = tempfile.mkstemp(dir=folder, prefix=".partial-")
    try:
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
            stream.flush()
            os.fsync(descriptor)
        os.chmod(temporary, mode)
        os.replace(temporary, path)
    except BaseException:
        os.unlink(temporary)
        raise


def sha256_of(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as stream:
        for chunk in iter(lambda: stream.read(CHUNK), b""):
            digest.update(chunk)
    return digest.hexdigest()
