# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

import os
import platform
import shutil
import subprocess
from dataclasses import replace

import pytest
from ansible_collections.gpulab.stack.plugins.plugin_utils._bootstrap.host import (
    BareHost,
    obstacles,
    read_survey,
    survey_command,
)
from ansible_collections.gpulab.stack.plugins.plugin_utils._catalog.catalog import Catalog
from support.checkout import REPOSITORY

OFFER = Catalog().section("bootstrap")
TRUSTY = BareHost(prefix="/opt/gpulab", arch="x86_64", glibc="2.19", free_mb=2048)


@pytest.mark.parametrize("name", ["gpulab", "my lab/gpu", "it's $(false) `false`"])
def test_the_survey_takes_a_prefix_as_text_and_creates_nothing(tmp_path, monkeypatch, name):
    monkeypatch.setenv("HOME", str(tmp_path))
    host = read_survey(subprocess.check_output(["sh", "-c", survey_command(f"~/{name}/")], text=True))
    assert (host.prefix, host.arch, host.glibc) == (f"{tmp_path}/{name}", platform.machine(), platform.libc_ver()[1])
    assert host.free_mb > 0
    assert not list(tmp_path.iterdir())


def test_a_login_banner_and_a_terminals_line_ends_are_passed_over():
    output = (
        "Welcome\r\nno new mail gpulab-prefix:/opt/gpulab\r\ngpulab-arch:x86_64\r\ngpulab-libc:glibc 2.19\r\n"
        "gpulab-disk:my server:/home 9000000 7000000 2000000  78% /opt\r\n"
    )
    assert read_survey(output) == TRUSTY


def test_a_survey_that_did_not_run_gives_no_host():
    assert read_survey("sudo: a password is required\n") is None


@pytest.mark.parametrize("change", [{}, {"glibc": "2.17"}, {"free_mb": None}])
def test_hosts_as_old_as_ubuntu_14_04_can_have_the_python(change):
    assert obstacles(replace(TRUSTY, **change), OFFER) == []


@pytest.mark.parametrize(
    ("change", "cause", "variable"),
    [
        ({"glibc": "2.9"}, "has 2.9", "ansible_python_interpreter"),
        ({"glibc": None}, "has none", "ansible_python_interpreter"),
        ({"arch": "i686"}, "is i686", "ansible_python_interpreter"),
        ({"free_mb": 0}, "has 0 MB", "gpulab_prefix"),
    ],
)
def test_an_obstacle_names_its_cause_and_a_remedy(change, cause, variable):
    [problem] = obstacles(replace(TRUSTY, **change), OFFER)
    assert cause in problem.message
    assert variable in problem.remedy


def refusals(prefix):
    host = read_survey(subprocess.check_output(["sh", "-c", survey_command(str(prefix))], text=True))
    return [problem.message for problem in obstacles(replace(host, free_mb=None), OFFER)]


def test_a_link_to_a_folder_of_the_systems_is_refused(tmp_path):
    (tmp_path / "prefix").symlink_to("/var")
    assert "that is /var" in refusals(tmp_path / "prefix")[0]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root asks who else can write")
@pytest.mark.parametrize("opened", ["", "prefix", "prefix/bootstrap"])
def test_root_puts_no_python_where_a_user_could_change_it(tmp_path, opened):
    (tmp_path / "prefix/bootstrap").mkdir(parents=True)
    assert refusals(tmp_path / "prefix") == []
    (tmp_path / opened).chmod(0o777)
    assert f"can change {tmp_path / opened}," in refusals(tmp_path / "prefix")[0]


def test_the_installer_leaves_a_folder_that_it_did_not_make(tmp_path):
    (tmp_path / "bootstrap/conda").mkdir(parents=True)
    script = shutil.copy(REPOSITORY / "plugins/plugin_utils/_bootstrap/install.sh", tmp_path)
    (tmp_path / "SHA256SUMS").write_text(subprocess.check_output(["sha256sum", script], text=True))
    done = subprocess.run(["sh", script, tmp_path / "bootstrap"], capture_output=True, text=True)
    assert ("did not make it" in done.stderr, (tmp_path / "bootstrap/conda").exists()) == (True, True)
