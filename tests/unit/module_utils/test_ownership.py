import os

import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._ownership import alterable_by_others, reachable

STRANGER = 54321
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


@pytest.fixture
def program(tmp_path):
    (tmp_path / "bin").mkdir(mode=0o755)
    (tmp_path / "bin/nvcc").touch(mode=0o755)
    return tmp_path / "bin/nvcc"


def test_a_closed_path_is_not_alterable(program):
    assert alterable_by_others(str(program)) is None


def test_a_path_that_is_not_there_is_judged_by_its_parents(program):
    assert alterable_by_others(str(program.parent / "new/deeper")) is None
    program.parent.chmod(0o777)
    assert alterable_by_others(str(program.parent / "new/deeper")) == str(program.parent)


@as_root
@pytest.mark.parametrize("name", ["bin", "bin/nvcc"])
def test_an_owner_other_than_root_can_alter(tmp_path, program, name):
    os.chown(str(tmp_path / name), STRANGER, -1)
    assert alterable_by_others(str(program)) == str(tmp_path / name)


@as_root
def test_a_sticky_folder_guards_its_entries_but_not_itself(program):
    program.parent.chmod(0o1777)
    assert alterable_by_others(str(program)) is None
    assert alterable_by_others(str(program.parent)) == str(program.parent)


def test_every_link_on_the_way_counts(tmp_path, program):
    (tmp_path / "open").mkdir()
    (tmp_path / "open").chmod(0o777)
    (tmp_path / "open/hop").symlink_to("../bin")
    (tmp_path / "first").symlink_to(tmp_path / "open/hop/nvcc")
    assert alterable_by_others(str(tmp_path / "first")) == str(tmp_path / "open")


def test_a_loop_of_links_ends(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    assert alterable_by_others(str(tmp_path / "loop")) is None


def test_a_closed_folder_keeps_all_but_its_owner_and_root_out(program):
    program.parent.chmod(0o700)
    assert [reachable(str(program), uid, []) for uid in (STRANGER, os.geteuid(), 0)] == [False, True, True]
    assert reachable("/usr/bin/env", STRANGER, [])
