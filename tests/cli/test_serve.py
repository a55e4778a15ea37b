import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import pytest

from sixes import cli
from sixes.web import server
from tests.support.api import call
from tests.support.waiting import wait_until

LOOPBACK = ("--host", "127.0.0.1")


@pytest.mark.parametrize(("arguments", "port"), [([], None), (["--port", "7000"], 7000), (["serve"], None)])
def test_serving_the_home_network_is_the_default(monkeypatch, arguments, port):
    asked = []
    monkeypatch.setattr(server, "serve", lambda settings, *_: asked.append(settings))
    monkeypatch.setattr(sys, "argv", ["sixes", *arguments])
    monkeypatch.delenv("SIXES_DB")
    with suppress(SystemExit):
        cli.main()
    (given,) = asked
    assert (given.host, given.port, given.db) == ("0.0.0.0", port, None)
    assert (given.open, given.rate_limit, given.browser, given.public_url) == (False, 20, True, None)


def test_help_lists_the_commands(sixes):
    done = sixes("--help")
    assert done.returncode == 0 and "serve" in done.stdout and "play" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME moves the data folder on Linux")
def test_a_first_start_finds_a_port_makes_its_folder_and_opens_the_browser(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"\n')
    browser.chmod(0o755)
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path / "data"), "BROWSER": str(browser)}
    del env["SIXES_DB"]
    with ExitStack() as stack:
        with suppress(OSError):  # taken already, which does as well
            stack.enter_context(socket.create_server(("127.0.0.1", 6336)))
        command = [sys.executable, "-m", "sixes", *LOOPBACK]
        process = stack.enter_context(subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True))
        stack.callback(process.terminate)
        said = "".join(process.stdout.readline() for _ in range(6))
        link, port, key = re.search(r"(http://127.0.0.1:(\d+)/#host=(\S+))", said).group(1, 2, 3)
        assert port != "6336"
        call(SimpleNamespace(port=int(port)), "POST", "/api/tables", {"game": "shoes"}, key).expect(201)
        wait_until(opened.exists, "No browser was opened.")
    database = tmp_path / "data" / "sixes" / "sixes.db"
    assert database.exists() and str(database) in said
    assert "Only this computer" in said
    assert opened.read_text().strip() == link


def test_a_named_port_that_is_taken_is_refused(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in refusal(*LOOPBACK, "--port", port)


def test_a_bad_flag_gets_one_line(refusal):
    assert "--port" in refusal(*LOOPBACK, "--port", "seven")


def test_a_file_that_is_not_ours_is_left_untouched(refusal, tmp_path):
    letter, other = tmp_path / "letter.txt", tmp_path / "other.db"
    letter.write_text("Dear Mabel, " * 50)
    with closing(sqlite3.connect(other)) as db:
        db.execute("CREATE TABLE recipes (name)")
    for file in (letter, other):
        before = file.read_bytes()
        assert str(file) in refusal(*LOOPBACK, "--port", 0, "--db", file)
        assert file.read_bytes() == before
