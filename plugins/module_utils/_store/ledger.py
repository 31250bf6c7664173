# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What the runs and hosts that share a prefix know of each other: the files in its `state` folder."""

import contextlib
import json
import os
import re
import time
from typing import Any, Collection, ContextManager, Dict, Iterator, Mapping

from .._files import entries, locked, read_object, write_atomically
from .provenance import lock_of

FORMAT = 1
RECORD_FORMAT = 1
LEDGER = "gpulab-ledger.json"
LOCK = "prefix.lock"
# A run that was killed leaves its reservation. Only its own controller can tell, so others wait this long.
RESERVATION_DAYS = 7
_RESERVATION = re.compile(r"running-([0-9a-f]{10})\.json")
_RECORD = re.compile(r"verified-.+\.json")
_SECTIONS = {
    "links": dict,  # each link that was made, in the prefix: "role" where a role alone asked for it, else "stack"
    "damaged": dict,  # the file that verify.yml found changed, by part
    "idle": dict,  # the parts that no process of a host was using, and when, by the host's record
    "build_dirs": list,
}


def prefix_lock(prefix: str) -> ContextManager[None]:
    """Held while a run reserves its parts, and through the whole of a removal."""
    return locked(lock_of(prefix, LOCK))


def state_file(prefix: str, name: str) -> str:
    return os.path.join(prefix, "state", name)


def is_state_file(name: str) -> bool:
    return name == LEDGER or bool(_RESERVATION.fullmatch(name) or _RECORD.fullmatch(name))


def read_ledger(prefix: str) -> Dict[str, Any]:
    stored = read_object(state_file(prefix, LEDGER))
    stored = stored if stored.get("format") == FORMAT else {}
    return {key: stored[key] if isinstance(stored.get(key), kind) else kind() for key, kind in _SECTIONS.items()}


@contextlib.contextmanager
def editing_ledger(prefix: str) -> Iterator[Dict[str, Any]]:
    """The caller holds the prefix's lock."""
    ledger = read_ledger(prefix)
    before = json.dumps(ledger)
    yield ledger
    if json.dumps(ledger) != before:
        write_atomically(state_file(prefix, LEDGER), json.dumps(dict(ledger, format=FORMAT)))


def reservation_of(prefix: str, run: str) -> str:
    return state_file(prefix, f"running-{run}.json")


def reserve(prefix: str, run: Mapping[str, Any], parts: Collection[str]) -> None:
    reservation = {"format": FORMAT, "run": run, "parts": sorted(parts), "since": int(time.time())}
    write_atomically(reservation_of(prefix, run["id"]), json.dumps(reservation))


def reservations(prefix: str) -> Dict[str, Any]:
    """By the run's id. Each has the `run`, its `parts`, and `since` when."""
    found = {}
    for match in filter(None, map(_RESERVATION.fullmatch, entries(state_file(prefix, "")))):
        stored = read_object(state_file(prefix, match.string))
        with contextlib.suppress(LookupError, TypeError):
            lapsed = time.time() - stored["since"] > RESERVATION_DAYS * 86400
            found[match.group(1)] = dict(stored, parts=list(stored["parts"]), lapsed=lapsed)
    return found


def release(prefix: str, runs: Collection[str]) -> None:
    """These runs' reservations, and any that have lapsed."""
    for run, reservation in reservations(prefix).items():
        if run in runs or reservation["lapsed"]:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(reservation_of(prefix, run))


def host_records(prefix: str) -> Dict[str, Dict[str, Any]]:
    """By path."""
    paths = (state_file(prefix, name) for name in entries(state_file(prefix, "")) if _RECORD.fullmatch(name))
    records = {path: read_object(path) for path in paths}
    return {path: record for path, record in records.items() if "format" in record and "claim" in record}


def register_host(verification: Mapping[str, Any]) -> None:
    """Make this host known to the others, and take over the record that release 1.0 kept under its bare name."""
    path, former = verification["path"], verification["former_path"]
    if former and not os.path.lexists(path):
        with contextlib.suppress(FileNotFoundError):  # A host of the same name has just taken it.
            os.rename(former, path)
    record = read_object(path)
    if record.get("host") != verification["host"]:
        write_atomically(
            path, json.dumps({"format": RECORD_FORMAT, "claim": None, **record, "host": verification["host"]})
        )


def give_up_links(path: str, links: Collection[str]) -> bool:
    """Take them out of a host's claim."""
    record = read_object(path)
    claimed = (record.get("claim") or {}).get("links", {})
    kept = {link: part for link, part in claimed.items() if link not in links}
    if kept != claimed:
        write_atomically(path, json.dumps(dict(record, claim=dict(record["claim"], links=kept))))
    return bool(kept != claimed)
