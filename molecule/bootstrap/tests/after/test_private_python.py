# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

import pytest
from support.scenario import reported, run_playbook

INSTALLS = {"no_python": ("/opt/gpulab", "root"), "too_old": ("/home/researcher/.local/share/gpulab", "researcher")}


@pytest.fixture
def folder(host):
    return f"{INSTALLS[host.backend.get_hostname()][0]}/bootstrap"


def test_an_ordinary_user_can_run_the_python(host, folder):
    assert host.user().name == "researcher"
    assert host.check_output("env -i %s -c 'import ssl; print(6 * 7)'", f"{folder}/bin/python3") == "42"
    assert host.file(folder).user == INSTALLS[host.backend.get_hostname()][1]


def test_it_asks_for_no_glibc_newer_than_2_17(host, folder):
    # The linker holds a newer version as text, to write into what it links.
    search = r"grep -rahoE --exclude='*-ld' 'GLIBC_2\.[0-9]+' %s %s"
    symbols = host.check_output(search, f"{folder}/conda/bin", f"{folder}/conda/lib")
    assert max(int(symbol.split(".")[1]) for symbol in symbols.split()) <= 17


def test_the_host_needed_no_tools_and_keeps_no_leftovers(host, folder):
    assert not any(host.exists(program) for program in ("curl", "wget", "bzip2", "zstd"))
    assert sorted(host.file(folder).listdir()) == ["bin", "conda"]
    assert host.run("ls -d %s/../cache/bootstrap.*", folder).stdout == ""
    assert host.check_output("find ~ -name '*.conda' -o -name micromamba") == ""


def test_site_then_provisioned_the_host(host):
    assert reported(host)["outcome"] == "ok"
    assert reported(host)["verification"]["ok"]


@pytest.mark.parametrize("damage", ["bin/python3", "conda/lib/python3.12/json"], ids=["interrupted", "broken"])
def test_an_incomplete_python_is_installed_again(host, folder, damage):
    host.check_output("sudo rm -r %s", f"{folder}/{damage}")
    done = run_playbook("bootstrap", "--limit", host.backend.get_hostname())
    assert "changed=1" in done.stdout, done.stdout
    assert host.run("%s -c 'import json'", f"{folder}/bin/python3").succeeded
