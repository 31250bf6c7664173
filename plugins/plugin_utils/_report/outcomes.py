# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Each host's entry in report.json, and the closing summary."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from .._planner.settings import DRIVER_ROLE
from .._planner.table import labelled, line, problem_lines
from .._resolver.profile import LABELS
from .._verification.damage import damage_in, parts_of
from .._verification.explain import BUSY_REMEDY
from .changes import changes_and_drift
from .run import Run, lost

FORMAT = 1
_INSPECTIONS = ("verify", "report")
_WAITING = ("ok", "deferred", "reboot_pending")

Problems = list[dict[str, str]]


def is_accepted(playbook: str, outcome: str) -> bool:
    """report.yml describes a lab, and succeeds whatever state that is in."""
    return playbook == "report" or outcome in (("ok", "deferred") if playbook == "verify" else _WAITING)


def host_entries(runs: Mapping[str, Run]) -> dict[str, dict[str, Any]]:
    """A second name for a host has the entry of the first, which did the work."""
    entries = {host: host_entry(run) for host, run in runs.items() if "same_as" not in run.plan}
    return {
        host: entries.get(host) or {**entries[run.plan["same_as"]], "changes": [], "same_as": run.plan["same_as"]}
        for host, run in runs.items()
    }


def host_entry(run: Run) -> dict[str, Any]:
    now = next((plan for plan in (run.after, run.applied) if plan and "found" in plan), run.plan)
    found = now.get("found") or {"os": None, "gpus": [], "driver": None}
    verification = _verification(run)
    outcome, problems = _outcome(run, verification)
    changes, drift = changes_and_drift(run)
    verified = verification and verification["ok"] and not verification["deferred"] and not _damage(run.applied)
    return {
        "outcome": outcome,
        "device": verification["device"] if verification and verified else None,
        "os": found["os"],
        "gpus": [
            {"name": g["name"], "pci_id": g["pci_id"], "compute_capability": g["capability"]} for g in found["gpus"]
        ],
        "driver": found["driver"],
        "reboot_pending": outcome == "reboot_pending" or (run.driver or {}).get("outcome") == "reboot_pending",
        "stacks": [{key: stack[key] for key in ("name", "versions", "activate")} for stack in _installed_stacks(now)],
        "changes": changes,
        "drift": drift,
        "problems": problems,
        "warnings": _warnings(run, now, verification),
        "verification": verification,
        "same_as": None,
    }


def _installed_stacks(plan: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for stack in plan.get("stacks", []):
        parts = parts_of(stack, plan["gpu"]["managed"]).values()
        if plan["purpose"] in _INSPECTIONS or all(part.get("state") in ("working", "broken") for part in parts):
            yield stack


def _verification(run: Run) -> dict[str, Any] | None:
    fresh = bool(run.verification and "stacks" in run.verification)
    result = run.verification if fresh else run.applied.get("verification", {}).get("last")
    if not result:
        return None
    return {
        **{key: result[key] for key in ("ok", "device", "checked_at", "stacks")},
        "deferred": result.get("deferred", False),
        "busy": result.get("busy", []),
        "fresh": fresh,
    }


def _warnings(run: Run, now: Mapping[str, Any], verification: Mapping[str, Any] | None) -> Problems:
    warnings = [*now["cautions"]]
    warnings += [caution for caution in run.plan["cautions"] if caution["code"] == "same_host" and now is not run.plan]
    if verification and not (verification["deferred"] and verification["ok"]):
        warnings += _busy(verification)
    if verification and run.record and (run.record.get("failed") or run.record.get("unreachable")):
        message = f"The verification could not be recorded: {run.record.get('msg')}"
        warnings.append(_problem("not_recorded", message, "Put that right; until then every run verifies again."))
    return [warning for index, warning in enumerate(warnings) if warning not in warnings[:index]]


def _busy(verification: Mapping[str, Any]) -> Problems:
    return [
        _problem("gpu_busy", f"{gpu['message']}. It was not verified.", BUSY_REMEDY) for gpu in verification["busy"]
    ]


def _outcome(run: Run, verification: Mapping[str, Any] | None) -> tuple[str, Problems]:
    driver = run.driver or {"outcome": "ok"}
    for plan in filter(None, (run.plan, run.applied, run.after)):
        if not plan["ok"]:
            # A refusal promises that nothing was changed, so one that follows the work is a failure.
            late = plan["outcome"] == "refused" and (plan is run.after or bool(changes_and_drift(run)[0]))
            return "failed" if late else plan["outcome"], [*plan["conflicts"], *_after_the_work(run, verification)]
    now = run.after or run.applied
    waiting = (
        [] if driver["outcome"] == "ok" else [_problem(driver["outcome"], driver["message"], driver.get("remedy"))]
    )
    if driver["outcome"] == "failed":
        return "failed", waiting
    if driver["outcome"] == "unreachable":
        outcome, problem = lost(driver["message"])
        return outcome, waiting if outcome == "unreachable" else [asdict(problem)]
    if run.verification and run.verification.get("unreachable"):
        outcome, problem = lost(run.verification["msg"])
        return outcome, [asdict(problem)]
    if _reboot_cures(now):
        waiting = [_problem("reboot_pending", "The loaded driver is not the installed one.", "Reboot the host.")]
        return "failed" if _damage(now) else "reboot_pending", [*_damage(now), *waiting]
    if faults := list(_faults(run, verification)):
        return "failed", [*faults, *waiting]
    if verification and verification["deferred"]:
        return driver["outcome"] if waiting else "deferred", [*waiting, *_busy(verification)]
    if waiting:
        return driver["outcome"], waiting
    if now["purpose"] == "apply" and now["driver"] and not now["gpu_ready"]:
        message = "The driver does not serve these stacks yet, so they were verified on the CPU only."
        return "deferred", [_problem("deferred", message, "Run site.yml with the nvidia_driver role included.")]
    return "ok", []


def _after_the_work(run: Run, verification: Mapping[str, Any] | None) -> Iterator[dict[str, str]]:
    """What else is known of a host whose last plan went wrong."""
    if run.after:
        yield from _failures(run, verification)
        if "gpu" not in run.after:
            message = "The host could not be probed after the work, so some of its drift may be done already."
            yield _problem("not_probed", message, "Run again.")


def _reboot_cures(plan: Mapping[str, Any]) -> bool:
    driver = plan["gpu"]["driver"]
    loaded, on_disk = driver["loaded_version"], driver["disk_version"]
    return bool(plan["purpose"] in _INSPECTIONS and loaded and on_disk and loaded != on_disk)


def _faults(run: Run, verification: Mapping[str, Any] | None) -> Iterator[dict[str, str]]:
    failures = list(_failures(run, verification))
    yield from failures
    if run.after and not failures and (left := _not_converged(run.applied, run.after, verification)):
        yield _problem("not_converged", f"These steps did not take effect: {'; '.join(left)}.", "Run again.")
    for name in run.applied["verification"]["missing"]:
        yield _problem("not_installed", f"{name} is not installed.", "Run site.yml.")


def _failures(run: Run, verification: Mapping[str, Any] | None) -> Iterator[dict[str, str]]:
    damage = _damage(run.applied)
    if verification and not verification["ok"]:
        for stack in verification["stacks"]:
            for rung in (rung for rung in stack["rungs"] if rung["status"] == "failed"):
                remedy = rung["diagnosis"][0]["remedy"] if rung["diagnosis"] else "Run doctor.yml on this host."
                if damaged := _damaged_parts(run.applied).get(stack["name"]):
                    remedy = f"Run site.yml, which repairs {damaged}."
                yield _problem("verification", f"{stack['name']}: {rung['name']}: {rung['detail']}", remedy)
        yield from _damage(run.applied, [stack["name"] for stack in verification["stacks"] if not stack["ok"]])
    elif damage:
        yield from damage
    elif run.failure:
        result = run.failure["result"]
        failed = next((item for item in result.get("results", []) if item.get("failed")), result)
        message = f"{run.failure['task']}: {failed.get('stderr') or failed.get('msg', 'failed')}"
        yield _problem("task_failed", message, "Put that right and run again; what worked before was left as it was.")


def _not_converged(
    plan: Mapping[str, Any], after: Mapping[str, Any], verification: Mapping[str, Any] | None
) -> list[str]:
    left = [step for step in after["steps"] if step["role"] != DRIVER_ROLE]
    if plan["purpose"] != "apply":  # What has come out of use meanwhile is for the next run to remove.
        left = [step for step in left if step in plan["steps"]]
    if verification and verification["deferred"]:  # All but the install waits for the verification.
        left = [step for step in left if step["action"] == "install"]
    return [step["summary"] for step in left]


def _damage(plan: Mapping[str, Any], but_for: Collection[str] = ()) -> Problems:
    return [
        _problem("damaged", f"{name} is damaged: {parts}.", "Run site.yml, which repairs it.")
        for name, parts in _damaged_parts(plan).items()
        if parts and name not in but_for
    ]


def _damaged_parts(plan: Mapping[str, Any]) -> dict[str, str]:
    """By stack. An inspection takes a stack as it is, although the probe may have seen what is wrong with it."""
    stacks = plan["stacks"] if plan.get("purpose") in _INSPECTIONS else []
    return {stack["name"]: damage_in(stack, plan["gpu"]["managed"]) for stack in stacks}


def _problem(code: str, message: str, remedy: str | None) -> dict[str, str]:
    return {"code": code, "message": message, "remedy": remedy or ""}


def summary(host: str, entry: Mapping[str, Any]) -> str:
    verification = entry["verification"]
    headline = entry["outcome"]
    if entry["same_as"]:
        return f"{host}: {headline}, as it is another name for {entry['same_as']}"
    if entry["device"]:
        headline += ", verified on the GPU" if entry["device"] == "gpu" else ", verified on CPU only"
        headline += "" if verification["fresh"] else f" at {verification['checked_at']}; nothing has changed since"
    elif entry["outcome"] == "ok" and entry["stacks"]:
        headline += ", not verified"
    lines = [f"{host}: {headline}"]
    label = "checked" if verification and verification["deferred"] else "verified"
    links_wait = bool(verification and verification["deferred"] and entry["drift"])
    verified = {stack["name"]: stack for stack in verification["stacks"]} if verification else {}
    for stack in entry["stacks"] if entry["outcome"] in _WAITING else []:
        versions = ", ".join(f"{LABELS[name]} {version}" for name, version in stack["versions"].items() if version)
        lines.append(line("installed", f"{stack['name']}: {versions}"))
        if stack["name"] in verified:
            lines.append(line(label, verified.pop(stack["name"])["summary"]))
        if stack["activate"] and not links_wait:
            lines.append(line("use it", f". {stack['activate']}"))
    lines += [line(label, f"{name}: {stack['summary']}") for name, stack in verified.items() if stack["ok"]]
    removals = [change for change in entry["changes"] if change.startswith("remove /")]
    lines += labelled("removed", [change.removeprefix("remove ") for change in removals])
    lines += labelled("drift", entry["drift"] if entry["outcome"] == "ok" or links_wait else [])
    rung_warnings = [
        text for stack in (verification or {}).get("stacks", []) for rung in stack["rungs"] for text in rung["warnings"]
    ]
    lines += labelled("warning", rung_warnings)
    return "\n".join(
        [*lines, *problem_lines("warning", entry["warnings"]), *problem_lines("problem", entry["problems"])]
    )
