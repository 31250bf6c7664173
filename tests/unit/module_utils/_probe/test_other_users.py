"""What a probe may run, and what it can see, when it is not the only account on the host."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._guarded import run_guarded
from ansible_collections.gpulab.stack.plugins.module_utils._probe.processes import HIDDEN, Usage

ADMIN, STRANGER = 54320, 54321
PART = "env-2.22.0-0123456789"
pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two users")


@pytest.fixture
def folder():
    """Not pytest's own, which other users cannot enter."""
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        os.chmod(name, 0o755)
        yield Path(name)


@pytest.mark.parametrize("theirs", ["bin", "bin/nvcc", "real-nvcc"])
def test_root_does_not_run_a_compiler_that_a_user_could_replace(folder, theirs):
    (folder / "bin").mkdir(0o755)
    for name, script in (("bin/nvcc", "exec " + str(folder / "real-nvcc")), ("real-nvcc", "id -u")):
        (folder / name).write_text("#!/bin/sh\n" + script + "\n")
        (folder / name).chmod(0o755)
    os.chown(str(folder / theirs), STRANGER, -1)
    done = run_guarded([str(folder / "bin/nvcc"), "--version"])
    assert done.ok and int(done.stdout) != 0


def test_root_runs_the_systems_own_programs_itself():
    assert run_guarded(["id", "-u"]).stdout == "0\n"


@pytest.fixture
def job(folder):
    (folder / "store" / PART).mkdir(parents=True)
    os.chown(str(folder), ADMIN, -1)
    process = subprocess.Popen([shutil.which("sleep"), "60"], preexec_fn=lambda: os.setuid(STRANGER))
    yield f"sleep (pid {process.pid}, user {STRANGER})"
    process.kill()
    process.wait()


def unseen_by_the_admin(folder, installed_at=0, proc="/proc"):
    reader, writer = os.pipe()
    if os.fork() == 0:
        try:
            os.setgroups([])
            os.setuid(ADMIN)
            found = Usage([str(folder)], {PART: {"installed_at": installed_at}}, {}).find(proc)
            os.write(writer, json.dumps([process for _part, how, process in found if how == "unseen"]).encode())
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader) as stream:
        unseen = json.load(stream)
    os.wait()
    return unseen


def test_a_process_that_cannot_be_read_counts_as_a_user(folder, job):
    assert job in unseen_by_the_admin(folder)


def test_it_does_not_where_it_cannot_reach_the_prefix(folder, job):
    folder.chmod(0o700)
    assert job not in unseen_by_the_admin(folder)


def test_it_does_not_where_it_is_older_than_the_part(folder, job):
    assert job not in unseen_by_the_admin(folder, installed_at=time.time() + 5)


def test_hidden_processes_count_as_users(folder, job):
    """A stand-in for /proc mounted with hidepid: it shows no process of another user's."""
    (folder / "proc").mkdir()
    shutil.copy("/proc/uptime", str(folder / "proc"))
    assert unseen_by_the_admin(folder, proc=str(folder / "proc")) == [HIDDEN]
