"""One table that is being played: its commands go through here, one at a time."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple, Protocol

import msgspec
from msgspec.structs import replace

from sixes import limits
from sixes.dice.sources import Dice
from sixes.errors import Conflict, Forbidden, NotFound, Refused, TooFast, Unauthorized, Unavailable
from sixes.games.move import Event
from sixes.games.offers import Given
from sixes.games.protocol import Json
from sixes.games.world import GM, Character
from sixes.host.throttle import Throttle
from sixes.host.tokens import digest, new_token
from sixes.store.protocol import Behind, Row, Store
from sixes.table import commit as commits
from sixes.table.commit import Commit, Unreadable
from sixes.table.deciding import decide_bringing, decide_line, decide_offer, decide_script_line, new_seat_id
from sixes.table.room import NOBODY, AccountBound, InviteIssued, KeyIssued, SeatRemoved, SeatTaken
from sixes.table.table import Table

CHUNK = 200  # commits read at a time, so that a long table lets others play while it loads
log = logging.getLogger("sixes")


class Account(NamedTuple):
    """A user whom a chat service vouches for. It does for a token, and no token can pass for it."""

    id: str


class Watcher(Protocol):
    @property
    def seat(self) -> str:
        """`NOBODY`, for one that is not to be shown as connected."""

    def wake(self) -> None:
        """Something may have changed. This must not block."""


def now() -> int:
    return time.time_ns() // 1_000_000


def to_row(table: str, seq: int, commit: Commit) -> Row:
    key = commit.key or f"#{secrets.token_hex(8)}"
    return Row(table, seq, commit.seat, key, commit.at, commits.FORMAT, commits.encode(commit))


def from_row(row: Row) -> Commit:
    return commits.decode(row.body, row.format, row.seat, row.at, row.key)


def new_invite() -> InviteIssued:
    return InviteIssued(secrets.token_urlsafe(12), only=NOBODY)


def unreadable(id: str, error: Exception) -> Unavailable:
    log.error("table %s cannot be read", id, exc_info=error)
    why = str(error) if isinstance(error, Unreadable) else "its saved moves do not add up"
    return Unavailable(f"This table cannot be opened: {why}.")


class LiveTable:
    def __init__(
        self, table: Table, store: Store, dice: Dice, rate: float, changed: "Callable[[LiveTable], None]"
    ) -> None:
        """`changed` is called when a watcher comes or goes, and when this copy closes."""
        self.table = table
        self.watchers: list[Watcher] = []
        self.connected: list[str] = []  # seats, in any process
        self.used = time.monotonic()
        self.closed: Refused | None = None  # why this copy is of no more use: `NotFound` if it was deleted
        self._elsewhere: frozenset[str] = frozenset()
        self._changed = changed
        self._store = store
        self._dice = dice
        self._rate = rate
        self._throttles: dict[str, Throttle] = {}
        self._lock = asyncio.Lock()

    def _holder(self, token: str | Account) -> str | None:
        room = self.table.room
        return room.accounts.get(token.id) if isinstance(token, Account) else room.keys.get(digest(token))

    def seat_for(self, token: str | Account) -> str:
        """Whatever writes asks again under the lock, since a token can be revoked while its command waits."""
        if seat := self._holder(token):
            return seat
        raise Unauthorized("That link does not open a seat at this table; ask the GM for a new one.")

    async def admit(self, token: str | Account) -> str:
        """Like `seat_for`, but it also knows a token that another process has only just issued."""
        if not self._holder(token):
            await self.catch_up()
        return self.seat_for(token)

    def check_gm(self, token: str) -> None:
        if self.seat_for(token) != GM:
            raise Forbidden("Only the GM can do that.")

    async def send_line(self, token: str | Account, key: str, text: str) -> Json:
        return await self._command(
            token, key, digest(text), lambda seat: decide_line(self.table, seat, text, self._dice)
        )

    async def send_offer(self, token: str | Account, key: str, offer: str, given: Given) -> Json:
        mark = digest(msgspec.json.encode([offer, given], order="sorted").decode())
        return await self._command(
            token, key, mark, lambda seat: decide_offer(self.table, seat, offer, given, self._dice)
        )

    async def bring(self, token: str, key: str, sheets: Sequence[Character], npc: bool) -> Json:
        mark = digest(msgspec.json.encode([sheets, npc]).decode())
        return await self._command(
            token, key, mark, lambda seat: decide_bringing(self.table, seat, sheets, npc, self._dice)
        )

    async def send_script_line(self, text: str) -> None:
        """For a terminal, where one keyboard plays every seat."""
        await self.change(lambda: decide_script_line(self.table, text, self._dice))

    def check_invite(self, invite: str) -> None:
        if not secrets.compare_digest(digest(invite), digest(self.table.room.invite)):
            raise Forbidden("That invite is wrong, or has been replaced; ask the GM for the current one.")

    async def take_seat(self, invite: str, name: str) -> str:
        token = new_token()

        def decide() -> Commit:
            self.check_invite(invite)
            taken = SeatTaken(new_seat_id(self.table), self.table.room.name_for_new_seat(name))
            return Commit(taken.seat, (taken, KeyIssued(taken.seat, digest(token), only=NOBODY)))

        await self.change(decide)
        return token

    async def seat_account(self, account: Account, name: str) -> None:
        """Give it a seat, unless it has one. The door decides who is invited."""

        def decide() -> Commit | None:
            if self._holder(account):
                return None
            taken = SeatTaken(new_seat_id(self.table), self.table.room.name_for_new_seat(name))
            return Commit(taken.seat, (taken, AccountBound(taken.seat, account.id, only=NOBODY)))

        await self.change(decide)

    async def bind(self, token: str, account: Account) -> None:
        """Let the account play the token's seat as well."""

        def decide() -> Commit | None:
            seat, before = self.seat_for(token), self._holder(account)
            if seat not in self.table.room.seats:
                raise Forbidden("The big screen can only watch.")
            if before == GM != seat:
                raise Refused("You are this table's GM, so you cannot take a player's seat.")
            return None if before == seat else Commit(seat, (AccountBound(seat, account.id, only=NOBODY),))

        await self.change(decide)

    async def own_link(self, account: Account) -> str:
        token = new_token()

        def decide() -> Commit:
            seat = self.seat_for(account)
            return Commit(seat, (KeyIssued(seat, digest(token), only=NOBODY),))

        await self.change(decide)
        return token

    async def recover_gm_link(self) -> str:
        token = new_token()
        await self.change(lambda: Commit(GM, (KeyIssued(GM, digest(token), only=NOBODY),)))
        return token

    async def new_link(self, gm_token: str, seat: str) -> str:
        token = new_token()
        await self._by_gm(gm_token, lambda: KeyIssued(self.table.room.seat(seat).id, digest(token), only=NOBODY))
        return token

    async def replace_invite(self, gm_token: str) -> str:
        issued = new_invite()
        await self._by_gm(gm_token, lambda: issued)
        return issued.invite

    async def remove_seat(self, gm_token: str, seat: str) -> None:
        def removal() -> SeatRemoved:
            leaving = self.table.room.seat(seat)
            if leaving.role != "player":
                raise Refused("Only a player's seat can be removed.")
            return SeatRemoved(seat, leaving.name)

        await self._by_gm(gm_token, removal)

    async def change(self, decide: Callable[[], Commit | None]) -> None:
        """Store what `decide` returns, and only then apply it and tell everyone.

        Storing a commit proves that it was decided on the latest state. Any other outcome has to check.
        """
        self.used = time.monotonic()
        async with self._lock:
            while True:
                if self.closed:
                    raise copy(self.closed)
                try:
                    commit = decide()
                except Refused:
                    if await self._catch_up():
                        continue
                    raise
                if not commit:
                    if await self._catch_up():
                        continue
                    return
                commit = replace(commit, at=now())
                try:
                    await self._store.append(to_row(self.table.id, self.table.length + 1, commit))
                except Behind:
                    if await self._catch_up():
                        continue
                    raise Conflict("That key has already been used.") from None
                try:
                    self.table.apply(commit)
                except Exception as error:
                    raise self.close(unreadable(self.table.id, error)) from error
                self.wake()
                return

    async def catch_up(self) -> None:
        """Read what other processes have stored. Mostly there is nothing, and then play is not held up."""
        if rows := await self._missing():
            async with self._lock:
                self._apply(rows)
                if len(rows) == CHUNK:
                    await self._catch_up()

    def lacks(self, seq: int) -> bool:
        """Whether the commit is news. While a command is under way, the next one is most likely its own."""
        return seq > self.table.length + self._lock.locked()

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
        return {watcher.seat for watcher in self.watchers} - {NOBODY}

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

    def throttle(self, seat: str) -> None:
        if not self._rate:
            return
        if seat not in self._throttles:
            self._throttles[seat] = Throttle(self._rate, max(1, self._rate * limits.BURST / limits.RATE))
        if not self._throttles[seat].allow():
            raise TooFast(f"A seat can send at most {self._rate:g} commands a second; wait a moment.")

    async def _catch_up(self) -> bool:
        before = self.table.length
        while rows := await self._missing():
            self._apply(rows)
            if len(rows) < CHUNK:
                break
        return self.table.length > before

    async def _missing(self) -> list[Row]:
        # Asking for the latest known row as well shows whether the table is still there.
        rows = await self._store.read(self.table.id, self.table.length - 1, CHUNK + 1)
        if not rows and await self._store.read(self.table.id, 0, 1):
            self.close(Unavailable("The database has gone back to an earlier copy of this table; try again."))
        elif not rows:
            self.close(NotFound("This table has been deleted."))
        if self.closed:
            raise copy(self.closed)
        return rows[1:]

    def _apply(self, rows: list[Row]) -> None:
        if self.closed:
            raise copy(self.closed)
        try:
            for row in rows:
                if row.seq > self.table.length + 1:
                    raise Unreadable("a saved move is missing")
                if row.seq > self.table.length:
                    self.table.apply(from_row(row))
        except Exception as error:  # it may be half applied, so nobody is to see this copy again
            raise self.close(unreadable(self.table.id, error)) from error
        self.wake()

    async def _by_gm(self, token: str, event: Callable[[], Event[object]]) -> None:
        def decide() -> Commit:
            self.check_gm(token)
            return Commit(GM, (event(),))

        await self.admit(token)
        self.check_gm(token)
        self.throttle(GM)
        await self.change(decide)

    async def _command(self, token: str | Account, key: str, mark: str, decide: Callable[[str], Commit]) -> Json:
        seat = self._holder(token) or await self.admit(token)
        self.throttle(seat)
        receipts = self.table.receipts

        def decide_once() -> Commit | None:
            if self.seat_for(token) != seat:
                raise Conflict("You have changed seats since sending that.")
            return None if (seat, key) in receipts else replace(decide(seat), key=key, digest=mark)

        await self.change(decide_once)
        receipt = receipts[seat, key]
        if receipt.digest != mark:
            raise Conflict("That key has already been used for a different command.")
        lines = self.table.log.lines(seat, receipt.start, receipt.stop)
        for line in lines:
            line.pop("undone", None)  # a repeat gets the first answer, whatever has happened since
        return {"key": key, "log": lines}
