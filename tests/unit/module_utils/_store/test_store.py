import hashlib
import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._commands import run
from ansible_collections.gpulab.stack.plugins.module_utils._download import Route
from ansible_collections.gpulab.stack.plugins.module_utils._probe.managed import probe_managed
from ansible_collections.gpulab.stack.plugins.module_utils._store import marker
from ansible_collections.gpulab.stack.plugins.module_utils._store.job import InstallError
from ansible_collections.gpulab.stack.plugins.module_utils._store.store import StorePart

NAME = "cuda-1-abc"
RECIPE = {"kind": "cuda", "version": "1", "needs": [], "digest": {}, "installer": "copy", "links": {"lib/": ["*.so"]}}


@pytest.fixture
def package(tmp_path):
    path = tmp_path / "libx.so"
    path.write_bytes(b"library")
    return {"name": path.name, "sha256": hashlib.sha256(b"library").hexdigest(), "path": str(path)}


@pytest.fixture
def prefix(tmp_path):
    return tmp_path / "prefix"


def install(prefix, package, sender="one", files=None, **recipe):
    return StorePart(str(prefix), NAME, sender).install(dict(RECIPE, **recipe), [package], files or {}, run, Route())


def probed(prefix, **options):
    return probe_managed(run, str(prefix), **options)["parts"][NAME]


def test_a_part_is_installed_once_and_leaves_no_scratch(prefix, package):
    assert [install(prefix, package), install(prefix, package)] == [True, False]
    assert (prefix / "store" / NAME / "lib" / "libx.so").read_bytes() == b"library"
    assert probed(prefix)["state"] == "working"
    assert os.listdir(str(prefix / "cache")) == ["locks"]


def test_of_several_runs_at_once_exactly_one_installs(prefix, package):
    with ThreadPoolExecutor(8) as pool:
        changed = list(pool.map(lambda sender: install(prefix, package, str(sender)), range(8)))
    assert changed.count(True) == 1


def test_a_folder_that_no_install_made_is_not_overwritten(prefix, package):
    (prefix / "store" / NAME / "theirs").mkdir(parents=True)
    with pytest.raises(InstallError, match="has appeared"):
        install(prefix, package)
    assert (prefix / "store" / NAME / "theirs").exists()


def test_an_interrupted_install_is_redone(prefix, package):
    (prefix / "cache" / (NAME + ".scratch")).mkdir(parents=True)
    (prefix / "cache" / "locks").mkdir()
    (prefix / "cache" / "locks" / NAME).touch()
    (prefix / "store" / NAME / "half").mkdir(parents=True)
    assert probed(prefix)["state"] == "incomplete"
    assert install(prefix, package)
    assert not (prefix / "store" / NAME / "half").exists()


def test_a_part_that_fails_its_check_is_not_kept(prefix, package):
    with pytest.raises(InstallError, match="cannot compile"):
        install(prefix, package, files={"bin/cc": "#!/bin/sh\necho cannot compile >&2; exit 1\n"}, check=["bin/cc"])
    assert os.listdir(str(prefix / "store")) == []


def test_a_failure_on_a_disk_too_small_for_the_part_says_so(prefix, package):
    with pytest.raises(InstallError, match=r"(?s)No space left in .*Make room.*/bin/false"):
        install(prefix, package, check=["/bin/false"], installed_mb=10**12)


def test_a_package_with_another_checksum_is_not_used(prefix, package):
    with pytest.raises(InstallError, match="sha256"):
        install(prefix, dict(package, sha256="0" * 64))


@pytest.mark.parametrize("name", ["", "..", "../envs", "a/b"])
def test_a_name_cannot_leave_the_store(prefix, name):
    with pytest.raises(InstallError):
        StorePart(str(prefix), name, "one")


def test_only_what_an_interrupted_upload_lacks_is_asked_for(prefix, package):
    part = StorePart(str(prefix), NAME, "one")
    wanted = [{"name": name, "sha256": package["sha256"]} for name in ("whole", "cut", "unsent")]
    part.open_inbox(os.geteuid(), wanted)
    Path(part.inbox, "whole").write_bytes(b"library")
    Path(part.inbox, "cut").write_bytes(b"lib")
    assert part.open_inbox(os.geteuid(), wanted) == ["cut", "unsent"]


@pytest.mark.parametrize(
    ("damage", "error"),
    [
        (lambda folder: (folder / "libx.so").unlink(), "libx.so is missing"),
        (lambda folder: (folder / "libx.so").write_bytes(b""), "libx.so was changed"),
        (lambda folder: (folder / marker.NAME).write_text("{"), "its marker cannot be read"),
        (lambda folder: (folder / marker.NAME).write_text("[]"), "its marker cannot be read"),
        (lambda folder: (folder / marker.NAME).write_text('{"format": 2}'), "from a later release"),
    ],
)
def test_damage_is_named(prefix, package, damage, error):
    install(prefix, package)
    damage(prefix / "store" / NAME)
    assert probed(prefix)["state"] == "broken"
    assert error in probed(prefix)["error"]


def test_a_change_of_the_same_size_changes_the_fingerprint(prefix, package):
    install(prefix, package)
    before = probed(prefix)["fingerprint"]
    os.utime(str(prefix / "store" / NAME / "libx.so"), (1, 1))
    assert probed(prefix)["fingerprint"] != before


def test_sealing_takes_write_permission_from_others(tmp_path):
    (tmp_path / "file").write_text("")
    (tmp_path / "file").chmod(0o777)
    marker.seal(str(tmp_path), RECIPE)
    assert (tmp_path / "file").stat().st_mode & 0o777 == 0o755


@pytest.mark.parametrize(("program", "path"), [("{part}/sleep", "/bin"), ("/bin/sleep", "/usr/bin:{part}:/bin")])
def test_a_process_that_runs_from_a_part_or_has_it_on_its_path_is_named(prefix, package, program, path):
    install(prefix, package)
    part = prefix / "store" / NAME
    (part / "sleep").write_bytes(Path("/bin/sleep").read_bytes())
    (part / "sleep").chmod(0o755)
    job = subprocess.Popen([program.format(part=part), "60"], env={"PATH": path.format(part=part)})
    try:
        (user,) = probed(prefix, find_users=True)["users"]
    finally:
        job.kill()
        job.wait()
    assert user.startswith(f"sleep (pid {job.pid}, user ")


@pytest.mark.parametrize("text", ["", "{", "[]", json.dumps({"format": 1, "result": {"ok": False}})])
def test_a_damaged_verification_record_counts_as_none(prefix, text):
    path = Path(probe_managed(run, str(prefix))["verification"]["path"])
    path.parent.mkdir(parents=True)
    path.write_text(text)
    assert probe_managed(run, str(prefix))["verification"]["record"] is None


def test_a_prefix_that_others_can_write_is_noticed(prefix):
    prefix.mkdir()
    prefix.chmod(0o1777)
    assert probe_managed(run, str(prefix))["open_to_others"] == str(prefix)
