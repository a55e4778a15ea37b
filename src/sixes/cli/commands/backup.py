"""`sixes backup` and `sixes restore`."""

from pathlib import Path
from typing import Annotated

import typer

from sixes.cli.commands.flags import Database
from sixes.errors import Refused
from sixes.text.names import printable


def _database(db: str | None, tool: str) -> Path:
    from sixes.store import default_database

    if db and "://" in db:  # an address may hold a password, so it is never repeated
        raise Refused(f"This is for a SQLite file; for PostgreSQL, use {tool}.")
    return Path(db).expanduser() if db else default_database()


def _file(name: str) -> Path:
    if name in ("", "-") or printable(name) != name or "\n" in name:
        raise Refused("A backup needs a plain file name, such as games.db.")
    return Path(name).expanduser().absolute()


def _count(tables: int) -> str:
    return "1 table" if tables == 1 else f"{tables:,} tables"


def backup(file: Annotated[str, typer.Argument(help="The new file to write.")], db: Database = None) -> None:
    """Copy every table to one file. It is safe while people play.

    Example: sixes backup games.db
    """
    from sixes.store import sqlite_copies

    tables = sqlite_copies.back_up(_database(db, "pg_dump"), _file(file))
    print(f"Backed up {_count(tables)} to {file}.")


def restore(
    file: Annotated[str, typer.Argument(help="A file that `sixes backup` wrote.")], db: Database = None
) -> None:
    """Go back to a backup, keeping the present database beside it. Stop Sixes first.

    Example: sixes restore games.db
    """
    from sixes.store import sqlite_copies

    tables, kept = sqlite_copies.restore(_file(file), _database(db, "pg_restore"))
    print(f"Restored {_count(tables)} from {file}.")
    if kept:
        print(f"The database that it replaced is kept as {kept}")
