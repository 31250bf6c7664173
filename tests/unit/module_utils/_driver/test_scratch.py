import os
import shutil

from ansible_collections.gpulab.stack.plugins.module_utils._driver.scratch import scratch_folder


def abandoned(parent, name):
    """As a power cut leaves one: whole, and with no process."""
    with scratch_folder(str(parent), pretend=False) as folder:
        return shutil.copytree(folder, str(parent / name))


def test_the_next_change_removes_an_abandoned_folder_and_check_mode_does_not(tmp_path):
    former = abandoned(tmp_path, "gpulab-driver-former")
    with scratch_folder(str(tmp_path), pretend=True):
        assert os.path.exists(former)
    with scratch_folder(str(tmp_path), pretend=False):
        assert not os.path.exists(former)
    assert os.listdir(str(tmp_path)) == []


def test_a_folder_in_use_a_like_named_one_and_a_link_are_left(tmp_path):
    (tmp_path / "gpulab-driver-link").symlink_to(abandoned(tmp_path, "kept"))
    (tmp_path / "gpulab-driver-notes").mkdir()
    with scratch_folder(str(tmp_path), pretend=False):
        before = set(tmp_path.glob("**/*"))
        with scratch_folder(str(tmp_path), pretend=False):
            assert before < set(tmp_path.glob("**/*"))
