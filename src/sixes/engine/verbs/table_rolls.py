"""Rolling on a random table."""

from typing import Any, Self, TypeVar

from msgspec import Struct

from sixes.dice.sources import Dice, Faces
from sixes.engine.event import GM_ALONE, Audience, Event
from sixes.engine.facts import Roll, Side
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.pack import RandomTable
from sixes.engine.story import Name, Pips, Story, prose, verdict
from sixes.engine.world import World
from sixes.text.messages import _, pgettext
from sixes.text.terms import with_terms

D = TypeVar("D", bound=Struct)


def as_drawn_from(world: World[Any], draw: D) -> D:
    """With the terms of its `table` and `result`."""
    table = world.tables_by_name().get(draw.table)  # type: ignore[attr-defined]
    return with_terms(draw, table=[table.name], result=table.results) if table else draw


class TableRolled(Event[Any], frozen=True, tag="table-roll"):
    undo = "aside"
    by: str
    table: str
    faces: Faces
    sides: int
    result: str
    total: int | None = None  # of dice that are added

    def recognised(self, state: World[Any]) -> Self:
        return as_drawn_from(state, self)

    def tell(self, state: Any) -> Story:
        said = _("{name} secretly rolls on {table}:") if self.only else _("{name} rolls on {table}:")
        yield said.fill(name=Name(self.by), table=Name(self.table))
        yield Pips(self.faces, self.sides)
        if self.total is not None:
            yield f"= {self.total}:"
        yield verdict(_("{result}.", result=prose(self.result)), "mixed")

    def facts(self, state: Any) -> Roll:
        return Roll((Side(faces=self.faces, name=self.by, total=self.total),), casual=True)


def look_up(table: RandomTable, dice: Dice) -> tuple[Faces, str]:
    rolled_on = table.rolled_on
    faces = dice.roll(rolled_on.number, rolled_on.sides)
    return faces, table.results[rolled_on.rolls().index(rolled_on.read(faces))]


def audience(move: Move[Any], secretly: bool) -> Audience | None:
    if secretly:
        move.gm_only(_("Only the GM can roll in secret."))
    return GM_ALONE if secretly else None


def roll_on(move: Move[Any], table: RandomTable, secretly: bool = False) -> str:
    only = audience(move, secretly)
    faces, result = look_up(table, move.dice)
    dice = table.rolled_on
    total = sum(faces) if dice.added else None
    move.record(TableRolled(move.voice(), table.name, faces, dice.sides, result, total, only=only))
    return result


def read_table(move: Move[Any], line: Line) -> RandomTable:
    tables: dict[str, RandomTable] = move.world.tables_by_name()
    return line.pick(tables, pgettext("what is sought", "random table"))
