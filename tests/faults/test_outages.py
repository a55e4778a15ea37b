"""The disk is full, or the database is locked or gone."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import partial

import pytest

from tests.faults.playing import at_once, sixes, sql
from tests.support.api import Table, call, texts


@contextmanager
def full_disk(server, db):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a running process.")
    usual = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    room = db.with_name("sixes.db-wal").stat().st_size + 5000  # for part of a commit
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (room, usual[1]))
    yield "disk is full"
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def locked(server, db):
    with closing(sqlite3.connect(db, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield "locked"


@contextmanager
def moved(server, db):
    away = db.rename(db.parent.parent / "away.db")
    yield "moved or deleted"
    away.rename(db)


@contextmanager
def folder_moved(server, db):
    away = db.parent.rename(db.parent.with_name("away"))
    yield "moved or deleted"
    away.rename(db.parent)


@contextmanager
def deleted(server, db):
    db.unlink()
    yield "moved or deleted"
    [rescued] = db.parent.glob("sixes-rescued-*.db")
    assert str(rescued) in server.output()
    rescued.rename(db)


@pytest.mark.parametrize("fault", [full_disk, locked, moved, folder_moved, deleted])
def test_a_roll_is_refused_and_unheard_until_the_cause_clears(server, db, fault):
    table = Table(server)
    ada = table.player("Ada")
    with table.gm.socket() as watching, ada.socket() as playing:
        for socket in (watching, playing):
            socket.next("view")
        ada.do("say before")
        before = ada.view()

        with fault(server, db) as cause:
            assert cause in ada.send("roll 7d20", "k").refused(503, "unavailable")
            assert cause in playing.ask("roll 7d20", "k")["error"]["message"]
            assert cause in call(server, "GET", "/healthz").refused(503, "unavailable")
            table.knock("Bo").refused(503, "unavailable")
            assert ada.view() == before

        call(server, "GET", "/healthz").expect(200)
        answer = playing.ask("roll 7d20", "k")
        watching.send({"ping": True})
        watching.next("pong")
        for socket in (watching, playing):
            heard = [text for message in socket.heard if message["type"] == "update" for text in texts(message)]
            assert heard == ["Ada: before", *texts(answer)]

    server.kill()
    server.start()
    assert ada.view()["log"] == before["log"] + answer["log"]


def test_commands_do_not_each_wait_out_a_lock(server, db):
    """A table takes them one at a time, so waiting afresh for each would outlast the client's patience many times."""
    gm = Table(server).gm
    with locked(server, db):
        for answer in at_once(*[partial(gm.send, "roll 2d6")] * 40):
            answer.refused(503, "unavailable")
        call(server, "GET", "/api/tables", token=server.host_key).expect(200)
    gm.do("roll 2d6")


def test_an_older_copy_put_in_its_place_is_not_written_to(server, db, tmp_path):
    gm = Table(server).gm
    gm.do("say early")
    assert sixes("backup", tmp_path / "old.db", "--db", db).returncode == 0
    gm.do("say late")
    db.unlink()
    shutil.copy(tmp_path / "old.db", db)

    assert "swapped" in gm.send("say lost").refused(503, "unavailable")
    assert db.read_bytes() == (tmp_path / "old.db").read_bytes()
    [rescued] = db.parent.glob("sixes-rescued-*.db")
    assert b"late" in rescued.read_bytes()
    server.kill()
    server.start()
    assert texts(gm.view())[-1] == "GM: early"
    assert sql(db, "PRAGMA integrity_check") == [("ok",)]


def test_a_file_moved_away_for_good_gets_the_latest_moves(server, db, tmp_path):
    Table(server).gm.do("say last words")
    away = db.rename(tmp_path / "away.db")
    server.stop()
    assert b"last words" in away.read_bytes()


def test_deleting_the_write_ahead_log_loses_nothing(server, db):
    gm = Table(server).gm
    gm.do("say one")
    db.with_name("sixes.db-wal").unlink()
    gm.do("say two")
    server.kill()
    server.start()
    assert texts(gm.view())[-2:] == ["GM: one", "GM: two"]
