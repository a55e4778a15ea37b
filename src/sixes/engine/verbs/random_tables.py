"""Random tables that people write: reading a list as they paste it, and adding or removing one mid-game."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from sixes import limits
from sixes.engine.line import Line
from sixes.engine.move import Event, Move
from sixes.engine.offers import Answers, Field, Offer, choices, form
from sixes.engine.pack import RandomTable
from sixes.engine.story import Name, Story
from sixes.engine.verbs.free_rolls import tables_by_name
from sixes.engine.world import World
from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.text.names import as_name, fold, tidy, within_line
from sixes.words import counted, quoted

MOST_TABLES = 100
MOST_RESULTS = 1_000
D66 = [tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7)]
BULLET = re.compile(r"^(?:[-–—*+>]+ |[•◦▪‣·●] ?)")
_NUMBERED = re.compile(r"\(?([0-9]{1,4})(?: ?[-–] ?([0-9]{1,4}))?(?:( ?[.):|](?![0-9]) ?| [-–—] )| )(.+)")


def _between(text: str, separator: str) -> list[str]:
    items, depth, start = [], 0, 0
    for mark in re.finditer(rf"[()\[\]]|{separator}", text):
        if mark[0] in "([":
            depth += 1
        elif mark[0] in ")]":
            depth = max(0, depth - 1)  # "1) Rain" closes what nothing opened
        elif not depth:
            items.append(text[start : mark.start()])
            start = mark.end()
    if depth and re.search(separator, text[start:]):
        raise NotUnderstood(f"A bracket in {quoted(tidy(text[start:]))} is never closed; close it, or take it out.")
    return [*items, text[start:]]


def split_list(text: str) -> list[str]:
    """An item on each line, or else between commas or semicolons that are outside brackets."""
    items = text.strip().splitlines()
    if len(items) == 1:
        items = _between(items[0], r"(?<![0-9]),|,(?![0-9]{3}\b)")
    if len(items) == 1:
        items = _between(items[0], "[;\t]")
    return [item for raw in items if fold(item := BULLET.sub("", tidy(raw)).rstrip(", "))]


def _by_number(rows: list[re.Match[str]], name: str) -> RandomTable | None:
    """The table that numbered rows make, if they give each face of a die exactly one result."""
    faces: list[tuple[int, str]] = []
    for row in rows:
        low, high = (100 if number == "00" else int(number) for number in (row[1], row[2] or row[1]))
        if low > high or len(faces) + high - low >= MOST_RESULTS:
            return None
        faces += ((face, row[4]) for face in range(low, high + 1))
    faces.sort()
    if [face for face, _ in faces] == list(range(1, len(faces) + 1)):
        return RandomTable(name, tuple(result for _, result in faces))
    faces = [(face, result) for face, result in faces if face in D66 or not 11 <= face <= 66]
    if [face for face, _ in faces] == D66:
        return RandomTable(name, tuple(result for _, result in faces), d66=True)
    return None


def make_table(name: str, items: Sequence[str], *, in_rows: bool = False) -> RandomTable:
    """A bare number in front may be a quantity, so it is numbering only `in_rows`, or where it makes a d66."""
    if not items:
        raise NotUnderstood(f"{quoted(name)} has no results; put one on each line, or commas between them.")
    if len(items) > MOST_RESULTS:
        raise OverLimit(f"A random table can have at most {MOST_RESULTS:,} results, and that one has {len(items):,}.")
    rows = [row for item in items if (row := _NUMBERED.fullmatch(within_line(item)))]
    marked = 2 * sum(bool(row[3]) for row in rows) > len(items)
    if len(rows) == len(items):
        table = _by_number(rows, name)
        if table and (marked or in_rows or table.d66):
            return table
        if marked and all(row[1] == "1" and not row[2] for row in rows):  # as Markdown allows
            return RandomTable(name, tuple(row[4] for row in rows))
    elif marked or (in_rows and len(rows) == len(items) - 1 > 2 and _by_number(rows, name)):
        bare = next(item for item in items if not _NUMBERED.fullmatch(item))
        raise NotUnderstood(f"{quoted(bare)} has no number, unlike the other results; number it, or take it out.")
    if marked:
        raise NotUnderstood(
            f"The numbers in {quoted(name)} skip or repeat; count up from 1, or from 11 to 66, or leave them out."
        )
    return RandomTable(name, tuple(items))


def read_table(name: str, text: str) -> RandomTable:
    return make_table(name, split_list(text), in_rows=len(text.strip().splitlines()) > 1)


class TableAdded(Event[World[Any]], frozen=True, tag="table-added"):
    bookkeeping = True

    table: RandomTable

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, tables=(*state.tables, self.table))

    def tell(self, state: World[Any]) -> Story:
        size = "a d66" if self.table.d66 else f"with {counted(len(self.table.results), 'result')}"
        return ["The GM adds the random table ", Name(self.table.name), f", {size}."]


class TableRemoved(Event[World[Any]], frozen=True, tag="table-removed"):
    bookkeeping = True

    name: str

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, tables=tuple(table for table in state.tables if table.name != self.name))

    def tell(self, state: World[Any]) -> Story:
        return ["The GM removes the random table ", Name(self.name), "."]


def add(move: Move[Any], name: str, text: str) -> None:
    if any(fold(table.name) == fold(name) for table in move.world.tables):
        raise Refused(f"There is already a random table called {quoted(name)}; remove it, or choose another name.")
    if len(move.world.tables) >= MOST_TABLES:
        raise OverLimit(f"A game can have at most {MOST_TABLES} random tables.")
    move.record(TableAdded(read_table(name, text)))


def read_add(move: Move[Any], line: Line) -> None:
    parts = re.fullmatch(r'(["“„][^"“”]*["“”]|.+?)(?: with |: ?)(.+)', line.verbatim(), re.IGNORECASE)
    if not parts:
        raise line.confused("A random table needs a name and results")
    add(move, as_name(Line(parts[1]).rest()), parts[2])


def read_remove(move: Move[Any], line: Line) -> None:
    move.record(TableRemoved(line.pick(tables_by_name(move), "random table").name))


def offers(tables: tuple[RandomTable, ...]) -> Iterator[Offer]:
    def paste(move: Move[Any], answers: Answers) -> None:
        add(move, answers.name(), answers.exact("results"))

    def remove(move: Move[Any], answers: Answers) -> None:
        move.record(TableRemoved(answers.exact("table")))

    if len(tables) < MOST_TABLES:
        name = Field("name", "Name", hint="Weather", most=limits.NAME)
        results = Field("results", "Results", "long", hint="One on each line, or between commas", most=limits.BODY)
        yield Offer("table-add", "table", "Add a random table", "tools", paste, form(name, results))
    if tables:
        which = Field("table", "Table", "one", choices(table.name for table in tables))
        yield Offer("table-remove", "scrap", "Remove a random table", "tools", remove, form(which))
