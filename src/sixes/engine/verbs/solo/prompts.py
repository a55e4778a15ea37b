"""What happens next: a prompt, drawn from the table's random tables."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from sixes.dice.sources import Dice, Faces
from sixes.engine.event import Event
from sixes.engine.facts import Roll, Side
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Offer
from sixes.engine.pack import RandomTable
from sixes.engine.story import BREAK, Name, Pips, Story, prose, verdict
from sixes.engine.verb import Verb, any_table
from sixes.engine.verbs.table_rolls import as_drawn_from, audience, look_up
from sixes.engine.world import World
from sixes.errors import OverLimit, Refused
from sixes.text.messages import _, pgettext, verbatim
from sixes.text.names import fold
from sixes.text.phrases import quoted

LEAD = "What Happens Next"  # the table that a prompt starts with, where there is one
MOST_DRAWS = 5


class Draw(Struct, frozen=True, omit_defaults=True):
    table: str
    result: str
    faces: Faces = ()  # none for a detail that the table picked by itself
    sides: int = 6

    def story(self) -> Story:
        if not _leads(self.table):
            yield _("{table}:", table=self.table)
        if self.faces:
            yield Pips(self.faces, self.sides)
        yield verdict(_("{result}.", result=prose(self.result)), "mixed")


class Prompted(Event[Any], frozen=True, tag="prompt"):
    undo = "aside"
    by: str
    draws: tuple[Draw, ...]

    def recognised(self, state: World[Any]) -> Self:
        return replace(self, draws=tuple(as_drawn_from(state, draw) for draw in self.draws))

    def tell(self, state: Any) -> Story:
        said = _("{name} secretly asks what happens next.") if self.only else _("{name} asks what happens next.")
        yield said.fill(name=Name(self.by))
        for draw in self.draws:
            yield from (BREAK, *draw.story())

    def facts(self, state: Any) -> Roll:
        sides = (Side(faces=draw.faces, name=self.by, using=verbatim(draw.table)) for draw in self.draws)
        return Roll(tuple(sides), casual=True)


def _leads(name: str) -> bool:
    return fold(name) == fold(LEAD)


def _rolled(table: RandomTable, dice: Dice) -> Draw:
    faces, result = look_up(table, dice)
    return Draw(table.name, result, faces, table.rolled_on.sides)


def suitable(tables: Iterable[RandomTable], unsuited: Sequence[str]) -> list[RandomTable]:
    return [table for table in tables if table.name not in unsuited]


def prompt(move: Move[Any], unsuited: Sequence[str], secretly: bool = False) -> None:
    """An event, and a detail from another table. Secret tables have no part in an open one, not even in its chances."""
    only, world = audience(move, secretly), move.world
    tables = suitable(world.tables_by_name().values() if secretly else world.tables, unsuited)
    if not tables:
        problem = _("There is no random table to draw a prompt from; the GM can add one called {name}.")
        raise Refused(problem.fill(name=quoted(LEAD)))
    lead = next((table for table in tables if _leads(table.name)), None)
    # Nobody could know which dice to throw for a table that is picked at random.
    first = _rolled(lead, move.dice) if lead else _rolled(tables[move.pick(len(tables))], move.chance)
    draws = [first]
    if others := [table for table in tables if table.name != first.table]:
        other = others[move.pick(len(others))]
        draws.append(Draw(other.name, look_up(other, move.chance)[1]))
    move.record(Prompted(move.voice(), tuple(draws), only=only))


def prompt_on(move: Move[Any], tables: Sequence[RandomTable], secretly: bool) -> None:
    """Naming a secret table keeps the whole prompt secret."""
    if len(tables) > MOST_DRAWS:
        raise OverLimit(_("A prompt can draw on at most {most} tables.", most=MOST_DRAWS))
    only = audience(move, secretly or any(table not in move.world.tables for table in tables))
    move.record(Prompted(move.voice(), tuple(_rolled(table, move.dice) for table in tables), only=only))


def verb(unsuited: Sequence[str]) -> Verb[Move[Any]]:
    def read(move: Move[Any], line: Line) -> None:
        secretly = line.skip("secretly") or line.cut_ending("secretly")
        if line.skip("on"):
            prompt_on(
                move,
                line.pick_several(move.world.tables_by_name(), pgettext("what is sought", "random table")),
                secretly,
            )
        else:
            line.finish()
            prompt(move, unsuited, secretly)

    usage, about = _("prompt [on TABLE, ...] [secretly]"), _("Draw what happens next from the random tables.")
    return Verb("prompt", usage, about, read, {"on": any_table})


def offers(tables: tuple[RandomTable, ...], unsuited: tuple[str, ...]) -> Iterator[Offer]:
    def draw(move: Move[Any], answers: Answers) -> None:
        prompt(move, unsuited)

    if suitable(tables, unsuited):
        rolls = any(_leads(table.name) for table in tables)
        yield Offer("prompt", "prompt", _("What happens next?"), "tools", draw, rolls=rolls)
