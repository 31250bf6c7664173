"""A build with the real Bazel, clang, gcc and CUDA that the roles install. The tree is a stand-in."""

import os
import shutil
import ssl
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import trustme
from support.checkout import REPOSITORY
from support.faulty_server import FaultyServer
from support.local_host import LocalHost

PLAY = {"roles": ["gpulab.stack.bazel", "gpulab.stack.tensorflow_build"]}
PROFILE = {"tensorflow": "2.19", "build": "source", "compiler": "clang", "compute_capabilities": ["8.6"]}


@pytest.fixture(scope="module")
def host():
    """Not under pytest's folder, which the build's account cannot enter."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o755)
    make = REPOSITORY / "tests/stand_ins/tensorflow/make.py"
    subprocess.run([sys.executable, make, "tree", "2.19.1", folder / "tree"], check=True)
    yield LocalHost(
        folder,
        gpulab_profile=PROFILE,
        tensorflow_build_tree=str(folder / "tree"),
        tensorflow_build_targets=["@download//file"],
        tensorflow_build_jobs=1,
        **({"tensorflow_build_user": "nobody"} if os.geteuid() == 0 else {}),
    )
    subprocess.run(["chmod", "-R", "u+w", folder], check=True)
    shutil.rmtree(folder)


def test_clang_passes_the_probe_and_bazel_trusts_a_server_only_with_the_labs_certificate(host):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(host.folder / "ca.pem")
    with FaultyServer(lambda path: b"data that only a download brings\n", context) as server:
        workspace = host.folder / "tree/WORKSPACE"
        workspace.write_text(workspace.read_text().replace("https://downloads.invalid", server.url))
        # Nothing but that server is asked for anything.
        confined = {"tensorflow_build_downloader_config": ["allow 127.0.0.1"]}

        untrusting = host.attempt(PLAY, "--skip-tags=tf_verify", **confined)
        assert "failed while compiling: bazel exited" in untrusting.output
        assert "Set `gpulab_ca_file`" in untrusting.output
        assert server.requests == []

        host.run(PLAY, "--skip-tags=tf_verify", gpulab_ca_file=str(host.folder / "ca.pem"), **confined)
        assert [path for path, _headers in server.requests] == ["/data.txt"]
