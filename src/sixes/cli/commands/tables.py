"""`sixes tables` and `sixes bin`."""

import json
import sys
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime
from typing import TypeVar

import msgspec

from sixes.cli.hosting import with_host
from sixes.cli.language import say
from sixes.errors import Refused
from sixes.host import bin
from sixes.host.catalogue import Listed
from sixes.host.host import Host
from sixes.text.messages import Message, _, ngettext, pgettext
from sixes.text.names import one_line, tidy
from sixes.text.phrases import all_of

T = TypeVar("T")


def _when(at: int) -> str:
    try:
        return f"{datetime.fromtimestamp(at / 1000):%Y-%m-%d %H:%M}"
    except (OverflowError, OSError, ValueError):  # an imported table may come from any clock
        return "?"


def last_played(table: Listed) -> str:
    return _when(table.at)


def _length(table: Listed) -> Message:
    if table.state != "ready":
        # Translators: said of a saved table, in a list of them.
        return _("cannot be read")
    evenings = ngettext("{n:,} evening", "{n:,} evenings", table.evenings)
    rolls = ngettext("{n:,} roll", "{n:,} rolls", table.rolls)
    return _("{evenings}, {rolls}", evenings=evenings, rolls=rolls) if table.evenings else _("no rolls yet")


def _ask(db: str | None, work: Callable[[Host], Awaitable[T]]) -> tuple[T, str]:
    """The answer, and where the database is."""

    async def run(host: Host) -> tuple[T, str]:
        return await work(host), tidy(host.store.where)

    return with_host(db, run)


def _print_json(tables: list[Listed]) -> None:
    print(json.dumps({"tables": msgspec.to_builtins(tables, enc_hook=str)}, indent=2))


def _print_rows(tables: Iterable[Listed], heading: Message, at: Callable[[Listed], int]) -> None:
    length = pgettext("how long a table has been played", "Length")
    said: list[tuple[Message | str, ...]] = [(_("ID"), heading, _("Game"), _("Title"), length, _("Characters"))]
    said += [(t.id, _when(at(t)), t.game, t.title, _length(t), all_of(t.characters, most=6)) for t in tables]
    rows = [[one_line(say(cell)) for cell in row] for row in said]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def list_tables(db: str | None, as_json: bool) -> None:
    tables, where = _ask(db, Host.tables)
    if as_json:
        _print_json(tables)
    elif tables:
        _print_rows(tables, _("Last played"), lambda table: table.at)
    else:
        empty = _("There are no tables in {database} yet; start one with “sixes” or “sixes play”.")
        print(say(empty.fill(database=where)))


def list_bin(db: str | None, as_json: bool) -> list[Listed]:
    tables, where = _ask(db, Host.binned)
    if as_json:
        _print_json(tables)
    elif tables:
        _print_rows(tables, _("Kept until"), lambda table: (table.deleted or 0) + bin.KEPT)
    else:
        print(say(_("The bin of {database} is empty.", database=where)))
    return tables


def take_back(db: str | None, id: str) -> None:
    async def work(host: Host) -> Listed:
        await bin.take_back(host.store, id)
        return await host.summary(id)

    table = with_host(db, work)
    print(say(_("“{title}” is back, and its links work again.", title=one_line(say(table.title)))))


def _confirm_emptying(count: int) -> None:
    if not sys.stdin.isatty():
        raise Refused(_("Nothing was deleted; to delete all that for good without being asked, add --yes."))
    # Translators: {yes} is the English word, which has to be typed.
    question = ngettext(
        "Delete this table for good, with its characters and story? Type {yes}: ",
        "Delete these {n:,} tables for good, with their characters and stories? Type {yes}: ",
        count,
    )
    print(say(question.fill(yes="yes")), end="", flush=True)
    if sys.stdin.readline().strip().lower() != "yes":
        raise Refused(_("Nothing was deleted."))


def empty_bin(db: str | None, sure: bool) -> None:
    if not (tables := list_bin(db, as_json=False)):
        return
    if not sure:
        _confirm_emptying(len(tables))
    until = max(table.deleted or 0 for table in tables)
    gone = with_host(db, lambda host: bin.empty(host.store, until))
    print(say(ngettext("{n:,} table is gone for good.", "{n:,} tables are gone for good.", len(gone))))
