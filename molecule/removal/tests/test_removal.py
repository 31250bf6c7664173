"""Removals with real packages, beside real jobs and runs. The tests run in order."""

import random
import signal

import pytest
from support.local_host import SMALL_PROFILE, LocalHost
from support.scatter import Scatter
from support.scenario import connect, run_playbook, start_playbook
from support.upgrades import PREFIX, TENSORFLOW

OLD, NEW = TENSORFLOW[0].values()
AS_A_USER = "setpriv --reuid researcher --regid researcher --clear-groups"
LATE_IMPORT = """
import os, sys, time
while not os.path.exists("/tmp/go"):
    time.sleep(0.2)
import tensorflow as tf
print("sum", tf.Session().run(tf.add(2, 3)), sys.version[:3])
"""
OUTSIDE = "find /opt /usr/local /etc/alternatives /var/lib/dpkg/alternatives ! -type d; ls /opt"


def play(name, host="server", **variables):
    done = run_playbook(name, "--limit", host, **variables)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.fixture(scope="module")
def server():
    host = connect("server")
    host.at_first = host.check_output(OUTSIDE)
    play("site", gpulab_profile=OLD)
    return host


def test_a_job_imports_tensorflow_after_an_upgrade_and_prunes_beside_it(server):
    server.check_output(f"setsid -f {AS_A_USER} {PREFIX}/envs/lab/bin/python -c %s >/tmp/job.log 2>&1", LATE_IMPORT)
    upgrade = start_playbook("site", "--limit", "server", gpulab_profile=NEW)
    next(line for line in upgrade.stdout if "installing TensorFlow" in line)
    upgrade.send_signal(signal.SIGSTOP)  # Its worker goes on installing, but no link moves.
    try:
        pruned = play("prune", gpulab_profile=OLD)
    finally:
        upgrade.send_signal(signal.SIGCONT)
    output = upgrade.communicate()[0]
    assert "has been installing here" in pruned
    assert upgrade.returncode == 0, output

    assert "user researcher" in play("prune", gpulab_profile=NEW)
    server.check_output("touch /tmp/go; while pgrep -u researcher python >/dev/null; do sleep 0.5; done")
    assert "sum 5 3.7" in server.file("/tmp/job.log").content_string
    play("prune", gpulab_profile=NEW)
    assert server.check_output(f"ls {PREFIX}/store | grep -c '^env-'") == "1"


def test_uninstall_leaves_only_a_package_that_was_added_by_hand(server):
    setup = "from setuptools import setup; setup(name='mine', version='1.0', py_modules=['mine'])"
    script = f"cd $(mktemp -d); touch mine.py; echo %s >setup.py; {PREFIX}/envs/lab/bin/python -m pip install -q ."
    server.check_output(script, setup)
    environment = server.file(f"{PREFIX}/envs/lab").linked_to
    assert "mine 1.0" in play("uninstall")
    left = server.check_output(f"find {PREFIX} ! -type d").split()
    assert left and all(path.startswith(environment) and "mine" in path for path in left)
    server.check_output(f"rm -r {environment}")
    play("uninstall")
    assert server.check_output(OUTSIDE) == server.at_first


def test_uninstall_takes_the_python_that_it_runs_on():
    variables = {"host": "bare", "gpulab_profile": {**SMALL_PROFILE, "gcc": "7"}}
    refused = run_playbook("bootstrap", "--limit", "bare", gpulab_profile="tf-2.22", gpulab_prefix="/var")
    assert "not a folder for the collection alone" in refused.stdout
    refused = run_playbook("bootstrap", "--limit", "bare", gpulab_profile="tf-2.22", gpulab_prefix="/home/researcher/x")
    assert "users other than root can change /home/researcher" in refused.stdout
    before = connect("bare").check_output(OUTSIDE)
    for name in ("bootstrap", "site", "uninstall"):
        play(name, **variables)
    assert connect("bare").check_output(OUTSIDE) == before


def test_foreign_files_outlast_installs_absent_and_prunes_in_a_seeded_order(tmp_path):
    """On this machine, where the test can reach the prefix. The unit tests try many more orders."""
    host, chance = LocalHost(tmp_path, gpulab_profile=SMALL_PROFILE), random.Random(13)
    scatter = Scatter(host.prefix, tmp_path / "elsewhere", chance)
    other = {"gpulab_profile": {**SMALL_PROFILE, "cuda": "9.2"}}
    runs = [("site", {}), ("site", other), ("site", {"gpulab_state": "absent"}), ("prune", {})]
    for playbook, variables in [runs[0], *chance.sample(runs[1:], 3), runs[-1]]:
        scatter.more(10)
        host.run(playbook, **variables)
        assert scatter.changes() == []
    scatter.withdraw_links()
    assert host.run("uninstall", "--check").changed > 0
    host.run("uninstall")
    assert (scatter.changes(), scatter.files_of_others()) == ([], [])
    assert host.run("uninstall").changed == 0
