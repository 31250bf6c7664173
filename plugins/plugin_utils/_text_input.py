# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What the filters accept as text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

# docs/facts.md gives the reasons for this figure.
MOST_CHARACTERS = 500_000_000


class InputError(ValueError):
    """A filter was given something other than text, or too much of it."""


def as_text(value: object) -> str:
    """Take a string, a list of lines, or the registered result of a command."""
    lines = _lines(value)
    size = sum(map(len, lines)) + len(lines) - 1
    if size > MOST_CHARACTERS:
        raise InputError(
            f"The text has {size:,} characters, and the limit is {MOST_CHARACTERS:,}. "
            "Give the part that matters, such as what `head -c 50M` or `tail -c 50M` prints."
        )
    return "\n".join(lines)


def _lines(value: object) -> Sequence[str]:
    if isinstance(value, str):
        return [value]
    if isinstance(value, bytes):
        return [value.decode(errors="replace")]
    lines = [value["stdout"], value.get("stderr") or ""] if isinstance(value, Mapping) and "stdout" in value else value
    if isinstance(lines, Sequence) and all(isinstance(line, str) for line in lines):
        return lines
    raise InputError(f"It takes text, a list of lines or the result of a command, and was given {_described(value)}.")


def _described(value: object) -> str:
    """What a list or a mapping holds is not shown, as it may be huge or secret."""
    if value is None:
        return "nothing"
    if isinstance(value, Mapping):
        return "a result whose stdout or stderr is not text" if "stdout" in value else "a mapping with no stdout"
    if isinstance(value, Sequence):
        number = next(number for number, line in enumerate(value, 1) if not isinstance(line, str))
        return f"a list whose item {number} is not text"
    if isinstance(value, (int, float)):
        return str(value) if abs(value) < 1e20 else "a number"
    return f"a value of the type {type(value).__name__}"
