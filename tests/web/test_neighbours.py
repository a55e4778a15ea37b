"""What one table's long work does to another. The server stops at each step of it until the test lets it go on."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from tests.support.api import PATIENCE, Table, call, texts
from tests.support.server import HOST, Server
from tests.support.waiting import wait_until

_PROGRAM = """
import sys, time
from pathlib import Path
from sixes.cli import main
from sixes.formats import chronicle
from sixes.table import evenings
from sixes.api.file_queue import FileQueue

gate = Path(sys.argv.pop(1))

def held(work, name):
    def stand_in(*args):
        print(f"[{name(*args)}]", flush=True)
        while gate.exists():
            time.sleep(0.005)
        return work(*args)
    return stand_in

def announced(self, lane, abandoned, job=FileQueue.job):
    print("[queued]", flush=True)
    return job(self, lane, abandoned)

chronicle.STEP = 2
chronicle.Chronicle.write_on = held(chronicle.Chronicle.write_on, lambda self: f"step of {self._tale.title}")
evenings.recap_of = held(evenings.recap_of, lambda *args: "recap")
FileQueue.job = announced
main()
"""


class HeldServer(Server):
    def __init__(self, folder):
        self._gate = folder / "gate"
        super().__init__(folder / "sixes.db", program=(sys.executable, "-c", _PROGRAM, self._gate))

    @contextmanager
    def holding(self):
        self._gate.touch()
        try:
            yield
        finally:
            self._gate.unlink()

    def count(self, what):
        return self.output().count(f"[{what}]")

    @contextmanager
    def until_it_says(self, what):
        before = self.count(what)
        yield
        wait_until(lambda: self.count(what) > before, self.output)

    def ask(self, table, file="chronicle"):
        """A connection whose request has joined the queue."""
        connection = HTTPConnection(HOST, self.port, timeout=PATIENCE)
        with self.until_it_says("queued"):
            headers = {"Authorization": f"Bearer {table.gm.token}"}
            connection.request("GET", f"/api/files/tables/{table.id}/{file}", headers=headers)
        self.settle()
        return connection

    def settle(self):
        """By the time that it answers this, it has acted on whatever came before."""
        call(self, "GET", "/healthz").expect(200)


@pytest.fixture(scope="module")
def held(tmp_path_factory):
    with HeldServer(tmp_path_factory.mktemp("neighbours")) as server:
        yield server
    assert "Traceback" not in server.output(), server.output()


def long_table(server, title):
    table = Table(server, title=title)
    table.gm.do(*(f"say Line {n}" for n in range(40)))
    return table


def answer(connection):
    with closing(connection):
        response = connection.getresponse()
        assert response.status == 200
        return response.read().decode()


def test_abandoned_chronicles_are_not_begun_or_not_finished(held):
    table = long_table(held, "Left")
    with held.holding():
        with held.until_it_says("step of Left"):
            begun = held.ask(table)
        for connection in (held.ask(table), held.ask(table), begun):
            connection.close()
        held.settle()
    assert "Line 39" in answer(held.ask(table, "export"))  # which waits for all three
    assert held.count("step of Left") == 1


def test_a_short_chronicle_does_not_wait_for_another_tables_long_ones(held):
    long, short = long_table(held, "Long"), Table(held, title="Short")
    with held.holding():
        with held.until_it_says("step of Long"):
            first = held.ask(long)
        second, ours = held.ask(long), held.ask(short)
    assert "Short" in answer(ours)
    whole = answer(first)
    assert "Line 39" in whole and answer(second) == whole
    ahead = held.output().rpartition("[step of Short]")[0].count("[step of Long]")
    assert ahead <= held.count("step of Short") + 1 < held.count("step of Long") / 4


@pytest.mark.parametrize("command", [{"text": " Adjourn"}, {"offer": "adjourn"}])
def test_another_table_plays_while_an_evening_is_summed_up(held, command):
    ending, ann = Table(held), Table(held).player("Ann")
    with ThreadPoolExecutor() as pool, held.holding():
        with held.until_it_says("recap"):
            ended = pool.submit(ending.gm.call, "POST", "/commands", {"key": "end", **command})
        ann.do("roll Do Anything vs 2d6")
    assert texts(ended.result().expect(200)) == ["Evening 1 ends."]
