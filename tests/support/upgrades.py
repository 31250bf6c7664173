"""A host that is upgraded back and forth between two versions of the profile `lab`, while someone uses it."""

import os
import signal
import threading
from contextlib import contextmanager, suppress

import psutil
from support.scenario import connect, run_playbook, start_playbook, written

PREFIX = "/opt/gpulab"
# Small enough to install many times. What the user runs prints the version that it got.
COMPILER = (
    {version: {"name": "lab", "cuda": "10.1", "toolkit": "runtime", "gcc": version} for version in ("7", "8")},
    "cd $(mktemp -d); echo 'int cudaGetLastError(); int main() { cudaGetLastError(); return 0; }' > main.c;"
    "gcc main.c -L$CUDA_HOME/lib64 -lcudart -Wl,--allow-shlib-undefined; ./a.out; gcc -dumpversion | cut -d. -f1",
)
TENSORFLOW = (
    {version: {"name": "lab", "tensorflow": "1.15", "python": version} for version in ("3.7", "3.6")},
    "python -c 'import sys, tensorflow as tf; assert tf.Session().run(tf.add(2, 3)) == 5; print(sys.version[:3])'",
)


class Lab:
    def __init__(self, name, kind):
        self.name, self.host = name, connect(name)
        self.profiles, self._work = kind
        self.old, self.new = self.profiles
        self._first_processes = self._processes()

    def use(self):
        script = f". {PREFIX}/envs/lab/bin/activate; {self._work}"
        return self.host.check_output("setpriv --reuid researcher --regid researcher --clear-groups sh -ec %s", script)

    def run(self, playbook="site", *arguments, version=None, **variables):
        profile = self.profiles[version or self.new]
        return run_playbook(playbook, "--limit", self.name, *arguments, gpulab_profile=profile, **variables)

    def start(self, **variables):
        return start_playbook("site", "--limit", self.name, gpulab_profile=self.profiles[self.new], **variables)

    def kill(self, playbook):
        """As a power cut would: the controller's processes, and all that they started on the host."""
        for pid in _family(playbook.pid):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        playbook.communicate()
        while started := self._processes() - self._first_processes:
            self.host.run(f"kill -KILL {' '.join(started)}")

    def converge(self, *arguments, **variables):
        done = self.run("site", *arguments, **variables)
        assert done.returncode == 0, done.stdout
        entry = written("report")[self.name]
        assert (entry["outcome"], entry["drift"], entry["verification"]["ok"]) == ("ok", [], True)
        assert self.use() == self.new
        return done

    def turn_round(self):
        """What was installed last is now the old version, and the other is not on the host."""
        done = self.run("prune")
        assert done.returncode == 0, done.stdout
        self.old, self.new = self.new, self.old

    @contextmanager
    def in_use(self):
        """Fails if the profile ever does not work while the block runs."""
        stop, failures = threading.Event(), []

        def keep_using():
            while not stop.wait(5):
                try:
                    self.use()
                except AssertionError as failure:
                    failures.append(failure)

        user = threading.Thread(target=keep_using)
        user.start()
        try:
            yield
        finally:
            stop.set()
            user.join()
        assert failures == []

    def _processes(self):
        """All but the user's, and the asking itself."""
        rows = [row.split(None, 3) for row in self.host.check_output("ps -eo pid=,user:16=,stat=,args=").splitlines()]
        harmless = ("setpriv", "pid=,user", "runc")
        return {
            pid
            for pid, user, state, command in rows
            if user != "researcher" and "Z" not in state and not any(word in command for word in harmless)
        }


def _family(pid):
    """Ansible's workers have sessions of their own, so a signal to the group would miss them."""
    parent = psutil.Process(pid)
    parent.suspend()
    return [pid, *(child.pid for child in parent.children(recursive=True))]
