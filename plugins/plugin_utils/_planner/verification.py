# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Decide whether a host is verified in this run, on which device, or whether its last verification still holds."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from ...module_utils._probe.managed import VERIFICATION_FORMAT
from .._supply.artifacts import key_of
from .settings import ROLES, Settings

_VERIFIED_ROLES = ("cuda_toolkit", "cudnn", "tensorflow_build")


def plan_verification(
    plan: Mapping[str, Any], variables: Mapping[str, Any], settings: Settings, roles: Collection[str], role: str | None
) -> dict[str, Any]:
    """The plan's keys `device` and `verification`, and for an inspection the `stacks` that are there to verify."""
    inspects = plan["purpose"] in ("verify", "report")
    # An install is checked as far as it can be while the driver is awaited; an inspection may not settle for that.
    on_gpu = plan["gpu_ready"] or (inspects and (bool(plan["found"]["gpus"]) or settings.require_gpu))
    device = "gpu" if on_gpu else "cpu"
    if not (plan["ok"] and plan["gpu"]) or plan["purpose"] in ("prune", "uninstall", "bundle"):
        nothing: dict[str, Any] = {"run": False, "last": None, "record": None, "forget": None, "missing": []}
        return {"device": device, "verification": nothing}

    managed = plan["gpu"]["managed"]
    stacks = [stack for stack in plan["stacks"] if not inspects or _is_installed(stack, managed)]
    missing = [stack for stack in plan["stacks"] if stack not in stacks]
    if not stacks and len(missing) == 1 and _host_has_its_own(missing[0], plan["gpu"]):
        missing = []
    fingerprint = _fingerprint(plan, variables, device)
    last = managed["verification"]["record"]
    installs = any(step["role"] in _VERIFIED_ROLES and step["action"] in ("install", "link") for step in plan["steps"])
    installs |= "refresh" in plan["work"]
    holds = bool(last) and last["fingerprint"] == fingerprint and not installs and plan["purpose"] != "verify"
    if inspects:
        run = not holds and bool(stacks or not missing)
    else:
        run = bool(stacks) and (installs or ("tf_verify" in roles and not holds))
    whole_host = role is None and set(ROLES) - {"nvidia_driver"} <= set(roles)
    recorded = whole_host and stacks and managed["writable"] and plan["purpose"] != "report"
    own = {"format": VERIFICATION_FORMAT, "host": managed["verification"].get("host")}
    record = {**own, "fingerprint": fingerprint, "claim": plan["claim"]}
    # What stays of the old record while the host is verified again.
    unverified = {**own, "claim": managed["claims"].get(managed["verification"]["path"])}
    return {
        "device": device,
        "stacks": stacks,
        "verification": {
            "run": run,
            "last": last["result"] if holds else None,
            "record": {"path": managed["verification"]["path"], "content": record} if recorded else None,
            "forget": unverified if run and recorded and last else None,
            "missing": [stack["name"] for stack in missing],
        },
    }


def _is_installed(stack: Mapping[str, Any], managed: Mapping[str, Any]) -> bool:
    folders = [f"{managed['prefix']}/store/{name}/" for name in managed["parts"]]
    paths = [f"{path}/" for path in stack["paths"].values() if path]
    return all(any(path.startswith(folder) for folder in folders) for path in paths)


def _host_has_its_own(stack: Mapping[str, Any], gpu: Mapping[str, Any]) -> bool:
    """Whether a CUDA profile is met by the default toolkit of a host that someone else set up."""
    if stack["versions"]["tensorflow"] or not gpu["toolkits"]:
        return False
    return f"{stack['versions']['cuda']}.".startswith(f"{gpu['toolkits'][0]['release']}.")


def _fingerprint(plan: Mapping[str, Any], variables: Mapping[str, Any], device: str) -> str:
    """All that a verification depended on."""
    gpu = plan["gpu"]
    return key_of(
        {
            "boot": gpu["os"]["boot_id"],
            "glibc": gpu["os"]["glibc"],
            "driver": gpu["driver"],
            "gpus": gpu["devices"],
            "files": {name: part.get("fingerprint") for name, part in gpu["managed"]["parts"].items()},
            "stacks": plan["stacks"],
            "device": device,
            "options": {name: value for name, value in variables.items() if name.startswith("tf_verify_")},
        }
    )
