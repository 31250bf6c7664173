"""This machine as a host in user scope, with its prefix and its reports in a folder of the test's."""

import json
import os
import re
import subprocess
import sys
from typing import NamedTuple

import testinfra

from .checkout import REPOSITORY

SMALL_PROFILE = {"name": "lab", "cuda": "10.0", "toolkit": "runtime"}


class Run(NamedTuple):
    rc: int
    output: str

    @property
    def changed(self):
        (count,) = re.findall(r"\bchanged=(\d+)", self.output)
        return int(count)


class LocalHost:
    def __init__(self, folder, **variables):
        self.folder, self.prefix = folder, folder / "prefix"
        self.shell = testinfra.get_host("local://")
        self.variables = {
            "ansible_connection": "local",
            "ansible_python_interpreter": sys.executable,
            "gpulab_scope": "user",
            "gpulab_require_gpu": False,
            "gpulab_prefix": str(self.prefix),
            "gpulab_report_dir": str(folder / "reports"),
            **variables,
        }

    def attempt(self, playbook, *arguments, checkout=REPOSITORY, **variables):
        """`playbook` is the name of one of the collection's, or a play of the user's own."""
        inventory, own = self.folder / "hosts.json", self.folder / "own.yml"
        inventory.write_text(json.dumps({"all": {"hosts": {"server": {**self.variables, **variables}}}}))
        if isinstance(playbook, dict):
            own.write_text(json.dumps([{"hosts": "all", "gather_facts": False, **playbook}]))
        environment = {name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")}
        environment["ANSIBLE_COLLECTIONS_PATH"] = str(checkout / "collections")
        environment["ANSIBLE_CONNECTION_PLUGINS"] = str(REPOSITORY / "tests/stand_ins/connection")
        done = subprocess.run(
            ["ansible-playbook", "-i", inventory, own if isinstance(playbook, dict) else f"{playbook}.yml", *arguments],
            cwd=checkout,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        print(done.stdout)  # pytest shows it if the test fails.
        return Run(done.returncode, done.stdout)

    def run(self, playbook, *arguments, **variables):
        done = self.attempt(playbook, *arguments, **variables)
        assert done.rc == 0
        return done

    def report(self):
        return json.loads((self.folder / "reports/report.json").read_text())["hosts"]["server"]

    def links(self):
        """Each public link, with the name of the part that it leads to."""
        paths = (path for path in self.prefix.glob("*/*") if path.is_symlink())
        return {str(path.relative_to(self.prefix)): path.readlink().name for path in paths}

    def in_profile(self, name, script):
        return self.shell.check_output("sh -ec %s", f". {self.prefix}/envs/{name}/bin/activate; {script}")
