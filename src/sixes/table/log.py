"""The log. Each seat counts only its own lines, so not even a gap in the numbers shows that a secret was told."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from operator import attrgetter
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.event import Event
from sixes.engine.facts import Gain, Roll
from sixes.engine.knowledge import told_from
from sixes.engine.preparation import Handout
from sixes.engine.story import Piece, told, worded
from sixes.table.past import Moment, Past
from sixes.table.preparation import HandoutView, handout_view
from sixes.table.room import Undone
from sixes.text.messages import Language, Message, _, clipped

Source: TypeAlias = Literal["none", "rolled", "own"]  # of a commit's dice


class LogLine(Struct, frozen=True, omit_defaults=True):
    id: int  # its place in the reader's log, from 1
    at: int
    kind: str  # its event's tag
    text: str
    pieces: list[Piece]
    change: int | None = None  # the one that it belongs to, if undo could take it back
    undone: bool = False  # or struck
    secret: bool = False
    own_dice: bool = False
    bookkeeping: bool = False
    roll: Roll | None = None
    gain: Gain | None = None
    handout: HandoutView | None = None
    strikable: bool = False


class Change(Struct, eq=False, gc=False):
    """What one undo takes back."""

    id: int
    seat: str
    dice: Source
    line: int  # where its first is in the public log
    first: int  # its id before any redo
    marks: tuple[int, ...] = ()  # each time that it was struck through or restored, as a count of the table's marks

    def is_struck(self, marks: int) -> bool:
        return sum(mark <= marks for mark in self.marks) % 2 == 1


class PastRoll(NamedTuple):
    place: int
    change: Change
    event: Event[Any]


class Entry(Struct, frozen=True, eq=False):
    """It is put into words only when someone reads it."""

    event: Event[Any]
    before: Moment
    at: int
    change: Change | None  # for an undo, the one taken back
    own_dice: bool


class Logs:
    """Every seat's."""

    def __init__(self, past: Past) -> None:
        self.public: list[Entry] = []
        self._private: dict[str, list[Entry]] = {}  # whole logs, for those seats that have been told a secret
        self.marked: list[Change] = []  # in the order of striking through and restoring
        self.standing_rolls = 0  # that the GM could strike
        self.confided: Counter[str] = Counter()
        self._past = past
        self._kept = 0
        self.make_room(8)

    def make_room(self, lines: int) -> None:
        """Every seat reads the newest lines, so those of a move or two are worded once and kept."""
        if lines > self._kept:
            self._kept = lines
            self.line = lru_cache(maxsize=2 * lines)(self._line)

    def add(self, entry: Entry) -> None:
        seats = entry.event.only
        if entry.change and entry.event.rollers():
            self.standing_rolls += 1
        # Not a hand or a target, since even the number of those is a secret.
        if seats and (len(seats) > 1 or (entry.event.undo == "aside" and not entry.event.bookkeeping)):
            self.confided.update(seats)
        for seat in seats or ():
            if seat not in self._private:
                self._private[seat] = self.public.copy()
        for seat in self._private if seats is None else seats:
            self._private[seat].append(entry)
        if seats is None:
            self.public.append(entry)

    def mark(self, change: Change) -> None:
        """Strike it through, or else restore it."""
        self.marked.append(change)
        change.marks += (len(self.marked),)
        lines = takewhile(
            lambda entry: entry.change is change, map(self.public.__getitem__, range(change.line, len(self.public)))
        )
        rolls = sum(bool(entry.event.rollers()) for entry in lines)
        self.standing_rolls += -rolls if change.is_struck(len(self.marked)) else rolls

    def latest_of(self, first: int) -> Change:
        """The change that first had that id, as it was last redone."""
        return next(entry.change for entry in reversed(self.public) if entry.change and entry.change.first == first)

    def of(self, seat: str, *, as_first_told: bool = False) -> "Log":
        entries = self._private.get(seat, self.public)
        return Log(self, seat, entries, range(len(entries)), 0 if as_first_told else len(self.marked))

    def retell(self, change: Change) -> Message:
        entry = self.public[change.line]
        return clipped(told(entry.event.recap(self._past.recall(entry.before).public)), 160)

    def facts(self, entry: Entry) -> object:
        return entry.event.facts(self._past.recall(entry.before).public)

    def _line(self, entry: Entry, undone: bool, knower: str | None, language: Language) -> LogLine:
        """Not yet numbered, since its place differs from seat to seat."""
        event, change, world = entry.event, entry.change, self._past.recall(entry.before).of(knower)
        world = told_from(event, world)
        if event.prepared:
            pieces = worded((_("In preparation:"), *event.tell(world)), language)
        elif isinstance(event, Undone) and change:
            pieces, change = worded(event.retell(self.retell(change)), language), None
        else:
            pieces = worded(event.tell(world), language)
        text, facts = language.plain(pieces), event.facts(world)
        return LogLine(
            id=0,
            at=entry.at,
            kind=str(event.__struct_config__.tag),
            text=language.say(_("{line} (own dice)", line=text)) if entry.own_dice else text,
            pieces=pieces,
            change=change.id if change else None,
            undone=undone and change is not None,
            secret=event.only is not None,
            own_dice=entry.own_dice,
            bookkeeping=event.bookkeeping or event.prepared,
            roll=facts if isinstance(facts, Roll) else None,
            gain=facts if isinstance(facts, Gain) else None,
            handout=handout_view(facts, language) if isinstance(facts, Handout) else None,
            strikable=bool(change and event.rollers()),
        )


class Log:
    """One seat's lines, or a slice of them. Later play does not change it."""

    __slots__ = ("_entries", "_logs", "_places", "_seat", "has_rolls", "marks")

    def __init__(self, logs: Logs, seat: str, entries: list[Entry], places: range, marks: int) -> None:
        self._logs, self._seat, self._entries, self._places = logs, seat, entries, places
        self.marks, self.has_rolls = marks, logs.standing_rolls > 0

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(self._logs, self._seat, self._entries, self._places[part], self.marks)

    def line(self, at: int, language: Language) -> LogLine:
        place = self._places[at]
        entry = self._entries[place]
        # What everyone hears is told from what everyone knows, so that it reads the same to all.
        knower = None if entry.event.only is None else self._seat
        undone = bool(entry.change and entry.change.is_struck(self.marks))
        return replace(self._logs.line(entry, undone, knower, language), id=place + 1)

    def lines(self, language: Language) -> list[LogLine]:
        return [self.line(at, language) for at in range(len(self))]

    def reading(self, language: Language) -> Iterator[LogLine]:
        """One at a time, for more lines than are worth holding at once."""
        return (self.line(at, language) for at in range(len(self)))

    def has(self, kinds: tuple[type[Event[Any]], ...]) -> bool:
        """It may look at every line, while other tables wait, so it makes no call in Python for each."""
        events = map(attrgetter("event"), map(self._entries.__getitem__, self._places))
        return not set(kinds).isdisjoint(map(type, events))

    def since_latest(self, kind: type[Event[Any]]) -> Self:
        """What follows the latest such event that still stands, or else all of it."""
        for at in reversed(range(len(self))):
            entry = self._entries[self._places[at]]
            if isinstance(entry.event, kind) and not (entry.change and entry.change.is_struck(self.marks)):
                return self[at + 1 :]
        return self

    def secrets(self, language: Language) -> list[LogLine]:
        return [self.line(at, language) for at, place in enumerate(self._places) if self._entries[place].event.only]

    def marked_since(self, marks: int) -> dict[int, bool]:
        """The changes that have been struck through or restored since then, and whether each is now struck."""
        return {change.id: change.is_struck(self.marks) for change in self._logs.marked[marks : self.marks]}

    def rolls(self) -> Iterator[PastRoll]:
        """Those that the GM could strike, latest first."""
        for place in reversed(self._places):
            change, event = self._entries[place].change, self._entries[place].event
            if change and event.rollers() and not change.is_struck(self.marks):
                yield PastRoll(place, change, event)

    def roller(self, roll: PastRoll) -> str:
        """Their name at the time."""
        facts = self._logs.facts(self._entries[roll.place])
        return facts.sides[0].name if isinstance(facts, Roll) else ""

    def events_after(self, roll: PastRoll) -> Iterator[Event[Any]]:
        """The public changes that still stand."""
        for entry in self._entries[roll.place + 1 : self._places.stop]:
            if entry.change and entry.event.only is None and not entry.change.is_struck(self.marks):
                yield entry.event

    def retell(self, change: Change) -> Message:
        """Its first line, in short."""
        return self._logs.retell(change)
