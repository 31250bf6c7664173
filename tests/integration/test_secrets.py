"""Real playbooks at -vvv, against a stand-in conda channel that wants a secret."""

import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml
from support.checkout import REPOSITORY
from support.conda_channel import CondaChannel
from support.faulty_server import FaultyServer

SPELLINGS = {
    "slash": ("http://lab:s3cret/s3cret?s3cret#@{}/main", "lab:s3cret/s3cret?s3cret#"),
    "encoded": ("http://lab:s3cret%2F%40s3cret@{}/main", "lab:s3cret/@s3cret"),
    "user": ("http://s3cret@{}/main", "s3cret:"),
    "token": ("http://{}/t/s3cret/main", None),
}


@pytest.fixture
def servers():
    channel = CondaChannel("cudatoolkit=9.2.148", "cudnn=7.6.5", "micromamba=2.0", "python=3.12")
    with ExitStack() as stack:
        yield {name: stack.enter_context(FaultyServer(channel.content, None, s[1])) for name, s in SPELLINGS.items()}


def play(playbook, folder, servers, **variables):
    """The finished process, and all that it printed and wrote."""
    out = folder / "out"
    hosts = {
        name: {
            "gpulab_mirrors": {"conda": SPELLINGS[name][0].format(server.url.removeprefix("http://"))},
            "gpulab_cache_dir": str(out / f"cache-{name}"),
            "gpulab_prefix": str(out / f"prefix-{name}"),
            "gpulab_lock_file": str(out / f"{name}.lock"),
        }
        for name, server in servers.items()
    }
    common = {"gpulab_profile": {"cuda": "9.2", "toolkit": "runtime"}, "gpulab_scope": "user"}
    common |= {"gpulab_require_gpu": False, "gpulab_report_dir": str(out / "reports"), "ansible_connection": "local"}
    (folder / "hosts.yml").write_text(yaml.safe_dump({"all": {"hosts": hosts, "vars": common}}))
    command = [Path(sys.executable).with_name("ansible-playbook"), "-vvv", "-i", folder / "hosts.yml", playbook]
    command += ["-e", json.dumps(variables)]
    done = subprocess.run(command, cwd=REPOSITORY, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    written = [path.read_bytes().decode(errors="replace") for path in out.rglob("*") if path.is_file()]
    return done, "".join([done.stdout, done.stderr, *written])


def test_each_spelling_opens_the_channel_and_stays_out_of_the_bundle(tmp_path, servers):
    described = {"gpulab_assume": {"gpus": [], "os": "debian-12"}, "gpulab_bundle": str(tmp_path / "out/lab.tar")}
    done, everything = play("bundle.yml", tmp_path, servers, **described)
    assert done.returncode == 0, done.stdout + done.stderr
    assert all("cudatoolkit" in (tmp_path / f"out/{name}.lock").read_text() for name in servers)
    assert "s3cret" not in everything


@pytest.mark.parametrize("download_on", ["controller", "host"])
def test_a_failed_download_shows_no_secret(tmp_path, servers, download_on):
    failing = {name: servers[name] for name in ("slash", "token")}
    for server in failing.values():
        server.content = lambda path, content=server.content: None if "cudatoolkit" in path else content(path)
    done, everything = play("site.yml", tmp_path, failing, gpulab_download_on=download_on)
    hosts = json.loads((tmp_path / "out/reports/report.json").read_text())["hosts"]
    assert (done.returncode, ["answered 404" in json.dumps(host) for host in hosts.values()]) == (2, [True, True])
    assert "s3cret" not in everything


def test_bundle_yml_leaves_an_unrelated_file_alone_and_downloads_nothing(tmp_path, servers):
    (tmp_path / "thesis.tar").write_text("four years")
    done, _ = play("bundle.yml", tmp_path, {"user": servers["user"]}, gpulab_bundle=str(tmp_path / "thesis.tar"))
    assert "is no bundle" in " ".join(done.stdout.split())
    assert ((tmp_path / "thesis.tar").read_text(), servers["user"].requests) == ("four years", [])
