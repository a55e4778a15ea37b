"""SQLite, on one thread of its own. Whatever arrives while the disk syncs shares the next sync."""

import asyncio
import contextlib
import json
import queue
import sqlite3
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from sixes.errors import NotFound, Refused, Unavailable
from sixes.store.protocol import Behind, Head, Listing, Record, Row

T = TypeVar("T")

APPLICATION_ID = 0x53697865  # "Sixe"
# One entry for each schema version. Add to the end, and never edit a released one.
MIGRATIONS = (
    (
        "CREATE TABLE tables (id TEXT PRIMARY KEY, title TEXT NOT NULL, game TEXT NOT NULL)",
        """CREATE TABLE commits (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seq INTEGER NOT NULL,
            seat TEXT NOT NULL, key TEXT NOT NULL, at INTEGER NOT NULL, format INTEGER NOT NULL, body TEXT NOT NULL,
            PRIMARY KEY (table_id, seq), UNIQUE (table_id, seat, key))""",
        "CREATE TABLE host_keys (id INTEGER PRIMARY KEY, digest TEXT NOT NULL)",
        """CREATE TABLE presence (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, process TEXT NOT NULL,
            seats TEXT NOT NULL, until REAL NOT NULL, PRIMARY KEY (table_id, process))""",
        """CREATE TABLE records (
            key TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, value TEXT NOT NULL)""",
    ),
)
_BATCH = 128
_INSERT = "INSERT INTO commits VALUES (?, ?, ?, ?, ?, ?, ?)"


class _Job(NamedTuple):
    work: Callable[[sqlite3.Connection], Any]
    writes: bool
    future: "asyncio.Future[Any]"
    row: Row | None = None  # if all that it does is append this


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as on_failure:
        db = sqlite3.connect(path, timeout=3, isolation_level=None, check_same_thread=False)
        on_failure.callback(db.close)
        _version(db, path)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            db.execute(f"PRAGMA {pragma}")
        db.execute("BEGIN IMMEDIATE")
        for version in range(_version(db, path), len(MIGRATIONS)):
            for statement in MIGRATIONS[version]:
                db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {version + 1}")
        db.execute("COMMIT")
        on_failure.pop_all()
    return db


def _version(db: sqlite3.Connection, path: Path) -> int:
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Refused(f"{path} is another program's database, so it was left untouched.")
    if version > len(MIGRATIONS):
        raise Refused(f"{path} was made by a newer version of Sixes, so it was left untouched; upgrade to open it.")
    return version


def _finish(outcomes: list[tuple["asyncio.Future[Any]", Any]]) -> None:
    for future, outcome in outcomes:
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)


class SqliteStore:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.where = str(path)
        self._db = db
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            return cls(path, await asyncio.to_thread(_connect, path))
        except (sqlite3.Error, OSError) as error:
            raise Unavailable(f"The database {path} cannot be opened: {error}.") from error

    async def create(self, listing: Listing, rows: Sequence[Row]) -> None:
        def work(db: sqlite3.Connection) -> None:
            db.execute("INSERT INTO tables VALUES (?, ?, ?)", listing[:3])
            db.executemany(_INSERT, rows)

        await self._run(work, writes=True)

    async def append(self, row: Row) -> None:
        def work(db: sqlite3.Connection) -> Exception | None:
            try:
                db.execute(_INSERT, row)
            except sqlite3.IntegrityError as error:
                gone = error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
                return NotFound("This table has been deleted.") if gone else Behind()
            return None

        await self._run(work, writes=True, row=row)

    async def read(self, table: str, after: int, limit: int) -> list[Row]:
        sql = "SELECT * FROM commits WHERE table_id = ? AND seq > ? ORDER BY seq LIMIT ?"
        return [Row(*row) for row in await self._select(sql, table, after, limit)]

    async def tables(self) -> list[Listing]:
        latest = "SELECT at FROM commits WHERE table_id = id ORDER BY seq DESC LIMIT 1"
        return [Listing(*row) for row in await self._select(f"SELECT *, ({latest}) FROM tables ORDER BY 4 DESC")]

    async def delete(self, table: str) -> bool:
        return await self._run(
            lambda db: db.execute("DELETE FROM tables WHERE id = ?", [table]).rowcount > 0, writes=True
        )

    async def heads(self, tables: Sequence[str], process: str) -> dict[str, Head]:
        # As one row, since fetching each has to win back the interpreter's lock.
        sql = """SELECT json_group_array(json_array(id,
            (SELECT coalesce(max(seq), 0) FROM commits WHERE table_id = id),
            (SELECT coalesce(group_concat(seats, ' '), '') FROM presence
                WHERE table_id = id AND process != ? AND until > ?)
        )) FROM tables WHERE id IN (SELECT value FROM json_each(?))"""
        [(found,)] = await self._select(sql, process, time.time(), json.dumps(tables))
        return {id: Head(seq, frozenset(seats.split())) for id, seq, seats in json.loads(found)}

    async def announce(self, process: str, seats: Mapping[str, Sequence[str]], seconds: float) -> None:
        def work(db: sqlite3.Connection) -> None:
            sql = "REPLACE INTO presence SELECT key, ?, value, ? FROM json_each(?) JOIN tables ON tables.id = key"
            db.execute(sql, [process, time.time() + seconds, by_table])
            db.execute("DELETE FROM presence WHERE until < ?", [time.time()])

        by_table = json.dumps({table: " ".join(each) for table, each in seats.items()})
        await self._run(work, writes=True)

    async def listen(self, changed: Callable[[str], None]) -> None:
        """SQLite gives no notice of changes."""

    async def get_record(self, key: str) -> Record | None:
        rows = await self._select("SELECT * FROM records WHERE key = ?", key)
        return Record(*rows[0]) if rows else None

    async def put_record(self, record: Record) -> None:
        sql = "REPLACE INTO records SELECT ?, id, ? FROM tables WHERE id = ?"
        if not await self._run(
            lambda db: db.execute(sql, [record.key, record.value, record.table]).rowcount, writes=True
        ):
            raise NotFound("This table has been deleted.")

    async def delete_record(self, key: str) -> bool:
        sql = "DELETE FROM records WHERE key = ?"
        return await self._run(lambda db: db.execute(sql, [key]).rowcount > 0, writes=True)

    async def list_records(self, prefix: str) -> list[Record]:
        sql = "SELECT * FROM records WHERE key >= ? AND substr(key, 1, ?) = ? ORDER BY key"
        return [Record(*row) for row in await self._select(sql, prefix, len(prefix), prefix)]

    async def add_host_key(self, digest: str, keep: int) -> None:
        def work(db: sqlite3.Connection) -> None:
            db.execute("INSERT INTO host_keys (digest) VALUES (?)", [digest])
            db.execute("DELETE FROM host_keys WHERE id <= last_insert_rowid() - ?", [keep])

        await self._run(work, writes=True)

    async def host_keys(self) -> list[str]:
        return [digest for (digest,) in await self._select("SELECT digest FROM host_keys")]

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    async def _select(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda db: db.execute(sql, values).fetchall(), writes=False)

    def _run(
        self, work: Callable[[sqlite3.Connection], T], *, writes: bool, row: Row | None = None
    ) -> "asyncio.Future[T]":
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put(_Job(work, writes, future, row))
        return future

    def _work(self) -> None:
        while True:
            batch = [self._jobs.get()]
            while not self._jobs.empty() and len(batch) < _BATCH:
                batch.append(self._jobs.get())
            for writes in (False, True):
                if jobs := [job for job in batch if job and job.writes == writes]:
                    self._loop.call_soon_threadsafe(_finish, self._transact(jobs, writes))
            if None in batch:
                return self._db.close()

    def _transact(self, jobs: list[_Job], writes: bool) -> list[tuple["asyncio.Future[Any]", Any]]:
        try:
            if self._append_together([job.row for job in jobs]):
                return [(job.future, None) for job in jobs]
            self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            outcomes = [(job.future, job.work(self._db)) for job in jobs]
            self._db.execute("COMMIT")
        except Exception as error:  # the thread must outlive any fault, or every table would hang
            with contextlib.suppress(sqlite3.Error):
                self._db.execute("ROLLBACK")
            message = f"The database cannot be used just now ({error}), so nothing was changed."
            return [(job.future, Unavailable(message)) for job in jobs]
        return outcomes

    def _append_together(self, rows: list[Row | None]) -> bool:
        """The usual batch as one statement, since each call into SQLite has to win back the interpreter's lock."""
        if None in rows:
            return False
        values = [value for row in rows if row for value in row]
        try:
            self._db.execute(_INSERT + ", (?, ?, ?, ?, ?, ?, ?)" * (len(rows) - 1), values)
        except sqlite3.IntegrityError:  # none was stored; one at a time will show which is at fault
            return False
        return True
