"""verify.yml through a stand-in for ssh, on hosts that are slow, lost, full or listed twice."""

import getpass
import json
import os
import re
import subprocess
import sys

import pytest
from ansible_collections.gpulab.stack.plugins.plugin_utils._inputs.inputs import Inputs
from ansible_collections.gpulab.stack.plugins.plugin_utils._plan.verification import verify_options
from support.checkout import REPOSITORY
from support.samples import capture
from support.verifying import build_stand_ins, gpu_fact, occupy, script, stack


class Lab:
    def __init__(self, folder):
        self.folder = folder
        (folder / "config").touch()
        # First on PATH, so that no host spends seconds in this machine's own compiler.
        (folder / "bin").mkdir()
        (folder / "version").write_text(capture("no-gpu/nvcc-version-conda-12.6.txt"))
        script(folder / "bin/nvcc", f"/bin/cat {folder}/version")

    def run(self, hosts, playbook="verify.yml", **environment):
        shared = {
            "ansible_ssh_executable": str(REPOSITORY / "tests/stand_ins/ssh/ssh"),
            "ansible_python_interpreter": sys.executable,
            "tf_verify_user": getpass.getuser(),  # pytest's temporary folders are closed to all others
            "gpulab_scope": "user",
            "gpulab_require_gpu": False,
            "gpulab_prefix": f"{self.folder}/{{{{ inventory_hostname }}}}",
            "gpulab_report_dir": str(self.folder / "reports"),
        }
        (self.folder / "hosts.json").write_text(json.dumps({"all": {"hosts": hosts, "vars": shared}}))
        path = f"{self.folder}/bin:{os.environ['PATH']}"
        done = subprocess.run(
            ["ansible-playbook", "-i", self.folder / "hosts.json", playbook],
            cwd=REPOSITORY,
            env={**os.environ, "STAND_IN_SSH": str(self.folder), "PATH": path, **environment},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        print(done.stdout)  # pytest shows it if the test fails.
        return done

    def own_play(self, *tasks):
        path = self.folder / "own.yml"
        path.write_text(
            json.dumps([{"hosts": "all", "gather_facts": False, "ignore_unreachable": True, "tasks": tasks}])
        )
        return path

    @property
    def hosts(self):
        return json.loads((self.folder / "reports/report.json").read_text())["hosts"]

    @property
    def outcomes(self):
        return {name: (host["outcome"], *(p["code"] for p in host["problems"])) for name, host in self.hosts.items()}

    def calls(self, host):
        calls = [call for call in (self.folder / "calls").read_text().splitlines() if f" {host} " in call]
        assert calls
        return calls


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


@pytest.mark.parametrize("strategy", ["free", "host_pinned"])
def test_one_report_waits_for_the_slowest_host_whatever_the_strategy(lab, strategy):
    (lab.folder / "slow.delay").write_text("1")
    done = lab.run({"fast": {}, "slow": {}}, ANSIBLE_STRATEGY=strategy)
    assert (done.returncode, done.stdout.count("Written to")) == (0, 1)
    assert [host["device"] for host in lab.hosts.values()] == ["cpu", "cpu"]


def test_each_mishap_is_reported_for_what_it_is(lab):
    (lab.folder / "lost.lost").write_text("plugins.modules.verify")
    (lab.folder / "full.full").touch()
    hosts = {"lost": {}, "full": {"ansible_pipelining": False}, "miswritten": {"ansible_connection": "no_such_plugin"}}
    assert lab.run(hosts).returncode != 0
    assert lab.outcomes == {
        "lost": ("unreachable", "unreachable"),
        "full": ("failed", "home_full"),
        "miswritten": ("failed", "plan_failed"),
    }


def test_ssh_is_kept_alive_on_top_of_the_users_own_settings_and_never_against_them(lab):
    (lab.folder / "config").write_text("Host configured\n  ServerAliveInterval 300\n")
    hosts = {
        "plain": {"ansible_ssh_common_args": "-o SetEnv=WORD=hunter2"},
        "off": {"ansible_ssh_extra_args": "-o ServerAliveInterval=0"},
        "configured": {},
    }
    assert "hunter2" not in lab.run(hosts, ANSIBLE_VERBOSITY="2").stdout
    assert all("SetEnv=WORD=hunter2 -o ServerAliveInterval=20" in call for call in lab.calls("plain"))
    assert not any("ServerAliveInterval=20" in call for call in lab.calls("off") + lab.calls("configured"))


def test_a_host_with_two_names_is_verified_once(lab):
    done = lab.run({name: {"gpulab_prefix": str(lab.folder / "prefix")} for name in ("first", "second")})
    assert (done.returncode, done.stdout.count(": verifying")) == (0, 1)
    assert (lab.hosts["second"]["same_as"], lab.hosts["second"]["device"]) == ("first", "cpu")
    assert [warning["code"] for warning in lab.hosts["first"]["warnings"]] == ["same_host"]


def test_a_host_with_nothing_to_do_runs_no_task_after_its_plan_is_recorded(lab):
    hosts = {name: {"gpulab_prefix": str(lab.folder / "prefix")} for name in ("first", "second")}
    output = lab.run(hosts, ANSIBLE_STDOUT_CALLBACK="default", ANSIBLE_DISPLAY_SKIPPED_HOSTS="true").stdout
    between = output.partition("Choose SSH's arguments")[2].partition("PLAY [Report]")[0]
    assert set(re.findall(r"^(?:ok|changed|skipping): \[(\w+)\]", between, re.MULTILINE)) == {"first"}


def test_a_users_file_of_a_reports_name_is_kept_and_the_others_are_written(lab):
    (lab.folder / "reports").mkdir()
    (lab.folder / "reports/report.html").write_text("<h1>My thesis</h1>")
    done = lab.run({"server": {}})
    assert (done.returncode != 0, "report.html" in done.stdout, lab.outcomes) == (True, True, {"server": ("ok",)})
    assert (lab.folder / "reports/report.html").read_text() == "<h1>My thesis</h1>"


def test_only_a_verification_of_every_gpu_is_remembered_and_a_full_home_does_not_stop_that(lab):
    """This machine has no GPU, so each host's plan is given stand-ins, and a record to write."""
    hosts = {}
    for name, busy in {"idle": (), "half": (0,), "busy": (0, 1), "unwritable": ()}.items():
        libraries = build_stand_ins(lab.folder / f"lib-{name}", ["libcuda.so.1", "libnvidia-ml.so.1"])
        for gpu in busy:
            occupy(libraries, gpu, free_mib=100, holder=os.getpid())
        path = lab.folder / ("config/record.json" if name == "unwritable" else f"{name}.json")
        record = {"path": str(path), "content": {"claim": name}}
        stacks = [{**stack(libraries, []), "versions": {}, "activate": None}]
        hosts[name] = {
            "more": {"device": "gpu", "gpu": gpu_fact(), "stacks": stacks, "verification": {"record": record}}
        }
        (lab.folder / f"{name}.full").touch()
    amend = {"set_fact": {"__gpulab_plan": "{{ __gpulab_plan | combine(more, recursive=true) }}"}}
    stages, variables = REPOSITORY / "playbooks/stages", {"__gpulab_purpose": "verify", "__gpulab_playbook": "verify"}
    plays = [
        {"import_playbook": str(stages / f"{name}.yml"), "vars": variables} for name in ("plan", "verify", "report")
    ]
    plays.insert(1, {"hosts": "all", "gather_facts": False, "tasks": [amend]})
    playbook = lab.folder / "own.yml"
    playbook.write_text(json.dumps(plays))
    assert lab.run(hosts, playbook).returncode == 0
    assert {name: (host["outcome"], *(w["code"] for w in host["warnings"])) for name, host in lab.hosts.items()} == {
        "idle": ("ok",),
        "half": ("ok", "gpu_busy"),
        "busy": ("deferred",),
        "unwritable": ("ok", "not_recorded"),
    }
    records = [json.loads((lab.folder / f"{name}.json").read_text()) for name in ("idle", "half", "busy")]
    assert [sorted(record) for record in records] == [["claim", "result"], ["claim"], ["claim"]]


def test_the_roles_own_tasks_fail_for_a_damaged_part_although_every_check_passes(lab):
    part = lab.folder / "store/cudnn-9"
    part.mkdir(parents=True)
    managed = {"prefix": str(lab.folder), "parts": {part.name: {"state": "broken", "error": "a file was changed"}}}
    plan = {"purpose": "verify", "device": "cpu", "scope": "user", "gpu": {**gpu_fact(), "managed": managed}}
    plan["verification"] = {"forget": None, "options": verify_options(Inputs({}).of("tf_verify"))}
    plan["stacks"] = [stack(part, [], cuda=str(part))]
    playbook = lab.own_play({"import_role": {"name": "gpulab.stack.tf_verify", "tasks_from": "verify.yml"}})
    done = lab.run({"server": {"__gpulab_plan": plan}}, playbook)
    assert done.returncode != 0
    assert "Damaged: cudnn-9 (a file was changed). Run site.yml" in done.stdout
