# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""A host's variables for the collection, templated and made plain, so that the planner needs no Ansible."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ansible.errors import AnsibleError

from ...module_utils._credentials import without_credentials
from .._model import Problem
from .._planner.settings import ROLES, is_set

_PREFIXES = ("gpulab_", *(f"{role}_" for role in ROLES))
_EMPTY_IS_A_VALUE = ("nvidia_driver_ubuntu_packages_suffix",)


def read_variables(templar: Any, task_vars: Mapping[str, Any]) -> tuple[dict[str, Any], list[Problem]]:
    variables, problems = {}, []
    for name in [name for name in task_vars if name.lower().startswith(_PREFIXES)]:
        try:
            value = plain(templar.template(task_vars[name]))
        except AnsibleError as error:
            # Ansible may quote the template, whose addresses have spaces and so no clear end.
            said = re.sub(r"(?<=://).*@|(?<=String: ).*", "", str(error), flags=re.DOTALL)
            message = without_credentials(f"{name} cannot be worked out: {said}")
            problems.append(Problem("bad_setting", message, f"Correct the template in {name}."))
        else:
            if is_set(value) or (value == "" and name in _EMPTY_IS_A_VALUE):
                variables[str(name)] = value
    return variables, problems


def plain(value: Any) -> Any:
    """Without Ansible's tags, lazy containers and vault wrappers."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    for number in (int, float):
        if isinstance(value, number):
            return number(value)
    return "".join(str(value))
