"""A table: what its commits add up to."""

from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine import shared_verbs
from sixes.engine.game import Awaited, Game, Offers, Verb, draft
from sixes.engine.move import Event
from sixes.engine.verbs import bringing
from sixes.engine.world import GM, World
from sixes.games.registry import GAMES
from sixes.table import talk, undo
from sixes.table.commit import Commit
from sixes.table.log import Change, Entry, Log
from sixes.table.room import SCREEN, Opened, Room, RoomEvent, SeatRemoved


class Receipt(Struct, frozen=True, gc=False):
    """An accepted command, and where its lines are in its seat's log."""

    digest: str
    start: int
    stop: int


def _verbs(game: Game[Any], room: Room, history: undo.History) -> dict[str, Verb[Any]]:
    answer = partial(bringing.read_answer, game)
    private = {"gm": True, "all_text": True, "secret": True}
    own: tuple[Verb[Any], ...] = (
        Verb("say", "say TEXT", "Chat.", talk.read_say, all_text=True),
        Verb("undo", "undo", "Take back the latest change.", lambda move, _: history.undo(move)),
        Verb("jot", "jot TEXT", "Keep a private note.", partial(talk.read_jot, room), **private),
        Verb("forget", "forget NOTE", "Erase a private note.", partial(talk.read_forget, room), **private),
        Verb("hand", "hand CHARACTER to SEAT", "Change who plays a character.", partial(talk.read_hand, room), gm=True),
        Verb("approve", "approve CHARACTER", "Accept a player's sheet.", partial(answer, True), gm=True),
        Verb("reject", "reject CHARACTER", "Turn down a player's sheet.", partial(answer, False), gm=True),
    )
    return {verb.word: verb for verb in (*game.verbs, *own, *shared_verbs.VERBS)}


class Table:
    def __init__(self, id: str, first: Commit) -> None:
        opened = first.events[0]
        if not isinstance(opened, Opened):
            raise ValueError("a table's first event must open it")
        self.id = id
        self.title = opened.title
        self.game: Game[Any] = GAMES[opened.pack.engine]
        self.world: World[Any] = self.game.start(opened.pack)
        self.room = Room()
        self.log = Log()
        self.history = undo.History()
        self.verbs = _verbs(self.game, self.room, self.history)
        self.receipts: dict[tuple[str, str], Receipt] = {}
        self.length = 0
        self.memo: Any = None  # the latest `News`, which seats share
        # Ids come from this count, which leaves out commits that were wholly secret.
        self.serial = 1
        self.apply(first)

    def apply(self, commit: Commit) -> None:
        heard = [event for event in commit.events if event.only is None]
        change = self._remember(commit, heard)
        start = len(self.log.of(commit.seat))
        for event in commit.events:
            if not event.silent:
                self.log.add(Entry(event, self.world, commit.at, change, commit.dice == "own"))
            self.world = event.apply(self.world)
            if isinstance(event, RoomEvent):
                self._enter(event)
        self.length += 1
        self.serial += bool(heard)
        if commit.digest:
            self.receipts[commit.seat, commit.key] = Receipt(commit.digest, start, len(self.log.of(commit.seat)))

    def offers(self, seat: str) -> list[Offers]:
        offers = [*self.standing_offers(seat), *self.game.passing_offers(self.world, seat)]
        if change := self.history.undoable_by(seat):
            offers.append(draft(undo.offers, change))
        return offers

    def standing_offers(self, seat: str) -> list[Offers]:
        """Those that change only with the world's backdrop, or with the room."""
        if seat == SCREEN:
            return []
        world = self.world
        offers = [*self.game.standing_offers(world, seat), *shared_verbs.offers(world, seat)]
        if seat == GM:
            if world.proposed:
                offers.insert(0, draft(bringing.offers, self.game, world))
            offers.append(draft(talk.note_offers, self.room.notes))
            offers.append(draft(talk.hand_offers, tuple(world.characters), self.room.seats))
        return offers

    def last_move(self, seat: str | None) -> int | None:
        """How far that seat's log had got when it last sent a command."""
        return next((receipt.stop for (by, _), receipt in reversed(self.receipts.items()) if by == seat), None)

    def waiting(self) -> list[Awaited]:
        sheets = [Awaited(GM, "GM", f"to approve {sheet.name}'s sheet") for sheet in self.world.proposed]
        return self.game.waiting(self.world) + sheets

    def _remember(self, commit: Commit, heard: list[Event[Any]]) -> Change | None:
        kinds = {event.undo for event in commit.events}
        if not heard:
            # Undo neither takes back a wholly secret move nor stops at it: a vanishing button would give it away.
            for change in self.history.changes if kinds != {"aside"} else ():
                for event in commit.events:
                    change.before = event.apply(change.before)
        elif "final" in kinds:
            self.history.seal()
        elif "change" in kinds:
            told = next(event for event in heard if not event.silent)
            self.history.changes.append(Change(self.serial, commit.seat, commit.dice != "none", self.world, told))
            return self.history.changes[-1]
        return None

    def _enter(self, event: RoomEvent) -> None:
        event.enter(self.room)
        if isinstance(event, undo.Undone):
            self.world = self.history.take_back().before
        if isinstance(event, undo.Undone | SeatRemoved):
            seated = tuple(sheet for sheet in self.world.proposed if sheet.seat in self.room.seats)
            self.world = replace(self.world, proposed=seated)
            # Characters whose seat has gone pass to the GM, however far back undo goes.
            for hero in self.world.characters.values():
                if hero.seat not in self.room.seats:
                    self.world = self.world.amend(hero.id, seat=GM)
