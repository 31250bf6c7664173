# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Docker's daemon: what its settings say, what it runs with, and changing either."""

import json
import os
from typing import Any, Dict, Mapping, Optional

from .._commands import SYSTEM_PATH, Runner
from .._host_files import Files
from .._packages.edits import Edits
from .._packages.model import Failure
from .._parsers.text import find

_USUAL_SETTINGS = "/etc/docker/daemon.json"
_RUNTIME = {"args": [], "path": "nvidia-container-runtime"}  # as `nvidia-ctk runtime configure` writes it
_PROGRAM_DIRS = (*SYSTEM_PATH.split(":"), "/usr/local/bin")
_TIMEOUT = 300


class Docker:
    def __init__(self, run: Runner, files: Files) -> None:
        self._run = run
        self._files = files

    def describe(self) -> Optional[Dict[str, Any]]:
        """None where there is no daemon. The settings can hold a proxy's password, so only ours are given."""
        daemon = self._files.find_program("dockerd", _PROGRAM_DIRS)
        if daemon is None:
            return None
        try:
            settings, error = self._settings(), None
        except Failure as failure:
            settings, error = {}, failure.message
        return {
            "version": find(r"version (\d{1,4}(?:\.\d{1,4}){1,2})", self._run([daemon, "--version"]).stdout),
            "file": self._settings_file,
            "error": error,
            "cdi": settings.get("features", {}).get("cdi"),
            "runtime": "nvidia" in settings.get("runtimes", {}),
            "default_runtime": settings.get("default-runtime"),
            "spec_dirs": settings.get("cdi-spec-dirs"),
            "running": bool(self._command_line),
            "live": self._live(),
        }

    def configure(self, setting: str) -> None:
        """Set `cdi` or `runtime`, or with `no_runtime` take that out. Every other key stays."""
        settings = self._settings()
        if setting == "cdi":
            settings.setdefault("features", {})["cdi"] = True
        elif setting == "runtime":
            settings.setdefault("runtimes", {}).setdefault("nvidia", _RUNTIME)
        else:
            settings.get("runtimes", {}).pop("nvidia", None)
        path = self._files.resolve(self._settings_file)
        mode = os.stat(path).st_mode & 0o777 if os.path.exists(path) else 0o644
        Edits().write(path, json.dumps(settings, indent=4, ensure_ascii=False) + "\n", mode)

    def reload(self) -> None:
        """That is enough for a runtime, and containers run on."""
        self._systemctl("reload")

    def restart_if_idle(self) -> bool:
        live = self._live()
        if live is None or live["containers"]:
            return False
        # Someone else's edit may be waiting in the file too, and the daemon would not come back.
        daemon = self._files.find_program("dockerd", _PROGRAM_DIRS)
        checked = self._run([daemon, "--validate", "--config-file", self._settings_file])
        if not checked.ok:
            message = f"Docker was not restarted, as it would refuse {self._settings_file}: {checked.error}"
            raise Failure("bad_daemon_json", message, "Correct that file, and run again.")
        self._systemctl("restart")
        return True

    @property
    def _command_line(self) -> str:
        """Empty unless the daemon runs. Asking the daemon itself would have systemd start it."""
        pid = self._files.read("/var/run/docker.pid")
        arguments = self._files.read(f"/proc/{pid}/cmdline") if pid.isdigit() else ""
        return arguments if "dockerd" in arguments else ""

    @property
    def _settings_file(self) -> str:
        return find(r"\x00--config-file[=\x00]([^\x00]+)", self._command_line) or _USUAL_SETTINGS

    def _settings(self) -> Dict[str, Any]:
        try:
            # Docker takes an empty file, and one with a byte order mark.
            settings = json.loads(self._files.read_bytes(self._settings_file).decode("utf-8-sig").strip() or "{}")
        except ValueError as error:
            raise self._unreadable(str(error)) from None
        if not isinstance(settings, dict):
            raise self._unreadable("it holds no object")
        for key in ("features", "runtimes"):
            if not isinstance(settings.get(key, {}), dict):
                raise self._unreadable(f'"{key}" is no object')
        return settings

    def _unreadable(self, why: str) -> Failure:
        return Failure("bad_daemon_json", f"{self._settings_file} cannot be parsed: {why}.", "Correct that file.")

    def _live(self) -> Optional[Mapping[str, Any]]:
        """None if the daemon does not answer."""
        client = self._files.find_program("docker", _PROGRAM_DIRS)
        if not (client and self._command_line):
            return None
        answer = self._run([client, "--host=unix:///var/run/docker.sock", "info", "--format={{json .}}"])
        info = json.loads(answer.stdout) if answer.ok else {}
        if not info.get("ServerVersion"):
            return None
        return {
            "cdi": bool(info.get("CDISpecDirs")),
            "runtime": "nvidia" in info["Runtimes"],
            "containers": info["ContainersRunning"] + info["ContainersPaused"],
        }

    def _systemctl(self, verb: str) -> None:
        completed = self._run(["systemctl", verb, "docker.service"], timeout=_TIMEOUT)
        if not completed.ok:
            raise Failure("service", f"Docker does not {verb}: {completed.error}", "See journalctl -u docker.")
