# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The lab's way out: mirrors, a proxy and a private CA, applied alike to every source."""

from __future__ import annotations

import os
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from ...module_utils._download import Route, without_credentials
from ...module_utils._files import write_atomically

# The mirror names that stand for a catalog address. Any other key of gpulab_mirrors is itself an address.
MIRRORED_ADDRESSES = {
    "nvidia": "https://developer.download.nvidia.com/compute",
    "bazel": "https://github.com/bazelbuild/bazel/releases/download",
}
MIRROR_NAMES = ("conda", "pypi", *MIRRORED_ADDRESSES)


@dataclass(frozen=True)
class Network:
    mirrors: Mapping[str, str] = field(default_factory=dict)
    proxy: str | None = None
    ca_file: str | None = None

    @property
    def conda_channel(self) -> str:
        return self.mirrors.get("conda", "conda-forge")

    @property
    def route(self) -> Route:
        logins = [mirror for mirror in self.mirrors.values() if mirror != without_credentials(mirror)]
        return Route(self.proxy, Path(self.ca_file).read_text() if self.ca_file else None, logins=logins)

    def address(self, url: str) -> str:
        """Where to ask for url: at its mirror, if it has one, and with that mirror's credentials."""
        for name, mirror in self.mirrors.items():
            original = MIRRORED_ADDRESSES.get(name, name).rstrip("/")
            if url.startswith(original + "/"):
                return mirror.rstrip("/") + url[len(original) :]
        parts = urlsplit(url)
        for mirror in self.mirrors.values():
            if urlsplit(without_credentials(mirror))[:2] == parts[:2]:
                return parts._replace(netloc=urlsplit(mirror).netloc).geturl()
        return url

    def environment(self, cache: Path) -> dict[str, str]:
        """The same settings, for the solvers, which read them from the environment."""
        variables = {}
        if self.proxy:
            variables = dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"), self.proxy)
        system = ssl.get_default_verify_paths().cafile
        if system:
            variables["SSL_CERT_FILE"] = system  # uv would trust only the certificates that it was built with.
        if self.ca_file:
            # SSL_CERT_FILE replaces the system's certificates, so it has to hold them too.
            bundle = cache / "certificates.pem"
            write_atomically(str(bundle), "\n".join(Path(name).read_text() for name in (system, self.ca_file) if name))
            variables["SSL_CERT_FILE"] = os.fspath(bundle)
        return variables
