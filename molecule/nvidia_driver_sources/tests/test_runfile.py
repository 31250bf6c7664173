"""These run in order on a host with no driver."""

from support.driver_hosts import driver_packages, from_nvidia, loaded, role, runfile

testinfra_hosts = ["ansible://runfile"]


def test_the_runfile_installs_with_dkms_and_is_not_kept(host, tmp_path):
    assert role(host, **runfile(host, "580.126.20", tmp_path)).rc == 0
    assert loaded(host) == "580.126.20"
    assert {"--dkms", "--no-opengl-files"} <= set(host.check_output("cat /var/log/nvidia-installer.log").split())
    assert host.check_output("systemctl is-active nvidia-persistenced") == "active"
    assert host.check_output("find /opt -name '*.run'") == ""


def test_a_driver_from_another_source_is_replaced_only_when_told_to(host):
    assert "Set nvidia_driver_replace to true" in role(host, **from_nvidia(host)).text
    assert role(host, replace=True, **from_nvidia(host)).rc == 0
    assert (loaded(host), host.file("/usr/bin/nvidia-uninstall").exists) == ("580.126.20", False)
    assert "nvidia-kernel-open-dkms" in driver_packages(host)
