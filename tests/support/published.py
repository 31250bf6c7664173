"""The wheels that a package index lists, as their file names describe them."""

import contextlib
import functools
import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

_OLD_TAGS = {"manylinux1": "2.5", "manylinux2010": "2.12", "manylinux2014": "2.17"}


@dataclass(frozen=True)
class Wheel:
    name: str
    url: str = ""
    sha256: str = ""

    @property
    def tags(self):
        return parse_wheel_filename(self.name)[3]

    @property
    def is_compiled(self):
        return all(tag.platform != "any" for tag in self.tags)

    @property
    def glibc(self):
        """The oldest that an installer accepts it on. None unless it is compiled for x86_64 with glibc."""
        found = (re.fullmatch(r"(manylinux(?:\d+|_(\d+)_(\d+)))_x86_64", tag.platform) for tag in self.tags)
        return min((_OLD_TAGS.get(m[1]) or f"{m[2]}.{m[3]}" for m in found if m), key=Version, default=None)

    @property
    def python(self):
        return re.sub(r"cp(\d)", r"\1.", min(tag.interpreter for tag in self.tags))


class Index:
    def __init__(self, links_of):
        self._links_of = functools.cache(links_of)

    def wheels(self, name, version):
        found = []
        for link in self._links_of(name):
            url, _mark, sha256 = link["href"].partition("#sha256=")
            file = unquote(urlsplit(url).path.rpartition("/")[2])
            with contextlib.suppress(InvalidWheelFilename):
                if parse_wheel_filename(file)[1] == Version(version):
                    found.append(Wheel(file, url, sha256))
        return found
