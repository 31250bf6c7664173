# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""File operations that stay correct when a run is killed, or when two runs meet."""

import contextlib
import fcntl
import hashlib
import os
import tempfile
from typing import Iterator, Union

CHUNK = 1024 * 1024


@contextlib.contextmanager
def locked(path: str) -> Iterator[None]:
    """Hold an exclusive lock. The kernel frees it when its holder dies, and NFS shares it between hosts."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    # Private, because anyone who can open a lock can hold it for ever.
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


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
