import base64
import hashlib

import pytest
from ansible_collections.gpulab.stack.plugins.module_utils._download import DownloadError, Route, download, read
from support.faulty_server import FaultyServer

BODY = bytes(range(256)) * 20000
SHA256 = hashlib.sha256(BODY).hexdigest()


@pytest.fixture
def server():
    with FaultyServer(lambda path: BODY) as running:
        yield running


def get(url, path, **route):
    download(url, SHA256, str(path), Route(stall_seconds=1, **route), pause=lambda seconds: None)


@pytest.mark.parametrize("fault", ["truncated", "corrupt", "stalled", 503, 429])
def test_a_passing_fault_is_overcome(server, tmp_path, fault):
    server.faults = [fault, fault]
    get(server.url + "/file", tmp_path / "file")
    assert (tmp_path / "file").read_bytes() == BODY
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_cut_download_is_resumed_and_not_begun_again(server, tmp_path):
    server.faults = ["truncated"]
    get(server.url + "/file", tmp_path / "file")
    assert server.bytes_sent == len(BODY)


@pytest.mark.parametrize(("held", "faults"), [(BODY[:100], ["no ranges"]), (BODY + b"more", []), (b"other", [])])
def test_a_partial_file_that_cannot_be_resumed_is_replaced(server, tmp_path, held, faults):
    (tmp_path / "file.partial").write_bytes(held)
    server.faults = faults
    get(server.url + "/file", tmp_path / "file")
    assert (tmp_path / "file").read_bytes() == BODY


def test_a_file_that_stays_corrupt_never_gets_its_name(server, tmp_path):
    server.faults = ["corrupt"] * 9
    with pytest.raises(DownloadError, match="should be " + SHA256):
        get(server.url + "/file", tmp_path / "file")
    assert list(tmp_path.iterdir()) == []


def test_a_missing_file_is_asked_for_once_and_the_password_is_sent_but_not_shown(server, tmp_path):
    server.faults = [404]
    with pytest.raises(DownloadError, match="404") as raised:
        get(server.url.replace("//", "//lab:s%40cret@") + "/file", tmp_path / "file")
    assert "cret" not in str(raised.value)
    ((_, headers),) = server.requests
    assert headers["Authorization"] == "Basic " + base64.b64encode(b"lab:s@cret").decode()


def test_a_proxy_is_asked_in_the_servers_place(server, tmp_path, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with FaultyServer(lambda path: None) as origin:
        get(origin.url + "/file", tmp_path / "file", proxy=server.url)
    assert (origin.requests, server.requests[0][0]) == ([], origin.url + "/file")


@pytest.mark.parametrize("fault", ["truncated", "truncated, with no length", "short range"])
def test_a_download_that_keeps_advancing_is_never_given_up(server, tmp_path, fault):
    server.faults = [fault, 503, 503] * 12
    get(server.url + "/file", tmp_path / "file")
    assert (server.faults, server.bytes_sent) == ([], len(BODY))


def test_what_arrived_before_a_stall_is_kept(server, tmp_path):
    server.faults = ["stalled early"]
    get(server.url + "/file", tmp_path / "file")
    assert server.requests[1][1]["Range"] == "bytes=1000-"


def test_a_download_that_has_stopped_advancing_is_given_up(server, tmp_path):
    server.faults = ["truncated"] + ["empty"] * 9
    with pytest.raises(DownloadError, match="connection closed"):
        get(server.url + "/file", tmp_path / "file")
    assert len(server.requests) == 6


def test_a_whole_file_that_was_never_renamed_is_not_fetched_again(server, tmp_path):
    (tmp_path / "file.partial").write_bytes(BODY)
    get(server.url + "/file", tmp_path / "file")
    assert server.bytes_sent == 0


@pytest.fixture(params=["file", "page"])
def fetch(request, tmp_path):
    """Gives the pauses that were made."""

    def fetched(url):
        pauses = []
        if request.param == "file":
            download(url, SHA256, str(tmp_path / "file"), Route(), pauses.append)
        else:
            assert read(url, Route(), pauses.append) == BODY.decode(errors="replace")
        return pauses

    return fetched


@pytest.mark.parametrize("status", [403, 429, 503])
@pytest.mark.parametrize(
    "headers",
    [{"Retry-After": "60"}, {"Date": "Mon, 01 Jan 2001 10:00:00 GMT", "Retry-After": "Mon, 01 Jan 2001 10:01:00 GMT"}],
)
def test_retry_after_is_honoured(server, fetch, status, headers):
    server.faults = [(status, headers)] * 7
    assert fetch(server.url + "/file") == [60] * 7


@pytest.mark.parametrize(("asked", "requests"), [("86400", 1), ("5", 20), ("soon", 5), ("-1", 5)])
def test_a_server_that_only_ever_puts_off_is_given_up(server, fetch, asked, requests):
    server.faults = [(429, {"Retry-After": asked})] * 99
    with pytest.raises(DownloadError, match="429"):
        fetch(server.url + "/file")
    assert len(server.requests) == requests


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_followed_with_the_login_on_the_same_server_alone(server, fetch, status):
    with FaultyServer(lambda path: None, login="lab:secret") as first:
        first.faults = [(status, {"Location": "/moved"}), (status, {"Location": server.url + "/elsewhere"})]
        assert fetch(first.url.replace("//", "//lab:secret@") + "/file") == []
    assert [(path, "Authorization" in headers) for path, headers in server.requests] == [("/elsewhere", False)]


LOGINS = ["lab:left/right", "lab:left?right", "lab:left#right", "lab:left@right", "lab:le@ft/right", "leftright:"]


@pytest.mark.parametrize("login", LOGINS)
def test_a_login_works_as_it_was_typed(server, fetch, login):
    server.login = login
    assert fetch(server.url.replace("//", "//{}@".format(login.rstrip(":"))) + "/file") == []


@pytest.mark.parametrize(
    "form",
    [*(login + "@{}/file" for login in LOGINS), "{}/t/leftright/file", "{}/file?token=left/right", "left:1/right@{}/"],
)
def test_a_failure_shows_no_secret(server, fetch, form):
    server.faults = [404]
    with pytest.raises(DownloadError, match=r"127\.0\.0\.1") as raised:
        fetch("http://" + form.format(server.url[len("http://") :]))
    assert "left" not in str(raised.value) and "right" not in str(raised.value)


@pytest.mark.parametrize("scheme", ["http://", ""])
@pytest.mark.parametrize("login", LOGINS)
def test_the_environments_proxy_gets_its_login(server, fetch, monkeypatch, scheme, login):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", server.url.replace("http://", scheme + login.rstrip(":") + "@"))
    with FaultyServer(lambda path: None) as origin:
        fetch(origin.url + "/file")
    assert server.requests[0][1]["Proxy-Authorization"] == "Basic " + base64.b64encode(login.encode()).decode()


def test_an_empty_lower_case_variable_turns_the_proxy_off(server, fetch, monkeypatch):
    with FaultyServer(lambda path: None) as proxy:
        for name, value in {"HTTP_PROXY": proxy.url, "http_proxy": "", "no_proxy": "", "NO_PROXY": ""}.items():
            monkeypatch.setenv(name, value)
        fetch(server.url + "/file")
    assert proxy.requests == []
