import subprocess

import pytest
import yaml
from support.scenario import folder, run_playbook, start_playbook, written


@pytest.fixture(scope="module")
def container():
    """Reached through Docker, since these tests break the way in by SSH."""
    inventories = (yaml.safe_load(path.read_text()) for path in (folder() / "inventory").glob("*.yml"))
    hosts = (inventory.get("all", {}).get("hosts", {}).get("server") or {} for inventory in inventories)
    return next(host["container_name"] for host in hosts if "container_name" in host)


def docker(*arguments):
    return subprocess.run(["docker", *arguments], check=True, capture_output=True, text=True).stdout


def outcome():
    server = written("report")["server"]
    return server["outcome"], *(problem["code"] for problem in server["problems"] + server["warnings"])


@pytest.fixture
def full_home(container):
    docker("exec", container, "sh", "-c", "cd /home/researcher; rm -rf .ansible; touch $(seq 64) || true")
    yield
    docker("exec", container, "sh", "-c", "rm /home/researcher/*")


def test_a_full_home_is_named_and_not_called_unreachable(full_home):
    assert run_playbook("verify", ansible_pipelining=False).returncode != 0
    assert outcome() == ("failed", "home_full")


def test_with_pipelining_a_full_home_does_not_keep_the_record_from_being_written(full_home, container):
    docker("exec", container, "sh", "-c", "rm /opt/gpulab/state/verified-*")
    assert run_playbook("verify", ansible_pipelining=True).returncode == 0
    assert outcome() == ("ok",)
    assert '"result"' in docker("exec", container, "sh", "-c", "cat /opt/gpulab/state/verified-*")


def test_a_host_that_goes_silent_in_a_task_is_given_up(container):
    run = start_playbook("verify", ansible_pipelining=True)
    next(line for line in run.stdout if "verifying" in line)
    # Not `docker pause`, which needs the cgroup freezer and can fail on a busy machine.
    daemons = docker("exec", container, "pgrep", "sshd").split()
    docker("exec", container, "kill", "-STOP", *daemons)
    try:
        run.communicate(timeout=600)
    finally:
        run.kill()
        docker("exec", container, "kill", "-CONT", *daemons)
    assert outcome() == ("unreachable", "unreachable")
