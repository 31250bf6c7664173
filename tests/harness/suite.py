# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""`make test` and `make test-full`: the other targets, side by side, and a summary of them all."""

import os
import re
import signal
import subprocess
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from .common import REPOSITORY, say
from .engine import docker_engine
from .environments import OTHER_CORES
from .scenarios import load_scenario, scenario_names

LOGS = REPOSITORY / ".cache/logs"
FAILURE_LINES = 150
JOBS_AT_ONCE = (os.cpu_count() or 1) + 1  # One is usually waiting for a download or a container.
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
PYTEST_SUMMARY = re.compile(r"^=+ (.* in \d.*?) =+$", re.MULTILINE)


class Job:
    """A running make target, with its output in a log."""

    def __init__(self, target: str) -> None:
        self.target = target
        self.log = LOGS / (re.sub(r" \w+=", "-", target) + ".log")
        self.started = time.monotonic()
        say(f"make {target}")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                ["make", "--no-print-directory", *target.split()],
                cwd=REPOSITORY,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def report(self) -> str:
        """Print how the job ended, and return its line of the summary."""
        output = COLOUR.sub("", self.log.read_text(errors="replace"))
        if self.process.returncode != 0:
            print(*output.splitlines()[-FAILURE_LINES:], f"The whole log is {self.log}", sep="\n")
        verdict = "passed" if self.process.returncode == 0 else "FAILED"
        seconds = time.monotonic() - self.started
        line = f"{verdict}  {seconds:4.0f} s  make {self.target:<40} {'; '.join(PYTEST_SUMMARY.findall(output))}"
        say(line.rstrip())
        return line.rstrip()

    def interrupt(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGTERM)


def run_suite(full: bool) -> int:
    chosen = targets(full)
    with docker_engine():
        results = [(job.report(), job.process.returncode) for job in _run_side_by_side(chosen)]
    print("", *(line for line, _ in results), sep="\n")
    return int(any(status != 0 for _, status in results))


def targets(full: bool) -> list[str]:
    """The longest come first, so that the short jobs fill the gaps."""
    chosen = ["fleet CASES=2000"] if full else []
    for scenario in map(load_scenario, scenario_names()):
        if full or scenario.quick:
            chosen.append(f"scenario S={scenario.name}")
        if full:
            chosen.extend(f"scenario S={scenario.name} CORE={core}" for core in scenario.cores[1:])
    if full:
        chosen.extend(
            [*(f"integration CORE={core}" for core in OTHER_CORES), "properties", "readme", "release-checks", "browser"]
        )
    guards = [f"guards G={path.stem.removeprefix('test_')}" for path in REPOSITORY.glob("tests/guards/test_*.py")]
    guards.sort(key=lambda guard: (guard != "guards G=upgrade", guard))
    speed, fleet = ("", []) if full else (" SPEED=quick", ["fleet"])
    short = ["unit-python36", "mypy", "imports", "ruff"]
    return [*chosen, guards[0], f"unit{speed}", f"integration{speed}", *guards[1:], "ansible-lint", *fleet, *short]


def _run_side_by_side(chosen: list[str]) -> Iterator[Job]:
    """Yield each job when it has ended."""
    LOGS.mkdir(parents=True, exist_ok=True)
    waiting = deque(chosen)
    running: list[Job] = []
    try:
        while waiting or running:
            while waiting and len(running) < JOBS_AT_ONCE:
                running.append(Job(waiting.popleft()))
            time.sleep(0.2)
            for job in [job for job in running if job.process.poll() is not None]:
                running.remove(job)
                yield job
    finally:
        for job in running:
            job.interrupt()
        for job in running:
            job.process.wait()
