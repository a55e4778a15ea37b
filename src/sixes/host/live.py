"""A table that is being played: who may do what to it."""

import secrets
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from sixes import limits
from sixes.dice.sources import Dice
from sixes.engine.game import Json
from sixes.engine.move import Event
from sixes.engine.offers import Given
from sixes.engine.world import GM, Character
from sixes.errors import Conflict, Forbidden, Refused, TooFast, Unauthorized
from sixes.host.replica import Replica
from sixes.host.throttle import Throttle
from sixes.host.tokens import digest, new_token
from sixes.store.protocol import Store
from sixes.table.commit import Commit
from sixes.table.deciding import decide_bringing, decide_line, decide_offer, decide_script_line, new_seat_id
from sixes.table.room import NOBODY, AccountBound, InviteIssued, KeyIssued, SeatRemoved, SeatTaken
from sixes.table.table import Table


class Account(NamedTuple):
    """A user whom a chat service vouches for. It does for a token, and no token can pass for it."""

    id: str


class HashedToken(NamedTuple):
    """For a socket, which sends many commands with one token."""

    digest: str


Credential: TypeAlias = str | HashedToken | Account


def new_invite() -> InviteIssued:
    return InviteIssued(secrets.token_urlsafe(12), only=NOBODY)


class LiveTable(Replica):
    def __init__(self, table: Table, store: Store, dice: Dice, rate: float, changed: Callable[[Any], None]) -> None:
        super().__init__(table, store, changed)
        self._dice = dice
        self._rate = rate
        self._throttles: dict[str, Throttle] = {}

    def _holder(self, token: Credential) -> str | None:
        room = self.table.room
        if isinstance(token, HashedToken):
            return room.keys.get(token.digest)
        return room.accounts.get(token.id) if isinstance(token, Account) else room.keys.get(digest(token))

    def seat_for(self, token: Credential) -> str:
        """Whatever writes asks again under the lock, since a token can be revoked while its command waits."""
        if seat := self._holder(token):
            return seat
        raise Unauthorized("That link does not open a seat at this table; ask the GM for a new one.")

    async def admit(self, token: Credential) -> str:
        """Like `seat_for`, but it also knows a token that another process has only just issued."""
        if not self._holder(token):
            await self.catch_up()
        return self.seat_for(token)

    def check_gm(self, token: str) -> None:
        if self.seat_for(token) != GM:
            raise Forbidden("Only the GM can do that.")

    def send_line(self, token: Credential, key: str, text: str) -> Coroutine[Any, Any, Json]:
        return self._command(token, key, digest(text), lambda seat: decide_line(self.table, seat, text, self._dice))

    def send_offer(self, token: Credential, key: str, offer: str, given: Given) -> Coroutine[Any, Any, Json]:
        mark = digest(msgspec.json.encode([offer, given], order="sorted").decode())
        return self._command(token, key, mark, lambda seat: decide_offer(self.table, seat, offer, given, self._dice))

    def bring(self, token: str, key: str, sheets: Sequence[Character], npc: bool) -> Coroutine[Any, Any, Json]:
        mark = digest(msgspec.json.encode([sheets, npc]).decode())
        return self._command(token, key, mark, lambda seat: decide_bringing(self.table, seat, sheets, npc, self._dice))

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

    def throttle(self, seat: str) -> None:
        if not self._rate:
            return
        if seat not in self._throttles:
            self._throttles[seat] = Throttle(self._rate, max(1, self._rate * limits.BURST / limits.RATE))
        if not self._throttles[seat].allow():
            raise TooFast(f"A seat can send at most {self._rate:g} commands a second; wait a moment.")

    async def _by_gm(self, token: str, event: Callable[[], Event[object]]) -> None:
        def decide() -> Commit:
            self.check_gm(token)
            return Commit(GM, (event(),))

        await self.admit(token)
        self.check_gm(token)
        self.throttle(GM)
        await self.change(decide)

    async def _command(self, token: Credential, key: str, mark: str, decide: Callable[[str], Commit]) -> Json:
        seat = self._holder(token) or await self.admit(token)
        self.throttle(seat)
        await self.change(partial(self._decide_once, token, seat, key, mark, decide))
        receipt = self.table.receipts[seat, key]
        if receipt.digest != mark:
            raise Conflict("That key has already been used for a different command.")
        lines = self.table.log.lines(seat, receipt.start, receipt.stop)
        for line in lines:
            line.pop("undone", None)  # a repeat gets the first answer, whatever has happened since
        return {"key": key, "log": lines}

    def _decide_once(
        self, token: Credential, seat: str, key: str, mark: str, decide: Callable[[str], Commit]
    ) -> Commit | None:
        if self.seat_for(token) != seat:
            raise Conflict("You have changed seats since sending that.")
        return None if (seat, key) in self.table.receipts else replace(decide(seat), key=key, digest=mark)
