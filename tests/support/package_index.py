"""A stand-in for a Python package index, with empty packages, served on loopback."""

import hashlib
import html
import io
import tarfile
import zipfile

from support.faulty_server import FaultyServer


class PackageIndex:
    def __init__(self):
        self._files = {}
        self._links = {}

    def add(self, name, version, requires=(), tag="py2.py3-none-any", python=None):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as wheel:
            lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
            lines += [f"Requires-Dist: {requirement}" for requirement in requires]
            wheel.writestr(f"{name}-{version}.dist-info/METADATA", "\n".join(lines) + "\n")
        self._publish(name, f"{name}-{version}-{tag}.whl", packed.getvalue(), python)

    def add_source(self, name, version, requires_txt=""):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            metadata = f"Metadata-Version: 2.2\nName: {name}\nVersion: {version}\n"
            for path, text in ((f"{name}.egg-info/requires.txt", requires_txt), ("PKG-INFO", metadata)):
                member = tarfile.TarInfo(f"{name}-{version}/{path}")
                member.size = len(text)
                archive.addfile(member, io.BytesIO(text.encode()))
        self._publish(name, f"{name}-{version}.tar.gz", packed.getvalue(), None)

    def served(self, tls=None):
        return FaultyServer(self._content, tls)

    def _publish(self, name, file, content, python):
        self._files[f"/files/{file}"] = content
        address = f"/files/{file}#sha256={hashlib.sha256(content).hexdigest()}"
        limit = f' data-requires-python="{html.escape(python)}"' if python else ""
        self._links.setdefault(f"/{name.replace('_', '-')}/", []).append(f'<a href="{address}"{limit}>{file}</a>')

    def _content(self, path):
        return "\n".join(self._links[path]).encode() if path in self._links else self._files.get(path)
