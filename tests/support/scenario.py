"""For scenario tests that run a playbook of their own, or read what one wrote."""

import json
import os
import subprocess
from pathlib import Path

import testinfra


def folder():
    return Path(os.environ["MOLECULE_EPHEMERAL_DIRECTORY"])


def connect(name):
    """One host, for a test that is not run on each."""
    return testinfra.get_host(f"ansible://{name}", ansible_inventory=str(folder() / "inventory"))


def playbook_command(name, *arguments, **variables):
    """`name` is one of the collection's playbooks, or the path of a file."""
    playbook = str(name) if str(name).endswith(".yml") else f"gpulab.stack.{name}"
    return ["ansible-playbook", "-i", str(folder() / "inventory"), playbook, "-e", json.dumps(variables), *arguments]


def run_playbook(name, *arguments, checkout=None, **variables):
    """`checkout` is another copy of the project, whose collection is then the one that runs."""
    options = _captured()
    if checkout:
        options["env"]["ANSIBLE_COLLECTIONS_PATH"] = str(checkout / "collections")
    return subprocess.run(playbook_command(name, *arguments, **variables), check=False, **options)


def start_playbook(name, *arguments, **variables):
    """In a session of its own, so that it can be interrupted. Its output can be read as it comes."""
    return subprocess.Popen(playbook_command(name, *arguments, **variables), start_new_session=True, **_captured())


def _captured():
    plain = {**os.environ, "ANSIBLE_FORCE_COLOR": "0", "ANSIBLE_NOCOLOR": "1", "PYTHONUNBUFFERED": "1"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return {"env": plain, "text": True, **pipes}


def written(name):
    """The hosts in plan.json or report.json."""
    return json.loads((folder() / "reports" / f"{name}.json").read_text())["hosts"]


def reported(host):
    """What report.json says of a testinfra host."""
    return written("report")[host.backend.get_hostname()]
