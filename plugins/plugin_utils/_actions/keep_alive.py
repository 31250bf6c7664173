# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Make SSH notice a host that has gone silent, for which it would otherwise wait for ever."""

from __future__ import annotations

import shlex
from typing import Any

from ...module_utils._commands import run

_SETTING = "ServerAliveInterval"
_SECONDS = 20  # SSH gives up after three that go unanswered.


def keep_alive(connection: Any) -> str:
    """Add the setting to an SSH connection whose user has not chosen one. Gives its ssh_common_args."""
    if str(connection.transport).rpartition(".")[2] != "ssh":
        return ""
    common = str(connection.get_option("ssh_common_args") or "")
    given = " ".join([connection.get_option("ssh_args") or "", common, connection.get_option("ssh_extra_args") or ""])
    if _SETTING.lower() not in given.lower() and _is_off_in_ssh_config(connection, given):
        common = f"{common} -o {_SETTING}={_SECONDS}".strip()
        connection.set_option("ssh_common_args", common)
    return common


def _is_off_in_ssh_config(connection: Any, arguments: str) -> bool:
    """With -G, ssh prints the settings that it would use, and does not connect."""
    argv = [connection.get_option("ssh_executable"), "-G", *shlex.split(arguments)]
    for flag, option in (("-l", "remote_user"), ("-p", "port")):
        argv += [flag, str(value)] if (value := connection.get_option(option)) else []
    return f"{_SETTING.lower()} 0" in run([*argv, "--", str(connection.get_option("host"))]).stdout.splitlines()
