"""All that is at a table but is not the game: seats, their keys, chat and the GM's notes. Undo leaves it alone."""

from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import Event, audience
from sixes.engine.pack import Pack
from sixes.engine.story import Name, Story, in_rows
from sixes.engine.verbs.characters import numbered
from sixes.engine.world import GM, GM_NAME, World
from sixes.errors import NotFound, OverLimit
from sixes.text.messages import Message, Prose, _
from sixes.text.names import as_name

SCREEN = "screen"
NOBODY = audience()  # for what only the server may know
P = TypeVar("P", bound=Pack)
Device: TypeAlias = Literal["iphone", "ipad", "android", "tv", "computer", "other"]


class Seat(Struct, frozen=True):
    id: str
    name: str
    role: Literal["gm", "player", "screen"] = "player"


class Knock(Struct, frozen=True):
    number: int  # which its screen shows
    wants: str  # a character's id, SCREEN, or nothing for a new seat
    name: str
    device: Device
    digest: str  # of the token that would be let in
    until: int  # Unix time, in milliseconds


def free_name(seats: dict[str, Seat], name: str) -> str:
    """For a new seat, if there is room for one."""
    if len(seats) >= limits.SEATS:
        raise OverLimit(_("A table can have at most {most} seats, the GM's included.", most=limits.SEATS))
    return numbered(as_name(name), (seat.name for seat in seats.values()))


class Room:
    """Seats and notes are replaced, never changed in place, since what a seat knows shares them."""

    def __init__(self) -> None:
        self.seats: dict[str, Seat] = {GM: Seat(GM, GM_NAME, "gm")}
        self.keys: dict[str, str] = {}  # a token's hash, and its seat
        self.accounts: dict[str, str] = {}  # a user of a chat service, and their seat
        self.arrivals: dict[str, str] = {}  # the hash of a key and name that took a seat, and that seat
        self.first_names: dict[str, str] = {}  # as typed at the door, by seat
        self.namesakes: set[str] = set()  # seats that go by their character's name
        self.lenders: dict[str, str] = {}  # a character, and the seat that it was last handed away from, leaving none
        self.invite = ""
        self.knocks: tuple[Knock, ...] = ()  # oldest first
        self.notes: tuple[str, ...] = ()
        self.fullness = 0  # in percent, when the table last warned of it

    def seat(self, seat: str) -> Seat:
        if seat == SCREEN:
            return Seat(SCREEN, "Big screen", "screen")
        if seat not in self.seats:
            raise NotFound(_("There is no such seat at this table."))
        return self.seats[seat]

    def note_lender(self, world: World[Any], who: str) -> None:
        """Just before that character is handed over."""
        if (hero := world.characters.get(who)) and hero.seat != GM and len(world.run_by(hero.seat)) == 1:
            self.lenders = {**self.lenders, who: hero.seat}

    def revoke(self, seat: str) -> None:
        self.keys = {key: holder for key, holder in self.keys.items() if holder != seat}
        self.arrivals = {mark: holder for mark, holder in self.arrivals.items() if holder != seat}

    def unbind(self, seat: str) -> None:
        self.accounts = {account: holder for account, holder in self.accounts.items() if holder != seat}


class RoomEvent(Event[Any], frozen=True):
    bookkeeping = True
    undo = "aside"

    def enter(self, room: Room) -> None:
        """Change the room. This happens only once the event is stored."""


class Opened(RoomEvent, Generic[P], frozen=True, tag="opened"):
    pack: P
    title: str

    def tell(self, state: Any) -> Story:
        yield _("The table is set for {game}.", game=Name(state.pack.name))


class SeatTaken(RoomEvent, frozen=True, tag="seat-taken"):
    seat: str
    name: str

    def enter(self, room: Room) -> None:
        room.seats = {**room.seats, self.seat: Seat(self.seat, self.name)}
        if not self.silent:  # a script's seats keep their names
            room.first_names = {**room.first_names, self.seat: self.name}

    def tell(self, state: Any) -> Story:
        yield _("{name} takes a seat.", name=Name(self.name))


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

    def apply(self, state: World[Any]) -> World[Any]:
        """Its characters pass to the GM. Being an aside, this holds however far back undo goes."""
        for hero in state.run_by(self.seat):
            state = state.amend(hero.id, seat=GM)
        proposed = tuple(sheet for sheet in state.proposed if sheet.seat != self.seat)
        return replace(state, proposed=proposed, beside_gm=tuple(seat for seat in state.beside_gm if seat != self.seat))

    def tell(self, state: Any) -> Story:
        yield _("The GM removes {name}'s seat.", name=Name(self.name))


class KeyIssued(RoomEvent, frozen=True, tag="key-issued"):
    silent = True
    seat: str
    digest: str

    def enter(self, room: Room) -> None:
        room.revoke(self.seat)
        room.keys[self.digest] = self.seat


class KeyDropped(RoomEvent, frozen=True, tag="key-dropped"):
    silent = True
    digest: str

    def enter(self, room: Room) -> None:
        room.keys.pop(self.digest, None)


class KeyAdded(RoomEvent, frozen=True, tag="key-added"):
    """The seat's other devices stay in."""

    silent = True
    seat: str
    digest: str

    def enter(self, room: Room) -> None:
        room.keys[self.digest] = self.seat
        for oldest in [key for key, holder in room.keys.items() if holder == self.seat][: -limits.DEVICES]:
            del room.keys[oldest]


class ArrivalNoted(RoomEvent, frozen=True, tag="arrival-noted"):
    silent = True
    seat: str
    mark: str

    def enter(self, room: Room) -> None:
        room.arrivals[self.mark] = self.seat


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
        room.invite, room.knocks = self.invite, ()


class Said(RoomEvent, frozen=True, tag="chat"):
    bookkeeping = False

    by: str
    text: str

    def tell(self, state: Any) -> Story:
        first, *others = in_rows(self.text.splitlines()) or [""]
        return _("{name}: {text}", name=Name(self.by), text=first), *others


class Jotted(RoomEvent, frozen=True, tag="jotted"):
    text: str

    def enter(self, room: Room) -> None:
        room.notes = (*room.notes, self.text)

    def tell(self, state: Any) -> Story:
        yield _("Private note: {note}.", note=Prose(self.text))


class Forgotten(RoomEvent, frozen=True, tag="forgotten"):
    text: str

    def enter(self, room: Room) -> None:
        room.notes = tuple(note for note in room.notes if note != self.text)

    def tell(self, state: Any) -> Story:
        yield _("Private note erased: {note}.", note=Prose(self.text))


class Undone(RoomEvent, frozen=True, tag="undone"):
    by: str
    change: int

    def tell(self, state: Any) -> Story:
        """The log has the rest."""
        return ()

    def retell(self, line: Message) -> Story:
        yield _("{name} undoes this: {line}", name=Name(self.by), line=line)


class Redone(RoomEvent, frozen=True, tag="redone"):
    """The events of the change that was last undone follow it, as they were."""

    by: str

    def tell(self, state: Any) -> Story:
        yield _("{name} redoes what was undone.", name=Name(self.by))
