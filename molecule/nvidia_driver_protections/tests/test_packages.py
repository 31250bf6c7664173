"""These run in order on a host that begins with no driver."""

import contextlib

import pytest
from support.driver_hosts import end_job, loaded, role, start_job, switch_on, unchanged

testinfra_hosts = ["ansible://packages"]
OLD, NEW = "535.183.01", "580.126.20"
PARAMETER = "NVreg_EnableGpuFirmware=0"


@contextlib.contextmanager
def busy(host):
    """A job holds the GPU, and neither it, the modules nor the persistence daemon may be disturbed."""
    start_job(host)
    undisturbed = "cat /run/stand-in/events; systemctl show -p InvocationID -p ActiveState training nvidia-persistenced"
    before = host.run(undisturbed).stdout
    try:
        yield
        assert host.run(undisturbed).stdout == before
    finally:
        end_job(host)


def test_a_busy_host_is_not_rebooted_though_a_reboot_is_needed_and_permitted(host):
    host.check_output("mkdir /sys/module/nouveau")
    with busy(host):
        run = role(host, branch="535", skip_reboot=False)
    assert run.rc == 0
    assert "reboot_pending: nouveau has the GPU until the next boot. The GPU is in use by sleep" in run.text


def test_the_driver_loads_once_nouveau_has_gone(host):
    host.check_output("rmdir /sys/module/nouveau")
    assert (role(host).rc, loaded(host)) == (0, OLD)


@pytest.mark.parametrize("change", [{"branch": "580"}, {"state": "absent"}], ids=["upgrade", "removal"])
def test_a_busy_gpus_driver_is_not_touched(host, change):
    with unchanged(host), busy(host):
        run = role(host, **change)
    assert (run.rc, run.changed) == (0, 0)
    assert "deferred: The GPU is in use by sleep (pid" in run.text


def test_a_driver_that_loads_only_in_part_is_rolled_back_with_its_parameters(host):
    with unchanged(host), switch_on(host, "will-not-load", f"nvidia_uvm {NEW}"):
        run = role(host, branch="580", module_params=PARAMETER)
    assert f"load nvidia {NEW}" in host.check_output("cat /run/stand-in/events")
    assert (run.rc != 0, loaded(host)) == (True, OLD)
    assert "The host is back as it was" in run.text
