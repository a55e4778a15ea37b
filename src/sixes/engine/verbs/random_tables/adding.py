"""Adding a random table in the middle of a game, and removing one."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any, Self

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import GM_ALONE, Event
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Field, Offer, choices, form
from sixes.engine.pack import RandomTable
from sixes.engine.story import BREAK, Name, Story
from sixes.engine.verb import FIRST, Verb, any_table
from sixes.engine.verbs import table_rolls
from sixes.engine.verbs.random_tables.reading import read_tables
from sixes.engine.verbs.random_tables.understood import MOST_TABLES, Note, ReadTable, headline
from sixes.engine.world import World
from sixes.errors import OverLimit, Refused
from sixes.text.messages import _, clipped, ngettext, pgettext, verbatim
from sixes.text.names import as_name, fold
from sixes.text.phrases import quoted
from sixes.text.terms import with_terms

_ROWS_TOLD = 12
_WIDTH_TOLD = 80


class TableAdded(Event[World[Any]], frozen=True, tag="table-added"):
    bookkeeping = True

    table: RandomTable

    def apply(self, state: World[Any]) -> World[Any]:
        if self.only:
            return state.prepare(tables=(*state.prepared.tables, self.table))
        return replace(state, tables=(*state.tables, self.table))

    def tell(self, state: World[Any]) -> Story:
        sized = ngettext(
            "The GM adds the random table {name}, with {n:,} result.",
            "The GM adds the random table {name}, with {n:,} results.",
            len(self.table.results),
        )
        dice = self.table.rolled_on
        if dice.added:
            said = _("The GM adds the random table {name}, rolled on {dice}.")
        else:
            said = _("The GM adds the random table {name}, a {dice}.") if dice.digits else sized
        yield said.fill(name=Name(self.table.name), dice=str(dice))


class TableUnderstood(Event[World[Any]], frozen=True, tag="table-understood"):
    """How a paste was read, for a GM whose door has no preview. Players learn a table's rows only by rolling."""

    undo = "aside"
    bookkeeping = True

    name: str
    dice: str
    size: int
    rows: tuple[tuple[str, str], ...]  # the first few
    notes: tuple[Note, ...]

    def tell(self, state: World[Any]) -> Story:
        yield headline(self.name, self.dice, self.size)
        said = [note.message for note in self.notes]
        said += (clipped(verbatim(rolls, ": ", result), _WIDTH_TOLD) for rolls, result in self.rows)
        if more := self.size - len(self.rows):
            said.append(ngettext("And {n:,} more row.", "And {n:,} more rows.", more))
        for row in said:
            yield from (BREAK, row)


class TableRemoved(Event[World[Any]], frozen=True, tag="table-removed"):
    bookkeeping = True

    name: str

    def recognised(self, state: World[Any]) -> Self:
        return with_terms(self, name=(table.name for table in (state.prepared if self.only else state).tables))

    def apply(self, state: World[Any]) -> World[Any]:
        kept = tuple(table for table in (state.prepared if self.only else state).tables if table.name != self.name)
        return state.prepare(tables=kept) if self.only else replace(state, tables=kept)

    def tell(self, state: World[Any]) -> Story:
        yield _("The GM removes the random table {name}.", name=Name(self.name))


def _add_one(move: Move[Any], read: ReadTable, secret: bool) -> None:
    """A secret table's name reserves nothing."""
    world, table = move.world, read.table
    taken = world.tables_by_name() if secret else (other.name for other in world.tables)
    if fold(table.name) in map(fold, taken):
        problem = _("There is already a random table called {name}; remove it, or choose another name.")
        raise Refused(problem.fill(name=quoted(table.name)))
    if len((world.prepared if secret else world).tables) >= MOST_TABLES:
        raise OverLimit(_("A game can have at most {most} random tables.", most=MOST_TABLES))
    move.record(TableAdded(table, only=GM_ALONE if secret else None))
    if read.notes or not read.as_given:
        rows, dice = table.rows(), str(table.rolled_on)
        move.record(TableUnderstood(table.name, dice, len(rows), tuple(rows[:_ROWS_TOLD]), read.notes, only=GM_ALONE))


def add(move: Move[Any], name: str, text: str, secret: bool) -> None:
    for read in read_tables(text, name):
        _add_one(move, read, secret)


def scrap(move: Move[Any], name: str) -> None:
    public = any(table.name == name for table in move.world.tables)
    move.record(TableRemoved(name, only=None if public else GM_ALONE))


def _read_add(secret: bool, move: Move[Any], line: Line) -> None:
    parts = re.fullmatch(r'(["“„][^"“”]*["“”]|.+?)(?: with |: ?)(.+)', line.verbatim(), re.IGNORECASE)
    if not parts:
        raise line.confused(_("A random table needs a name and results"))
    add(move, as_name(Line(parts[1]).rest()), parts[2], secret)


def _read_remove(move: Move[Any], line: Line) -> None:
    scrap(move, table_rolls.read_table(move, line).name)


VERBS: tuple[Verb[Move[Any]], ...] = (
    Verb("table", _("table NAME with RESULT, ..."), _("Add a random table."), partial(_read_add, False),
         {FIRST: (), "with": ()}, gm=True, all_text=True),
    Verb("reserve", _("reserve NAME with RESULT, ..."), _("Add a random table that only you know of."),
         partial(_read_add, True), {FIRST: (), "with": ()}, gm=True, all_text=True, secret=True),
    Verb("scrap", _("scrap TABLE"), _("Remove a random table."), _read_remove, {FIRST: any_table},
         gm=True, all_text=True),
)  # fmt: skip


def offers(tables: tuple[str, ...]) -> Iterator[Offer]:
    def paste(secret: bool, move: Move[Any], answers: Answers) -> None:
        add(move, answers.name(), answers.exact("results"), secret)

    def remove(move: Move[Any], answers: Answers) -> None:
        scrap(move, answers.exact("table"))

    if len(tables) < MOST_TABLES:
        name = Field("name", _("Name"), hint=_("Weather"), most=limits.NAME)
        hint = _("A list, or a table as you found it")
        results = Field("results", _("Results"), "long", hint=hint, most=limits.BODY)
        yield Offer("table-add", "table", _("Add a random table"), "tools", partial(paste, False), form(name, results))
        yield Offer("reserve", "reserve", _("Add a secret table"), "prep", partial(paste, True), form(name, results))
    if tables:
        which = Field("table", pgettext("random table", "Table"), "one", choices(tables))
        yield Offer("table-remove", "scrap", _("Remove a random table"), "tools", remove, form(which))
