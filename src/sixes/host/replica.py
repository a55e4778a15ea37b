"""This process's copy of a table: kept level with the database, and watched."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from copy import copy
from typing import Any, Protocol, TypeAlias

from msgspec.structs import replace

from sixes.engine.world import GM
from sixes.errors import Conflict, NotFound, Refused, Unavailable
from sixes.host.gallery import Gallery
from sixes.host.label import Label
from sixes.host.rows import CHUNK, MISSING, from_row, now, to_row, unreadable
from sixes.host.space import Space, warning, weight
from sixes.store.protocol import DELETED, Behind, Head, Row, Store
from sixes.table.commit import Commit, Unreadable
from sixes.table.known import Known
from sixes.table.notices import Notice
from sixes.table.summary import Tally
from sixes.table.table import Table
from sixes.table.titling import titled
from sixes.text.messages import _

Append: TypeAlias = Callable[[Row, Row], Awaitable[None]]
_WENT_BACK = _("The database has gone back to an earlier copy of this table; try again.")


class WentBack(Unavailable):
    """The database no longer holds a move that this copy has."""


class Watcher(Protocol):
    @property
    def seat(self) -> str | None:
        """None, for one that is not to be shown as connected."""

    def wake(self) -> None:
        """Something may have changed. This must not block."""


class Replica:
    def __init__(self, first: Row, store: Store, space: Space, changed: Callable[[Any], None]) -> None:
        """`changed` is called with this copy when a watcher comes or goes, and when it closes."""
        self.id = first.table
        self.latest = first
        self._size = weight(first)
        self._space = space
        self._table = table = Table(self.id, from_row(first))
        self._gallery = Gallery(table)
        self._tally = Tally(table)
        self._labelled = 0  # its length when this copy last stored its label
        self.watchers: list[Watcher] = []
        self.connected: list[str] = []  # seats, in any process
        self.used = time.monotonic()
        self.closed: Refused | None = None  # why this copy is of no more use: `NotFound` if it was deleted
        self._elsewhere: frozenset[str] = frozenset()
        self._changed = changed
        self._store = store
        self._lock = asyncio.Lock()

    def known(self, seat: str) -> Known:
        return self._table.known(seat)

    async def rename(self, title: str) -> None:
        """For the host, who needs no seat."""
        event = titled(title)
        await self._change(lambda: None if event.title == self._table.title else Commit(GM, (event,)))

    async def tell_of_loss(self, lost: Row) -> None:
        """Servers that lost the same moves use the same key, so that it is said once."""
        with contextlib.suppress(Conflict):
            await self._change(lambda: Commit(GM, (Notice("went-back"),), key=f"#lost {lost.seq} {lost.at}"))

    def _warning(self) -> Commit | None:
        notice = warning(self._size, self._table.room.fullness)
        return Commit(GM, (notice,)) if notice else None

    async def label(self) -> Label:
        """How it is listed, as it now stands. That is stored too, if it can be."""
        try:
            while self._tally.read_on(CHUNK):
                await asyncio.sleep(0)
        except Exception as error:  # whatever is wrong with one table, the others are listed
            raise unreadable(self.id, error) from error
        room = self._table.room
        holders = {key: room.seat(seat) for key, seat in room.keys.items()}
        label = Label(self._table.length, self._tally.summary(), holders)
        with contextlib.suppress(Unavailable):
            await self._store.put_label(self.id, label.length, label.summary.title, label.encoded())
            self._labelled = label.length
        return label

    async def keep_label(self) -> None:
        if self._labelled != self._table.length and not self.closed:
            with contextlib.suppress(Unavailable):
                await self.label()

    async def _change(
        self, decide: Callable[[], Commit | None], append: Append | None = None, slow: bool = False
    ) -> None:
        """Store what `decide` returns, and only then apply it and tell everyone.

        Storing a commit proves that it was decided on the latest state. Any other outcome has to check.
        What is `slow` is decided on a thread, so it must not roll the dice that all tables share.
        """
        self.used = time.monotonic()
        async with self._lock:
            while True:
                if self.closed:
                    raise copy(self.closed)
                try:
                    commit = await asyncio.to_thread(decide) if slow else decide()
                except Refused:
                    if await self._catch_up():
                        continue
                    raise
                if not commit:
                    if await self._catch_up():
                        continue
                    return
                commit, title = replace(commit, at=now()), self._table.title
                row = to_row(self.id, self.latest.seq + 1, commit)
                self._space.take_for_move(commit, weight(row), self._size)
                try:
                    await (append or self._store.append)(row, self.latest)
                except Behind:
                    if await self._catch_up():
                        continue
                    raise Conflict(_("That key has already been used.")) from None
                try:
                    self._advance(row, commit)
                except Exception as error:
                    raise self.close(unreadable(self.id, error)) from error
                self.wake()
                break
        if self._table.title != title:
            await self.keep_label()
        if self._warning():
            with contextlib.suppress(Refused):  # the move itself is stored, and the next one tries this again
                await self._change(self._warning)

    async def catch_up(self) -> None:
        """Read what other processes have stored. Mostly there is nothing, and then play is not held up."""
        if len(rows := await self._read_on()) > 1:
            async with self._lock:
                self._apply(rows)
                if len(rows) > CHUNK:
                    await self._catch_up()

    def differs(self, head: Head, before: Row) -> bool:
        """Whether the database holds news, or has lost the row that was the latest here before it was asked."""
        if head.seq <= before.seq:
            return (head.seq, head.at) != (before.seq, before.at)
        if head.seq == self.latest.seq:
            return head.at != self.latest.at
        return head.seq > self.latest.seq + self._lock.locked()  # a command that is under way checks for itself

    def close(self, why: Refused) -> Refused:
        """Give this copy up, and send its watchers away."""
        if not self.closed:
            self.closed = copy(why)
            self._changed(self)
            self.wake()
        return why

    def watch(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        self._count_heads()
        self._changed(self)

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self._count_heads()
        self._changed(self)

    @property
    def here(self) -> set[str]:
        """The seats that are connected to this process."""
        return {str(watcher.seat) for watcher in self.watchers if watcher.seat}

    def seat_elsewhere(self, seats: frozenset[str]) -> None:
        if seats != self._elsewhere:
            self._elsewhere = seats
            self._count_heads()

    def _count_heads(self) -> None:
        self.connected = sorted(self.here | self._elsewhere)
        self.wake()

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.wake()

    async def _catch_up(self) -> bool:
        before = self.latest
        while len(rows := await self._read_on()) > 1:
            self._apply(rows)
            if len(rows) <= CHUNK:
                break
        return self.latest is not before

    async def _read_on(self) -> list[Row]:
        """From the latest known row, which shows whether the database still has this very history."""
        known = self.latest
        rows = await self._store.read(self.id, known.seq - 1, CHUNK + 1)
        if not (rows and rows[0].is_same(known)):
            self.close(WentBack(_WENT_BACK) if rows or await self._store.read(self.id, 0, 1) else NotFound(DELETED))
        if self.closed:
            raise copy(self.closed)
        return rows

    def _advance(self, row: Row, commit: Commit) -> None:
        self._table.apply(commit)
        self._gallery.note(commit)
        self.latest = row
        self._size += weight(row)

    def _apply(self, rows: list[Row]) -> None:
        """This copy may have moved on since they were read."""
        if any(row.seq == self.latest.seq and not row.is_same(self.latest) for row in rows):
            self.close(WentBack(_WENT_BACK))
        if self.closed:
            raise copy(self.closed)
        try:
            for row in rows:
                if row.seq > self.latest.seq + 1:
                    raise Unreadable(MISSING)
                if row.seq > self.latest.seq:
                    self._advance(row, from_row(row))
        except Exception as error:  # it may be half applied, so nobody is to see this copy again
            raise self.close(unreadable(self.id, error)) from error
        self.wake()
