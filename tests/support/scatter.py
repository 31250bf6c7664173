"""Other people's files, folders and links, strewn through a prefix."""

import os
from pathlib import Path

# Plain names, and names that come close to the collection's own.
_NAMES = (
    *("data", "results", "model.h5", ".hidden", "my notes", "conda", "jobs", "source", "x.pyc", "lab-old"),
    *("cuda-12.6.3-0123456789", "env-2.22.0-abcdef0123+2", "cuda-12.6.3-0123456789.scratch", "bootstrap.backup"),
    *("gcc-12-0123456789.from-0123456789", "verified-notes.json", "running-jobs.json", "tensorflow-2.14.1-python3.10"),
)
_FOLDERS = ("", "store", "cache", "cache/locks", "state", "envs", "cuda", "gcc", "bootstrap", "tensorflow-builds")


class Scatter:
    def __init__(self, prefix, elsewhere, chance):
        self._prefix, self._elsewhere, self._chance = prefix, elsewhere, chance
        self._made = {}
        self._folder(elsewhere)
        self._file(elsewhere / "thesis.tex")

    def more(self, count):
        for _ in range(count):
            parts = sorted(marker.parent for marker in self._prefix.glob("store/*/.gpulab-part.json"))
            in_parts = [path for part in parts for path in (part, *sorted(part.iterdir())) if _is_folder(path)]
            ours = in_parts if in_parts and self._chance.random() < 0.3 else [self._prefix / name for name in _FOLDERS]
            path = self._chance.choice(ours) / self._chance.choice(_NAMES)
            if not os.path.lexists(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                self._chance.choice([self._file, self._folder, self._full_folder, self._link])(path)

    def changes(self):
        return [path for path, description in self._made.items() if _describe(path) != description]

    def withdraw_links(self):
        """A link keeps the part that it leads to."""
        for path in [path for path in self._made if path.is_symlink()]:
            path.unlink()
            del self._made[path]

    def files_of_others(self):
        """What the prefix holds that was not scattered, folders apart."""
        found = (Path(folder, name) for folder, _folders, names in os.walk(self._prefix) for name in names)
        return [path for path in found if path not in self._made]

    def _file(self, path):
        path.write_text(str(self._chance.random()))
        self._made[path] = _describe(path)

    def _folder(self, path):
        path.mkdir()
        self._made[path] = _describe(path)

    def _full_folder(self, path):
        self._folder(path)
        self._file(path / self._chance.choice(_NAMES))

    def _link(self, path):
        ours = sorted([*self._prefix.glob("store/*"), *self._prefix.glob("envs/*")])
        path.symlink_to(self._chance.choice([self._elsewhere, self._elsewhere / "thesis.tex", "nowhere", *ours[:3]]))
        self._made[path] = _describe(path)


def _is_folder(path):
    return path.is_dir() and not path.is_symlink()


def _describe(path):
    if not os.path.lexists(path):
        return None
    status = path.lstat()
    content = os.readlink(path) if path.is_symlink() else path.is_file() and (path.read_bytes(), status.st_mtime_ns)
    return status.st_ino, status.st_mode, status.st_uid, content
