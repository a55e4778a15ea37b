"""A table: what its commits add up to. It holds every secret, so doors are given only `known`."""

from collections import Counter
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.event import Audience, Event
from sixes.engine.game import Game
from sixes.engine.knowledge import Worlds, told_from
from sixes.engine.move import Unbidden
from sixes.engine.originals import recognised_pack
from sixes.engine.verbs.characters import HandedOver, Removed, Renamed
from sixes.engine.world import GM, GM_NAME
from sixes.games.registry import GAMES
from sixes.table.commit import Commit
from sixes.table.known import Known, Openly
from sixes.table.log import Change, Entry, Logs
from sixes.table.past import Moment, Past
from sixes.table.room import SCREEN, Opened, Redone, Room, RoomEvent, SeatRemoved, Undone
from sixes.table.seat_names import follow_characters
from sixes.table.striking import Struck
from sixes.table.titling import Titled
from sixes.text.terms import for_reading

_BY_THE_GM = for_reading(GM_NAME)
_RECASTING = (Renamed, Removed, Undone)  # besides any that change how many characters there are


class Receipt(Struct, frozen=True, gc=False):
    """An accepted command, and where its lines are in its seat's log."""

    digest: str
    start: int
    stop: int


class _Step(NamedTuple):
    change: Change
    before: Moment  # what undoing it goes back to
    events: tuple[Event[Any], ...]


class Table:
    def __init__(self, id: str, first: Commit) -> None:
        opened = first.events[0]
        if not isinstance(opened, Opened):
            raise ValueError("a table's first event must open it")
        self.id = id
        self.began = first.at
        self.title = opened.title
        self.game: Game[Any] = GAMES[opened.pack.engine]
        world = self.game.start(recognised_pack(self.game.packs, opened.pack))
        self.past = Past(opened, Worlds(world, world, {}))
        self.room = Room()
        self.logs = Logs(self.past)
        self.receipts: dict[tuple[str, str], Receipt] = {}
        self.length = 0
        self.heard: Counter[Audience | None] = Counter()  # each audience's commits, from which its ids come
        self._last_moves: dict[str, int] = {}
        self._changes: list[_Step] = []
        self._undone: list[_Step] = []  # since the game last changed
        self._sealed = False
        self.apply(first)

    def known(self, seat: str) -> Known:
        room = self.room
        if isinstance(seat, Openly):
            own = self.known(str(seat))
            return replace(
                own, world=self.past.worlds.public, log=self.logs.of(SCREEN), last_move=None, notes=None, openly=True
            )
        return Known(
            table=self.id,
            began=self.began,
            title=self.title,
            game=self.game,
            me=room.seat(seat),
            seats=room.seats,
            world=self.past.worlds.of(seat),
            log=self.logs.of(seat),
            last_move=self._last_moves.get(seat),
            latest=self._changes[-1].change if self._changes else None,
            undone=self._undone[-1].change if self._undone else None,
            sealed=self._sealed,
            notes=room.notes if seat == GM else None,
            invite=room.invite if seat in (GM, SCREEN) else None,
            knocks=room.knocks if seat == GM else (),
            lenders=room.lenders,
            first_names=room.first_names,
            confided=self.logs.confided[seat],
        )

    def redoable(self) -> tuple[Event[Any], ...]:
        """Undo left the room alone, so redo does too."""
        events = self._undone[-1].events if self._undone else ()
        return tuple(event for event in events if not isinstance(event, RoomEvent))

    def apply(self, commit: Commit) -> None:
        start, change = len(self.logs.of(commit.seat)), self._remember(commit)
        cast = len(self.past.worlds.public.characters)
        self.logs.make_room(len(commit.events))
        own_dice = commit.dice == "own"
        recognised: list[Event[Any]] = []
        for stored in commit.events:
            recognised.append(event := self._recognised(stored, commit.seat))
            event = event.following(recognised[-2]) if len(recognised) > 1 else event
            about = self._undo() if isinstance(event, Undone) else None if isinstance(event, Redone) else change
            if isinstance(event, Struck):
                self.logs.mark(self.logs.latest_of(event.change))
            if isinstance(event, SeatRemoved):  # what was undone may have been that seat's
                self._undone.clear()
            if isinstance(event, Titled):
                self.title = str(event.title)
            if isinstance(event, HandedOver):
                self.room.note_lender(self.past.worlds.public, event.who)
            if isinstance(event, Unbidden):
                own_dice = False
            if not event.silent:
                self.logs.add(Entry(event, self.past.now, commit.at, about, own_dice))
            self.past.advance(event, lasting=change is None)
            if isinstance(event, RoomEvent):
                event.enter(self.room)
        if change:  # or a long table would hold each event twice
            self._changes[-1] = self._changes[-1]._replace(events=tuple(recognised))
        public = self.past.worlds.public
        if len(public.characters) != cast or any(isinstance(event, _RECASTING) for event in commit.events):
            follow_characters(self.room, public)
        self.length += 1
        for audience in {event.only for event in commit.events}:
            self.heard[audience] += 1
        if commit.digest:
            stop = self._last_moves[commit.seat] = len(self.logs.of(commit.seat))
            self.receipts[commit.seat, commit.key] = Receipt(commit.digest, start, stop)

    def _recognised(self, event: Event[Any], seat: str) -> Event[Any]:
        """With its terms, which are found once the events before it have been applied."""
        if type(event).recognised is not Event.recognised:
            event = event.recognised(told_from(event, self.past.worlds.truth))
        if seat == GM and event.undo == "aside" and getattr(event, "by", None) == GM_NAME:
            return event if GM_NAME in self.past.worlds.public.by_name() else replace(event, by=_BY_THE_GM)
        return event

    def _remember(self, commit: Commit) -> Change | None:
        # Undo neither takes back a wholly secret move nor stops at it: a vanishing button would give it away.
        if all(event.only is not None for event in commit.events):
            return None
        kinds = {event.undo for event in commit.events}
        if "final" in kinds:
            self._changes.clear()
            self._undone.clear()
            self._sealed = True
        elif "change" in kinds:
            id, line = self.heard[None] + 1, len(self.logs.public)
            if isinstance(commit.events[0], Redone):
                change = Change(id, commit.seat, commit.dice, line + 1, self._undone.pop().change.first)
            else:
                change = Change(id, commit.seat, commit.dice, line, id)
                self._undone.clear()
            self._changes.append(_Step(change, self.past.now, commit.events))
            return change
        return None

    def _undo(self) -> Change:
        self._undone.append(step := self._changes.pop())
        self.logs.mark(step.change)
        for event in step.events:
            if isinstance(event, Struck):
                self.logs.mark(self.logs.latest_of(event.change))
        self.past.go_back(step.before)
        return step.change
