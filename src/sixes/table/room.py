"""All that is at a table but is not the game: seats, their keys, chat and the GM's notes. Undo leaves it alone."""

from typing import Any, Literal

from msgspec import Struct

from sixes import limits
from sixes.engine.move import Event
from sixes.engine.story import Name, Story, sentence
from sixes.engine.verbs.characters import numbered
from sixes.engine.world import GM
from sixes.errors import NotFound, OverLimit
from sixes.games.registry import AnyPack
from sixes.text.names import as_name

SCREEN = "screen"
NOBODY = "host"  # the audience of what only the server may know


class Seat(Struct, frozen=True):
    id: str
    name: str
    role: Literal["gm", "player", "screen"] = "player"


class Room:
    """Its collections are replaced, never changed in place, so a view can tell cheaply what is new."""

    def __init__(self) -> None:
        self.seats: dict[str, Seat] = {GM: Seat(GM, "GM", "gm")}
        self.keys: dict[str, str] = {}  # a token's hash, and its seat
        self.accounts: dict[str, str] = {}  # a user of a chat service, and their seat
        self.invite = ""
        self.notes: tuple[str, ...] = ()

    def seat(self, seat: str) -> Seat:
        if seat == SCREEN:
            return Seat(SCREEN, "Big screen", "screen")
        if seat not in self.seats:
            raise NotFound("There is no such seat at this table.")
        return self.seats[seat]

    def name_for_new_seat(self, name: str) -> str:
        if len(self.seats) >= limits.SEATS:
            raise OverLimit(f"A table can have at most {limits.SEATS} seats, the GM's included.")
        return numbered(as_name(name), (seat.name for seat in self.seats.values()))

    def revoke(self, seat: str) -> None:
        self.keys = {key: holder for key, holder in self.keys.items() if holder != seat}

    def unbind(self, seat: str) -> None:
        self.accounts = {account: holder for account, holder in self.accounts.items() if holder != seat}


class RoomEvent(Event[Any], frozen=True):
    bookkeeping = True
    undo = "aside"

    def enter(self, room: Room) -> None:
        """Change the room. This happens only once the event is stored."""


class Opened(RoomEvent, frozen=True, tag="opened"):
    pack: AnyPack
    title: str

    def tell(self, state: Any) -> Story:
        return ["The table is set for ", Name(self.pack.name), "."]


class SeatTaken(RoomEvent, frozen=True, tag="seat-taken"):
    seat: str
    name: str

    def enter(self, room: Room) -> None:
        room.seats = {**room.seats, self.seat: Seat(self.seat, self.name)}

    def tell(self, state: Any) -> Story:
        return [Name(self.name), " takes a seat."]


class SeatSet(SeatTaken, frozen=True, tag="seat-set"):
    """A seat that comes with its character, in a script."""

    silent = True


class SeatRemoved(RoomEvent, frozen=True, tag="seat-removed"):
    seat: str
    name: str

    def enter(self, room: Room) -> None:
        room.seats = {key: seat for key, seat in room.seats.items() if key != self.seat}
        room.revoke(self.seat)
        room.unbind(self.seat)

    def tell(self, state: Any) -> Story:
        return ["The GM removes ", Name(self.name), "'s seat."]


class KeyIssued(RoomEvent, frozen=True, tag="key-issued"):
    silent = True
    seat: str
    digest: str

    def enter(self, room: Room) -> None:
        room.revoke(self.seat)
        room.keys[self.digest] = self.seat


class AccountBound(RoomEvent, frozen=True, tag="account-bound"):
    """A seat has one account at most, and an account one seat. A new link leaves it be."""

    silent = True
    seat: str
    account: str

    def enter(self, room: Room) -> None:
        room.unbind(self.seat)
        room.accounts[self.account] = self.seat


class InviteIssued(RoomEvent, frozen=True, tag="invite-issued"):
    """Unlike a token it is kept as it is, since the QR code has to be shown again."""

    silent = True
    invite: str

    def enter(self, room: Room) -> None:
        room.invite = self.invite


class Said(RoomEvent, frozen=True, tag="chat"):
    bookkeeping = False

    by: str
    text: str

    def tell(self, state: Any) -> Story:
        return [Name(self.by), f": {self.text}"]


class Jotted(RoomEvent, frozen=True, tag="jotted"):
    text: str

    def enter(self, room: Room) -> None:
        room.notes = (*room.notes, self.text)

    def tell(self, state: Any) -> Story:
        return [sentence(f"Private note: {self.text}")]


class Forgotten(RoomEvent, frozen=True, tag="forgotten"):
    text: str

    def enter(self, room: Room) -> None:
        room.notes = tuple(note for note in room.notes if note != self.text)

    def tell(self, state: Any) -> Story:
        return [sentence(f"Private note erased: {self.text}")]


EVENTS = (Opened, SeatTaken, SeatSet, SeatRemoved, KeyIssued, AccountBound, InviteIssued, Said, Jotted, Forgotten)
