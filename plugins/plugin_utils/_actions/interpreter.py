# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Find a Python on the host that this ansible-core can use, the one from bootstrap.yml included."""

from __future__ import annotations

import shlex
import sys
from collections.abc import Mapping
from typing import Any

from ansible.plugins.action import ActionBase
from ansible.release import __version__ as core_version
from ansible.utils.display import Display

from .._model import Problem

_OLDEST_BY_CORE = (((2, 20), (3, 9)), ((2, 18), (3, 8)), ((2, 17), (3, 7)), ((2, 16), (3, 6)))
_MARK = "gpulab-python:"
# The system's own come first: a newer one on PATH may be a shim, or belong to a stack that is about to be removed.
_CANDIDATES = (
    "/usr/bin/python3",
    "/usr/libexec/platform-python",
    *(f"/usr/bin/python3.{minor}" for minor in range(15, 5, -1)),
)
_EXPOSED = "gpulab-exposed:"
# Whether only root and the login user can change a Python: the folders on the way to it, through each link, and its
# library. It is shell, since there is no Python to trust yet.
_CLOSED = r"""
opening() {
    find -H "$@" ! -type l ! -name .lock \( ! -user 0 ! -user "$(id -u)" -o \( -perm -002 -o -perm -020 ! -group 0 \) \
        ! \( -type d -perm -1000 \) \) -print 2>/dev/null | head -n 1
}
above() { until [ "$1" = / ] || [ "$1" = . ]; do opening "$1" -prune; set -- "$(dirname "$1")"; done; }
closed() {
    [ -x "$1" ] || return 1
    open=$(
        path=$1
        while home=$(cd "$(dirname "$path")" && pwd -P); do
            above "$path"
            above "$home"
            [ "${home%/*}" = /usr ] || opening "$home"/../pyvenv.cfg "$home"/../lib/python3*
            path=$(readlink "$path") || break
            case $path in /*) ;; *) path=$home/$path ;; esac
        done | head -n 1
    )
    [ -z "$open" ] || { printf 'gpulab-exposed:%s\t%s\n' "$1" "$open"; return 1; }
}"""


def oldest_python() -> tuple[int, int]:
    core = tuple(int(number) for number in core_version.split(".")[:2])
    return next(python for since, python in _OLDEST_BY_CORE if core >= since)


def configured_interpreter(templar: Any, task_vars: Mapping[str, Any]) -> str | None:
    configured = str(templar.template(task_vars.get("ansible_python_interpreter") or "auto"))
    return None if configured.startswith("auto") else configured


def is_local(action: ActionBase) -> bool:
    return str(action._connection.transport).rpartition(".")[2] == "local"


def find_interpreter(action: ActionBase, prefix: str, only: str | None = None) -> str | None:
    """One trip to the host, in place of Ansible's own discovery. Raises AnsibleConnectionFailure."""
    if is_local(action) and not only:
        return sys.executable
    folder = '"$HOME"' + shlex.quote(prefix[1:]) if prefix.startswith("~/") else shlex.quote(prefix)
    candidates = [shlex.quote(only)] if only else [*_CANDIDATES, f"{folder}/bootstrap/bin/python3", "python3"]
    become = action._connection.become
    becomes_root = bool(become) and become.get_option("become_user") in (None, "root", "0")
    guard = "true" if only else f'{{ [ "$(id -u)" != 0 ] && {str(not becomes_root).lower()}; }} || closed "$python"'
    test = f"import json, sys; sys.exit(sys.version_info < {oldest_python()})"
    script = (
        f"{_CLOSED}; for python in {' '.join(candidates)}; do "
        f'python=$(command -v "$python") && {{ {guard}; }} || continue; '
        f'if "$python" -c {shlex.quote(test)} 2>/dev/null; then echo "{_MARK}$python"; break; fi; done'
    )
    output = action._low_level_execute_command(script, sudoable=False)["stdout"]
    for line in (line for line in output.splitlines() if _EXPOSED in line):
        python, _tab, opening = line.partition(_EXPOSED)[2].strip().partition("\t")
        Display().warning(f"Root does not run {python}, because other users can change {opening}.")
    return next((line.partition(_MARK)[2].strip() for line in output.splitlines() if _MARK in line), None)


def no_python(configured: str | None) -> Problem:
    oldest = ".".join(map(str, oldest_python()))
    message = f"This host has no Python {oldest} or newer" + (f" at {configured}" if configured else "")
    unset = "Unset ansible_python_interpreter, and run" if configured else "Run"
    return Problem("no_python", f"{message}, which ansible-core {core_version} needs.", f"{unset} bootstrap.yml first.")
