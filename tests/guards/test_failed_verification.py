"""No link moves unless the verification has passed. The new part is a stand-in cuDNN, which installs and is bad."""

import hashlib

import pytest
from support.archives import tar
from support.checkout import run
from support.local_host import SMALL_PROFILE, LocalHost

HEADER = b"#define CUDNN_MAJOR 7\n#define CUDNN_MINOR 6\n#define CUDNN_PATCHLEVEL 5\n"
SOUND = "long cudnnGetVersion(void) { return 7605; }"
UNLOADABLE = f"{SOUND} extern int missing; int *needed = &missing;"


def cudnn(folder, source):
    """The variables that ask for a cuDNN with this C source."""
    (folder / "cudnn.c").write_text(source)
    run("gcc", "-shared", "-fPIC", "-Wl,-soname,libcudnn.so.7", "-o", "library", "cudnn.c", cwd=folder)
    archive, library = folder / "cudnn.tar.xz", (folder / "library").read_bytes()
    # Unlike gzip, xz stores no time, so the controller's cache does not gain a file at every run.
    tar(archive, {"cuda/include/cudnn.h": HEADER, "cuda/lib64/libcudnn.so.7.6.5": library}, "xz")
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    return {"cudnn_version": "7.6.5", "cudnn_file": str(archive), "cudnn_checksum": checksum}


@pytest.fixture(scope="module")
def host(new_folder):
    host = LocalHost(new_folder("verified"), gpulab_profile=SMALL_PROFILE)
    host.run("site", **cudnn(host.folder, SOUND))
    return host


def test_site_yml_moves_no_link_and_reports_the_failure(host, tmp_path):
    links = host.links()
    done = host.attempt("site", **cudnn(tmp_path, UNLOADABLE))
    assert host.links() == links
    assert done.rc != 0
    assert [problem["code"] for problem in host.report()["problems"]] == ["verification"]


@pytest.mark.parametrize("role", ["cudnn", "tensorflow_build"])
def test_a_role_alone_moves_no_link_and_fails_the_play(host, tmp_path, role):
    links = host.links()
    done = host.attempt({"roles": [f"gpulab.stack.{role}"]}, **cudnn(tmp_path, UNLOADABLE))
    assert host.links() == links
    assert done.rc != 0
    assert "libcudnn.so.7 does not load" in done.output


def test_no_link_moves_when_the_verification_gives_no_answer(host, tmp_path):
    links = host.links()
    done = host.attempt("site", ansible_connection="lost_in_verification", **cudnn(tmp_path, UNLOADABLE))
    assert "Connection to the stand-in host closed" in done.output
    assert host.links() == links


def test_the_links_move_to_a_replacement_that_passes(host, tmp_path):
    links = host.links()
    host.run("site", **cudnn(tmp_path, f"{SOUND} int rebuilt;"))
    assert {link for link, part in host.links().items() if links[link] != part} == {"cudnn/7.6.5-cuda10.0", "envs/lab"}
