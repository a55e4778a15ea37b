"""Striking one earlier roll, and leaving all that came after it."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from sixes.engine.event import Event
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Fetched, Field, Form, Offer, form
from sixes.engine.story import Name, Story
from sixes.engine.verb import CHARACTER, Verb
from sixes.engine.verbs.characters import read_subject
from sixes.errors import Refused
from sixes.table.known import TableMove
from sixes.table.log import Log, PastRoll
from sixes.text.messages import Message, _, ngettext

LISTED = 40  # rolls in the form; a line reaches any


class Struck(Event[Any], frozen=True, tag="struck"):
    bookkeeping = True

    change: int  # the id that the roll's change first had, which a redo does not alter
    name: str

    def tell(self, state: Any) -> Story:
        yield _("The GM strikes an earlier roll of {name}'s.", name=Name(self.name))


def strike(move: TableMove, roll: PastRoll) -> None:
    log = move.known.log
    move.record(Struck(roll.change.first, log.roller(roll)))
    move.known.game.strike(move, roll.event, log.events_after(roll))


def _read(move: TableMove, line: Line) -> None:
    hero = read_subject(move.world, line)
    back = line.read_number() if line else 1
    if back is None or back < 1:
        raise line.confused(_("Count back from 1, for the latest roll"))
    theirs = (roll for roll in move.known.log.rolls() if hero.id in roll.event.rollers())
    if not (roll := next(islice(theirs, back - 1, None), None)):
        problem = ngettext(
            "{name} has no roll that can be struck; one from a scene cannot.",
            "{name} does not have {n} rolls that can be struck; one from a scene cannot.",
            back,
        )
        raise Refused(problem.fill(name=hero.name))
    strike(move, roll)


VERB: Verb[TableMove] = Verb(
    "strike", _("strike CHARACTER [N]"), _("Strike their latest roll, or the Nth latest."), _read, CHARACTER, gm=True
)


def offers(log: Log, what_follows: Message) -> Iterator[Offer]:
    def fields(world: Any, answers: Answers) -> Form:
        rolls = (Choice(str(roll.change.id), log.retell(roll.change)) for roll in islice(log.rolls(), LISTED))
        return form(Field("roll", _("Which roll, latest first"), "one", tuple(rolls)))

    def run(move: Any, answers: Answers) -> None:
        strike(move, next(roll for roll in log.rolls() if str(roll.change.id) == answers.exact("roll")))

    if log.has_rolls:
        yield Offer("strike", "strike", _("Strike a roll"), "tools", run, Fetched(fields), what_follows)
