"""Someone at the door asks for a character, a new seat or the big screen, and only the GM can let them in."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from sixes.engine.event import GM_ALONE
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Offer
from sixes.engine.story import Name, Story
from sixes.engine.verb import Verb
from sixes.engine.verbs.characters import HandedOver
from sixes.engine.world import GM, Character
from sixes.errors import Refused
from sixes.table.known import Known, TableMove
from sixes.table.one_device import moving_away
from sixes.table.room import NOBODY, SCREEN, Device, KeyAdded, Knock, Room, RoomEvent, Seat, SeatTaken, free_name
from sixes.text.messages import Message, _, joined
from sixes.text.phrases import all_of

_DEVICES: dict[Device, Message] = {
    "iphone": _("An iPhone"),
    "ipad": _("An iPad"),
    "android": _("An Android device"),
    "tv": _("A TV"),
    "computer": _("A computer"),
    "other": _("A device"),
}


def _asking(device: Device, number: int, wants: str, name: str) -> Message:
    if wants == SCREEN:
        said = _("{device} showing {number} asks to be the big screen.")
    elif wants:
        said = _("{device} showing {number} asks to be {name}.")
    else:
        said = _("{device} showing {number} asks for a new seat, as {name}.")
    return said.fill(device=_DEVICES[device], number=number, name=Name(name))


def _at_stake(seat: str, others: tuple[str, ...]) -> Message:
    if others:
        said = _("They would have {seat}'s seat and its secrets, and play {others} too.", others=all_of(others))
    else:
        said = _("They would have {seat}'s seat and its secrets.")
    return said.fill(seat=Name(seat))


class Knocked(RoomEvent, frozen=True, tag="knocked"):
    """What the GM is told. The token's hash is in an event of its own, which no export holds."""

    device: Device
    number: int
    wants: str
    name: str
    seat_name: str  # of the seat that they would be given, unless it is a new one
    others: tuple[str, ...]
    in_use: bool

    def tell(self, state: Any) -> Story:
        yield _asking(self.device, self.number, self.wants, self.name)
        if self.seat_name:
            yield _at_stake(self.seat_name, self.others)
        if self.in_use:
            yield _("That seat is connected right now, so this may be someone else.")


class KnockHeld(RoomEvent, frozen=True, tag="knock-held"):
    silent = True
    knock: Knock

    def enter(self, room: Room) -> None:
        room.knocks = (*room.knocks, self.knock)


class KnockEnded(RoomEvent, frozen=True, tag="knock-ended"):
    silent = True
    number: int

    def enter(self, room: Room) -> None:
        room.knocks = tuple(knock for knock in room.knocks if knock.number != self.number)


class CameBack(RoomEvent, frozen=True, tag="came-back"):
    """Everyone is told, so that nobody's seat is shared behind their back."""

    name: str

    def tell(self, state: Any) -> Story:
        yield _("The GM lets {name} back in, on another device.", name=Name(self.name))


class ScreenJoined(RoomEvent, frozen=True, tag="screen-joined"):
    def tell(self, state: Any) -> Story:
        yield _("A big screen joins the table.")


class Claim(NamedTuple):
    """A character that someone can ask to be."""

    hero: Character
    seat: Seat | None  # that they would be given, if not a new one
    others: tuple[str, ...]  # that seat's other characters


def at_the_door(known: Known) -> dict[str, Claim]:
    world, seats = known.world, known.seats
    cast = [hero for hero in world.characters.values() if not hero.npc and not hero.is_secret]
    idle = seats.keys() - {GM, *(hero.seat for hero in world.characters.values())}

    def claim(hero: Character) -> Claim:
        others = tuple(other.name for other in cast if other.seat == hero.seat and other is not hero)
        # Lent while its player was away, it goes back to their seat, and must not open the borrower's.
        if (hero.seat == GM or others) and (lender := known.lenders.get(hero.id)) in idle:
            return Claim(hero, seats[lender or ""], ())
        return Claim(hero, None, ()) if hero.seat == GM else Claim(hero, seats[hero.seat], others)

    between_characters = {hero.seat: hero for hero in world.retired.values() if hero.seat in idle}
    return {hero.id: claim(hero) for hero in (*cast, *between_characters.values())}


def way_into(known: Known, seat: Seat) -> str:
    """The character to knock as, for that seat."""
    for who, claim in at_the_door(known).items():
        if claim.seat == seat:
            return who
    raise Refused(_("Only the seat of a player who has a character can be asked for."))


def told_of(knock: Knock, claim: Claim | None, connected: Collection[str]) -> tuple[RoomEvent, ...]:
    seat, others = (claim.seat, claim.others) if claim else (None, ())
    stake = (seat.name, others, seat.id in connected) if seat else ("", (), False)
    told = Knocked(knock.device, knock.number, knock.wants, knock.name, *stake, only=GM_ALONE)
    return told, KnockHeld(knock, only=NOBODY)


class Caller(NamedTuple):
    knock: Knock
    claim: Claim | None
    seats: dict[str, Seat]


def callers(known: Known) -> tuple[Caller, ...]:
    claims = at_the_door(known)
    return tuple(Caller(knock, claims.get(knock.wants), known.seats) for knock in known.knocks)


def _new_seat(move: Move[Any], seats: dict[str, Seat], name: str) -> Seat:
    move.record(taken := SeatTaken(f"s{move.new_id()}", free_name(seats, name)))
    return Seat(taken.seat, taken.name)


def _seat_for(move: Move[Any], caller: Caller) -> str:
    knock, claim, seats = caller
    if knock.wants == SCREEN:
        move.record(ScreenJoined())
        return SCREEN
    if not knock.wants:
        return _new_seat(move, seats, knock.name).id
    if not claim:
        raise Refused(_("{name} is no longer at the table, so turn that knock away.", name=knock.name))
    seat = claim.seat or _new_seat(move, seats, claim.hero.name)
    if seat.id != claim.hero.seat:
        move.record(HandedOver(claim.hero.id, seat.id, seat.name))
    if claim.seat:
        move.record(CameBack(seat.name))
    return seat.id


def _admit(caller: Caller, move: Move[Any]) -> None:
    move.record(KeyAdded(seat := _seat_for(move, caller), caller.knock.digest, only=NOBODY))
    for event in moving_away(move.world, seat):
        move.record(event)
    move.record(KnockEnded(caller.knock.number, only=NOBODY))


def _deny(caller: Caller, move: Move[Any]) -> None:
    move.record(KnockEnded(caller.knock.number, only=NOBODY))


def _read(answer: Callable[[Caller, Move[Any]], None], move: TableMove, line: Line) -> None:
    if (number := line.read_number()) is None:
        raise line.confused(_("It needs the number that their screen shows"))
    if not (caller := next((each for each in callers(move.known) if each.knock.number == number), None)):
        raise Refused(_("Nobody at the door is showing {number}; a knock may have run out.", number=number))
    answer(caller, move)


VERBS: tuple[Verb[TableMove], ...] = (
    Verb("admit", _("admit NUMBER"), _("Let in someone who is knocking."), partial(_read, _admit), gm=True),
    Verb("deny", _("deny NUMBER"), _("Turn away someone who is knocking."), partial(_read, _deny), gm=True),
)


def _to_answer(caller: Caller) -> Iterator[Offer]:
    knock, claim, _seats = caller
    prompt = _asking(knock.device, knock.number, knock.wants, claim.hero.name if claim else knock.name)
    if claim:
        taken_over = _("They would take that character over from you.")
        prompt = joined((prompt, _at_stake(claim.seat.name, claim.others) if claim.seat else taken_over))
    # With the seat in its id, a tap cannot give away another than the one that was shown.
    id = f"knock:{knock.number}:{knock.until}:{claim.seat.id if claim and claim.seat else ''}"
    admit = Offer(id, "admit", _("Let them in"), "now", lambda move, answers: _admit(caller, move))
    yield (admit := replace(admit, prompt=prompt, about=claim.hero.id if claim else None))
    yield admit.instead("deny", "deny", _("Turn them away"), lambda move, answers: _deny(caller, move))


def offers(waiting: tuple[Caller, ...]) -> Iterator[Offer]:
    for caller in waiting:
        yield from _to_answer(caller)
