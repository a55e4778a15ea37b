"""Backing up and restoring a SQLite database. Nothing here overwrites a file, or leaves half of one."""

import contextlib
import itertools
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

from sixes.errors import Refused
from sixes.store.sqlite_schema import beside, error_code, look_into, version_of
from sixes.text.messages import Message, _

_PARTS = ("", "-wal", "-shm", "-journal")


def back_up(database: Path, target: Path) -> int:
    """Returns how many tables the copy holds."""
    if _taken(target):
        raise Refused(_("{file} already exists, so it was left alone; choose another name.", file=str(target)))
    failure = _("{database} cannot be copied to {file}: {cause}.", database=str(database), file=str(target))
    with _explained(failure), _checked_copy(database, target) as (draft, tables):
        _publish(draft, target)
    return tables


def restore(backup: Path, database: Path) -> tuple[int, Path | None]:
    """Returns how many tables there are now, and where the database that was replaced has been put."""
    database = database.resolve()
    failure = _("{file} cannot be restored to {database}: {cause}.", file=str(backup), database=str(database))
    with _explained(failure), _checked_copy(backup, database) as (draft, tables):
        _check_not_in_use(database)
        kept = _free_name(database, "replaced")
        # Left behind, the old write-ahead log would be played into the restored file.
        for part in _PARTS:
            with contextlib.suppress(FileNotFoundError):
                beside(database, part).rename(beside(kept, part))
        _publish(draft, database)
    return tables, kept if kept.exists() else None


def rescue(db: sqlite3.Connection, database: Path) -> Path:
    """Save what an open connection can still read of a file that has lost its name."""
    target = _free_name(database, "rescued")
    with _copy(db, target) as draft:
        _publish(draft, target)
    return target


@contextlib.contextmanager
def _explained(failure: Message) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise Refused(failure.fill(cause=getattr(error, "strerror", None) or str(error))) from error


@contextlib.contextmanager
def _checked_copy(source: Path, target: Path) -> Iterator[tuple[Path, int]]:
    if not source.is_file():
        raise Refused(_("There is no database at {file}.", file=str(source)))
    with contextlib.ExitStack() as stack:
        with closing(look_into(source)) as db:
            if not version_of(db, source):
                raise Refused(_("{file} is empty.", file=str(source)))
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = stack.enter_context(_copy(db, target))
        with closing(sqlite3.connect(draft)) as copy:
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Refused(_("{file} is damaged, so it was not copied.", file=str(source)))
            [tables] = copy.execute("SELECT count(*) FROM tables").fetchone()
        yield draft, tables


@contextlib.contextmanager
def _copy(db: sqlite3.Connection, target: Path) -> Iterator[Path]:
    """A copy under a passing name. It is made in one step, so it is of one moment, and holds up no writer."""
    handle, name = tempfile.mkstemp(prefix=".sixes-", suffix=".part", dir=target.parent)
    os.close(handle)
    try:
        with closing(sqlite3.connect(name)) as copy:
            copy.execute("PRAGMA fullfsync = ON")
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, which can be read on a read-only disk
        yield Path(name)
    finally:
        for part in _PARTS:
            Path(name + part).unlink(missing_ok=True)


def _publish(draft: Path, target: Path) -> None:
    try:
        target.hardlink_to(draft)  # unlike a rename, it fails if the name is taken
    except OSError:
        if os.path.lexists(target):
            raise
        draft.rename(target)  # a memory stick may have no hard links
    with contextlib.suppress(OSError):  # Windows cannot sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _check_not_in_use(database: Path) -> None:
    if not database.exists():
        return
    try:
        with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")  # even an idle server holds a lock that this clashes with
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error_code(error) == sqlite3.SQLITE_BUSY:
            raise Refused(_("{file} is in use; stop Sixes, and then restore it.", file=str(database))) from error
        if error_code(error) not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):  # the very reason to restore
            raise


def _taken(path: Path) -> bool:
    return any(os.path.lexists(beside(path, part)) for part in _PARTS)


def _free_name(database: Path, why: str) -> Path:
    names = (database.with_stem(f"{database.stem}-{why}-{date.today()}-{count}") for count in itertools.count(1))
    return next(name for name in names if not _taken(name))
