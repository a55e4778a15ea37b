"""The real server, on the loops that Python has where there is no uvloop."""

import os
import resource
import signal
import socket
import struct
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from sixes.web.settings import STATIC
from tests.support.api import Table, call, texts
from tests.support.server import HOST, Server
from tests.support.waiting import PATIENCE, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The imitation of Windows is made for Linux.")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
TYPES |= {".svg": "image/svg+xml", ".png": "image/png"}


def imitating(loop, folder):
    return Server(folder / "sixes.db", program=(sys.executable, Path(__file__).with_name("imitation.py"), loop))


@pytest.fixture(scope="module", params=["selector", "proactor"])
def server(request, tmp_path_factory):
    with imitating(request.param, tmp_path_factory.mktemp("windows")) as server:
        yield server
    assert "Traceback" not in server.output(), server.output()
    assert "Stopped, and closed the database" in server.output()


def reset(client):
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    client.close()


def served(server):
    client = socket.create_connection((HOST, server.port), PATIENCE)
    client.sendall(b"GET /healthz HTTP/1.1\r\nHost: sixes\r\n\r\n")
    assert client.recv(4096).startswith(b"HTTP/1.1 200")
    return client


@contextmanager
def frozen(server):
    os.kill(server.pid, signal.SIGSTOP)
    try:
        os.waitpid(server.pid, os.WUNTRACED)
        yield
    finally:
        os.kill(server.pid, signal.SIGCONT)


def test_a_game_is_played_live_and_odds_are_worked_out(server):
    table = Table(server)
    with table.gm.socket() as gm, table.player("Krey").socket() as krey:
        gm.next("view")
        krey.next("view")
        assert "error" not in krey.ask("say hello", "1")
        while "Krey: hello" not in texts(gm.next("update")):
            pass
    assert call(server, "GET", "/api/odds?q=3d6").expect(200)["title"] == "3d6"


def test_it_listens_on_after_connections_that_are_reset_before_it_takes_them(tmp_path):
    with imitating("proactor", tmp_path) as server:
        with frozen(server):
            for _ in range(3):
                reset(socket.create_connection((HOST, server.port)))
        call(server, "GET", "/healthz").expect(200)
    assert server.output().count("An accept failed") == 3
    assert "Traceback" not in server.output(), server.output()


def test_it_listens_on_after_having_no_room_for_a_connection(tmp_path):
    with imitating("proactor", tmp_path) as server:
        usual = resource.prlimit(server.pid, resource.RLIMIT_NOFILE)
        resource.prlimit(server.pid, resource.RLIMIT_NOFILE, (0, usual[1]))
        with socket.create_connection((HOST, server.port)):
            wait_until(lambda: "Could not take a connection" in server.output(), server.output)
        resource.prlimit(server.pid, resource.RLIMIT_NOFILE, usual)
        call(server, "GET", "/healthz").expect(200)


def test_a_connection_that_is_reset_later_leaves_no_traceback(server):
    reset(served(server))
    served(server).close()
    assert "Traceback" not in server.output(), server.output()


def test_small_messages_are_not_held_back(server):
    with served(server) as client:
        assert f"No delay for {client.getsockname()[1]}: True" in server.output()


def test_every_kind_of_file_has_its_own_type_whatever_the_registry_says(server):
    files = {file.suffix: file for file in STATIC.rglob("*.*") if not file.name.endswith(".d.ts")}
    paths = {f"/static/{file.relative_to(STATIC)}": TYPES[suffix] for suffix, file in files.items()}
    for path, kind in (paths | {"/": "text/html", "/odds": "text/html"}).items():
        assert httpx.get(server.url + path, trust_env=False).headers["content-type"].split(";")[0] == kind, path
