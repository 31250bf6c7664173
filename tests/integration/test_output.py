"""What a run from the checkout prints."""

import json

import pytest
from support.checkout import REPOSITORY, run

HOST = {"gpulab_assume": {"gpus": ["T4"], "os": "debian-12"}, "gpulab_profile": "tf-2.22"}


@pytest.fixture
def play(tmp_path):
    """Plans three like hosts, then runs a task of the user's own."""
    inventory, playbook = tmp_path / "hosts.json", tmp_path / "own.yml"
    hosts = {f"gpu{number}.invalid": HOST for number in range(3)}
    inventory.write_text(json.dumps({"all": {"hosts": hosts, "vars": {"gpulab_report_dir": str(tmp_path)}}}))
    own = {"hosts": "gpu0.invalid", "gather_facts": False, "tasks": [{"name": "Mine", "set_fact": {"mine": 1}}]}
    playbook.write_text(json.dumps([{"import_playbook": "gpulab.stack.plan"}, own]))
    command = ["sh", "-c", '"$@"; echo "status $?"', "sh", "ansible-playbook", "-i", inventory, playbook]
    return lambda *options: run(*command, *options, cwd=REPOSITORY)


def test_like_hosts_share_one_table_and_only_the_users_own_tasks_say_ok(play):
    output = play()
    assert (output.count("  wanted "), output.count(" (details as for gpu")) == (1, 2)
    assert [line.split(" *")[0] for line in output.splitlines() if line.startswith(("TASK", "ok:", "included:"))] == [
        "TASK [Mine]",
        "ok: [gpu0.invalid]",
    ]


def test_a_refusal_fails_the_run_and_is_said_once(play):
    output = play("-e", "gpulab_profile=tf-9")
    assert (output.count("  conflict "), "fatal:" in output, output.splitlines()[-1]) == (1, False, "status 2")


def test_verbose_output_has_every_task(play):
    assert "ok: [gpu2.invalid]" in play("-v")
