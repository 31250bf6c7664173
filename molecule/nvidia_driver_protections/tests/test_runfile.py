from support.driver_hosts import loaded, role, runfile, unchanged

testinfra_hosts = ["ansible://runfile"]


def test_a_runfile_that_does_not_build_is_rolled_back(host, tmp_path):
    assert role(host, **runfile(host, "580.126.20", tmp_path)).rc == 0
    with unchanged(host):
        run = role(host, **runfile(host, "595.58.03", tmp_path))
    assert (run.rc != 0, loaded(host)) == (True, "580.126.20")
    assert "does not support this kernel" in run.text
    assert host.check_output("find /usr/src /usr/lib/x86_64-linux-gnu /var/lib/dkms -name '*595*'") == ""
    assert host.check_output("dkms status").startswith("nvidia/580.126.20")
