"""What a profile's nvcc hands to NVIDIA's."""

import subprocess

import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._store.layout import write_files

SKIP = "-D_AVX512BF16INTRIN_H_INCLUDED"


@pytest.fixture
def nvcc(prefix, tmp_path):
    prefix.apply("tf-2.22")
    (cuda,) = prefix.path.glob("store/cuda-*")
    write_files(cuda, {"conda/bin/nvcc": '#!/bin/sh\nprintf "%s\\n" "$@" $INCLUDES $LIBRARIES\n'})
    write_files(prefix.part("gcc/12"), {"bin/gcc": "#!/bin/sh\necho 12.4.0\n"})
    write_files(tmp_path, {"other/gcc": "#!/bin/sh\necho 13\n"})
    program = prefix.path / "envs/tf-2.22/bin/nvcc"
    return lambda *argv: subprocess.check_output([program, *argv], env={}, cwd=tmp_path, text=True).splitlines()


def test_the_users_arguments_come_first_and_then_the_profiles_folders(prefix, nvcc):
    cudnn, (headers,) = prefix.part("cudnn/9.10.2-cuda12.6"), prefix.path.glob("store/cudaheaders-*")
    given = nvcc("my file.cu", "-DA='$b'")
    assert given[:2] == ["my file.cu", "-DA='$b'"]
    assert {f"-I{cudnn}/include", f"-L{cudnn}/lib", f"-rpath={cudnn}/lib", f"-I{headers}/include"} <= set(given)


def test_a_program_names_no_folder_that_a_new_tool_would_replace(nvcc):
    assert [argument for argument in nvcc("a.cu") if "/store/toolkit-" in argument] == []


@pytest.mark.parametrize("argv", [(), ("-ccbin", "gcc")])
def test_headers_that_nvcc_cannot_read_are_skipped(nvcc, argv):
    assert SKIP in nvcc("a.cu", *argv)


@pytest.mark.parametrize("argv", [("-ccbin", "other/gcc"), ("-ccbin=other",), ("--compiler-bindir=other/gcc",)])
def test_another_compiler_keeps_its_headers(nvcc, argv):
    assert SKIP not in nvcc("a.cu", *argv)
