"""A nudge to whoever is awaited, for play by post."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from msgspec.structs import replace

from sixes.engine.event import Event
from sixes.engine.line import Line
from sixes.engine.offers import Offer
from sixes.engine.story import Name, Story, names
from sixes.engine.verb import CHARACTER, Verb
from sixes.engine.world import GM, GM_NAME, World
from sixes.errors import Refused
from sixes.table.highlights import OWN_WORDS
from sixes.table.known import Known, TableMove
from sixes.table.log import Log
from sixes.table.room import Seat
from sixes.text.messages import _, pgettext
from sixes.text.phrases import all_of

NUDGED = "nudged"


class Nudged(Event[Any], frozen=True, tag=NUDGED):
    undo = "aside"
    bookkeeping = True

    by: str
    seats: tuple[str, ...]
    names: tuple[str, ...]  # those seats'

    def recognised(self, state: World[Any]) -> Self:
        named = zip(self.seats, self.names, strict=True)
        return replace(self, names=tuple(GM_NAME if seat == GM else name for seat, name in named))

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, nudges=state.nudges | {seat: state.nudges.get(seat, 0) + 1 for seat in self.seats})

    def tell(self, state: World[Any]) -> Story:
        yield _("{name} nudges {others}.", name=Name(self.by), others=names(self.names))


def _awaited(known: Known) -> tuple[Seat, ...]:
    seats = {each.seat for each in known.waiting()} - {known.me.id}
    if known.me.id in known.world.beside_gm:
        seats -= {*known.world.beside_gm}
    return tuple(seat for seat in known.seats.values() if seat.id in seats) if seats else ()


def _just_nudged(log: Log) -> bool:
    """Secret lines do not count, or a second nudge would show that there had been one."""
    lines = (log.line(at, OWN_WORDS) for at in reversed(range(len(log))))
    return next((line.kind == NUDGED for line in lines if not line.secret), False)


def open_to(known: Known) -> tuple[Seat, ...]:
    """Those whom this seat can nudge."""
    seats = _awaited(known)
    return () if seats and known.world.nudges and _just_nudged(known.log) else seats


def _nudge(move: Any, seats: Sequence[Seat]) -> None:
    move.record(Nudged(move.seat_name, tuple(seat.id for seat in seats), tuple(seat.name for seat in seats)))


def _read(move: TableMove, line: Line) -> None:
    known = move.known
    if not (seats := _awaited(known)):
        raise Refused(_("The table is not waiting for anyone else."))
    if _just_nudged(known.log):
        raise Refused(_("There has just been a nudge, and the next must wait until something else has happened."))
    if line:
        awaited = {seat.name: seat for seat in seats}
        awaited |= {hero.name: seat for seat in seats for hero in known.world.run_by(seat.id) if not hero.is_secret}
        seats = tuple(dict.fromkeys(line.pick_several(awaited, pgettext("what is sought", "awaited player"))))
    _nudge(move, seats)


VERB: Verb[TableMove] = Verb("nudge", _("nudge [NAME, ...]"), _("Remind whoever is awaited."), _read, CHARACTER)


def offers(seats: tuple[Seat, ...]) -> Iterator[Offer]:
    label = _("Nudge {names}", names=all_of((seat.name for seat in seats), most=3))
    yield Offer("nudge", "nudge", label, "tools", lambda move, answers: _nudge(move, seats))
