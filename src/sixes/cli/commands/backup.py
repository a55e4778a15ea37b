"""`sixes backup` and `sixes restore`."""

from pathlib import Path
from typing import Annotated

import typer

from sixes.cli.commands.flags import Database, Lang
from sixes.cli.language import say
from sixes.errors import Refused
from sixes.text.messages import _, ngettext
from sixes.text.names import printable


def _database(db: str | None, tool: str) -> Path:
    from sixes.store import database_file

    if db and "://" in db:  # an address may hold a password, so it is never repeated
        raise Refused(_("This is for a SQLite file; for PostgreSQL, use {tool}.", tool=tool))
    return database_file(db)


def _file(name: str) -> Path:
    if name in ("", "-") or printable(name) != name or "\n" in name:
        raise Refused(_("A backup needs a plain file name, such as games.db."))
    return Path(name).expanduser().absolute()


def backup(
    file: Annotated[str, typer.Argument(help="The new file to write.")], db: Database = None, _lang: Lang = "en"
) -> None:
    """Copy every table to one file. It is safe while people play.

    Example: sixes backup games.db
    """
    from sixes.store import sqlite_copies

    tables = sqlite_copies.back_up(_database(db, "pg_dump"), _file(file))
    done = ngettext("Backed up {n:,} table to {file}.", "Backed up {n:,} tables to {file}.", tables, file=file)
    print(say(done))


def restore(
    file: Annotated[str, typer.Argument(help="A file that `sixes backup` wrote.")],
    db: Database = None,
    _lang: Lang = "en",
) -> None:
    """Go back to a backup, keeping the present database beside it. Stop Sixes first.

    Example: sixes restore games.db
    """
    from sixes.store import sqlite_copies

    tables, kept = sqlite_copies.restore(_file(file), _database(db, "pg_restore"))
    done = ngettext("Restored {n:,} table from {file}.", "Restored {n:,} tables from {file}.", tables, file=file)
    print(say(done))
    if kept:
        print(say(_("The database that it replaced is kept as {file}", file=str(kept))))
