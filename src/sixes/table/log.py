"""The log. Each seat counts only its own lines, so not even a gap in the numbers shows that a secret was told."""

from itertools import count
from typing import Any

from msgspec import Raw, Struct
from msgspec.json import encode

from sixes.engine.game import Json
from sixes.engine.move import Event
from sixes.engine.story import Story, plain
from sixes.engine.world import World


class Change(Struct, eq=False, gc=False):
    """One change to the game, and the state that undoing it goes back to."""

    id: int
    seat: str
    rolled: bool
    before: World[Any]
    event: Event[Any]  # its first that everyone heard
    undone: bool = False


class Entry(Struct, frozen=True, eq=False, gc=False):
    """A line of the log. It is put into words only when someone reads it."""

    event: Event[Any]
    before: World[Any]
    at: int
    change: Change | None
    own_dice: bool

    @property
    def undone(self) -> bool:
        return self.change is not None and self.change.undone

    def story(self) -> Story:
        return self.event.tell(self.before)

    def line(self) -> Json:
        """As it is in a view, but for its id."""
        story = self.story()
        pieces = Raw(encode(story))  # once, and not again for each seat
        line: Json = {"at": self.at, "kind": self.event.__struct_config__.tag, "text": plain(story), "pieces": pieces}
        if self.change:
            line["change"] = self.change.id
        if self.undone:
            line["undone"] = True
        if self.event.only:
            line["secret"] = True
        if self.own_dice:
            line["own_dice"] = True
            line["text"] = f"{line['text']} (own dice)"
        return line


class Log:
    def __init__(self) -> None:
        self.public: list[Entry] = []
        self.private: dict[str, list[Entry]] = {}  # whole logs, for those seats that have been told a secret
        self._latest: tuple[Entry, Json] | None = None  # every seat reads the newest line, so it is worded once

    def add(self, entry: Entry) -> None:
        self._latest = None
        if seat := entry.event.only:
            if seat not in self.private:
                self.private[seat] = self.public.copy()
            self.private[seat].append(entry)
            return
        self.public.append(entry)
        for entries in self.private.values():
            entries.append(entry)

    def of(self, seat: str) -> list[Entry]:
        return self.private.get(seat, self.public)

    def lines(self, seat: str | None, start: int, stop: int | None = None) -> list[Json]:
        """A slice of that seat's log, or of the public one. A line's id is its position, counted from 1."""
        start = max(start, 0)
        entries = (self.of(seat) if seat else self.public)[start:stop]
        return list(map(self._line, count(start + 1), entries))

    def _line(self, id: int, entry: Entry) -> Json:
        if self._latest is None or self._latest[0] is not entry:
            self._latest = entry, entry.line()
        return {"id": id, **self._latest[1]}
