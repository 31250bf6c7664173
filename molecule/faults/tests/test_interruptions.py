"""Each fault is followed by a run that converges. The fixture `lab` checks that the stack works throughout."""

import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.scenario import connect, folder, run_playbook, written
from support.upgrades import COMPILER, PREFIX

SEEDED = random.Random(7)
# One point in each part of an upgrade's length, so that the points cover all of it.
KILLS = [
    (name, round((index + SEEDED.random()) / count, 2))
    for name, count in (("server", 8), ("trainer", 2))
    for index in range(count)
]
HOLD_APT_LOCK = """
import fcntl, pathlib, time
with open("/var/lib/dpkg/lock-frontend", "w") as lock:
    fcntl.lockf(lock, fcntl.LOCK_EX)
    pathlib.Path("/tmp/held").touch()
    while pathlib.Path("/tmp/held").exists():
        time.sleep(0.2)
"""


@pytest.mark.parametrize(("lab", "point"), KILLS, indirect=["lab"])
def test_a_kill(lab, point):
    while True:
        playbook, started = lab.start(), time.monotonic()
        try:
            playbook.communicate(timeout=lab.upgrade_seconds * point)
        except subprocess.TimeoutExpired:
            break
        lab.upgrade_seconds = time.monotonic() - started  # This upgrade was quicker, and ended before the kill.
        lab.turn_round()
    lab.kill(playbook)
    assert lab.use() in (lab.old, lab.new)
    lab.converge()


def test_a_full_disk_is_refused_before_any_change(lab):
    lab.host.run("cat /dev/zero > /opt/filler")
    done = lab.run()
    lab.host.check_output("rm /opt/filler")
    assert (done.returncode != 0, "changed=0" in done.stdout) == (True, True)
    assert [problem["code"] for problem in written("report")["server"]["problems"]] == ["disk_space"]
    lab.converge()


def test_a_disk_that_fills_during_the_install(lab):
    free_mb = int(lab.host.check_output("df -m --output=avail /opt").split()[-1])
    playbook = lab.start()
    next(line for line in playbook.stdout if " to download" in line)
    lab.host.check_output(f"fallocate -l {free_mb - 250}M /opt/filler")
    output = playbook.communicate()[0]
    used = lab.use()
    lab.host.check_output("rm /opt/filler")
    lab.converge()
    assert (playbook.returncode != 0, used) == (True, lab.old)
    assert "No space left" in output, output


def test_two_runs_at_once(lab):
    runs = [lab.start(gpulab_report_dir=str(folder() / f"reports-{name}")) for name in "ab"]
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(lambda run: run.communicate()[0], runs))
    assert [run.returncode for run in runs] == [0, 0], "\n".join(outputs)
    assert sum(f"changed: [server] => (item=install gcc {lab.new}" in output for output in outputs) == 1
    assert "changed=0" in lab.converge().stdout


def test_a_held_apt_lock_is_waited_for(lab):
    lab.host.check_output("setsid -f python3 -c %s >/dev/null 2>&1", HOLD_APT_LOCK)
    lab.host.check_output("until test -e /tmp/held; do sleep 0.1; done")
    playbook = folder() / "distribution-gcc.yml"
    playbook.write_text("- {hosts: server, gather_facts: false, roles: [gpulab.stack.gcc_alternatives]}")
    with ThreadPoolExecutor() as pool:
        run = pool.submit(run_playbook, playbook, gcc_alternatives_version="11", gcc_alternatives_source="distribution")
        with pytest.raises(TimeoutError):
            run.result(timeout=20)
        assert not lab.host.package("gcc-11").is_installed
        lab.host.check_output("rm /tmp/held")
    assert run.result().returncode == 0, run.result().stdout
    assert lab.host.package("gcc-11").is_installed
    lab.converge()


@pytest.mark.parametrize("files", ["state/*.json", "store/shell-*/.gpulab-part.json", "store/gcc-*/.gpulab-part.json"])
def test_a_damaged_state_file(lab, files):
    lab.host.check_output(f"truncate -s 30 {PREFIX}/{files}")
    lab.converge()


def test_two_hosts_on_one_volume():
    hosts = {name: connect(name) for name in ("left", "right")}
    profile = COMPILER[0]["7"]
    done = run_playbook("site", "--limit", "left,right", gpulab_profile=profile)
    assert done.returncode == 0, done.stdout
    installs = [line.partition("=>")[2] for line in done.stdout.splitlines() if line.startswith("changed:")]
    assert installs.count(" (item=install CUDA 10.1.243 from conda-forge)") == 1
    assert len(hosts["left"].check_output(f"ls {PREFIX}/state/verified-clone-*").split()) == 2
    assert run_playbook("site", "--limit", "left,right", gpulab_profile=profile).stdout.count("changed=0") == 2

    other = {**profile, "name": "other"}
    for playbook in ("site", "prune"):
        assert run_playbook(playbook, "--limit", "right", gpulab_profile=other).returncode == 0
    assert hosts["left"].check_output(f". {PREFIX}/envs/lab/bin/activate; gcc -dumpversion").startswith("7.")
