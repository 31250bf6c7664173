# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Whom the checks and the builds run as."""

import contextlib
import glob
import os
import pwd
from typing import Iterator, List, NamedTuple, Optional, Sequence

_FALLBACK = "nobody"

# Run by root with -c, so that no file which the ordinary user could alter is involved.
_BECOME = """
import os, sys
uid, gid, *groups = map(int, sys.argv[1].split(","))
os.setgroups(groups)
os.setgid(gid)
os.setuid(uid)
try:
    os.execv(sys.argv[2], sys.argv[2:])
except OSError as error:
    sys.exit("cannot run: " + error.strerror)
"""


class Account(NamedTuple):
    name: str
    uid: int
    gid: int
    groups: Sequence[int]

    def command(self, python: str, argv: Sequence[str]) -> List[str]:
        """argv, wrapped so that it runs as this account."""
        if self.uid == os.geteuid():
            return list(argv)
        ids = ",".join(str(number) for number in (self.uid, self.gid, *self.groups))
        return [python, "-I", "-S", "-B", "-c", _BECOME, ids, *argv]


def user_name(uid: int) -> str:
    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:  # a container may run as a bare number
        return str(uid)


def current_account() -> Account:
    return Account(user_name(os.geteuid()), os.geteuid(), os.getegid(), os.getgroups())


def ordinary_account(name: Optional[str]) -> Account:
    """Root becomes the user named, else whoever logged in, else nobody. Raises KeyError for an unknown name."""
    if os.geteuid() != 0:
        return current_account()
    login = os.environ.get("SUDO_USER", "root")
    if name or login != "root":
        entry = pwd.getpwnam(name or login)
        return Account(entry.pw_name, entry.pw_uid, entry.pw_gid, os.getgrouplist(entry.pw_name, entry.pw_gid))
    return _nobody()


def owners_account(path: str) -> Account:
    """Who runs what `path` lets a user alter: its owner, who gains nothing by that, or else nobody."""
    uid = os.lstat(path).st_uid
    try:
        return ordinary_account(pwd.getpwuid(uid).pw_name) if uid else _nobody()
    except KeyError:  # The owner has no account here.
        return _nobody()._replace(name=str(uid), uid=uid)


@contextlib.contextmanager
def acting_as(account: pwd.struct_passwd) -> Iterator[None]:
    """Root touches nothing with its own rights in a folder that the build can change."""
    user, group = os.geteuid(), os.getegid()
    os.setegid(account.pw_gid)
    os.seteuid(account.pw_uid)
    try:
        yield
    finally:
        os.seteuid(user)
        os.setegid(group)


def _nobody() -> Account:
    entry = pwd.getpwnam(_FALLBACK)
    # The account nobody joins the devices' group, as a user who is allowed the GPUs would.
    groups = {os.stat(node).st_gid for node in device_nodes()} - {0}
    return Account(entry.pw_name, entry.pw_uid, entry.pw_gid, sorted(groups))


def device_nodes() -> List[str]:
    patterns = ("/dev/nvidiactl", "/dev/nvidia-uvm", "/dev/nvidia[0-9]*")
    return sorted(node for pattern in patterns for node in glob.glob(pattern))
