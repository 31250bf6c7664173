"""Nothing is removed that a job, another run or another host uses, or may use."""

import json
import os
import shutil
import subprocess
import time

import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._commands import run
from ansible_collections.gpulab.stack.plugins.module_utils._download import Route
from ansible_collections.gpulab.stack.plugins.module_utils._files import locked
from ansible_collections.gpulab.stack.plugins.module_utils._store.job import InstallError
from ansible_collections.gpulab.stack.plugins.module_utils._store.store import StorePart
from support.real_prefix import RealPrefix, said

OLD, NEW = ({"name": "lab", "tensorflow": series} for series in ("2.21", "2.22"))


@pytest.mark.parametrize(
    ("program", "environment"),
    [
        ("{prefix}/envs/lab/bin/python", {}),
        ("envs/lab/bin/python", {}),
        ("python", {"PATH": "{prefix}/envs/lab/bin"}),
        ("{home}/shortcut/bin/python", {}),
    ],
)
def test_a_job_that_has_imported_nothing_keeps_its_environment_through_an_upgrade(prefix, start, program, environment):
    prefix.apply(OLD)
    old, places = prefix.part("envs/lab"), {"prefix": prefix.path, "home": prefix.path.parent}
    (prefix.path.parent / "shortcut").symlink_to(prefix.path / "envs/lab")
    environment = {name: value.format(**places) for name, value in environment.items()}
    job = start(program.format(**places), 60, cwd=prefix.path, env=environment)
    prefix.apply(NEW)
    assert f"{old} is in use by python (pid {job.pid}" in said(prefix.prune(NEW))
    job.kill()
    job.wait()
    assert old.exists()
    prefix.prune(NEW)
    assert not old.exists()


def test_a_job_in_the_new_environment_does_not_keep_the_old(prefix, start):
    prefix.apply(OLD)
    prefix.apply(NEW)
    os.utime(prefix.path / "envs/lab", (1, 1), follow_symlinks=False)
    start(prefix.path / "envs/lab/bin/python", 60)
    prefix.prune(NEW)
    assert prefix.kinds().count("env") == 1


def test_a_script_that_will_run_a_former_profile_keeps_it(prefix, start):
    prefix.apply("tf-2.21")
    start("/bin/sh", "-c", f"read line; {prefix.path}/envs/tf-2.21/bin/python", stdin=subprocess.PIPE)
    prefix.apply("tf-2.22")
    prefix.prune("tf-2.22")
    assert (prefix.path / "envs/tf-2.21/bin/python").exists()


def test_an_idle_shell_keeps_its_profile_until_it_deactivates(prefix, start):
    prefix.apply(OLD)
    shell = start(shutil.which("bash"), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)

    def type_in(command):
        shell.stdin.write(f"{command}; echo $?\n")
        assert shell.stdout.readline() == "0\n"

    type_in(f". {prefix.path}/envs/lab/bin/activate")
    prefix.apply(NEW)
    assert f"bash (pid {shell.pid}" in said(prefix.prune(NEW))
    type_in("deactivate")
    prefix.prune(NEW)
    assert prefix.kinds().count("env") == 1


def test_a_job_that_starts_after_the_plan_is_seen_before_the_removal(prefix, start):
    prefix.apply("tf-2.21")
    prefix.apply("tf-2.22")
    plan = prefix.plan("tf-2.22", "prune")
    start(prefix.path / "envs/tf-2.21/bin/python", 60)
    prefix.finish(plan)
    assert (prefix.path / "envs/tf-2.21/bin/python").exists()


@pytest.mark.parametrize("role", [None, "cuda_toolkit"])
@pytest.mark.parametrize("planned_first", [False, True])
def test_a_prune_beside_an_install_leaves_its_parts(prefix, role, planned_first):
    prefix.apply("tf-2.22")
    prefix.killed = [prefix.begin(prefix.plan("tf-2.15"))["bookkeeping"]["run"]["id"]]
    early = prefix.plan("tf-2.22", "prune")
    assert early["work"]["remove"]
    install = prefix.begin(prefix.plan("tf-2.15", role=role))
    if planned_first:
        prefix.finish(early)
    else:
        assert "A run from admin-desk has been installing" in said(prefix.prune("tf-2.22"))
    prefix.finish(install)
    assert prefix.plan("tf-2.15", role=role)["steps"] == []


def test_a_part_that_was_linked_again_since_the_plan_stays(prefix):
    prefix.apply(OLD)
    prefix.apply(NEW)
    plan = prefix.plan(NEW, "prune")
    prefix.apply(OLD)
    prefix.finish(plan)
    assert prefix.plan(OLD)["steps"] == []


def test_a_run_stops_before_it_relies_on_a_part_that_was_pruned_since_its_plan(prefix):
    prefix.apply(OLD)
    prefix.apply(NEW)
    going_back = prefix.plan(OLD)
    prefix.prune(NEW)
    with pytest.raises(InstallError, match="Another run has removed env-"):
        prefix.begin(going_back)


def test_absent_is_refused_beside_a_run_that_needs_the_parts(prefix):
    prefix.apply(OLD)
    prefix.begin(prefix.plan(NEW))
    assert prefix.plan(OLD, gpulab_state="absent")["conflicts"][0]["code"] == "run_in_progress"


def test_the_reservation_of_an_unknown_run_lapses(prefix):
    prefix.begin(prefix.plan(OLD))
    (path,) = prefix.path.glob("state/running-*")
    assert str(path) in said(prefix.prune())
    path.write_text(json.dumps({**json.loads(path.read_text()), "since": time.time() - 8 * 86400}))
    prefix.prune()
    assert (prefix.parts(), path.exists()) == ([], False)


def test_uploads_stay_while_their_part_is_being_installed(prefix):
    name = "cuda-12.6.3-0123456789"
    inbox = prefix.path / f"cache/{name}.from-0123456789"
    inbox.mkdir(0o700, parents=True)
    with locked(str(prefix.path / "cache/locks" / name)):
        prefix.prune()
    assert inbox.exists()
    prefix.prune()
    assert not inbox.exists()


@pytest.mark.parametrize("names_its_parts", [True, False])
def test_a_waiting_build_keeps_its_parts(prefix, names_its_parts):
    prefix.apply("cuda-12.6")
    uses = [prefix.part("cuda/12.6").name] if names_its_parts else None
    prefix.apply("tf-1.15")
    job = prefix.path / "tensorflow-builds/jobs/0123456789"
    with locked(str(job / "alive.lock")):
        (job / "start.lock").touch()
        (job / "status.json").write_text(json.dumps({"state": "running", "uses": uses}))
        assert "waiting for its turn" in said(prefix.prune("tf-1.15"))
    assert (prefix.path / "cuda/12.6").exists()


def on_other_kernels(prefix):
    """As hosts see each other over NFS."""
    for path in prefix.path.glob("state/verified-*.json"):
        path.write_text(json.dumps({**json.loads(path.read_text()), "host": {"boot": path.name, "local_disk": False}}))


def test_hosts_of_one_name_keep_each_others_profiles(prefix):
    clone = RealPrefix(prefix.path, "gpu02")
    prefix.apply("tf-2.21")
    clone.apply("tf-2.22")
    assert "Another host on this gpulab_prefix uses" in said(clone.prune("tf-2.22"))
    prefix.prune("tf-2.21")
    assert prefix.plan("tf-2.21")["steps"] == clone.plan("tf-2.22")["steps"] == []


def test_a_replaced_stack_goes_only_when_every_host_has_looked_at_its_own_jobs(prefix):
    other = RealPrefix(prefix.path, "gpu02")
    for profile in (OLD, NEW):
        prefix.apply(profile)
        other.apply(profile)
    on_other_kernels(prefix)
    assert "cannot be inspected from here" in said(prefix.prune(NEW))
    assert (prefix.kinds().count("env"), prefix.plan(NEW, "prune")["steps"]) == (2, [])
    on_other_kernels(prefix)
    other.prune(NEW)
    assert prefix.kinds().count("env") == 1


def test_absent_on_one_host_leaves_the_profile_to_the_other_and_the_last_removes_it(prefix):
    other = RealPrefix(prefix.path, "gpu02")
    prefix.apply(NEW)
    other.apply(NEW)
    plans = [host.plan(NEW, gpulab_state="absent") for host in (prefix, other)]
    prefix.finish(plans[0])
    assert (other.plan(NEW)["steps"], prefix.plan(NEW, gpulab_state="absent")["steps"]) == ([], [])
    other.finish(plans[1])
    assert prefix.parts() == []


def test_the_record_that_came_with_a_machine_image_holds_no_replaced_stack(prefix):
    RealPrefix(prefix.path, "image").apply(OLD)
    (record,) = prefix.path.glob("state/verified-*.json")
    stored = json.loads(record.read_text())
    if not stored["host"]["local_disk"]:
        pytest.skip("the tests' folder is not on a local disk")
    record.write_text(json.dumps({**stored, "host": {**stored["host"], "boot": "the image's"}}))
    prefix.apply(NEW)
    prefix.prune(NEW)
    assert prefix.kinds().count("env") == 1


def test_a_claim_that_release_1_0_kept_under_a_shared_name_is_honoured(prefix):
    for profile in ("tf-2.15", "tf-2.22", "tf-2.21"):
        prefix.apply(profile)
    prefix.as_release_1_0_left_it()
    for _ in range(2):
        prefix.prune("tf-2.22")
    assert sorted(path.name for path in prefix.path.glob("envs/*")) == ["tf-2.21", "tf-2.22"]


def test_the_installer_that_a_change_of_driver_brought_stays_until_that_takes_it_back(prefix):
    part = StorePart(str(prefix.path), "download-580-0123456789", "local")
    part.install({"kind": "download", "version": "580", "needs": []}, [], {}, run, Route())
    assert "A change of driver may still need" in said(prefix.prune())
    assert (part.take_back(), prefix.parts()) == (True, [])
