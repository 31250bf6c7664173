"""The script that finds a host's Python, run by this machine's shell."""

import os
import subprocess
from types import SimpleNamespace

import pytest
from ansible_collections.gpulab.stack.plugins.plugin_utils._actions import interpreter
from support.verifying import script

STRANGER = 54321
pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


@pytest.fixture
def find(tmp_path, monkeypatch):
    """On a host with no Python of the system's."""
    monkeypatch.setattr(interpreter, "_CANDIDATES", ())
    for name in ("bootstrap/bin", "bootstrap/lib/python3.12", "tools", "real"):
        (tmp_path / name).mkdir(parents=True)
    for tool in ("find", "head", "id", "dirname", "readlink"):
        (tmp_path / "tools" / tool).symlink_to(f"/usr/bin/{tool}")
    (tmp_path / "bootstrap/lib/python3.12/json.py").touch()
    script(tmp_path / "real/python3.12", f": > {tmp_path}/ran")
    (tmp_path / "bootstrap/bin/python3").symlink_to("../../real/python3.12")

    def shell(command, sudoable):
        done = subprocess.run(["/bin/sh", "-c", command], env={"PATH": f"{tmp_path}/tools"}, capture_output=True)
        return {"stdout": done.stdout.decode()}

    connection = SimpleNamespace(transport="ssh", become=None)
    action = SimpleNamespace(_connection=connection, _low_level_execute_command=shell)
    return lambda: interpreter.find_interpreter(action, str(tmp_path))


def test_roots_own_python_in_the_prefix_is_used(find, tmp_path):
    assert find() == f"{tmp_path}/bootstrap/bin/python3"


@pytest.mark.parametrize("name", ["bootstrap", "bootstrap/lib/python3.12/json.py", "real", "real/python3.12"])
@pytest.mark.parametrize("expose", [lambda path: os.chown(path, STRANGER, -1), lambda path: path.chmod(0o777)])
def test_root_does_not_even_try_a_python_that_a_user_can_change(find, tmp_path, name, expose):
    expose(tmp_path / name)
    assert (find(), (tmp_path / "ran").exists()) == (None, False)


def test_nor_one_that_a_user_has_put_on_path(find, tmp_path):
    (tmp_path / "bootstrap/bin/python3").rename(tmp_path / "unused")
    os.chown(script(tmp_path / "tools/python3", f": > {tmp_path}/ran"), STRANGER, -1)
    assert (find(), (tmp_path / "ran").exists()) == (None, False)
