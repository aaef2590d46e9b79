"""The local server's guards and its workers. Every request goes to a server started here."""

import json
import signal
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.hosts import local_server

pytestmark = pytest.mark.slow

DEEP = {
    "do": "preview",
    "options": [["layout", "CPM7CP76"], ["max-turns", "12"]],
    "details": {"job": "solve", "pages": "1"},
}


@pytest.fixture(scope="module")
def address():
    with local_server() as (_, address):
        yield address


def send(address, body=None, path="/ask", **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(
        "GET" if body is None else "POST", path, body, named | {"Connection": "close"}
    )
    return connection.getresponse()


def reply(address, message):
    return json.loads(send(address, json.dumps(message)).read().splitlines()[-1])


def test_it_listens_on_the_loopback_and_serves_the_page_with_a_policy(address):
    response = send(address, path="/")
    assert address.startswith("http://127.0.0.1:")
    assert b"pnp studio" in response.read()
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert send(address, path="/fonts/Cinzel-Bold.ttf").status == 200
    assert send(address, path="/../server.py").status == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://example.org"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused(address, headers):
    assert send(address, "{}", **headers).status == send(address, path="/", **headers).status == 403


def test_a_large_body_is_refused_before_it_is_sent(address):
    assert send(address, "", Content_Length=str(10**9)).status == 413


@pytest.mark.parametrize(
    "message",
    [
        [],
        {},
        {"do": "os"},
        {"do": "preview", "options": [["seed", 1]]},
        {"do": "minocard.move", "files": [["moves", "a", ""]]},
    ],
)
def test_a_damaged_message_gets_a_clear_error(address, message):
    assert reply(address, message)["error"]


def test_no_message_reads_a_file_of_the_servers(address):
    path = str(Path(__file__).parents[2] / "layouts/classic.toml")
    for job, option in {"minocard": "layout", "moon": "layout", "rules": "text"}.items():
        message = {"do": "download", "options": [[option, path]], "details": {"job": job}}
        assert reply(address, message)["option"] == option


def test_a_port_in_use_is_an_error(address, pnp):
    assert "--port: Cannot listen" in pnp.error(f"web --no-open --port {urlsplit(address).port}")


def children(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def eventually(check):
    deadline = time.monotonic() + 30
    while not check() and time.monotonic() < deadline:
        time.sleep(0.05)
    return check()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_deep_search_blocks_nobody_ends_with_its_asker_and_ctrl_c_stops_all():
    with local_server() as (process, address):
        searching = send(address, json.dumps(DEEP))
        assert b"progress" in searching.readline()
        first = set(children(process))
        assert "answer" in reply(address, {"do": "minocard.move", "details": {"press": "D4"}})
        searching.close()
        assert eventually(lambda: first - set(children(process)))
        searching = send(address, json.dumps(DEEP))
        searching.readline()
        workers = children(process)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert process.stdout.read() == "Press Ctrl-C to stop it.\n"
        assert eventually(lambda: not any(is_running(pid) for pid in workers))


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False
