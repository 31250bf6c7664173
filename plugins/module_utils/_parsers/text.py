# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What the parsers share: their error, and undoing what terminals, web pages and editors do to a program's output.

The parsers take linear time on any text. So in their patterns only a repetition that nothing can fail after goes
without an upper bound, which tests/unit/project/test_linear_patterns.py checks.
"""

import html
import re
from typing import Optional

_COLOUR = re.compile(r"\x1b\[[0-9;?]{0,100}[A-Za-z]")
_ENTITY = re.compile(r"&#?\w{1,8};")
_WHOLE_LINES = re.compile(r".{1,65536}[^\r\n]*", re.DOTALL)
_REPLACEMENTS = (
    *zip("\u201c\u201d\u2018\u2019\u2013\u2014\u00d7", "\"\"''--x"),
    *((invisible, "") for invisible in "\ufeff\u200b\0"),
    *((line_end, "\n") for line_end in ("\r", "<br>", "<br >", "<br/>", "<br />")),
)
_SHOWN_CHARACTERS = 80


class ParseError(ValueError):
    """The text is not the output of the program that the parser reads."""


def tidy(text: str) -> str:
    """Give plain text with single spaces, and with no indentation or blank lines."""
    # A block at a time, since a list of all the lines of a long log takes many times its memory.
    return "\n".join(filter(None, (_tidy_lines(block.group(0)) for block in _WHOLE_LINES.finditer(text))))


def _tidy_lines(text: str) -> str:
    plain = _ENTITY.sub(lambda entity: html.unescape(entity.group(0)), _COLOUR.sub("", text))
    for old, new in _REPLACEMENTS:
        plain = plain.replace(old, new)
    return "\n".join(filter(None, (" ".join(line.split()) for line in plain.split("\n"))))


def find(pattern: str, text: str) -> Optional[str]:
    """Give the first group of the first match."""
    match = re.search(pattern, text, re.MULTILINE)
    return match.group(1) if match else None


def find_int(pattern: str, text: str) -> Optional[int]:
    digits = find(pattern, text)
    return None if digits is None else int(digits)


def wrong_kind(program: str, expected: str, text: str) -> ParseError:
    line = text.lstrip()[:_SHOWN_CHARACTERS].partition("\n")[0]
    scheme, separator, _address = line.partition("://")  # An address can hold a password.
    opening = f"{scheme}://..." if separator else line
    given = f"it starts with {opening!r}" if opening else "it is empty"
    return ParseError(f"The text is not the output of {program}: it lacks {expected}, and {given}.")
