# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The stages of one build, from the source archive to the wheel. They run detached, and never as root."""

import contextlib
import glob
import os
import re
import shlex
import shutil
import ssl
import subprocess
import threading
import time
from typing import IO, Any, Callable, List, Mapping, Optional, Sequence

from .._archives import unpack
from .._credentials import HIDDEN, SHORTEST_SECRET, without_credentials
from .._files import write_atomically
from . import trust
from .layout import DOWNLOADER_CONFIG, HEADERS, KEPT, KEY_STORE, PEM, remove_tree, remove_workspace
from .tree import BuildError, check_configuration, check_source, edit

PROBE = "probe.cu"
STAGE_MARK = "==> "
SYSTEM_AR = "/usr/bin/ar"
_PROBE_SOURCE = "__global__ void probe(float *x) { *x = 1; }\n"
# configure before 1.2 downloads every dependency. One that asks a question again and again must still end.
_SECONDS_TO_CONFIGURE = 4 * 3600
_SECONDS_FOR_LAST_WORDS = 10
_INHERITED = ("http_proxy", "https_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")


class Workspace:
    def __init__(self, job: Mapping[str, Any], secrets: Mapping[str, Any], log: IO[str]) -> None:
        self._job, self._secrets, self._log = job, secrets, log
        self._tree = self._path("source")
        self._environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        if secrets["certificates"]:
            self._environment.update(dict.fromkeys(trust.VARIABLES, self._path(PEM)))
        self._environment.update(secrets["environment"], HOME=self._path("home"), TMPDIR=self._path("tmp"))
        self._environment.update(job["environment"], USER=job["account"])

    def build(self, output: str, report: Callable[[str], None]) -> Optional[str]:
        """Leave the wheel in `output` and return its name, or None where other targets were asked for."""

        def begin(stage: str) -> None:
            report(stage)
            self._say(STAGE_MARK + stage)

        begin("compiling a probe")
        if self._job["needs_ar"] and not os.path.exists(SYSTEM_AR):
            raise BuildError(
                f"this TensorFlow's toolchain runs {SYSTEM_AR}, which the host lacks. Have the package binutils "
                "installed there, or name a host that has it in tensorflow_build_builder"
            )
        self._furnish()
        for argv in self._job["probes"]:
            self._run(argv, cwd=self._path("tmp"))
        if self._is_configured():
            self._say("The source, its patches and the answers are as they were, so configure is not run again.")
        else:
            begin("unpacking")
            self._unpack()
            begin("configuring")
            self._run(["bash", "./configure"], timeout=_SECONDS_TO_CONFIGURE)
            check_configuration(self._tree, self._job["written"])
            write_atomically(self._path("configured"), self._job["configuration"])
        begin("compiling")
        self._run([self._path("bin/bazel"), "build", *self._job["arguments"]])
        wheel = None
        if self._job["packager"] or self._job["wheel_house"]:
            begin("packaging")
            wheel = self._package(output)
        if self._job["keep_cache"]:
            write_atomically(self._path(KEPT), "")
        else:
            remove_workspace(self._job["workspace"])
        return wheel

    def _path(self, name: str) -> str:
        return os.path.join(self._job["workspace"], name)

    def _say(self, text: str) -> None:
        self._log.write(f"{time.strftime('[%Y-%m-%d %H:%M:%S]')} {text}\n")
        self._log.flush()

    def _run(self, argv: Sequence[str], cwd: Optional[str] = None, timeout: Optional[int] = None) -> None:
        self._say("$ " + " ".join(map(shlex.quote, argv)))
        name = os.path.basename(argv[-1] if argv[0] == "bash" else argv[0])
        process = subprocess.Popen(
            argv,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=cwd or self._tree,
            env=self._environment,
        )
        copier = threading.Thread(target=self._copy_to_log, args=(process.stdout,), daemon=True)
        copier.start()
        try:
            status = process.wait(timeout)
        except subprocess.TimeoutExpired:
            process.kill()
            raise BuildError(f"{name} did not finish within {timeout} s") from None
        copier.join(_SECONDS_FOR_LAST_WORDS)  # A process that it left behind may keep the pipe open.
        if status:
            ending = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
            raise BuildError(f"{name} {ending}", in_log=True)

    def _copy_to_log(self, output: IO[bytes]) -> None:
        """Bazel and pip repeat the addresses that they were given, and scripts print their environment."""
        values = self._secrets["environment"].values()
        addresses = re.findall(r"\w+://[^\s']+", " ".join([*values, self._secrets["bazelrc"]]))
        tokens = [value for value in values if "://" not in value and len(value) >= SHORTEST_SECRET]
        with output:
            for line in output:
                text = without_credentials(line.decode(errors="replace"), addresses)
                for token in tokens:
                    text = text.replace(token, HIDDEN)
                self._log.write(text)
                self._log.flush()

    def _furnish(self) -> None:
        remove_tree(self._path(KEPT))
        for folder in ("tmp", "stubs"):
            remove_tree(self._path(folder))
            os.makedirs(self._path(folder))
        write_atomically(self._path(f"tmp/{PROBE}"), _PROBE_SOURCE)
        for header in self._job.get("empty_headers", ()):
            write_atomically(self._path(f"{HEADERS}/{header}"), "")
        write_atomically(self._path("home/.bazelrc"), self._secrets["bazelrc"], 0o600)
        write_atomically(self._path(DOWNLOADER_CONFIG), self._secrets["downloader_config"], 0o600)
        if os.path.exists(self._job["driver_stub"]):
            os.symlink(self._job["driver_stub"], self._path("stubs/libcuda.so.1"))
        # configure runs Bazel too. With --batch no server stays behind, and stopping the build stops all of it.
        startup = ["--batch", f"--output_user_root={self._path('bazel')}"]
        if self._secrets["certificates"]:
            startup += self._trust()
        bazel, options = shlex.quote(self._job["bazel"]), " ".join(map(shlex.quote, startup))
        script = f'[ "$1" != --version ] || exec {bazel} "$@"\nexec {bazel} {options} "$@"'
        write_atomically(self._path("bin/bazel"), f"#!/bin/sh\n{script}\n", 0o755)

    def _trust(self) -> List[str]:
        """Write the certificates, and return the options that give them to Bazel."""
        bundles = [*trust.SYSTEM_BUNDLES, self._job["public_certificates"]]
        certificates = trust.certificates_in(self._secrets["certificates"], bundles)
        write_atomically(self._path(PEM), "".join(map(ssl.DER_cert_to_PEM_cert, certificates)))
        write_atomically(self._path(KEY_STORE), trust.java_key_store(certificates))
        settings = {"": self._path(KEY_STORE), "Type": "JKS", "Password": trust.JAVA_PASSWORD}
        return [f"--host_jvm_args=-Djavax.net.ssl.trustStore{name}={value}" for name, value in settings.items()]

    def _is_configured(self) -> bool:
        with contextlib.suppress(FileNotFoundError), open(self._path("configured"), encoding="utf-8") as stream:
            return stream.read() == self._job["configuration"] and os.path.isdir(self._tree)
        return False

    def _unpack(self) -> None:
        """Anew for each configuration, as old configure scripts edit the tree. Bazel's cache goes by contents."""
        write_atomically(self._path("configured"), "")
        remove_tree(self._tree)
        unpacked = self._path("tmp/unpacked")
        unpack(os.path.join(self._job["sources"], "source"), unpacked)
        scripts = _matches(unpacked, "configure") or _matches(unpacked, "*/configure")
        if len(scripts) != 1:
            raise BuildError("the source has no configure script in its top folder, so it is not TensorFlow's")
        os.rename(os.path.dirname(scripts[0]), self._tree)
        for patch in _matches(self._job["sources"], "*.patch"):
            self._run(["patch", "--strip=1", "--batch", "--forward", "--no-backup-if-mismatch", f"--input={patch}"])
        check_source(self._tree, self._job["series"])
        for each in self._job["edits"]:
            count = edit(self._tree, each["file"], each["find"], each["replace"])
            self._say(f"Edited {count} places in {each['file']}." if count else f"{each['file']} needs no edit.")

    def _package(self, output: str) -> str:
        if self._job["packager"]:
            folder = self._path("tmp/wheels")
            self._run([os.path.join(self._tree, self._job["packager"]), folder])
        else:
            folder = os.path.join(self._tree, self._job["wheel_house"])
        wheels = _matches(folder, "*.whl")
        if not wheels:
            raise BuildError(f"the build left no wheel in {folder}")
        newest = max(wheels, key=os.path.getmtime)
        shutil.copyfile(newest, os.path.join(output, os.path.basename(newest)))
        return os.path.basename(newest)


def _matches(folder: str, pattern: str) -> List[str]:
    return sorted(glob.glob(os.path.join(glob.escape(folder), pattern)))
