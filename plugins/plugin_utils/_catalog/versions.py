# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Dotted version numbers, in which a short one stands for all that begin with it: 12.6 covers 12.6.3."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

# The lowest and the highest version, both included. None leaves that end open.
Span = Sequence[str | None]


@cache
def numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split("."))


def major(version: str) -> str:
    return version.partition(".")[0]


@cache
def series(version: str) -> str:
    return ".".join(version.split(".")[:2])


def begins_with(version: str, prefix: str) -> bool:
    return numbers(version)[: len(numbers(prefix))] == numbers(prefix)


@cache
def agree(one: str, other: str) -> bool:
    """Whether both can mean the same release."""
    return begins_with(one, other) or begins_with(other, one)


@cache
def at_least(version: str, floor: str | None) -> bool:
    return floor is None or numbers(version) >= numbers(floor) or agree(version, floor)


def within(version: str, span: Span) -> bool:
    lowest, highest = span
    return at_least(version, lowest) and (highest is None or at_least(highest, version))


def newest_first(versions: Iterable[str]) -> list[str]:
    return sorted(versions, key=numbers, reverse=True)


def describe(span: Span) -> str:
    lowest, highest = span
    if lowest is None:
        return f"{highest} or older"
    if highest is None:
        return f"{lowest} or newer"
    if lowest == highest:
        return lowest
    return f"{lowest} to {highest}{'.x' if len(numbers(highest)) < len(numbers(lowest)) else ''}"
