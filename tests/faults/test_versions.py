import asyncio

import pytest

from sixes.errors import Unavailable
from sixes.store import open_store, sqlite_schema
from tests.faults.playing import files, refusal, sql
from tests.support.api import Table

NOW = len(sqlite_schema.MIGRATIONS)
REBUILD = (
    "CREATE TABLE rebuilt (id TEXT PRIMARY KEY, title TEXT NOT NULL, game TEXT NOT NULL, mood TEXT)",
    "INSERT INTO rebuilt SELECT id, title, game, '' FROM tables",
    "DROP TABLE tables",
    "ALTER TABLE rebuilt RENAME TO tables",
)


def test_migrations_run_in_order_once_and_all_or_not_at_all(server, db, monkeypatch):
    Table(server).gm.do("roll 2d6")
    server.stop()
    released, commits = sqlite_schema.MIGRATIONS, sql(db, "SELECT * FROM commits")

    async def open_with(*migrations):
        monkeypatch.setattr(sqlite_schema, "MIGRATIONS", (*released, *migrations))
        await (await open_store(str(db))).close()

    before = files(db.parent)
    with pytest.raises(Unavailable, match="no such table"):
        asyncio.run(open_with(REBUILD, ("DROP TABLE nothing_like_it",)))
    assert files(db.parent) == before

    for _ in range(2):
        asyncio.run(open_with(REBUILD, ("UPDATE tables SET mood = mood || 'grim'",)))
        assert sql(db, "SELECT mood FROM tables") == [("grim",)]
    assert sql(db, "PRAGMA user_version") == [(NOW + 2,)]
    assert sql(db, "SELECT * FROM commits") == commits


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_newer_database_is_refused_untouched(server, db, tmp_path, ending):
    Table(server).gm.do("roll 2d6")
    sql(db, f"PRAGMA user_version = {NOW + 1}")
    getattr(server, ending)()
    before = files(db.parent)
    assert ("sixes.db-wal" in before) == (ending == "kill")
    for command in (
        ["serve", "--host", "127.0.0.1", "--port", 0, "--no-browser", "--db", db],
        ["backup", tmp_path / "copy.db", "--db", db],
        ["restore", db, "--db", tmp_path / "copy.db"],
    ):
        assert "newer version" in refusal(*command)
        assert files(db.parent) == before
    assert not (tmp_path / "copy.db").exists()
