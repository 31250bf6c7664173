"""One named profile, installed for real on this machine, and an ordinary user who works with it.

`make days-work` names the profile and the folder. Profiles take turns in one prefix, so a CUDA is installed once.
"""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from ctypes.util import find_library
from dataclasses import dataclass
from pathlib import Path

import pytest
from ansible_collections.gpulab.stack.plugins.plugin_utils._catalog.catalog import Catalog
from harness.pythons import install_from_conda_forge
from support.checkout import REPOSITORY, run

NOBODY = 65534
AS_ORDINARY_USER = ("setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups") if os.getuid() == 0 else ()


@dataclass
class Profile:
    name: str
    folder: Path
    report: dict

    @property
    def release(self):
        return tuple(map(int, self.name.removeprefix("tf-").split(".")))

    @property
    def python(self):
        return self.folder / "bin/python"

    @property
    def has_nvcc(self):
        return (self.folder / "bin/nvcc").exists()


@dataclass
class Researcher:
    home: Path
    profile: Profile
    environment: dict

    def start(self, *argv, **streams):
        command = [*AS_ORDINARY_USER, *map(str, argv)]
        return subprocess.Popen(
            command, cwd=self.home, env=self.environment, stdin=subprocess.DEVNULL, text=True, **streams
        )

    def run(self, *argv):
        with self.start(*argv, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            output, errors = process.communicate()
        assert process.returncode == 0, output + errors
        return output

    def activated(self, script):
        return self.run("bash", "-ec", f"source {shlex.quote(str(self.profile.folder / 'bin/activate'))}\n{script}")


@pytest.fixture(scope="session")
def profile():
    name, folder = os.environ["DAYS_WORK_PROFILE"], Path(os.environ["DAYS_WORK_FOLDER"])
    variables = {f"gpulab_{place}": str(folder / place) for place in ("prefix", "cache_dir", "report_dir")}
    variables.update(gpulab_profile=name, tensorflow_build_jupyter_kernel=True)
    playbook = ("ansible-playbook", "-i", "inventories/local", "-e", json.dumps(variables))
    try:
        run(*playbook, "site.yml", cwd=REPOSITORY)
    finally:
        shutil.rmtree(folder / "cache_dir/files", ignore_errors=True)  # The downloads would come to 30 GB.
    report = json.loads((folder / "report_dir/report.json").read_text())["hosts"]["localhost"]
    run(*playbook, "prune.yml", cwd=REPOSITORY)
    return Profile(name, folder / "prefix/envs" / name, report)


@pytest.fixture(scope="session")
def researcher(profile):
    with tempfile.TemporaryDirectory(prefix="researcher-") as home:
        if AS_ORDINARY_USER:
            os.chown(home, NOBODY, NOBODY)
        environment = {"HOME": home, "PATH": "/usr/bin:/bin"}
        if Catalog().tensorflow(profile.name.removeprefix("tf-")).get("links_driver") and not find_library("cuda"):
            # This wheel cannot be imported without the driver's library. NVIDIA's own will do, with no GPU behind it.
            install_from_conda_forge(Path(home, "driver"), "cuda-compat-impl")
            environment["LD_LIBRARY_PATH"] = str(next(Path(home).glob("driver/**/libcuda.so.1")).parent)
        yield Researcher(Path(home), profile, environment)
