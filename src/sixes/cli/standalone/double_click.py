"""Starting with no arguments: serve the table, or open the one that is running."""

import contextlib
import os
import sys
import traceback
import webbrowser
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from typer import TyperException

from sixes.cli.commands import app
from sixes.cli.hosting import with_host
from sixes.cli.language import say, speak
from sixes.cli.standalone.claim import Claim, Running
from sixes.cli.standalone.desktop_language import desktop_language
from sixes.cli.standalone.failure import show_failure
from sixes.errors import Refused
from sixes.host.host import Host
from sixes.store import database_file
from sixes.store.sqlite_paths import beside
from sixes.text.messages import Message, _


def double_click(in_terminal: bool) -> int:
    """Returns the exit status."""
    speak(desktop_language())
    try:
        _open_table(in_terminal)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        said = say(_cause(error))
        print(said, file=sys.stderr)
        if not in_terminal:
            show_failure(said)
        return 1
    return 0


def _cause(error: Exception) -> Message:
    if isinstance(error, Refused):
        return error.message
    if isinstance(error, TyperException):
        return _("A setting is wrong: {cause}", cause=error.format_message())
    if isinstance(error, OSError) and error.filename:
        return _("Sixes cannot use {file}: {cause}.", file=str(error.filename), cause=str(error.strerror))
    return _("Something unexpected went wrong: {cause}", cause=repr(error))


def _open_table(in_terminal: bool) -> None:
    database = _database()
    database.parent.mkdir(parents=True, exist_ok=True)
    claim = Claim(database)
    with contextlib.nullcontext() if in_terminal else _logging_to(beside(database, ".log")), claim.staked() as running:
        if running:
            _visit(running, database)
        else:
            from sixes.web.program import signpost  # the server is slow to load, and a visit does without it

            signpost.set(claim.point_to)
            app(["serve", "--browser"], prog_name="sixes", standalone_mode=False)


def _database() -> Path:
    named = os.environ.get("SIXES_DB", "")
    if "://" in named:
        raise Refused(_("This program keeps its games in a file, but SIXES_DB is set to an address."))
    return database_file(named).resolve()


@contextlib.contextmanager
def _logging_to(path: Path) -> Iterator[None]:
    """Standard output is dropped: it carries the host link, and a desktop would write it to a log of its own."""
    with (
        path.open("a", buffering=1, encoding="utf-8", errors="replace") as log,
        Path(os.devnull).open("w", encoding="utf-8", errors="replace") as nowhere,
        contextlib.redirect_stderr(log),
        contextlib.redirect_stdout(nowhere),
    ):
        try:
            yield
        except Exception as error:
            print(say(error.message) if isinstance(error, Refused) else traceback.format_exc(), file=log)
            raise


def _visit(running: Running, database: Path) -> None:
    if running.version != version("sixes"):  # opening the database could upgrade it under the other's feet
        raise Refused(_("Another version of Sixes is running; stop it at {url} first.", url=running.address))
    # Whoever can write to the database is its host, so the running server's key need not be kept anywhere.
    key = os.environ.get("SIXES_HOST_KEY", "").strip() or with_host(str(database), Host.new_host_key)
    link = f"{running.address}/#host={key}"
    print(say(_("Sixes is running already. Your host link (keep it to yourself): {link}", link=link)))
    webbrowser.open(link)
