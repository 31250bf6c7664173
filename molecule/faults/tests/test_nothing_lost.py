import pytest
from support.scenario import folder, written
from support.upgrades import PREFIX


def parts(lab):
    return set(lab.host.file(f"{PREFIX}/store").listdir())


@pytest.mark.parametrize("lab", ["trainer"], indirect=True)
def test_a_replacement_that_fails_verification_is_not_published(lab):
    assert lab.run(tf_verify_matrix_product={"left": [[2]], "right": [[3]], "expected": [[7]]}).returncode != 0
    assert [problem["code"] for problem in written("report")["trainer"]["problems"]] == ["verification"]
    assert lab.use() == lab.old
    lab.converge()


def test_going_back_needs_no_download(lab):
    lab.converge()
    lab.old, lab.new = lab.new, lab.old
    empty = folder() / "empty-cache"
    assert "installing" not in lab.converge(gpulab_cache_dir=str(empty)).stdout
    assert not (empty / "files").exists()


def test_prune_shows_first_and_spares_a_running_job(lab):
    job = f". {PREFIX}/envs/lab/bin/activate; sleep 600 >/dev/null 2>&1 & echo $!"
    pid = lab.host.check_output("sh -c %s", job)
    lab.converge()
    before = parts(lab)
    assert f"pid {pid}" in lab.run("prune").stdout
    assert parts(lab) == before

    lab.host.check_output(f"kill {pid}")
    assert f"remove {PREFIX}/store/gcc-{lab.old}" in lab.run("prune", "--check").stdout
    assert parts(lab) == before
    assert lab.run("prune").returncode == 0
    assert sorted(name.partition("-")[0] for name in before - parts(lab)) == ["gcc", "shell"]


def test_a_deleted_library_is_noticed_and_repaired(lab):
    lab.converge()
    lab.host.check_output(f"rm $(realpath {PREFIX}/cuda/10.1/lib64/libcufft.so.10)")
    assert "reinstall CUDA" in lab.converge().stdout
    assert lab.host.run(f"test -e {PREFIX}/cuda/10.1/lib64/libcufft.so.10").rc == 0


def test_a_prefix_with_a_space_is_refused_up_front(server):
    assert "the compilers' own scripts break on its ' '" in server.run(gpulab_prefix="/opt/gpu lab").stdout
    assert not server.host.file("/opt/gpu lab").exists


def test_a_prefix_that_an_ordinary_user_could_alter_is_refused(server):
    assert "users other than root can change" in server.run(gpulab_prefix="/home/researcher/stack").stdout
    assert not server.host.file("/home/researcher/stack").exists
