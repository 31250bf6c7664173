# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The secrets that an address can hold: a login, conda's /t/TOKEN/, and a query. Find them, and keep them unseen."""

import base64
import re
from typing import Iterable, List, Optional, Tuple
from urllib.parse import quote, unquote, unquote_to_bytes, urlsplit

HIDDEN = "***"
TOKEN_IN_PATH = re.compile(r"(?<=/t/)[^/?#\s]+(?=/)")
HOW_TO_WRITE_A_LOGIN = "In a user name or a password, write / as %2F, ? as %3F, # as %23, @ as %40 and a space as %20."
_HOST = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[\w.~-]+)(:\d{1,5})?(?=[/?#]|$)")
_EVIDENT_HOST = re.compile(r"localhost|\[.*|[\d.]{7,}|.*\.[A-Za-z]{2,}\.?|.*:\d+")
_PUNCTUATION = ".,:;)]}>'\"`"
SHORTEST_SECRET = 6  # A shorter one is hidden only in an address, as elsewhere it would match ordinary words.


def normalised(address: str) -> Optional[str]:
    """With its login percent-encoded, as programs expect. None where it cannot be told where the host's name begins."""
    scheme, separator, rest = address.partition("://")
    if scheme == "file":
        return address
    starts = [0, *(at.end() for at in re.finditer("@", rest))]
    hosts = {start: found.group() for start in starts for found in [_HOST.match(rest, start)] if found}
    if len(hosts) > 1:
        hosts = {start: host for start, host in hosts.items() if _EVIDENT_HOST.fullmatch(host)}
    if 0 in hosts and ":" not in rest.rpartition("@")[0]:  # No password, so each @ is part of the path.
        return address
    if not separator or len(hosts) != 1:
        return None
    (start,) = hosts
    login = ":".join(quote(unquote_to_bytes(part), safe="") for part in rest[:start][:-1].split(":", 1))
    return f"{scheme}://{login}@{rest[start:]}" if start else address


def without_login(address: str) -> str:
    """Still the address of the same file."""
    return re.sub(r"^([^/]*://)[^/?#]*@", r"\1", normalised(address) or without_credentials(address))


def login_of(address: str) -> Optional[Tuple[str, str]]:
    """The user and the password. A token may stand for either."""
    found = re.match(r"[^/]*://([^/?#:]*):?([^/?#]*)@", normalised(address) or "")
    return (unquote(found.group(1)), unquote(found.group(2))) if found else None


def basic_authorization(login: Tuple[str, str]) -> str:
    return "Basic " + base64.b64encode(":".join(login).encode()).decode()


def holds_credentials(text: str) -> bool:
    return without_credentials(text) != text


def without_credentials(text: str, addresses: Iterable[str] = ()) -> str:
    """For a message. The secrets of `addresses` are hidden wherever they stand, as a server may repeat them."""
    text = re.sub(r"(?<=://)\S+", lambda found: _hide(found.group()), text)
    for secret in sorted({secret for address in addresses for secret in _spellings(address)}, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return text


def quotable(value: object) -> str:
    """As much of a value that was not understood as is sure to be no secret."""
    start, separator, _rest = str(value).partition("://")
    if re.search(r":.*@|\?.*=", start, re.DOTALL):
        return HIDDEN
    return f"{start}://..." if separator else start


def _hide(word: str) -> str:
    """`word` follows a scheme. In doubt, more is hidden."""
    before, at, after = word.rpartition("@")
    host = _HOST.match(word)
    in_path = word.startswith("/") or bool(host and _EVIDENT_HOST.fullmatch(host.group()))
    if at and (":" in before or not in_path):
        # The @ may have been in a query, and then what follows it is secret too.
        word = HIDDEN if re.search(r"\?[\w-]+=", before) else after
    if not at and re.match(r"[^/?#:\[]*:(?!\d{1,5}(?![^\W_]))", word.rstrip(_PUNCTUATION)):
        return HIDDEN  # A login that a space or a line's end has cut off from its @.
    place, mark, query = word.partition("?")
    if query.rstrip(_PUNCTUATION):
        query = HIDDEN + query[len(query.rstrip(_PUNCTUATION)) :]
    return TOKEN_IN_PATH.sub(HIDDEN, place) + mark + query


def _spellings(address: str) -> List[str]:
    login = login_of(address)
    place, _mark, query = without_login(address).partition("?")
    secrets = TOKEN_IN_PATH.findall(urlsplit(place).path + "/") if normalised(address) else []
    secrets += [unquote(pair.rpartition("=")[2] or pair) for pair in query.split("&")]
    if login:
        secrets += [login[1] or login[0], basic_authorization(login).split()[1]]
    return [each for secret in secrets if len(secret) >= SHORTEST_SECRET for each in (secret, quote(secret, safe=""))]
