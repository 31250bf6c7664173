import subprocess

import pytest


@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_a_program_named_deactivate_is_not_run_and_a_function_is(prefix, tmp_path, shell):
    prefix.apply("cuda-12.6")
    (tmp_path / "deactivate").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "deactivate").chmod(0o755)
    activate, path = f". {prefix.path}/envs/cuda-12.6/bin/activate", f"{tmp_path}:/usr/bin:/bin"
    script = f"{activate}; {activate}; deactivate; echo $PATH $VIRTUAL_ENV"
    said = subprocess.check_output([shell, "-euc", script], env={"PATH": path, "VIRTUAL_ENV": "/theirs"}, text=True)
    assert said.split() == [path, "/theirs"]
