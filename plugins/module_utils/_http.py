# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""One request, with its login, proxy, certificates and redirects treated alike on every Python."""

import email.utils
import os
import ssl
import time
import urllib.error
import urllib.request
from typing import Any, Dict, Mapping, NamedTuple, Optional, Sequence
from urllib.parse import urlsplit

from ._credentials import HOW_TO_WRITE_A_LOGIN, basic_authorization, login_of, normalised, without_login

_PROXY_VARIABLES = ("http_proxy", "https_proxy", "all_proxy")


class AddressError(Exception):
    """The message does not quote the address."""


class Route(NamedTuple):
    """How to reach the network."""

    proxy: Optional[str] = None
    ca_certificates: Optional[str] = None  # PEM text, trusted beside the system's own
    stall_seconds: float = 60
    logins: Sequence[str] = ()  # the addresses that hold a user and a password, for apt and dnf


def proxy_variables(proxy: Optional[str]) -> Dict[str, str]:
    """The proxy, or else the environment's, in a form that no program misreads and then quotes."""
    found = {name: value for name, value in os.environ.items() if name.lower() in _PROXY_VARIABLES and value}
    if proxy:
        found = dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), proxy)
    return {
        name: _understood(value if "://" in value else "http://" + value, "gpulab_proxy" if proxy else name)
        for name, value in found.items()
    }


def get(url: str, route: Route, headers: Mapping[str, str]) -> Any:
    context = ssl.create_default_context()
    if route.ca_certificates:
        context.load_verify_locations(cadata=route.ca_certificates)
    # Sorted, so that the lower-case variable comes last and wins.
    proxies = {name.lower()[: -len("_proxy")]: value for name, value in sorted(proxy_variables(route.proxy).items())}
    if not route.proxy:  # An empty lower-case variable turns its proxy off.
        proxies = {scheme: proxy for scheme, proxy in proxies.items() if scheme in urllib.request.getproxies()}
    opener = urllib.request.build_opener(urllib.request.HTTPSHandler(context=context), _Proxy(proxies), _Redirect())
    return opener.open(_request(url, headers), timeout=route.stall_seconds)


def retry_after(error: urllib.error.HTTPError) -> Optional[float]:
    """The seconds that the server asks for. A date is taken by the server's own clock."""
    asked = str(error.headers.get("Retry-After", "")).strip()
    if asked.isdecimal():
        return float(asked)
    then, now = (email.utils.parsedate_tz(str(text)) for text in (asked, error.headers.get("Date", "")))
    if then is None:
        return None
    return max(0.0, email.utils.mktime_tz(then) - (email.utils.mktime_tz(now) if now else time.time()))


def _understood(address: str, name: str) -> str:
    understood = normalised(address.strip())
    if understood is None:
        raise AddressError(f"{name} names no host that can be told from its login. {HOW_TO_WRITE_A_LOGIN}")
    return understood


def _request(url: str, headers: Mapping[str, str]) -> urllib.request.Request:
    url = _understood(url, "The address")
    request = urllib.request.Request(without_login(url), headers={"User-Agent": "gpulab.stack", **headers})
    login = login_of(url)
    if login:
        request.add_unredirected_header("Authorization", basic_authorization(login))
    return request


class _Proxy(urllib.request.ProxyHandler):
    def proxy_open(self, req: urllib.request.Request, proxy: str, type: str) -> Any:
        """Python sends no login that lacks a password."""
        login = login_of(proxy)
        if login and not urllib.request.proxy_bypass(req.host):
            req.add_header("Proxy-authorization", basic_authorization(login))
        return super().proxy_open(req, proxy, type)


class _Redirect(urllib.request.HTTPRedirectHandler):
    http_error_308 = urllib.request.HTTPRedirectHandler.http_error_307  # Python knows it from 3.11.

    def redirect_request(self, req: urllib.request.Request, *arguments: Any) -> urllib.request.Request:
        """The login follows to the same server, and to no other."""
        kept = {name: value for name, value in req.headers.items() if name != "Proxy-authorization"}
        request = _request(arguments[-1], kept)
        old, new = urlsplit(req.full_url), urlsplit(request.full_url)
        login = req.unredirected_hdrs.get("Authorization")
        if login and old.netloc == new.netloc and new.scheme in (old.scheme, "https"):
            request.unredirected_hdrs.setdefault("Authorization", login)
        return request
