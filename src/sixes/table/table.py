"""A table: what its commits add up to."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from sixes.games.common import bringing, bundle
from sixes.games.protocol import Awaited, Game, Offers, draft
from sixes.games.registry import GAMES
from sixes.games.world import GM, World
from sixes.table import talk, undo
from sixes.table.commit import Commit
from sixes.table.log import Change, Entry, Log
from sixes.table.room import SCREEN, Opened, Room, RoomEvent, SeatRemoved


class Receipt(NamedTuple):
    """An accepted command, and where its lines are in its seat's log."""

    digest: str
    start: int
    stop: int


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
        self.receipts: dict[tuple[str, str], Receipt] = {}
        self.length = 0
        # Ids come from this count, which leaves out commits that were wholly secret.
        self.serial = 1
        self.apply(first)

    def apply(self, commit: Commit) -> None:
        start = len(self.log.of(commit.seat))
        change = self._remember(commit)
        for event in commit.events:
            if not event.silent:
                self.log.add(Entry(event, self.world, commit.at, change, commit.dice == "own"))
            self.world = event.apply(self.world)
            if isinstance(event, RoomEvent):
                self._enter(event)
        self.length += 1
        self.serial += any(event.only is None for event in commit.events)
        if commit.digest:
            self.receipts[commit.seat, commit.key] = Receipt(commit.digest, start, len(self.log.of(commit.seat)))

    def offers(self, seat: str) -> Iterator[Offers]:
        if seat == SCREEN:
            return
        if seat == GM and self.world.proposed:
            yield draft(bringing.offers, self.game, self.world)
        yield from self.game.offers(self.world, seat)
        yield from bundle.offers(self.world, seat)
        if seat == GM:
            yield draft(talk.note_offers, self.room.notes)
            yield draft(talk.hand_offers, tuple(self.world.characters), self.room.seats)
        if change := self.history.undoable_by(seat):
            yield draft(undo.offers, change)

    def waiting(self) -> list[Awaited]:
        sheets = [Awaited(GM, "GM", f"to approve {sheet.name}'s sheet") for sheet in self.world.proposed]
        return self.game.waiting(self.world) + sheets

    def _remember(self, commit: Commit) -> Change | None:
        kinds = {event.undo for event in commit.events}
        if all(event.only for event in commit.events):
            # Undo neither takes back a wholly secret move nor stops at it: a vanishing button would give it away.
            for change in self.history.changes if kinds != {"aside"} else ():
                for event in commit.events:
                    change.before = event.apply(change.before)
        elif "final" in kinds:
            self.history.seal()
        elif "change" in kinds:
            told = next(event for event in commit.events if not event.silent and event.only is None)
            self.history.changes.append(Change(self.serial, commit.seat, commit.dice != "none", self.world, told))
            return self.history.changes[-1]
        return None

    def _enter(self, event: RoomEvent) -> None:
        event.enter(self.room)
        if isinstance(event, undo.Undone):
            change = self.history.changes.pop()
            change.undone = True
            self.world = change.before
        if isinstance(event, undo.Undone | SeatRemoved):
            seated = tuple(sheet for sheet in self.world.proposed if sheet.seat in self.room.seats)
            self.world = replace(self.world, proposed=seated)
            # Characters whose seat has gone pass to the GM, however far back undo goes.
            for hero in self.world.characters.values():
                if hero.seat not in self.room.seats:
                    self.world = self.world.amend(hero.id, seat=GM)
