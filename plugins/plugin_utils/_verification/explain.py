# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Add to a verification the causes that its logs show, and put it in words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from .._diagnosis.diagnose import diagnose

BUSY_REMEDY = "Run again when that job has ended."


def explain(verification: Mapping[str, Any]) -> dict[str, Any]:
    place = "the GPU" if verification["device"] == "gpu" else "the CPU only"
    verdict = f"passed on {'the free GPUs' if verification.get('busy') else place}"
    verdict = "every GPU is busy, so not verified; passed so far" if verification.get("deferred") else verdict
    stacks = [_explain_stack(stack, verdict) for stack in verification["stacks"]]
    explained = {**verification, "stacks": stacks}
    if not verification["ok"]:
        explained["msg"] = "\n".join(line for stack in stacks for line in _failure_lines(stack))
    return explained


def causes_of(rung: Mapping[str, Any]) -> list[dict[str, str]]:
    """Those that the rung saw for itself, then the others that its log shows."""
    seen = {cause["cause"] for cause in rung["diagnosis"]}
    return [*rung["diagnosis"], *(cause for cause in diagnose(rung["log"]) if cause["cause"] not in seen)]


def _explain_stack(stack: Mapping[str, Any], verdict: str) -> dict[str, Any]:
    rungs = [{**rung, "diagnosis": causes_of(rung)} for rung in stack["rungs"]]
    return {**stack, "rungs": rungs, "summary": _summary(rungs, verdict)}


def _summary(rungs: list[dict[str, Any]], verdict: str) -> str:
    failed = next((rung for rung in rungs if rung["status"] == "failed"), None)
    if failed:
        return " ".join([_headline(failed), *(cause["remedy"] for cause in failed["diagnosis"][:1])])
    passed, skipped = ([rung["name"] for rung in rungs if rung["status"] == status] for status in ("passed", "skipped"))
    if not passed:
        return "nothing was verified: every rung was skipped"
    return f"{verdict} ({', '.join(passed)})" + (f"; skipped {', '.join(skipped)}" if skipped else "")


def _headline(rung: Mapping[str, Any]) -> str:
    return f"rung {rung['number']} ({rung['name']}) failed: {rung['detail'].rstrip('.')}."


def _failure_lines(stack: Mapping[str, Any]) -> Iterator[str]:
    """One fault often fells several rungs, so each remedy is given once."""
    given = set()
    for rung in stack["rungs"]:
        if rung["status"] != "failed":
            continue
        yield f"{stack['name']}: {_headline(rung)}"
        for cause in rung["diagnosis"]:
            if cause["remedy"] not in given:
                given.add(cause["remedy"])
                news = "" if cause["detail"] in rung["detail"] else f": {cause['detail']}"
                yield f"  Cause: {cause['cause']}{news}"
                yield f"  Remedy: {cause['remedy']}"
