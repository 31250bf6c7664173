import json

import pytest
from support.real_prefix import said

OLD, NEW = ({"name": "lab", "tensorflow": series} for series in ("2.15", "2.22"))


@pytest.fixture(params=["today", "release 1.0"])
def upgraded(request, prefix):
    prefix.apply(OLD)
    prefix.apply(NEW)
    if request.param != "today":
        prefix.as_release_1_0_left_it()
    return prefix


def test_prune_leaves_what_a_fresh_install_would_have(upgraded):
    upgraded.prune(NEW)
    assert upgraded.kinds() == ["cuda", "cudaheaders", "cudnn", "env", "gcc", "python", "toolkit"]
    assert [path.name for path in upgraded.path.glob("cuda/*")] == ["12.6"]
    assert upgraded.plan(NEW, "prune")["idle"]


@pytest.mark.parametrize(("state", "left"), [("absent", []), ("present", ["gcc"])])
def test_prune_clears_the_store_after_absent_of_all_that_the_inventory_does_not_want(upgraded, state, left):
    upgraded.apply(NEW, gpulab_state="absent")
    upgraded.prune(NEW, gpulab_state=state)
    assert (upgraded.kinds(), len(list(upgraded.path.glob("store/*")))) == (left, len(left))


def test_uninstall_leaves_nothing(upgraded):
    upgraded.apply(role="bazel", bazel_version="7.7.1")
    upgraded.uninstall()
    assert not upgraded.path.exists()
    assert upgraded.uninstall()["steps"] == []


def test_a_host_that_roles_set_up_is_pruned_with_no_profile(prefix):
    for profile in (OLD, NEW):
        prefix.apply(profile, role="tensorflow_build")
    prefix.prune()
    assert prefix.kinds() == ["cuda", "cudaheaders", "cudnn", "env", "gcc", "python", "toolkit"]
    assert prefix.plan(NEW, role="tensorflow_build")["steps"] == []


def test_what_a_role_alone_asked_for_is_no_former_profile(prefix):
    prefix.apply("tf-2.15")
    alone = (
        {"role": "tensorflow_build", "tensorflow_build_version": "2.19"},
        {"role": "cuda_toolkit", "profile": "tf-2.15"},
    )
    for request in alone:
        prefix.apply(**request)
    prefix.apply(NEW)
    prefix.prune(NEW)
    assert not (prefix.path / "envs/tf-2.15").exists()
    assert [prefix.plan(**request)["steps"] for request in alone] == [[], []]


def test_prune_with_no_profile_keeps_every_published_profile(prefix):
    prefix.apply("tf-2.15")
    prefix.apply("tf-2.22")
    assert prefix.plan(None, "prune")["steps"] == []


def test_prune_keeps_the_working_stack_until_its_replacement_is_installed(prefix):
    prefix.apply("tf-2.15")
    plan = prefix.plan("tf-2.22", "prune")
    assert (plan["steps"], "Run site.yml first" in said(plan)) == ([], True)


def test_a_former_profile_of_release_1_0_is_known_by_its_usual_name(prefix):
    for profile in ("tf-2.15", {"name": "ours", "tensorflow": "2.21"}, "tf-2.22"):
        prefix.apply(profile)
    prefix.as_release_1_0_left_it()
    assert "envs/ours leads to" in said(prefix.prune("tf-2.22"))
    assert sorted(path.name for path in prefix.path.glob("envs/*")) == ["ours", "tf-2.22"]


def test_an_interrupted_install_and_an_interrupted_removal_are_cleared(prefix):
    prefix.apply(OLD)
    half_removed = prefix.part("envs/lab")
    prefix.apply(NEW)
    (half_removed / ".gpulab-part.json").unlink()
    name = "cuda-11.8.0-0123456789"
    for folder in (f"store/{name}/conda", f"cache/{name}.scratch/mamba"):
        (prefix.path / folder).mkdir(parents=True)
    (prefix.path / "cache/locks" / name).touch()
    prefix.prune(NEW)
    assert sorted(path.name for path in prefix.path.glob("store/*")) == prefix.parts()
    assert [path.name for path in prefix.path.glob("cache/*")] == ["locks"]


@pytest.fixture
def builds(prefix):
    """A failed build, and one whose wheel the controller has yet to fetch."""
    root = prefix.path / "tensorflow-builds"
    for key, state in (("aaaaaaaaaa", "failed"), ("bbbbbbbbbb", "done")):
        job = root / "jobs" / key
        job.mkdir(parents=True)
        for name in ("start.lock", "alive.lock", "build.log", *["a.whl"] * (state == "done")):
            (job / name).touch()
        (job / "status.json").write_text(json.dumps({"state": state, "wheel": {"path": str(job / "a.whl")}}))
    workspace = root / "tensorflow-2.14.1-python3.10"
    (workspace / "bazel/output").mkdir(parents=True)
    (workspace / "bazel/output").chmod(0o555)
    (workspace / "downloader.config").touch()
    (root / "turn.lock").touch()
    return root


def test_prune_clears_a_failed_build_and_keeps_a_finished_wheel(prefix, builds):
    prefix.prune({"tensorflow": "2.14", "build": "source", "compute_capabilities": ["7.5"]})
    assert sorted(path.name for path in builds.glob("*/*")) == ["bbbbbbbbbb"]


def test_prune_leaves_bazels_cache_where_it_is_asked_to_be_kept(prefix, builds):
    prefix.prune(tensorflow_build_keep_cache=True)
    assert list(builds.glob("*/bazel/output"))


def test_uninstall_clears_every_build_but_not_what_a_person_put_there(prefix, builds):
    notes = builds / "tensorflow-2.14.1-python3.10/notes.txt"
    notes.touch()
    prefix.uninstall()
    assert [path for path in prefix.path.rglob("*") if path.is_file()] == [notes]
