# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What the facts modules share: the `timeout` option, and a runner that keeps to it."""

from typing import Any

from ._commands import DEFAULT_TIMEOUT, Runner
from ._guarded import run_guarded

TIMEOUT_OPTION = {"timeout": {"type": "float", "default": DEFAULT_TIMEOUT}}
_LONGEST_TIMEOUT = 86400


def runner_for(module: Any) -> Runner:
    timeout = module.params["timeout"]
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        module.fail_json(msg=f"timeout is {timeout:g}. Give a number of seconds above 0, up to {_LONGEST_TIMEOUT}.")
    return lambda argv, **options: run_guarded(argv, **{"timeout": timeout, **options})
