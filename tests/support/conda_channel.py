"""A stand-in for a conda channel, whose packages hold one small program each."""

import hashlib
import io
import json
import tarfile


class CondaChannel:
    def __init__(self, *specs):
        """Each is name=version."""
        self._files, records = {}, {}
        for name, version in (spec.split("=") for spec in specs):
            file, content = f"{name}-{version}-0.tar.bz2", _package(name)
            self._files[f"linux-64/{file}"] = content
            records[file] = {
                **{"name": name, "version": version, "build": "0", "build_number": 0, "depends": []},
                **{"subdir": "linux-64", "size": len(content), "sha256": hashlib.sha256(content).hexdigest()},
            }
        self._files["linux-64/repodata.json"] = json.dumps({"packages": records}).encode()
        self._files["noarch/repodata.json"] = b'{"packages": {}}'

    def content(self, path):
        """For a FaultyServer. The channel answers in any folder."""
        return self._files.get("/".join(path.split("/")[-2:]))


def program(name):
    return f"#!/bin/sh\necho a stand-in for {name}\n".encode()


def _package(name):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:bz2") as archive:
        member = tarfile.TarInfo(f"bin/{name}")
        member.size = len(program(name))
        archive.addfile(member, io.BytesIO(program(name)))
    return packed.getvalue()
