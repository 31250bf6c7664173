# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Who can change a path, and who can reach it."""

import grp
import os
import pwd
import stat
from typing import Collection, Iterator, Optional, Tuple

_MOST_LINKS = 40  # as in the kernel


def alterable_by_others(path: str) -> Optional[str]:
    """The first file, folder or link through which an ordinary user could change what `path` leads to.

    The user that this process runs as is trusted, like root. Of a path that is not there yet, what is there counts.
    """
    target = os.path.realpath(path)
    for step, status in _steps_to(path):
        # In a folder such as /tmp, only an entry's owner can replace it.
        guarded = status.st_mode & stat.S_ISVTX and step != target
        if is_open(step, status) and not (guarded and status.st_uid == 0):
            return step
    return None


def is_open(path: str, status: os.stat_result) -> bool:
    """Whether an ordinary user owns this one entry, or may write to it."""
    if status.st_uid != 0 and status.st_uid != os.geteuid():
        return True
    if not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH) or stat.S_ISLNK(status.st_mode):
        return False
    return bool(status.st_mode & stat.S_IWOTH) or not _is_trusted(status.st_gid) or _has_acl(path)


def reachable(path: str, uid: int, groups: Collection[int]) -> bool:
    """Whether the folders on the way may let that user pass. An access control list is taken to."""
    return uid == 0 or all(
        status.st_uid == uid
        or status.st_mode & stat.S_IXOTH
        or (status.st_mode & stat.S_IXGRP and (status.st_gid in groups or _has_acl(step)))
        for step, status in _steps_to(path)
        if stat.S_ISDIR(status.st_mode)
    )


def _steps_to(path: str) -> Iterator[Tuple[str, os.stat_result]]:
    """Each entry that the kernel passes on its way to `path`, links and their targets included."""
    here, ahead, links = os.sep, os.path.join(os.getcwd() if not os.path.isabs(path) else "", path).split(os.sep), 0
    while ahead and links < _MOST_LINKS:
        step = os.path.normpath(os.path.join(here, ahead.pop(0)))
        try:
            status = os.lstat(step)
        except OSError:
            return
        yield step, status
        if stat.S_ISLNK(status.st_mode):
            target = os.readlink(step)
            here, ahead, links = os.sep if os.path.isabs(target) else here, target.split(os.sep) + ahead, links + 1
        else:
            here = step


def _is_trusted(gid: int) -> bool:
    """Root's group, or the one that Ubuntu and RHEL give each user alone, with a umask that lets it write."""
    try:
        user, group = pwd.getpwuid(os.geteuid()), grp.getgrgid(gid)
    except KeyError:
        return gid == 0
    return gid == 0 or ((gid, group.gr_name) == (user.pw_gid, user.pw_name) and set(group.gr_mem) <= {user.pw_name})


def _has_acl(path: str) -> bool:
    try:
        return "system.posix_acl_access" in os.listxattr(path)
    except OSError:
        return False
