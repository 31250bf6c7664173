"""Nothing is removed or overwritten that the collection cannot show it made."""

import os
import random
import shutil

import pytest
from support.real_prefix import LIBRARY, RealPrefix, said
from support.scatter import Scatter

OLD, NEW = ({"name": "lab", "tensorflow": series} for series in ("2.15", "2.22"))
PROFILES = (OLD, NEW, "tf-2.21", "cuda-12.8", {"name": "small", "cuda": "10.1", "toolkit": "runtime"})


@pytest.mark.parametrize("seed", range(12))
def test_what_others_put_in_a_prefix_outlasts_any_order_of_runs(tmp_path, seed):
    chance, prefix = random.Random(seed), RealPrefix(tmp_path / "prefix")
    scatter = Scatter(prefix.path, tmp_path / "elsewhere", chance)
    runs = (
        *[prefix.apply] * 3,
        *[prefix.prune] * 2,
        lambda profile: prefix.prune(),
        lambda profile: prefix.apply(profile, role=chance.choice(["cuda_toolkit", "tensorflow_build"])),
        lambda profile: (
            prefix.plan(profile, gpulab_state="absent")["ok"] and prefix.apply(profile, gpulab_state="absent")
        ),
    )
    for _ in range(12):
        scatter.more(4)
        chance.choice(runs)(chance.choice(PROFILES))
        assert scatter.changes() == []
    prefix.uninstall()
    assert scatter.changes() == []
    scatter.withdraw_links()
    prefix.uninstall()
    assert (scatter.changes(), prefix.parts(), scatter.files_of_others()) == ([], [], [])


@pytest.mark.parametrize("name", ["cache", "store"])
def test_a_folder_that_is_a_link_to_a_users_own_is_used_and_not_emptied(prefix, tmp_path, name):
    (tmp_path / "theirs/data").mkdir(parents=True)
    prefix.path.mkdir()
    (prefix.path / name).symlink_to(tmp_path / "theirs")
    prefix.apply(OLD)
    prefix.apply(NEW)
    prefix.prune(NEW)
    assert prefix.kinds().count("env") == 1
    prefix.uninstall()
    assert [path.name for path in (tmp_path / "theirs").iterdir()] == ["data"]


def test_a_users_folder_with_the_name_of_a_wanted_part_is_passed_over(prefix):
    name = prefix.plan(NEW)["work"]["cudnn"][0]["details"]["name"]
    (prefix.path / "store" / name / "results").mkdir(parents=True)
    prefix.apply(NEW)
    assert name in said(prefix.prune(NEW))
    assert (prefix.path / "store" / name / "results").is_dir()
    assert f"{name}+2" in prefix.parts()


@pytest.mark.parametrize("suffix", [".bak", "+7"])
def test_a_users_copy_of_a_part_is_not_a_part(prefix, suffix):
    prefix.apply(NEW)
    copy = shutil.copytree(prefix.part("envs/lab"), f"{prefix.part('envs/lab')}{suffix}", symlinks=True)
    prefix.uninstall()
    assert os.path.exists(os.path.join(copy, LIBRARY))


@pytest.mark.parametrize("released", [False, True])
def test_a_file_put_inside_a_part_stays_and_is_named(prefix, released):
    prefix.apply(OLD)
    if released:
        prefix.as_release_1_0_left_it()
    old = prefix.part("envs/lab")
    (old / "payload/model.h5").write_text("weights")
    prefix.apply(NEW)
    assert "payload/model.h5" in said(prefix.prune(NEW))
    assert [path.name for path in old.rglob("*")] == ["payload", "model.h5"]


def test_a_part_with_no_list_of_its_files_is_left(prefix):
    prefix.apply(OLD)
    prefix.as_release_1_0_left_it()
    old = prefix.part("envs/lab")
    (old / ".gpulab-part.json").write_text("{")
    prefix.apply(NEW)
    assert "has lost the list of its files" in said(prefix.prune(NEW))
    assert (old / LIBRARY).exists()


@pytest.mark.parametrize("target", ["{store}", "lab", "{prefix}/envs/lab", "{store}/bin"])
def test_a_users_link_stays_with_what_it_leads_to(prefix, target):
    prefix.apply(OLD)
    (prefix.path / "envs/mine").symlink_to(target.format(store=prefix.part("envs/lab"), prefix=prefix.path))
    prefix.apply("tf-2.22")
    assert "envs/mine leads to" in said(prefix.prune("tf-2.22"))
    assert (prefix.path / "envs/mine").exists()


@pytest.mark.parametrize("path", ["envs", "store", "cache", "state"])
def test_a_file_in_the_way_is_refused_by_name(prefix, path):
    prefix.path.mkdir()
    (prefix.path / path).write_text("mine")
    assert f"{prefix.path / path} is not a folder" in prefix.plan(NEW)["conflicts"][0]["message"]


def test_a_users_link_at_a_wanted_name_is_not_replaced(prefix):
    (prefix.path / "envs").mkdir(parents=True)
    (prefix.path / "envs/lab").symlink_to(prefix.path / "my-venv")
    assert [conflict["code"] for conflict in prefix.plan(NEW)["conflicts"]] == ["path_taken"]


@pytest.fixture
def with_pandas(prefix):
    prefix.apply(OLD)
    packages = next(prefix.part("envs/lab").glob("lib/*/site-packages"))
    (packages / "pandas-2.2.3.dist-info").mkdir()
    (packages / "pandas.py").write_text("by hand")
    return packages


def test_packages_added_by_hand_are_named_before_and_after_an_upgrade_and_never_pruned(prefix, with_pandas):
    assert said(prefix.plan(OLD)) == ""
    assert "pandas 2.2.3" in said(prefix.apply(NEW))
    assert "pandas 2.2.3" in said(prefix.plan(NEW))
    assert "pandas 2.2.3" in said(prefix.prune(NEW))
    assert (with_pandas.parents[2] / "bin/python").exists()


def test_packages_added_by_hand_are_named_when_they_broke_the_environment(prefix, with_pandas):
    shutil.rmtree(with_pandas / "numpy-2.0.dist-info")
    assert "pandas 2.2.3" in said(prefix.plan(OLD))


def test_packages_added_by_hand_stay_after_absent(prefix, with_pandas):
    assert "pandas 2.2.3" in said(prefix.apply(OLD, gpulab_state="absent"))
    assert ((with_pandas / "pandas.py").read_text(), prefix.parts()) == ("by hand", [])
