import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._parsers.text import tidy, wrong_kind


@pytest.mark.parametrize("line_end", ["\n", "\r", "\r\n", "\r\r\n", "\n \n", "<br>", "<br />", "&#13;"])
def test_every_line_end_gives_the_same_lines(line_end):
    assert tidy(line_end.join(["", " a \t b", "\u201cc\u201d\0", ""])) == 'a b\n"c"'


@pytest.mark.parametrize("line_end", ["\n", "\r", "\r\n"])
def test_a_long_text_is_tidied_like_its_lines(line_end):
    lines = [f"\x1b[1mstep  {number}\x1b[0m &amp; more" for number in range(10_000)]
    assert tidy(line_end.join(lines)).split("\n") == [f"step {number} & more" for number in range(10_000)]


def test_a_huge_line_stays_whole():
    assert tidy("\x1b[1mword\x1b[0m " * 20_000).split(" ") == ["word"] * 20_000


@pytest.mark.parametrize("password", ["s3cret", "s3cret" * 100])
def test_the_error_for_text_of_another_kind_quotes_no_address(password):
    error = wrong_kind("nvcc", "its banner", f"Cloning https://ada:{password}@git.example/x")
    assert str(error).endswith("it starts with 'Cloning https://...'.")
