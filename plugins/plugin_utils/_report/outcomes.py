# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Each host's entry in report.json, from what the plays left in its variables; and the closing summary."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from .._planner.settings import DRIVER_ROLE
from .._planner.store import Store
from .._planner.table import labelled, line, problem_lines
from .._resolver.profile import LABELS

FORMAT = 1
_ACCEPTED = {"site": ("ok", "deferred", "reboot_pending"), "verify": ("ok",)}


@dataclass(frozen=True)
class Run:
    """What happened on one host."""

    plan: Mapping[str, Any]  # as the run began
    applied: Mapping[str, Any]  # once the driver had been seen to
    after: Mapping[str, Any] | None = None  # planned again after the last change
    driver: Mapping[str, Any] | None = None
    verification: Mapping[str, Any] | None = None
    failure: Mapping[str, Any] | None = None  # the task that failed, and its result


def is_accepted(playbook: str, outcome: str) -> bool:
    """report.yml describes a lab, and succeeds whatever state that is in."""
    return playbook not in _ACCEPTED or outcome in _ACCEPTED[playbook]


def host_entry(run: Run) -> dict[str, Any]:
    now = next((plan for plan in (run.after, run.applied) if plan and "found" in plan), run.plan)
    found = now.get("found") or {"os": None, "gpus": [], "driver": None}
    verification = _verification(run)
    outcome, problems = _outcome(run, verification)
    drift = [step["summary"] for step in now["steps"]]
    if run.driver and run.driver["outcome"] not in ("ok", "reboot_pending") and now is not run.plan:
        drift += [step["summary"] for step in run.plan["steps"] if step["role"] == DRIVER_ROLE]
    return {
        "outcome": outcome,
        "device": verification["device"] if verification and verification["ok"] else None,
        "os": found["os"],
        "gpus": [
            {"name": g["name"], "pci_id": g["pci_id"], "compute_capability": g["capability"]} for g in found["gpus"]
        ],
        "driver": found["driver"],
        "reboot_pending": outcome == "reboot_pending",
        "stacks": [{key: stack[key] for key in ("name", "versions", "activate")} for stack in now.get("stacks", [])],
        "changes": [step["summary"] for step in run.plan["steps"] if step["summary"] not in drift],
        "drift": drift,
        "problems": problems,
        "warnings": now["cautions"],
        "verification": verification,
    }


def _verification(run: Run) -> dict[str, Any] | None:
    fresh = bool(run.verification and "stacks" in run.verification)
    result = run.verification if fresh else run.applied.get("verification", {}).get("last")
    if not result:
        return None
    return {**{key: result[key] for key in ("ok", "device", "checked_at", "stacks")}, "fresh": fresh}


def _outcome(run: Run, verification: Mapping[str, Any] | None) -> tuple[str, list[dict[str, str]]]:
    for plan in filter(None, (run.plan, run.applied, run.after)):
        if not plan["ok"]:
            # A refusal promises that nothing was changed, so one that follows the work is a failure.
            late = plan is run.after and plan["outcome"] == "refused"
            return "failed" if late else plan["outcome"], plan["conflicts"]
    now = run.after or run.applied
    driver = run.driver or {"outcome": "ok"}
    waiting = (
        [] if driver["outcome"] == "ok" else [_problem(driver["outcome"], driver["message"], driver.get("remedy"))]
    )
    if driver["outcome"] in ("failed", "unreachable"):
        return driver["outcome"], waiting
    if run.verification and run.verification.get("unreachable"):
        return "unreachable", [_problem("unreachable", run.verification["msg"], "Check that you can log in to it.")]
    if _reboot_cures(now):
        message = "The loaded driver is not the installed one."
        return "reboot_pending", waiting or [_problem("reboot_pending", message, "Reboot the host.")]
    if faults := list(_faults(run, verification)):
        return "failed", [*faults, *waiting]
    if waiting:
        return driver["outcome"], waiting
    if now["purpose"] == "apply" and now["driver"] and not now["gpu_ready"]:
        message = "The driver does not serve these stacks yet, so they were verified on the CPU only."
        return "deferred", [_problem("deferred", message, "Run site.yml with the nvidia_driver role included.")]
    return "ok", []


def _reboot_cures(plan: Mapping[str, Any]) -> bool:
    driver = plan["gpu"]["driver"]
    loaded, on_disk = driver["loaded_version"], driver["disk_version"]
    return bool(plan["purpose"] != "apply" and loaded and on_disk and loaded != on_disk)


def _faults(run: Run, verification: Mapping[str, Any] | None) -> Iterator[dict[str, str]]:
    if verification and not verification["ok"]:
        for stack in verification["stacks"]:
            for rung in (rung for rung in stack["rungs"] if rung["status"] == "failed"):
                remedy = rung["diagnosis"][0]["remedy"] if rung["diagnosis"] else "Run doctor.yml on this host."
                if damage := _damage(run.applied, stack["name"]):
                    remedy = f"Run site.yml, which repairs {damage}."
                yield _problem("verification", f"{stack['name']}: {rung['name']}: {rung['detail']}", remedy)
    elif run.failure:
        result = run.failure["result"]
        failed = next((item for item in result.get("results", []) if item.get("failed")), result)
        message = f"{run.failure['task']}: {failed.get('stderr') or failed.get('msg', 'failed')}"
        yield _problem("task_failed", message, "Put that right and run again; what worked before was left as it was.")
    elif run.after and (left := [step["summary"] for step in run.after["steps"] if step["role"] != DRIVER_ROLE]):
        yield _problem("not_converged", f"These steps did not take effect: {'; '.join(left)}.", "Run again.")
    for name in run.applied["verification"]["missing"]:
        yield _problem("not_installed", f"{name} is not installed.", "Run site.yml.")


def _damage(plan: Mapping[str, Any], name: str) -> str:
    """An inspection takes a stack as it is, although the probe may have seen what is wrong with it."""
    paths = [path for stack in plan["stacks"] if stack["name"] == name for path in stack["paths"].values() if path]
    parts = plan["gpu"]["managed"]["parts"]
    used = {part for part in parts if any(f"/store/{part}/" in f"{path}/" for path in paths)}
    needed = Store(plan["prefix"], parts, {}).with_needs(used)
    return ", ".join(f"{part} ({parts[part]['error']})" for part in sorted(needed) if "error" in parts.get(part, {}))


def _problem(code: str, message: str, remedy: str | None) -> dict[str, str]:
    return {"code": code, "message": message, "remedy": remedy or ""}


def summary(host: str, entry: Mapping[str, Any]) -> str:
    verification = entry["verification"]
    headline = entry["outcome"]
    if entry["device"]:
        headline += ", verified on the GPU" if entry["device"] == "gpu" else ", verified on CPU only"
        headline += "" if verification["fresh"] else f" at {verification['checked_at']}; nothing has changed since"
    elif entry["outcome"] == "ok" and entry["stacks"]:
        headline += ", not verified"
    lines = [f"{host}: {headline}"]
    verified = {stack["name"]: stack for stack in verification["stacks"]} if verification else {}
    for stack in entry["stacks"] if entry["outcome"] not in ("refused", "failed") else []:
        versions = ", ".join(f"{LABELS[name]} {version}" for name, version in stack["versions"].items() if version)
        lines.append(line("installed", f"{stack['name']}: {versions}"))
        if stack["name"] in verified:
            lines.append(line("verified", verified.pop(stack["name"])["summary"]))
        if stack["activate"]:
            lines.append(line("use it", f". {stack['activate']}"))
    lines += [line("verified", f"{name}: {stack['summary']}") for name, stack in verified.items() if stack["ok"]]
    removals = [change for change in entry["changes"] if change.startswith("remove /")]
    lines += labelled("removed", [change.removeprefix("remove ") for change in removals])
    lines += labelled("drift", entry["drift"] if entry["outcome"] == "ok" else [])
    rung_warnings = [
        text for stack in (verification or {}).get("stacks", []) for rung in stack["rungs"] for text in rung["warnings"]
    ]
    lines += labelled("warning", rung_warnings)
    return "\n".join(
        [*lines, *problem_lines("warning", entry["warnings"]), *problem_lines("problem", entry["problems"])]
    )
