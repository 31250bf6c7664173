"""Ansible packs, sends and compiles all that a module imports, on every run of a converged host too."""

import subprocess
import sys
from pathlib import Path

COLLECTIONS = Path(__file__).parents[3] / "collections"
PLUGINS = "ansible_collections.gpulab.stack.plugins"


def test_the_probe_carries_no_code_that_downloads_installs_or_builds():
    program = f"import sys, {PLUGINS}.modules.gpu_facts; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-B", "-c", program], cwd=COLLECTIONS, text=True).split()
    ours = {name.removeprefix(f"{PLUGINS}.module_utils.") for name in imported}
    assert "_probe.host" in ours
    assert not ours & {"_http", "_archives", "_packages.manager", "_source_build.workspace"}
