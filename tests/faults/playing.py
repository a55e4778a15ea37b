"""What the fault tests share."""

import itertools
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.client import HTTPException

from tests.support.api import PATIENCE
from tests.support.waiting import wait_until


def sixes(*arguments, **options):
    command = [sys.executable, "-m", "sixes", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


def refusal(*arguments, **options):
    done = sixes(*arguments, **options)
    assert done.returncode != 0 and len(done.stderr.splitlines()) == 1, done
    return done.stderr


def sql(db, statement, *values):
    with closing(sqlite3.connect(db, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def files(folder):
    """The shared-memory file is only an index, which any reader rebuilds."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


def whole_log(seat):
    lines = seat.view()["log"]
    while lines and lines[0]["id"] > 1:
        lines = seat.call("GET", f"/log?before={lines[0]['id']}&limit=500").expect(200)["log"] + lines
    return lines


def at_once(*calls):
    line = threading.Barrier(len(calls))

    def run(call):
        line.wait(PATIENCE)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class Roller:
    """Rolls as the page does: a command that got no answer is sent again, with the same key."""

    def __init__(self, seat):
        self.seat = seat
        self.acknowledged = {}
        self.retried = 0

    def run(self, stop):
        for key in map(str, itertools.count()):
            if stop.is_set():
                return
            answer = self._send(key)
            if not answer:
                self.retried += 1
                answer = wait_until(partial(self._send, key), "The server never came back.")
            self.acknowledged[key] = answer["log"]

    def _send(self, key):
        with suppress(OSError, HTTPException):
            return self.seat.send("roll 12d20", key).expect(200)


@contextmanager
def rolling(seats):
    rollers, stop = [Roller(seat) for seat in seats], threading.Event()
    with ThreadPoolExecutor(len(seats)) as pool:
        running = [pool.submit(roller.run, stop) for roller in rollers]
        try:
            yield rollers
        finally:
            stop.set()
            for each in running:
                each.result()


def let_each_roll(rollers, times):
    goals = {roller: len(roller.acknowledged) + times for roller in rollers}
    wait_until(lambda: all(len(roller.acknowledged) >= goal for roller, goal in goals.items()), "Play has stopped.")
