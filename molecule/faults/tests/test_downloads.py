"""The controller's cache lacks one real package of the upgrade, and its mirror misbehaves."""

import json
import os
import shutil
from pathlib import Path

import pytest
from support.faulty_server import FaultyServer
from support.scenario import folder

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gpulab")
PASSWORD = "correct-horse"


@pytest.fixture
def mirror(lab):
    """A stand-in for a conda mirror, serving what the usual cache holds; and the variables that use it."""
    cache = folder() / "cache"
    shutil.rmtree(cache, ignore_errors=True)
    (cache / "files").mkdir(parents=True)
    shutil.copy(CACHE / "chosen.json", cache)
    files = {file.name: file for file in CACHE.glob("files/*/*")}
    for name, file in files.items():
        if not name.startswith("gxx_impl"):
            (cache / "files" / file.parent.name).mkdir(exist_ok=True)
            (cache / "files" / file.parent.name / name).symlink_to(file)
    with FaultyServer(lambda path: files[path.rpartition("/")[2]].read_bytes()) as server:
        address = server.url.replace("://", f"://lab:{PASSWORD}@")
        yield server, {"gpulab_cache_dir": str(cache), "gpulab_mirrors": {"conda": f"{address}/conda-forge"}}


def test_passing_faults_are_overcome_in_one_run(lab, mirror):
    server, variables = mirror
    server.faults = [503, "corrupt", "truncated", "stalled"]
    lab.converge(**variables)
    assert len(server.requests) == 5
    assert [bool(headers.get("Range")) for _, headers in server.requests] == [False, False, False, True, True]


@pytest.mark.parametrize(
    ("fault", "said"), [(404, "404"), (503, "503"), ("corrupt", "its sha256 is"), ("empty", "connection closed")]
)
def test_a_lasting_fault_fails_the_host_and_keeps_its_stack(lab, mirror, fault, said):
    server, variables = mirror
    server.faults = [fault] * 10
    done = lab.run(**variables)
    assert (done.returncode != 0, lab.use()) == (True, lab.old)
    assert said in done.stdout
    assert PASSWORD not in done.stdout + "".join(file.read_text() for file in (folder() / "reports").iterdir())
    server.faults = []
    lab.converge(**variables)


def test_a_host_that_downloads_for_itself_overcomes_them_too(lab, mirror):
    server, variables = mirror
    server.faults = [503, "corrupt", "truncated"]
    assert PASSWORD not in lab.converge("-vvv", gpulab_download_on="host", **variables).stdout
    assert any("gxx_impl" in path for path, _ in server.requests)
    assert not list(Path(variables["gpulab_cache_dir"]).glob("files/*/gxx_impl*"))


def test_a_lock_file_serves_a_controller_that_cannot_choose(lab, mirror):
    """The mirror has no index. The lock file is written for the old version, which is then installed anew."""
    _, variables = mirror
    lock = {"gpulab_lock_file": str(folder() / "lab.lock")}
    (folder() / "lab.lock").unlink(missing_ok=True)
    assert "changed=0" in lab.run(version=lab.old, **lock).stdout
    lab.converge()
    lab.turn_round()
    chosen = Path(variables["gpulab_cache_dir"], "chosen.json")
    remembered = json.loads(chosen.read_text())
    remembered["requests"] = {key: r for key, r in remembered["requests"].items() if "micromamba" in str(r["request"])}
    chosen.write_text(json.dumps(remembered))
    assert f"installing gcc {lab.new}" in lab.converge(**lock, **variables).stdout
