"""Dice and random tables that change nothing in the game."""

from collections.abc import Iterator
from typing import Any

from msgspec import UNSET, Struct

from sixes import limits
from sixes.dice.expression import spelt
from sixes.dice.notation import looks_like_dice, read
from sixes.dice.rolling import SLOT, captioned, roll
from sixes.dice.sources import Faces
from sixes.engine.event import Event
from sixes.engine.facts import Roll, Side
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Field, Offer, Unspoken, choices, form
from sixes.engine.story import BREAK, Name, Pips, Story, verdict
from sixes.engine.verb import Verb
from sixes.engine.verbs.secrecy import asks_for_secrecy, without_secretly
from sixes.engine.verbs.table_rolls import audience, read_table, roll_on
from sixes.text.messages import _, decimal, pgettext, verbatim

_SIGNS = str.maketrans("-*/", "−×÷")


class Operand(Struct, frozen=True, omit_defaults=True):
    sign: int
    value: int
    faces: Faces = ()
    sides: int = 6
    dropped: tuple[int, ...] = ()
    marks: tuple[str, ...] = ()
    fudge: bool = False

    def shown(self) -> Pips | str:
        if not self.faces:
            return str(self.value)
        return Pips(self.faces, self.sides, self.dropped, self.marks or UNSET, self.fudge or UNSET)


class FreeRolled(Event[Any], frozen=True, tag="free-roll"):
    undo = "aside"
    by: str
    notation: str
    terms: tuple[Operand, ...]
    total: int  # rounded down
    fraction: str = ""  # the total, if it is not whole
    layout: str = ""  # the working round the terms, unless they are simply added
    words: str = ""

    def tell(self, state: Any) -> Story:
        said = _("{name} secretly rolls {dice}:") if self.only else _("{name} rolls {dice}:")
        yield said.fill(name=Name(self.by), dice=captioned(self.notation, self.words))
        yield from self._working()
        yield from ("=", verdict(decimal(self.fraction or str(self.total)), "mixed"))

    def _working(self) -> Story:
        if self.layout:
            first, *between = self.layout.translate(_SIGNS).split(SLOT)
            pairs = zip(self.terms, between, strict=True)
            if first:
                yield BREAK  # or an opening bracket could be left behind on the row above
            yield verbatim(first, *(piece for term, after in pairs for piece in (term.shown(), after)))
            return
        for at, term in enumerate(self.terms):
            if at or term.sign < 0:
                yield "+" if term.sign > 0 else "−" if at else " −"
            yield term.shown()

    def facts(self, state: Any) -> Roll:
        faces = tuple(face for term in self.terms for face in term.faces)
        side = Side(faces=faces, name=self.by, total=None if self.fraction else self.total)
        return Roll((side,), action=self.words, casual=True)


def roll_freely(move: Move[Any], typed: str, secretly: bool) -> None:
    expression, words = read(typed)
    only = audience(move, secretly or asks_for_secrecy(words, str(expression), move.by_gm))
    rolled = roll(expression, move.dice, without_secretly(words))
    event = FreeRolled(
        move.voice(),
        rolled.notation,
        tuple(Operand(*throw) for throw in rolled.throws),
        rolled.total // 1,
        fraction="" if isinstance(rolled.total, int) else spelt(rolled.total),
        layout="" if rolled.is_a_sum else rolled.layout,
        words=rolled.words,
        only=only,
    )
    move.record(event)


def is_free_roll(line: Line) -> bool:
    """For a game's own `roll`, which takes this one's place."""
    return line.sees("on", "secretly") or looks_like_dice(line.ahead())


def read_free_roll(move: Move[Any], line: Line) -> None:
    secretly = line.skip("secretly") or line.cut_ending("secretly")
    if line.skip("on"):
        roll_on(move, read_table(move, line), secretly)
    else:
        roll_freely(move, line.rest(), secretly)


VERB = Verb("roll", _("roll 3d6+1, or roll on TABLE"), _("Roll any dice, or on a random table."), read_free_roll)


def offers(by_gm: bool, tables: tuple[str, ...]) -> Iterator[Offer]:
    seers = (Unspoken("all", _("Everyone")), Choice("secretly", _("Only me")))
    seen = Field("seen", _("Who sees it"), "one", seers, "all", sticky=True) if by_gm else None

    def free(move: Move[Any], answers: Answers) -> None:
        roll_freely(move, answers.text("dice"), answers.text("seen") == "secretly")

    def table(move: Move[Any], answers: Answers) -> None:
        roll_on(move, move.world.tables_by_name()[answers.text("table")], answers.text("seen") == "secretly")

    dice = Field("dice", _("Dice"), default="2d6", hint=verbatim("3d6+1, d20, 4d6kh3"), most=limits.LINE)
    yield Offer("free-roll", "roll", _("Roll any dice"), "tools", free, form(dice, seen), rolls=True)
    if tables:
        which = Field("table", pgettext("random table", "Table"), "one", choices(tables), instant=True)
        yield Offer("table-roll", "roll", _("Roll on a table"), "tools", table, form(seen, which), rolls=True)
