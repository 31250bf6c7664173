import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._credentials import (
    login_of,
    normalised,
    quotable,
    without_credentials,
    without_login,
)


@pytest.mark.parametrize(
    ("address", "login", "place"),
    [
        ("https://lab:a/b?c#d@nexus/x", ("lab", "a/b?c#d"), "https://nexus/x"),
        ("https://me@lab.example:a:b@mirror.example", ("me@lab.example", "a:b"), "https://mirror.example"),
        ("https://lab:100%sure%2F@[::1]:8080/x", ("lab", "100%sure/"), "https://[::1]:8080/x"),
        ("https://to/ken@mirror.example/x", ("to/ken", ""), "https://mirror.example/x"),
        ("https://:token@mirror.example/x", ("", "token"), "https://mirror.example/x"),
        ("https://lab:pw@mirror.example/feed@Local/", ("lab", "pw"), "https://mirror.example/feed@Local/"),
        ("https://mirror.example/a@v1.tar.gz", None, "https://mirror.example/a@v1.tar.gz"),
        ("file:///home/me@lab.example/x", None, "file:///home/me@lab.example/x"),
    ],
)
def test_a_login_is_told_from_the_place(address, login, place):
    assert (login_of(address), without_login(address)) == (login, place)
    assert normalised(normalised(address)) == normalised(address)


@pytest.mark.parametrize(
    "address", ["https://lab:123/4@mirror.example/", "https://lab:a@b.cd/e@mirror.example/", "https://lab:secret"]
)
def test_an_address_with_two_readings_or_none_is_not_guessed_at(address):
    assert normalised(address) is None


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("for url (https://lab:a/b@c@host/x)", "for url (https://host/x)"),
        ("`https://host/t/abc-123/main/x`", "`https://host/t/***/main/x`"),
        ("https://host/x?X-Amz-Signature=abc&b=c: 403.", "https://host/x?***: 403."),
        ("from https://lab:sec\n", "from https://***\n"),
        ("https://host: refused; https://host:8080: refused", None),
        ("https://host/x?token=a@b", "https://***"),
        ("['https://a.example/x','https://token@b.example']", "['https://b.example']"),
        ("https://mirror.example/feed@Local/ or me@lab.example?", None),
    ],
)
def test_messages_keep_the_place_and_lose_the_secret(text, shown):
    assert without_credentials(text) == (shown or text)


def test_a_known_secret_is_hidden_outside_an_address_too():
    said = "bad password horse/battery, horse%2Fbattery, Basic bGFiOmhvcnNlL2JhdHRlcnk="
    assert without_credentials(said, ["https://lab:horse/battery@host"]) == "bad password ***, ***, Basic ***"


@pytest.mark.parametrize("value", ["x @ https://lab:my secret@host", "lab:secret@host:3128", "host/x?token=secret"])
def test_a_value_that_was_not_understood_is_quoted_without_its_secret(value):
    assert "secret" not in quotable(value)
