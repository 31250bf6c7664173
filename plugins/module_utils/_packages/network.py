# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The way to a repository: a proxy, a private certificate authority and logins."""

import os
from typing import Dict, NamedTuple, Optional, Sequence, Tuple
from urllib.parse import quote, urlsplit

from .._credentials import login_of, without_login
from .._download import DownloadError, page
from .._http import AddressError, Route, proxy_variables
from .edits import read_bytes, replace_file
from .model import Failure, Repository, listed
from .openpgp import dearmour, fingerprints

_SYSTEM_BUNDLES = ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt")
_LARGEST_KEY = 1 << 20


class Network(NamedTuple):
    proxy: Optional[str] = None
    ca_certificates: Optional[str] = None  # PEM text.
    logins: Sequence[str] = ()  # Addresses that hold a user and a password.

    def environment(self) -> Dict[str, str]:
        """A proxy's address can hold a password, so it stays off command lines."""
        try:
            return proxy_variables(self.proxy)
        except AddressError as error:
            raise Failure("bad_proxy", str(error), "Correct it, then run again.") from None

    def write_ca_bundle(self, directory: str) -> Optional[str]:
        if not self.ca_certificates:
            return None
        path = os.path.join(directory, "authorities.pem")
        system = [read_bytes(bundle) or b"" for bundle in _SYSTEM_BUNDLES]
        replace_file(path, b"\n".join([*system, self.ca_certificates.encode(), b""]))
        return path

    def login_for(self, url: str) -> Optional[Tuple[str, str]]:
        """Of several on one server, that of the address which shares most of the path."""
        known = [each for each in self.logins if login_of(each) and _server(each) == _server(url)]
        nearest = max(known, key=lambda each: len(os.path.commonpath([without_login(each), url])), default="")
        return login_of(nearest)

    def fetch_key(self, repository: Repository) -> bytes:
        """Download the repository's key, and return it only if it is the expected key and no other."""
        try:
            key = self._download(repository.key_url)
        except DownloadError as error:
            raise Failure(
                "key_download",
                f"The signing key cannot be downloaded. {error}",
                "Check the host's way to it: gpulab_proxy, gpulab_ca_file and gpulab_mirrors.",
            ) from None
        found = fingerprints(key)
        if set(found) != {repository.fingerprint}:
            raise Failure(
                "key_mismatch",
                f"{repository.key_url} holds {listed(found) or 'no key'}, not the key {repository.fingerprint}.",
                "Trust a new key only when its owner has announced it; then give its fingerprint.",
            )
        return dearmour(key)

    def _download(self, url: str) -> bytes:
        login = self.login_for(url)
        if login:
            url = url.replace("://", "://{}:{}@".format(*(quote(part, safe="") for part in login)), 1)
        return page(url, Route(self.proxy, self.ca_certificates), largest=_LARGEST_KEY).content


def _server(address: str) -> str:
    return urlsplit(without_login(address)).netloc
