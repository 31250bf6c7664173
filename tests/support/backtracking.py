"""Work out from a regular expression's structure how many steps a search can waste at each position of a text.

If that has a bound, the search is linear: whatever else it reads is part of a match, and is not read again.
"""

import math
from re import _compiler, _parser  # The standard library has no public way to a pattern's tree.
from typing import NamedTuple

_ALPHABET = frozenset([*map(chr, range(128)), "\u00e9", "\u0663", "\u2003", "\u2501"])
_ONE_CHARACTER = {"LITERAL", "NOT_LITERAL", "ANY", "IN"}


class _Rest(NamedTuple):
    """What is left of a pattern from some point on."""

    can_fail: bool
    first_characters: frozenset[str]  # at any other, it is over in one step
    steps: float


_NOTHING = _Rest(False, frozenset(), 0)


def most_wasted_steps(pattern, flags=0):
    """Give an upper bound, which is infinite if the waste can grow with the text."""
    return _sequence(_parser.parse(pattern, flags), _NOTHING).steps


def _sequence(items, rest):
    for item in reversed(items):
        rest = _item(item, rest, items.state)
    return rest


def _item(item, rest, state):
    kind, arguments = item[0].name, item[1]
    if kind in _ONE_CHARACTER:
        return _Rest(True, _characters(item, state), 1 + rest.steps)
    if kind == "AT":
        return _Rest(True, rest.first_characters, 1 + rest.steps)
    if kind in ("ASSERT", "ASSERT_NOT"):
        # What a lookaround reads is read again, even if it matches.
        return _Rest(True, _ALPHABET, _sequence(arguments[1], _Rest(True, frozenset(), 0)).steps + rest.steps)
    if kind == "SUBPATTERN":
        return _sequence(arguments[-1], rest)
    if kind == "BRANCH":
        return _either([_sequence(branch, rest) for branch in arguments[1]])
    if kind in ("MAX_REPEAT", "MIN_REPEAT"):
        least, most, body = arguments
        most = math.inf if most == _parser.MAXREPEAT else most
        if len(body) == 1 and body[0][0].name in _ONE_CHARACTER:
            return _repeated_character(least, most, _characters(body[0], state), rest)
        return _repeated_group(least, most, body, rest)
    raise NotImplementedError(f"The cost of {kind} is not known.")


def _characters(item, state):
    return frozenset(filter(_compiler.compile(_parser.SubPattern(state, [item])).match, _ALPHABET))


def _either(choices):
    return _Rest(
        all(choice.can_fail for choice in choices),
        frozenset().union(*(choice.first_characters for choice in choices)),
        sum(choice.steps for choice in choices),
    )


def _repeated_character(least, most, characters, rest):
    ends_anywhere = bool(characters & rest.first_characters)
    if rest.can_fail:
        steps = most + (most - least + 1) * rest.steps if ends_anywhere else 2 * most + rest.steps
    else:
        # fullmatch can fail after all, and then tries each way to share a run between two repetitions.
        steps = math.inf if ends_anywhere and most == math.inf else least + rest.steps
    if least:
        return _Rest(True, characters, steps)
    return _Rest(rest.can_fail, characters | rest.first_characters, steps)


def _repeated_group(least, most, body, rest):
    if most == math.inf:
        return _Rest(True, _ALPHABET, math.inf)
    unrolled = rest
    for _ in range(most - least):
        unrolled = _either([_sequence(body, unrolled), rest])
    for _ in range(least):
        unrolled = _sequence(body, unrolled)
    return unrolled
