"""Dice and random tables that change nothing in the game."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from sixes import limits
from sixes.dice.notation import looks_like_dice, parse
from sixes.dice.sources import Dice, Faces
from sixes.engine.line import Line
from sixes.engine.move import Event, Move
from sixes.engine.offers import Answers, Choice, Field, Offer, choices, form
from sixes.engine.pack import RandomTable
from sixes.engine.story import Name, Piece, Pips, Story, Verdict, sentence
from sixes.engine.world import GM


class Term(Struct, frozen=True, omit_defaults=True):
    sign: int
    value: int
    faces: Faces = ()
    sides: int = 6
    dropped: tuple[int, ...] = ()


class FreeRolled(Event[Any], frozen=True, tag="free-roll"):
    undo = "aside"
    by: str
    notation: str
    terms: tuple[Term, ...]
    total: int

    def tell(self, state: Any) -> Story:
        story: list[Piece] = [Name(self.by), f" {'secretly ' if self.only else ''}rolls {self.notation}: "]
        for at, term in enumerate(self.terms):
            if at or term.sign < 0:
                story.append(" + " if term.sign > 0 else " − ")
            story.append(Pips(term.faces, term.sides, term.dropped) if term.faces else str(term.value))
        return [*story, " = ", Verdict(str(self.total), "mixed")]


class TableRolled(Event[Any], frozen=True, tag="table-roll"):
    undo = "aside"
    by: str
    table: str
    faces: Faces
    sides: int
    result: str

    def tell(self, state: Any) -> Story:
        lead = f" {'secretly ' if self.only else ''}rolls on "
        dice = Pips(self.faces, self.sides)
        return [Name(self.by), lead, Name(self.table), ": ", dice, " ", Verdict(sentence(self.result), "mixed")]


def look_up(table: RandomTable, dice: Dice) -> tuple[Faces, str]:
    if table.d66:
        tens, ones = faces = dice.roll(2)
        return faces, table.results[(tens - 1) * 6 + ones - 1]
    faces = dice.roll(1, len(table.results))
    return faces, table.results[faces[0] - 1]


def tables_by_name(move: Move[Any]) -> dict[str, RandomTable]:
    return {table.name: table for table in move.world.tables}


def _audience(move: Move[Any], secretly: bool) -> str | None:
    if secretly:
        move.gm_only("roll in secret")
    return GM if secretly else None


def roll_freely(move: Move[Any], notation: str, secretly: bool) -> None:
    only = _audience(move, secretly)
    roll = parse(notation).roll(move.dice)
    terms = tuple(Term(term.sign, term.value, term.faces, term.sides, tuple(term.dropped)) for term in roll.terms)
    move.record(FreeRolled(move.voice(), roll.notation, terms, roll.total, only=only))


def roll_on(move: Move[Any], table: RandomTable, secretly: bool = False) -> str:
    only = _audience(move, secretly)
    faces, result = look_up(table, move.dice)
    move.record(TableRolled(move.voice(), table.name, faces, 6 if table.d66 else len(table.results), result, only=only))
    return result


def read_free_roll(move: Move[Any], line: Line) -> bool:
    """Play the rest of a `roll` line if it is a free roll or a table roll, and say whether it was."""
    if not (line.sees("on", "secretly") or looks_like_dice(line.ahead())):
        return False
    secretly = line.skip("secretly") or line.cut_ending("secretly")
    if line.skip("on"):
        roll_on(move, line.pick(tables_by_name(move), "random table"), secretly)
    else:
        roll_freely(move, line.rest(), secretly)
    return True


def offers(by_gm: bool, tables: tuple[RandomTable, ...]) -> Iterator[Offer]:
    audience = (Choice("all", "Everyone"), Choice("secretly", "Only me"))
    seen = Field("seen", "Who sees it", "one", audience, "all") if by_gm else None

    def free(move: Move[Any], answers: Answers) -> None:
        roll_freely(move, answers.text("dice"), answers.text("seen") == "secretly")

    def table(move: Move[Any], answers: Answers) -> None:
        roll_on(move, tables_by_name(move)[answers.text("table")], answers.text("seen") == "secretly")

    dice = Field("dice", "Dice", default="2d6", hint="3d6+1, d20, 4d6kh3", most=limits.LINE)
    yield Offer("free-roll", "roll", "Roll any dice", "tools", free, form(dice, seen), rolls=True)
    if tables:
        which = Field("table", "Table", "one", choices(table.name for table in tables), instant=True)
        yield Offer("table-roll", "roll", "Roll on a table", "tools", table, form(seen, which), rolls=True)
