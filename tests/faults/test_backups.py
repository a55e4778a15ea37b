import shutil

import pytest

from tests.faults.playing import files, let_each_roll, refusal, rolling, sixes, sql, whole_log
from tests.support.api import Table, texts


def test_a_backup_taken_during_play_is_restored_over_a_crash(server, db, tmp_path):
    backup = tmp_path / "out" / "games.db"
    seats = [Table(server).gm for _ in range(3)]
    with rolling(seats) as rollers:
        let_each_roll(rollers, 10)
        earlier = [whole_log(seat) for seat in seats]
        assert sixes("backup", backup, "--db", db).stdout == f"Backed up 3 tables to {backup}.\n"
        let_each_roll(rollers, 10)
    later = [whole_log(seat) for seat in seats]
    assert list(backup.parent.iterdir()) == [backup]
    assert "stop Sixes" in refusal("restore", backup, "--db", db)
    seats[0].do("say after the backup")
    server.kill()
    assert db.with_name("sixes.db-wal").stat().st_size

    done = sixes("restore", backup, "--db", db)
    [kept] = db.parent.glob("sixes-replaced-*.db")
    assert "Restored 3 tables" in done.stdout and str(kept) in done.stdout
    assert b"after the backup" in kept.read_bytes()
    server.start()
    for seat, least, most in zip(seats, earlier, later, strict=True):
        log = whole_log(seat)
        assert len(least) <= len(log) < len(most) and log == most[: len(log)]
        seat.do("say and on we go")


@pytest.mark.parametrize("mishap", [lambda db: db.unlink(), lambda db: db.write_bytes(b"?" * 9000)])
def test_the_log_of_a_lost_database_is_not_played_into_the_restored_one(server, db, tmp_path, mishap):
    gm = Table(server).gm
    gm.do("say kept")
    sixes("backup", tmp_path / "games.db", "--db", db)
    gm.do("say stale")
    server.kill()
    mishap(db)
    assert sixes("restore", tmp_path / "games.db", "--db", db).returncode == 0
    server.start()
    assert texts(gm.view())[-1] == "GM: kept"
    assert sql(db, "PRAGMA integrity_check") == [("ok",)]


def test_a_refused_backup_or_restore_changes_no_file(db):
    resource = pytest.importorskip("resource")
    sixes("tables", "--db", db)
    letter, torn, new = (db.with_name(name) for name in ("letter.txt", "torn.db", "new.db"))
    letter.write_text("Dear Mabel, " * 50)
    shutil.copy(db, torn)
    with torn.open("r+b") as file:
        file.seek(4096)
        file.write(b"?" * 4096)
    before = files(db.parent)

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192))

    assert "already exists" in refusal("backup", letter, "--db", db)
    assert "no database" in refusal("backup", new, "--db", db.with_name("absent.db"))
    assert "plain file name" in refusal("backup", "-", "--db", db)
    message = refusal("backup", new, "--db", "postgresql://gm:hunter2@127.0.0.1/sixes")
    assert "pg_dump" in message and "hunter2" not in message
    assert "not a database" in refusal("restore", letter, "--db", db)
    assert str(torn) in refusal("restore", torn, "--db", db)
    assert files(db.parent) == before

    sql(db, "PRAGMA journal_mode = DELETE")  # so that it is the copy that runs out of room
    before = files(db.parent)
    assert "cannot be copied" in refusal("backup", new, "--db", db, preexec_fn=little_room)
    assert files(db.parent) == before
