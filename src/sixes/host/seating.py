"""Who holds each seat: tokens and accounts, and how they are given, shared and taken away."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.world import GM
from sixes.errors import Forbidden, Refused, TooFast, Unauthorized
from sixes.host.door import Door
from sixes.host.space import Space
from sixes.host.throttle import Throttle
from sixes.host.tokens import OPENLY, digest, new_token
from sixes.store.protocol import Row, Store
from sixes.table import knocking, one_device
from sixes.table.commit import Commit
from sixes.table.deciding import (
    new_seat_id,
)
from sixes.table.known import Openly
from sixes.table.offers import check_playing
from sixes.table.room import (
    NOBODY,
    SCREEN,
    AccountBound,
    Device,
    InviteIssued,
    KeyAdded,
    KeyDropped,
    KeyIssued,
    SeatRemoved,
    SeatTaken,
    free_name,
)
from sixes.text.messages import _


class Account(NamedTuple):
    """A user whom a chat service vouches for. It does for a token, and no token can pass for it."""

    id: str


class HashedToken(NamedTuple):
    """For a socket, which sends many commands with one token."""

    digest: str
    openly: bool = False

    @classmethod
    def of(cls, token: str) -> "HashedToken":
        return cls(digest(token.removeprefix(OPENLY)), token.startswith(OPENLY))


class Keyboard(NamedTuple):
    """A seat at the machine that holds the database, where no token would prove anything."""

    seat: str


Credential: TypeAlias = str | HashedToken | Account | Keyboard


def new_invite() -> InviteIssued:
    return InviteIssued(secrets.token_urlsafe(12), only=NOBODY)


class Seating(Door):
    def __init__(self, first: Row, store: Store, space: Space, rate: float, changed: Callable[[Any], None]) -> None:
        super().__init__(first, store, space, changed)
        self._rate = rate
        self._throttles: dict[str, Throttle] = {}

    def holder(self, token: Credential) -> str | None:
        room = self._table.room
        if isinstance(token, Keyboard):
            return room.seat(token.seat).id
        if isinstance(token, Account):
            return room.accounts.get(token.id)
        hashed = HashedToken.of(token) if isinstance(token, str) else token
        seat = room.keys.get(hashed.digest)
        return Openly(seat) if seat and hashed.openly else seat

    def seat_for(self, token: Credential) -> str:
        """Whatever writes asks again under the lock, since a token can be revoked while its command waits."""
        if seat := self.holder(token):
            return seat
        raise Unauthorized(_("That link does not open a seat at this table; ask the GM for a new one."))

    async def admit(self, token: Credential) -> str:
        """Like `seat_for`, but it also knows a token that another process has only just issued."""
        if not self.holder(token):
            await self.catch_up()
        return self.seat_for(token)

    def check_gm(self, token: str) -> None:
        if self.seat_for(token) != GM:
            raise Forbidden(_("Only the GM can do that."))

    def accounts(self) -> Mapping[str, str]:
        """Each user of a chat service, and their seat."""
        return self._table.room.accounts

    async def seat_account(self, account: Account, name: str) -> None:
        """Give it a seat, unless it has one. The door decides who is invited."""

        def decide() -> Commit | None:
            if self.holder(account):
                return None
            taken = SeatTaken(new_seat_id(self._table), free_name(self._table.room.seats, name))
            return Commit(taken.seat, (taken, AccountBound(taken.seat, account.id, only=NOBODY)))

        await self._change(decide)

    async def bind(self, token: str, account: Account) -> None:
        """Let the account play the token's seat as well."""

        def decide() -> Commit | None:
            seat, before = self.seat_for(token), self.holder(account)
            if seat not in self._table.room.seats:
                raise Forbidden(_("The big screen can only watch."))
            if before == GM != seat:
                raise Refused(_("You are this table's GM, so you cannot take a player's seat."))
            return None if before == seat else Commit(seat, (AccountBound(seat, account.id, only=NOBODY),))

        await self._change(decide)

    async def own_link(self, account: Account) -> str:
        token = new_token()

        def decide() -> Commit:
            seat = self.seat_for(account)
            return Commit(seat, (KeyIssued(seat, digest(token), only=NOBODY),))

        await self._change(decide)
        return token

    async def recover_gm_link(self) -> str:
        token = new_token()
        await self._change(lambda: Commit(GM, (KeyIssued(GM, digest(token), only=NOBODY),)))
        return token

    async def new_link(self, gm_token: str, seat: str) -> str:
        token = new_token()

        def link() -> Iterable[Event[Any]]:
            yield KeyIssued(self._table.room.seat(seat).id, digest(token), only=NOBODY)
            yield from one_device.moving_away(self.known(SCREEN).world, seat) if seat != GM else ()

        await self._by_gm(gm_token, link)
        return token

    async def take_in(self, gm_token: str, seat: str, name: str) -> str:
        """A token with which the GM's device plays that seat too, or else a new one of that name."""
        token, room = new_token(), self._table.room

        def arrival() -> Iterable[Event[Any]]:
            id = seat or new_seat_id(self._table)
            if seat == SCREEN:
                raise Forbidden(_("The big screen can only watch."))
            if seat:
                yield from one_device.coming_over(self.known(SCREEN).world, room.seat(seat))
            else:
                yield from one_device.newcomer(room.seats, id, name)
            if seat != GM:
                yield KeyAdded(id, digest(token), only=NOBODY)

        await self._by_gm(gm_token, arrival)
        return gm_token if seat == GM else token

    async def play_alone(self, gm_token: str, alone: bool) -> None:
        await self._by_gm(gm_token, lambda: one_device.playing_alone(self.known(SCREEN).world, alone))

    async def knock_for(self, token: str, seat: str, name: str, device: Device) -> tuple[str, int]:
        """A player's device asks for that seat too, or else for a new one. Being seated does for an invite."""
        check_playing(self.known(self.seat_for(token)))
        wants = knocking.way_into(self.known(SCREEN), self._table.room.seat(seat)) if seat else ""
        return await self.knock(self.invite, wants, name, device)

    async def let_go(self, token: str) -> None:
        """A device gives up a seat that it took in. The GM's token stays good."""

        def decide() -> Commit | None:
            known = self.known(self.seat_for(token))
            check_playing(known)
            dropped = [KeyDropped(HashedToken.of(token).digest, only=NOBODY)] if known.me.id != GM else []
            events = (*one_device.moving_away(known.world, known.me.id), *dropped)
            return Commit(known.me.id, events) if events else None

        await self._change(decide)

    async def replace_invite(self, gm_token: str) -> str:
        issued = new_invite()
        await self._by_gm(gm_token, lambda: [issued])
        return issued.invite

    async def cut_off_screens(self, gm_token: str) -> str:
        """A token for a new one. A screen knows the invite, and the invite adds a screen, so both go at once."""
        token = new_token()
        await self._by_gm(gm_token, lambda: [KeyIssued(SCREEN, digest(token), only=NOBODY), new_invite()])
        return token

    async def remove_seat(self, gm_token: str, seat: str) -> None:
        def removal() -> list[SeatRemoved]:
            leaving = self._table.room.seat(seat)
            if leaving.role != "player":
                raise Refused(_("Only a player's seat can be removed."))
            return [SeatRemoved(seat, leaving.name)]

        await self._by_gm(gm_token, removal)

    def throttle(self, seat: str) -> None:
        if not self._rate:
            return
        if seat not in self._throttles:
            self._throttles[seat] = Throttle(self._rate, max(1, self._rate * limits.BURST / limits.RATE))
        if not self._throttles[seat].allow():
            raise TooFast(_("A seat can send at most {rate:g} commands a second; wait a moment.", rate=self._rate))

    async def _by_gm(self, token: str, make: Callable[[], Iterable[Event[Any]]]) -> None:
        def decide() -> Commit | None:
            self.check_gm(token)
            return Commit(GM, events) if (events := tuple(make())) else None

        await self.admit(token)
        self.check_gm(token)
        self.throttle(GM)
        await self._change(decide)
