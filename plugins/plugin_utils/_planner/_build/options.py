# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The variables of the role tensorflow_build: read, checked and given their defaults."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement

from ....module_utils._credentials import HIDDEN, holds_credentials, quotable, without_credentials
from ..._model import Problem
from ..settings import is_set

ROLE = "tensorflow_build"
_BOOLEANS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
# Bazel and the configure scripts split paths at spaces and commas.
_FOLDER = r"/[\w./@+-]*"
# A variable's or an option's name that says that its value is a secret.
_SECRET_NAME = re.compile(r"(?i)((?:token|password|passwd|secret|api_?key|access_key|(?:remote|bes)\w*_header)=).+")


@dataclass(frozen=True)
class EnvironmentOptions:
    packages: Mapping[str | None, tuple[str, ...]]  # by profile; None stands for every profile
    jupyter_kernel: bool
    tested_versions: bool

    def packages_of(self, profile: str) -> tuple[str, ...]:
        return self.packages.get(profile, self.packages.get(None, ()))


@dataclass(frozen=True)
class Customisation:
    """What makes a wheel differ from a plain build of the release."""

    tree: Path | None = None
    repository: str = ""
    ref: str = ""
    patches: tuple[Path, ...] = ()
    targets: tuple[str, ...] = ()
    bazel_flags: tuple[str, ...] = ()
    environment: tuple[tuple[str, str], ...] = ()
    private: tuple[str, ...] = ()  # the flags and variables that hold a secret, without it


@dataclass(frozen=True)
class BuilderOptions:
    cpu_flags: tuple[str, ...]
    builder: str
    user: str
    folder: str
    jobs: int | None
    memory_mb: int | None
    keep_cache: bool
    # Those that are set, by the keys of the catalog's fetch_options. The private ones may hold a password.
    fetch: Mapping[str, Any]
    private_fetch: Mapping[str, Any]


class OptionReader:
    """A bad value is listed among the problems, and its default stands in so that the others are found too."""

    def __init__(self, variables: Mapping[str, Any], problems: list[Problem]) -> None:
        self._variables = variables
        self._problems = problems

    def environment(self) -> EnvironmentOptions:
        given = self._value("packages")
        by_profile = {str(name): given[name] for name in given} if isinstance(given, Mapping) else {None: given}
        packages = {profile: self._requirements(listed) for profile, listed in by_profile.items()}
        versions = self._matching("package_versions", "(?i)tested|newest|latest", "tested or newest").lower()
        return EnvironmentOptions(packages, self._flag("jupyter_kernel"), versions in ("", "tested"))

    def customisation(self) -> Customisation:
        sources = [f"{ROLE}_{name}" for name in ("file", "tree", "ref") if self._text(name)]
        if len(sources) > 1:
            self._refuse(f"{' and '.join(sources)} each name the source to build.", "Keep one of them.")
        if self._text("repository") and not self._text("ref"):
            self._refuse(f"{ROLE}_repository is set without {ROLE}_ref.", f"Set {ROLE}_ref to a tag or a commit.")
        flags, environment = self._bazel_flags(), self._environment()
        return Customisation(
            tree=self._tree(),
            repository=self._repository(),
            ref=self._matching("ref", r"\w[\w./+-]*", "a tag, or the 40 digits of a commit"),
            patches=self._patches(),
            targets=self._words("targets", r"(@[\w@.~+-]*)?//\S*", "labels such as //tensorflow/core:framework"),
            bazel_flags=tuple(flag for flag in flags if not _is_secret(flag)),
            environment=tuple(pair for pair in environment if not _is_secret("=".join(pair))),
            private=tuple(_hidden(word) for word in (*flags, *map("=".join, environment)) if _is_secret(word)),
        )

    def builder(self) -> BuilderOptions:
        quiet = OptionReader(self._variables, [])  # `customisation` reports what is wrong with these two.
        fetch = {
            "distdir": self._matching("distdir", _FOLDER, "an absolute path on the builder, with no spaces"),
            "repository_cache": self._matching("repository_cache", _FOLDER, "an absolute path with no spaces"),
            "offline": self._flag("offline"),
        }
        private_fetch: dict[str, Any] = {
            "downloader_config": self._directives(),
            "remote_cache": self._matching("remote_cache", r"(https?|grpcs?)://\S+", "an http or grpc address"),
        }
        private_fetch |= {
            "bazel_flags": [flag for flag in quiet._bazel_flags() if _is_secret(flag)],
            "environment": dict(pair for pair in quiet._environment() if _is_secret("=".join(pair))),
        }
        return BuilderOptions(
            cpu_flags=self._words("cpu_flags", r"-[\w=.,+-]+", "compiler options such as -mavx2"),
            builder=self._text("builder"),
            user=self._matching("user", r"\w[\w.@-]*", "the name of an account"),
            folder=self._matching("dir", _FOLDER, "an absolute path of letters, digits and . / @ + - _"),
            jobs=self._count("jobs"),
            memory_mb=self._count("memory_mb"),
            keep_cache=self._flag("keep_cache"),
            fetch={name: value for name, value in fetch.items() if value},
            private_fetch={name: value for name, value in private_fetch.items() if value},
        )

    def _value(self, name: str) -> Any:
        value = self._variables.get(f"{ROLE}_{name}")
        return value if is_set(value) else None

    def _text(self, name: str) -> str:
        return "" if self._value(name) is None else str(self._value(name)).strip()

    def _refuse(self, message: str, remedy: str) -> None:
        self._problems.append(Problem("bad_setting", without_credentials(message), remedy))

    def _matching(self, name: str, pattern: str, expected: str) -> str:
        text = self._text(name)
        if text and not re.fullmatch(pattern, text, re.ASCII):
            self._refuse(f"{ROLE}_{name} is '{quotable(text)}'.", f"Set {ROLE}_{name} to {expected}.")
            return ""
        return text

    def _flag(self, name: str) -> bool:
        return _BOOLEANS.get(self._matching(name, f"(?i){'|'.join(_BOOLEANS)}", "true or false").lower(), False)

    def _count(self, name: str) -> int | None:
        text = self._matching(name, r"[1-9]\d{0,8}", "a whole number above 0")
        return int(text) if text else None

    def _words(self, name: str, pattern: str, expected: str) -> tuple[str, ...]:
        """A list, or text as it would be typed in a shell."""
        value = self._value(name)
        try:
            words = shlex.split(value) if isinstance(value, str) else _as_list(value)
        except ValueError:
            words = [None]
        if all(isinstance(word, str) and re.fullmatch(pattern, word) for word in words):
            return tuple(words)
        self._refuse(
            f"{ROLE}_{name} is {_hidden(quotable(repr(value)))}.", f"Set {ROLE}_{name} to a list of {expected}."
        )
        return ()

    def _bazel_flags(self) -> list[str]:
        """A secret that follows its option as a word of its own is joined to it, so that the two stay together."""
        flags: list[str] = []
        for word in self._words("bazel_flags", r"(?s).+", "Bazel's options"):
            is_value = flags and re.fullmatch(r"--\w+", flags[-1]) and not word.startswith("-")
            flags.append(f"{flags.pop()}={word}" if is_value and _is_secret(f"{flags[-1]}={word}") else word)
        return flags

    def _requirements(self, listed: Any) -> tuple[str, ...]:
        requirements = []
        for item in _as_list(listed):
            try:
                requirement = Requirement(str(item))
            except InvalidRequirement:
                requirement = None
            if requirement and not requirement.url:
                requirements.append(str(requirement))
            else:
                self._refuse(
                    f"{ROLE}_packages holds '{quotable(item)}', which is not a package of the index.",
                    "Write one requirement in each item, as in pandas or scipy==1.13.1.",
                )
        return tuple(sorted(set(requirements)))

    def _environment(self) -> tuple[tuple[str, str], ...]:
        given = self._value("environment") or {}
        if isinstance(given, Mapping) and all(
            re.fullmatch(r"[A-Za-z_]\w*", str(name), re.ASCII) and isinstance(value, str | int | float)
            for name, value in given.items()
        ):
            # configure takes 1 and 0 for yes and no.
            return tuple(sorted((name, str(int(v) if isinstance(v, bool) else v)) for name, v in given.items()))
        self._refuse(f"{ROLE}_environment is not a mapping of names to text.", 'Write it as {TF_NEED_GCP: "1"}.')
        return ()

    def _directives(self) -> str:
        lines = [line for item in _as_list(self._value("downloader_config")) for line in str(item).splitlines()]
        for number, line in enumerate(lines, 1):
            if not re.fullmatch(r"\s*(#.*|(allow|block)\s+\S+|rewrite\s+\S+\s+\S+|all_blocked_message\s.+)?\s*", line):
                self._refuse(
                    f"Line {number} of {ROLE}_downloader_config is not a directive.",
                    "Write 'allow HOST', 'block HOST' or 'rewrite PATTERN REPLACEMENT' on each line.",
                )
        return "".join(f"{line}\n" for line in lines)

    def _repository(self) -> str:
        repository = self._matching("repository", r"[^\s-].*", "the address or path of a git repository")
        is_ssh_user = re.fullmatch(r"(git\+)?ssh://[\w.-]+@[^@?]*", repository)
        if (holds_credentials(repository) and not is_ssh_user) or re.match(r"[^/@]*:[^/].*@", repository):
            self._refuse(
                f"{ROLE}_repository holds credentials, which would be recorded with the wheel.",
                "Leave them to git's credential helper on the controller, or put them in gpulab_mirrors.",
            )
            return ""
        return repository if ":" in repository or not repository else str(_on_controller(repository))

    def _tree(self) -> Path | None:
        tree = _on_controller(self._text("tree")) if self._text("tree") else None
        if tree and not (tree / "configure").is_file():
            self._refuse(
                f"{ROLE}_tree is {tree}, where the controller has no file named configure.",
                f"Set {ROLE}_tree to the top folder of TensorFlow's source, on the controller.",
            )
            return None
        return tree

    def _patches(self) -> tuple[Path, ...]:
        patches = tuple(_on_controller(str(item)) for item in _as_list(self._value("patches")))
        if missing := [str(patch) for patch in patches if not patch.is_file()]:
            self._refuse(
                f"{ROLE}_patches names {', '.join(missing)}, which the controller lacks.",
                "Give each patch's path on the controller, as in {{ inventory_dir }}/patches/fix.patch.",
            )
            return ()
        return patches


def _as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def _on_controller(path: str) -> Path:
    """An address names no file here, and is about to be quoted in a refusal."""
    return Path(os.path.abspath(os.path.expanduser(quotable(path) if "://" in path else path)))


def _is_secret(word: str) -> bool:
    return _hidden(word) != word


def _hidden(word: str) -> str:
    return _SECRET_NAME.sub(rf"\1{HIDDEN}", without_credentials(word))
