"""Real processes, with stand-ins for configure and Bazel."""

import os
import pathlib
import shutil
import signal
import ssl
import tarfile
import tempfile

import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._accounts import acting_as
from ansible_collections.gpulab.stack.plugins.module_utils._source_build import detached, workspace
from ansible_collections.gpulab.stack.plugins.module_utils._source_build.detached import (
    DetachedBuild,
    account_for,
)
from ansible_collections.gpulab.stack.plugins.module_utils._source_build.tree import BuildError

SECRETS = {
    "environment": {"https_proxy": "http://lab:s3cret@proxy"},
    "bazelrc": "",
    "downloader_config": "",
    "certificates": "",
}
CONFIGURE = """
echo configured >> "$SHARED/calls"
read -r -p 'A question that has no variable: ' answer
echo "build --action_env TF_CUDA_VERSION=\\"${answer:-$TAKEN}\\"" > .tf_configure.bazelrc
"""
BAZEL = """#!/bin/sh
echo "bazel as $(id -u)" >> "$SHARED/calls"
echo '[1,200 / 3,400] Compiling'
until [ -e "$SHARED/open" ]; do sleep 0.05; done
[ ! -e "$SHARED/broken" ] || { echo "ERROR: no route to $https_proxy"; echo FAILED; exit 1; }
mkdir -p house read-only/inner && chmod 555 read-only && cp configure house/tensorflow.whl
"""


class Bench:
    def __init__(self, folder):
        self.folder, root = folder, str(folder / "builds")
        (folder / "sources").mkdir()
        (folder / "top").mkdir()
        (folder / "top/configure").write_text(CONFIGURE)
        with tarfile.open(str(folder / "sources/source"), "w:gz") as archive:
            archive.add(str(folder / "top"), "top")
        (folder / "bazel").write_text(BAZEL)
        (folder / "bazel").chmod(0o755)
        self.account = account_for("nobody", root)
        self.build = DetachedBuild(root, "key")
        self.job = {
            "configuration": "first",
            "series": "2.16",
            "workspace": root + "/workspace",
            "keep_cache": True,
            "sources": str(folder / "sources"),
            "bazel": str(folder / "bazel"),
            "edits": [],
            "needs_ar": False,
            "public_certificates": str(folder / "public.pem"),
            "driver_stub": "",
            "environment": {"PATH": "/usr/bin:/bin", "SHARED": str(folder), "TAKEN": "12.6"},
            "written": {".tf_configure.bazelrc": {"TF_CUDA_VERSION": "12.6"}},
            "probes": [["test", "-s", "probe.cu"]],
            "arguments": [],
            "packager": None,
            "wheel_house": "house",
        }

    def start(self, certificates="", **changes):
        with acting_as(self.account):
            return self.build.start(dict(self.job, **changes), dict(SECRETS, certificates=certificates), self.account)

    def until(self, reached):
        with acting_as(self.account):
            status = self.build.wait(0)
            while status["state"] == "running" and not reached(status):
                status = self.build.wait(0.05)
        return status

    def finish(self):
        (self.folder / "open").touch()
        return self.until(lambda status: False)

    def calls(self):
        return [line.split()[0] for line in (self.folder / "calls").read_text().splitlines()]


@pytest.fixture
def bench(monkeypatch):
    """Not under pytest's folder, which no other account can enter."""
    monkeypatch.setattr(detached, "_SECONDS_BETWEEN_LOOKS", 0.02)
    folder = pathlib.Path(tempfile.mkdtemp())
    folder.chmod(0o777)
    made = Bench(folder)
    yield made
    made.finish()
    for parent, _folders, _files in os.walk(str(folder)):
        os.chmod(parent, 0o700)
    shutil.rmtree(str(folder))


def test_a_running_build_is_rejoined_shows_its_progress_and_is_not_roots(bench):
    assert bench.start()
    assert bench.until(lambda status: status["progress"])["progress"] == "1,200 / 3,400"
    assert not bench.start()
    status = bench.finish()
    assert not bench.start()
    assert pathlib.Path(status["wheel"]["path"]).read_text() == CONFIGURE
    assert bench.calls() == ["configured", "bazel"]
    assert "bazel as 0" not in (bench.folder / "calls").read_text()


def test_a_killed_build_is_started_again_without_configure(bench):
    bench.start()
    os.killpg(bench.until(lambda status: status["progress"])["pid"], signal.SIGKILL)
    assert bench.until(lambda status: False)["state"] == "interrupted"
    assert bench.start()
    assert bench.finish()["state"] == "done"
    assert bench.calls() == ["configured", "bazel", "bazel"]


def test_a_failure_keeps_the_workspace_and_a_change_configures_again(bench):
    (bench.folder / "broken").touch()
    bench.start(keep_cache=False)
    status = bench.finish()
    assert (status["stage"], status["evidence"]) == ("compiling", "ERROR: no route to http://proxy")
    assert os.path.isdir(bench.job["workspace"])
    (bench.folder / "broken").unlink()
    bench.start(keep_cache=False, configuration="second")
    assert bench.finish()["state"] == "done"
    assert bench.calls() == ["configured", "bazel"] * 2
    assert not os.path.exists(bench.job["workspace"])


def test_a_default_that_configure_took_silently_stops_the_build(bench):
    bench.start(environment=dict(bench.job["environment"], TAKEN="11"))
    assert "given TF_CUDA_VERSION=12.6, but wrote TF_CUDA_VERSION=11" in bench.finish()["error"]
    assert bench.calls() == ["configured"]


def test_a_compiler_that_fails_the_probe_stops_the_build_before_anything_else(bench):
    bench.start(probes=[["sh", "-c", "echo 'host_config.h:132:2: error: #error -- unsupported GNU version!'; exit 1"]])
    status = bench.finish()
    assert status["stage"] == "compiling a probe"
    assert "unsupported GNU version" in status["evidence"]
    assert not (bench.folder / "calls").exists()


def test_a_host_without_the_archiver_that_the_toolchain_names_is_told_so_at_once(bench, monkeypatch):
    monkeypatch.setattr(workspace, "SYSTEM_AR", str(bench.folder / "ar"))
    bench.start(needs_ar=True)
    assert "package binutils" in bench.finish()["error"]
    assert not (bench.folder / "calls").exists()
    (bench.folder / "ar").touch()
    bench.start(needs_ar=True)
    assert bench.finish()["state"] == "done"


def test_edits_follow_the_users_patches_and_pass_over_what_is_not_there(bench):
    patch = "--- /dev/null\n+++ b/tool.py\n@@ -0,0 +1 @@\n+run('patchelf', 'patchelf')\n"
    (bench.folder / "sources/001.patch").write_text(patch)
    edits = [
        {"file": "tool.py", "find": "'(patchelf)'", "replace": r"'/tools/\1'"},
        {"file": "tool.py", "find": "mended upstream", "replace": "never"},
        {"file": "moved.py", "find": "anything", "replace": "never"},
    ]
    bench.start(edits=edits)
    assert bench.finish()["state"] == "done"
    tree = pathlib.Path(bench.job["workspace"], "source")
    assert (tree / "tool.py").read_text() == "run('/tools/patchelf', '/tools/patchelf')\n"
    assert not (tree / "moved.py").exists()


def test_a_labs_certificate_joins_the_public_ones_for_bazel_and_for_pip(bench):
    lab, public = (ssl.DER_cert_to_PEM_cert(name) for name in (b"the lab's CA", b"a public CA"))
    (bench.folder / "public.pem").write_text(public)
    (bench.folder / "bazel").write_text(BAZEL + 'echo "$@" > "$SHARED/options"; cp "$PIP_CERT" "$SHARED/pip.pem"\n')
    bench.start(certificates="\ufeffA comment\r\n" + lab.replace("\n", "\r\n").rstrip())
    assert bench.finish()["state"] == "done"
    assert lab in (bench.folder / "pip.pem").read_text()
    assert public in (bench.folder / "pip.pem").read_text()
    startup = (bench.folder / "options").read_text().partition(" build")[0].split()
    (store,) = (option.partition(".trustStore=")[2] for option in startup if ".trustStore=" in option)
    assert b"the lab's CA" in pathlib.Path(store).read_bytes()
    assert b"a public CA" in pathlib.Path(store).read_bytes()


def test_an_empty_header_is_there_for_the_build_and_nothing_stays_of_the_workspace(bench):
    probes = [["test", "-f", "../include/crypt.h"]]
    bench.start(ssl.DER_cert_to_PEM_cert(b"a CA"), empty_headers=["crypt.h"], probes=probes, keep_cache=False)
    assert bench.finish()["state"] == "done"
    assert not os.path.exists(bench.job["workspace"])


def test_a_wheel_that_was_damaged_before_it_was_fetched_is_built_again(bench):
    bench.start()
    pathlib.Path(bench.finish()["wheel"]["path"]).write_text("rot")
    assert bench.start()


@pytest.mark.skipif(os.geteuid() != 0, reason="only root could build as root")
@pytest.mark.parametrize("user", ["", "root"])
def test_root_will_not_build_as_itself(tmp_path, user):
    with pytest.raises(BuildError, match="not built as root"):
        account_for(user, str(tmp_path))


def test_the_log_holds_no_password_that_a_program_repeats(bench):
    (bench.folder / "broken").touch()
    bench.start()
    assert "no route to http://proxy\n" in pathlib.Path(bench.finish()["log"]).read_text()
