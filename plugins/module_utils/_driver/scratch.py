# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""A change's working folder, which can hold gigabytes. One that a power cut left is removed by the next change."""

import contextlib
import fcntl
import glob
import os
import shutil
import tempfile
from typing import Iterator

from .._files import write_atomically

_PREFIX = "gpulab-driver-"
_MARKER = ".gpulab-scratch"


@contextlib.contextmanager
def scratch_folder(parent: str, pretend: bool) -> Iterator[str]:
    for marker in [] if pretend else glob.glob(os.path.join(glob.escape(parent), _PREFIX + "*", _MARKER)):
        former = os.path.dirname(marker)
        # Another run has it, or has just removed it; or it is a link, or another user's.
        with contextlib.suppress(OSError), _held(former):
            if os.lstat(former).st_uid == os.geteuid():
                shutil.rmtree(former)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=None if pretend else parent) as folder, _held(folder):
        write_atomically(os.path.join(folder, _MARKER), "")  # After the lock, so that no other run sees it unused.
        yield folder


@contextlib.contextmanager
def _held(folder: str) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
