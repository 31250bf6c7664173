"""These run in order, after test_packages.py has given the host a driver."""

import json

from support.driver_hosts import driver_packages, loaded, playbook, role

testinfra_hosts = ["ansible://packages"]
MODULE_FILE = "/etc/modprobe.d/lab.conf"
DROP_INS = "/etc/systemd/system/nvidia-persistenced.service.d"
OWN = {MODULE_FILE: "options nvidia NVreg_EnableMSI=0", f"{DROP_INS}/.notes": "Ask Ada"}


def test_root_runs_no_program_from_the_login_users_path(host, tmp_path):
    for path, text in OWN.items():
        host.check_output("echo %s > %s", text, path)
    host.check_output("install -D -o researcher /bin/false /home/researcher/bin/rmmod")
    play = {
        "hosts": "packages",
        "gather_facts": False,
        "environment": {"PATH": "/home/researcher/bin:/usr/sbin:/usr/bin"},
        "roles": ["gpulab.stack.nvidia_driver"],
    }
    (tmp_path / "own.yml").write_text(json.dumps([play]))
    parameters = {"nvidia_driver_module_file": MODULE_FILE, "nvidia_driver_module_params": "NVreg_EnableMSI=1"}
    run = playbook(tmp_path / "own.yml", **parameters)
    assert (run.rc, "will not unload" in run.text) == (0, False)
    assert host.file(MODULE_FILE).contains("NVreg_EnableMSI=1")


def test_absent_leaves_all_that_is_someone_elses_and_nothing_of_ours(host):
    assert role(host, state="absent").rc == 0
    assert (driver_packages(host), loaded(host)) == ({}, None)
    assert {path: host.check_output("cat %s", path) for path in OWN} == OWN
    assert host.check_output("find /etc /opt /var/lib /var/cache -name '*gpulab*'") == ""
