"""The planner and the hosts' code together, on a real prefix."""

import subprocess

import pytest
from support.real_prefix import RealPrefix


@pytest.fixture
def prefix(tmp_path):
    return RealPrefix(tmp_path / "prefix")


@pytest.fixture
def start():
    """Starts a process that is ended with the test."""
    started = []

    def start_one(*argv, **options):
        started.append(subprocess.Popen(list(map(str, argv)), **{"env": {}, **options}))
        return started[-1]

    yield start_one
    for process in started:
        process.kill()
        process.wait()
