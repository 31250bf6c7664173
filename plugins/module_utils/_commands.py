# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Run a program with a time limit. Probes take a Runner as an argument, so that tests can pass their own."""

import contextlib
import os
import signal
import subprocess
from typing import Callable, Mapping, NamedTuple, Optional, Sequence

DEFAULT_TIMEOUT = 30.0
SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
_SECONDS_TO_DIE = 2.0
_ERROR_LINES = 15


class Completed(NamedTuple):
    argv: Sequence[str]
    rc: Optional[int]  # None when the program could not start, or did not finish
    stdout: str = ""
    stderr: str = ""
    missing: bool = False
    timed_out: bool = False

    @property
    def ok(self) -> bool:
        return self.rc == 0

    @property
    def error(self) -> str:
        """Why the program failed, in its own last words."""
        last_words = "\n".join((self.stderr.strip() or self.stdout.strip()).splitlines()[-_ERROR_LINES:])
        if self.rc is None:
            return last_words
        ending = f"was killed by signal {-self.rc}" if self.rc < 0 else f"exited with status {self.rc}"
        return f"{self.argv[0]} {ending}" + (f": {last_words}" if last_words else "")


Runner = Callable[..., Completed]


def run(
    argv: Sequence[str],
    timeout: float = DEFAULT_TIMEOUT,
    env: Optional[Mapping[str, str]] = None,
    cwd: Optional[str] = None,
) -> Completed:
    """Run argv with its input closed. Failure is a result, never an exception; env replaces the environment."""
    try:
        process = subprocess.Popen(
            list(argv),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=dict(os.environ, LC_ALL="C") if env is None else env,
            cwd=cwd,
            start_new_session=True,
        )
    except OSError as error:
        missing = isinstance(error, FileNotFoundError) and not os.path.lexists(argv[0])
        return Completed(argv, None, stderr=f"{argv[0]} cannot run: {error.strerror}", missing=missing)
    try:
        stdout, stderr = process.communicate(timeout=timeout)
    except subprocess.TimeoutExpired:
        _abandon(process)
        return Completed(argv, None, stderr=f"{argv[0]} did not finish within {timeout:g} s", timed_out=True)
    return Completed(argv, process.returncode, stdout.decode(errors="replace"), stderr.decode(errors="replace"))


def _abandon(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    # A process stuck inside the GPU driver outlives SIGKILL, so even this wait has a limit.
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.communicate(timeout=_SECONDS_TO_DIE)
