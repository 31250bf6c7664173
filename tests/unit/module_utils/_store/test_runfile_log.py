from ansible_collections.gpulab.stack.plugins.module_utils._store import cuda_runfile


def test_the_log_of_someones_own_install_is_put_back(tmp_path, monkeypatch):
    log = tmp_path / "cuda-installer.log"
    log.write_text("theirs")
    monkeypatch.setattr(cuda_runfile, "_LOG", str(log))
    with cuda_runfile._own_log():
        assert not log.exists()
        log.write_text("ours")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["theirs"]
