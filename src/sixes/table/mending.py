"""Making a whole history out of one with holes in it, keeping every move that can still be played."""

import contextlib
from typing import Any

from msgspec.structs import replace

from sixes.engine.event import GM_ALONE, Audience, Event
from sixes.engine.knowledge import told_from
from sixes.engine.world import GM
from sixes.table.commit import Commit
from sixes.table.notices import Gap, SetAside
from sixes.table.room import NOBODY, SCREEN, Redone, SeatSet, Undone, free_name
from sixes.table.striking import Struck
from sixes.table.table import Table
from sixes.table.view import Viewer
from sixes.text.messages import ENGLISH


def gaps(table: Table, *, public: bool) -> tuple[Gap, ...]:
    """For a move whose audience is unknown. Counting a secret twice only skips an id, so every audience gets one."""
    audiences: list[Audience | None] = [*sorted({GM_ALONE, *filter(None, table.heard)}), *([None] if public else [])]
    return tuple(Gap(only=audience) for audience in audiences)


def set_aside(table: Table, commit: Commit | None, body: str, format: int) -> tuple[Event[Any], ...]:
    """There is no commit if the body cannot be read."""
    counted = [Gap(only=only) for only in {e.only: e for e in commit.events}] if commit else gaps(table, public=True)
    return (*counted, SetAside(body, format, only=NOBODY))


def _finds_its_change(table: Table, event: Event[Any]) -> bool:
    if isinstance(event, Undone):
        return bool((latest := table.known(GM).latest) and latest.id == event.change)
    if isinstance(event, Redone):
        return table.known(GM).undone is not None
    if isinstance(event, Struck):
        log = table.logs.of(GM)
        return any(roll.change.first == event.change and log.roller(roll) == event.name for roll in log.rolls())
    return True


class Trial:
    """Tries each move before the table takes it, since one that failed there would leave it half changed."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._viewer = Viewer(ENGLISH)
        self._viewer.view(table.known(GM))

    def passes(self, commit: Commit) -> bool:
        """Whether it can be applied, told and shown."""
        with contextlib.suppress(LookupError, ValueError, TypeError, AttributeError, AssertionError, StopIteration):
            self._try(commit)
            return True
        return False

    def _try(self, commit: Commit) -> None:
        worlds = self._table.past.worlds
        for event in commit.events:
            if not _finds_its_change(self._table, event):
                raise LookupError("the change that it is about is lost")
            if isinstance(event, Undone):  # whatever follows was decided on the world that it goes back to
                return
            event.recognised(told_from(event, worlds.truth))
            for seat in () if event.silent else (None,) if event.only is None else event.only:
                list(event.tell(world := told_from(event, worlds.of(seat))))
                event.facts(world)
            worlds = worlds.after(event)
        self._viewer.update(replace(self._table.known(GM), world=worlds.of(GM)))


def lost_seats(table: Table) -> list[SeatSet]:
    """For those who played on, though the move that seated them is gone."""
    room, seats = table.room, []
    names = dict.fromkeys([*room.keys.values(), *room.accounts.values()], "Player")
    names |= {hero.seat: hero.name for hero in table.past.worlds.public.characters.values()}
    for seat, name in names.items():
        if seat not in room.seats and seat != SCREEN:
            seats.append(SeatSet(seat, free_name(room.seats, name)))
    return seats
