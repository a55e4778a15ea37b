"""The log. Each seat counts only its own lines, so not even a gap in the numbers shows that a secret was told."""

from functools import lru_cache
from typing import Any, Self

from msgspec import Struct

from sixes.engine.event import Event
from sixes.engine.facts import Gain, Roll
from sixes.engine.story import Piece, told, worded
from sixes.table.past import Moment, Past
from sixes.table.room import Undone
from sixes.text.messages import Language, Message, _, clipped


class LogLine(Struct, frozen=True, omit_defaults=True):
    id: int  # its place in the reader's log, from 1
    at: int
    kind: str  # its event's tag
    text: str
    pieces: list[Piece]
    change: int | None = None  # the one that it belongs to, if undo could take it back
    undone: bool = False
    secret: bool = False
    own_dice: bool = False
    bookkeeping: bool = False
    roll: Roll | None = None
    gain: Gain | None = None


class Change(Struct, eq=False, gc=False):
    """What one undo takes back."""

    id: int
    seat: str
    rolled: bool
    line: int  # where its first is in the public log
    undone: int = 0  # by the table's nth undo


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
        self.undone: list[int] = []  # changes' ids, in the order of undoing
        self._past = past
        self.line = lru_cache(maxsize=16)(self._line)  # every seat reads the newest lines

    def add(self, entry: Entry) -> None:
        seats = entry.event.only
        for seat in seats or ():
            if seat not in self._private:
                self._private[seat] = self.public.copy()
        for seat in self._private if seats is None else seats:
            self._private[seat].append(entry)
        if seats is None:
            self.public.append(entry)

    def strike(self, change: Change) -> None:
        self.undone.append(change.id)
        change.undone = len(self.undone)

    def of(self, seat: str, *, as_first_told: bool = False) -> "Log":
        entries = self._private.get(seat, self.public)
        return Log(self, seat, entries, range(len(entries)), 0 if as_first_told else len(self.undone))

    def retell(self, change: Change) -> Message:
        entry = self.public[change.line]
        return clipped(told(entry.event.recap(self._past.recall(entry.before).public)), 160)

    def _line(self, id: int, entry: Entry, undone: bool, knower: str | None, language: Language) -> LogLine:
        event, change, world = entry.event, entry.change, self._past.recall(entry.before).of(knower)
        if isinstance(event, Undone) and change:
            pieces, change = worded(event.retell(self.retell(change)), language), None
        else:
            pieces = worded(event.tell(world), language)
        text, facts = language.plain(pieces), event.facts(world)
        return LogLine(
            id=id,
            at=entry.at,
            kind=str(event.__struct_config__.tag),
            text=language.say(_("{line} (own dice)", line=text)) if entry.own_dice else text,
            pieces=pieces,
            change=change.id if change else None,
            undone=undone and change is not None,
            secret=event.only is not None,
            own_dice=entry.own_dice,
            bookkeeping=event.bookkeeping,
            roll=facts if isinstance(facts, Roll) else None,
            gain=facts if isinstance(facts, Gain) else None,
        )


class Log:
    """One seat's lines, or a slice of them. Later play does not change it."""

    __slots__ = ("_entries", "_logs", "_places", "_seat", "undos")

    def __init__(self, logs: Logs, seat: str, entries: list[Entry], places: range, undos: int) -> None:
        self._logs, self._seat, self._entries, self._places = logs, seat, entries, places
        self.undos = undos

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(self._logs, self._seat, self._entries, self._places[part], self.undos)

    def line(self, at: int, language: Language) -> LogLine:
        place = self._places[at]
        entry = self._entries[place]
        # What everyone hears is told from what everyone knows, so that it reads the same to all.
        knower = None if entry.event.only is None else self._seat
        undone = bool(entry.change and 0 < entry.change.undone <= self.undos)
        return self._logs.line(place + 1, entry, undone, knower, language)

    def lines(self, language: Language) -> list[LogLine]:
        return [self.line(at, language) for at in range(len(self))]

    def undone_since(self, undos: int) -> list[int]:
        return self._logs.undone[undos : self.undos]

    def retell(self, change: Change) -> Message:
        """Its first line, in short."""
        return self._logs.retell(change)
