# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""How the parts and links of a prefix lead to one another, as the probe describes them."""

import posixpath
from typing import Any, Collection, Iterable, List, Mapping, Optional, Set

from .provenance import PART_NAME

Links = Mapping[str, Optional[str]]


def with_needs(parts: Mapping[str, Any], names: Iterable[Optional[str]]) -> Set[str]:
    reached: Set[str] = set()
    waiting = [name for name in names if name]
    while waiting:
        name = waiting.pop()
        if name not in reached:
            reached.add(name)
            waiting += parts.get(name, {}).get("needs", [])
    return reached


def needing(parts: Mapping[str, Any], names: Collection[str]) -> Set[str]:
    """These parts, and all that rest on them."""
    return {name for name in parts if with_needs(parts, [name]).intersection(names)} if names else set()


def part_at(prefix: str, links: Links, link: str) -> Optional[str]:
    """The part that a link names as the collection's own links do: by its full path."""
    folder, name = posixpath.split(links.get(link) or "")
    return name if folder == posixpath.join(prefix, "store") and PART_NAME.fullmatch(name) else None


def links_along(links: Links, link: str) -> List[str]:
    """The link, and those that it leads through."""
    way = [link]
    while True:
        target = _target(links, way[-1])
        onward = next((other for other in links if links[other] and f"{target}/".startswith(f"{other}/")), None)
        if onward is None or onward in way:
            return way
        way.append(onward)


def part_behind(prefix: str, links: Links, link: str) -> Optional[str]:
    """The part that a link leads into in the end, however it is spelt."""
    store, target = posixpath.join(prefix, "store", ""), _target(links, links_along(links, link)[-1])
    return target[len(store) :].partition("/")[0] if target.startswith(store) else None


def links_after_a_move(managed: Mapping[str, Any]) -> Links:
    """The links as if they had moved with their prefix. Those outside a copy still serve the original."""
    origin, prefix = managed["moved_from"], managed["prefix"]
    return {
        link: prefix + target[len(origin) :] if ours and target and target.startswith(f"{origin}/") else target
        for link, target in managed["links"].items()
        for ours in [origin and (link.startswith(f"{prefix}/") or not managed["copied"])]
    }


def _target(links: Links, link: str) -> str:
    target = links.get(link)
    return posixpath.normpath(posixpath.join(posixpath.dirname(link), target)) if target else ""
