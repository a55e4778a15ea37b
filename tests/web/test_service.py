"""Running unattended: variables, logs, health and stopping."""

import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import typer

from sixes.cli.commands import app
from sixes.web.logs import _Plain
from tests.support.api import Table, call
from tests.support.programs import ROOT
from tests.support.server import HOST, Server
from tests.web.queueing import QueueingServer, slow_disk

KEY = "a-fixed-host-key-for-tests"


class KeyedServer(Server):
    def _wait_until_ready(self, earlier):
        self._wait_for(self._healthy, "answer /healthz")
        return KEY


def test_every_flag_has_a_variable_and_is_in_the_manual():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    for flag in typer.main.get_command(app).commands["serve"].params:
        assert flag.envvar == f"SIXES_{flag.name.upper().lstrip('_')}"
        assert f"`{flag.opts[0]}" in manual and f"`{flag.envvar}" in manual


def test_variables_set_it_up_and_a_fixed_key_is_the_only_one_and_is_not_printed(tmp_path):
    with Server(tmp_path / "sixes.db") as earlier:
        pass
    env = {"SIXES_HOST_KEY": KEY, "SIXES_OPEN": "1", "SIXES_PUBLIC_URL": "https://games.example"}
    with KeyedServer(tmp_path / "sixes.db", env=env | {"SIXES_LOG_LEVEL": "WARNING"}) as server:
        about = call(server, "GET", "/api/about").expect(200)
        assert (about["open"], about["address"]) == (True, "https://games.example")
        call(server, "GET", "/api/tables", token=KEY).expect(200)
        call(server, "GET", "/api/tables", token=earlier.host_key).expect(401)
    assert KEY not in server.output() and "INFO" not in server.output()


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("SIXES_HOST_KEY", "short", "16 to 200"),
        ("SIXES_PUBLIC_URL", "https://games.example/sixes", "no path"),
        ("SIXES_TRUST_PROXY", "nginx", "IP addresses"),
        ("SIXES_RATE_LIMIT", "nan", "--rate-limit"),
    ],
)
def test_a_bad_setting_gets_one_sentence(name, value, cause):
    command = [sys.executable, "-m", "sixes", "serve", "--host", HOST, "--port", "0", "--no-browser"]
    ran = subprocess.run(command, env=os.environ | {name: value}, capture_output=True, text=True, timeout=60)
    assert ran.returncode and cause in ran.stderr and ran.stderr.count("\n") == 1


def test_the_log_tells_the_story_without_secrets_and_health_follows_the_database(tmp_path):
    with Server(tmp_path / "sixes.db", "--log-level", "debug") as server:
        table = Table(server, title="Friday")
        krey = table.seat("Krey")
        with krey.socket() as socket:
            socket.ask("say hi", "k")
        with slow_disk(tmp_path / "sixes.db"):
            for _ in range(3):
                call(server, "GET", "/healthz").refused(503, "unavailable")
        call(server, "GET", "/healthz").expect(200)
        table.holder(server.host_key).call("DELETE").expect(204)
    log = server.output()
    for once in ("Listening on", f"Made table {table.id}: Friday", "Database fault", "Deleted table", "Stopped"):
        assert log.count(once) == 1, log
    assert log.count(server.host_key) == 1
    assert not any(secret in log for secret in (table.gm.token, krey.token, table.invite))


def test_a_log_entry_cannot_steer_a_terminal_or_pass_for_two():
    fault = ValueError("\x1b[2J\nINFO forged")
    record = logging.makeLogRecord({"msg": "a\x1b[2J\nb\u202e", "exc_info": (ValueError, fault, None)})
    assert _Plain().format(record) == "a\\x1b[2J\\nb\\u202e\n    ValueError: \\x1b[2J\n    INFO forged"


def test_stopping_closes_sockets_and_finishes_commands_in_flight(tmp_path):
    with QueueingServer(tmp_path / "sixes.db") as server, ThreadPoolExecutor() as pool:
        table = Table(server)
        with table.gm.socket() as socket, slow_disk(tmp_path / "sixes.db"):
            socket.next("view")
            with server.queueing(2):
                posting = pool.submit(table.gm.send, "say by route")
                socket.send({"key": "k", "text": "say by socket"})
            stopping = pool.submit(server.stop)
            assert socket.close_code() == 1012
            assert not posting.done()
        posting.result().expect(200)
        stopping.result()
        server.start()
        assert {"GM: by route", "GM: by socket"} <= {line["text"] for line in table.gm.view()["log"]}
    assert "Traceback" not in server.output(), server.output()
