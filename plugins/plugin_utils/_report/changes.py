# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Which of a run's steps took effect, and which are left. Only what was seen afterwards counts as a change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .._planner.settings import DRIVER_ROLE
from .run import Run

_AT_THE_REBOOT = ("reboot", "load")


def changes_and_drift(run: Run) -> tuple[list[str], list[str]]:
    taken = [step for step in run.plan["steps"] if step["role"] == DRIVER_ROLE and _driver_took(step, run.driver)]
    left = [step for step in run.plan["steps"] if step["role"] == DRIVER_ROLE and step not in taken]
    planned = [
        step for step in (run.applied if run.applied["ok"] else run.plan)["steps"] if step["role"] != DRIVER_ROLE
    ]
    after = run.after or {}
    done = [step for step in planned if run.applied["ok"] and "gpu" in after and _took_effect(step, run.applied, after)]
    left += after["steps"] if after.get("ok") else [step for step in planned if step not in done]
    return [step["summary"] for step in taken + done], list(dict.fromkeys(step["summary"] for step in left))


def _driver_took(step: Mapping[str, Any], driver: Mapping[str, Any] | None) -> bool:
    outcome = driver and driver["outcome"]
    return outcome == "ok" or (outcome == "reboot_pending" and step["action"] not in _AT_THE_REBOOT)


def _took_effect(step: Mapping[str, Any], plan: Mapping[str, Any], after: Mapping[str, Any]) -> bool:
    """A step also drops out of a plan that is refused, or when its part has come into use. The probe knows better."""
    if any(left["summary"] == step["summary"] for left in after["steps"]):
        return False
    work = plan["work"].get(step["action"], []) + plan["work"].get(step["role"], [])
    details = {found["summary"]: found["details"] for found in work}.get(step["summary"], {})
    parts, links = (after["gpu"]["managed"][key] for key in ("parts", "links"))
    if step["action"] == "install" and "name" in details:
        return bool(parts.get(details["name"], {}).get("state") == "working")
    if step["action"] == "link" and "target" in details:
        return bool(links.get(details["path"]) == details["target"])
    return bool(after["ok"]) and details.get("name" if step["action"] == "remove" else "path") not in {*parts, *links}
