"""A table that is being played: who may do what to it."""

import secrets
from collections.abc import Callable, Collection, Coroutine, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from sixes import limits
from sixes.dice.sources import Dice
from sixes.engine.event import Event
from sixes.engine.offers import Given
from sixes.engine.world import GM, Character
from sixes.errors import Conflict, Forbidden, NotFound, Refused, TooFast, Unauthorized
from sixes.formats.pictures import Picture, built_in_art
from sixes.host.door import Door
from sixes.host.gallery import check_room
from sixes.host.replica import Append
from sixes.host.space import Space
from sixes.host.throttle import Throttle
from sixes.host.tokens import OPENLY, digest, new_token
from sixes.store.protocol import Row, Store
from sixes.table import knocking, one_device
from sixes.table.commit import Commit
from sixes.table.deciding import (
    decide_bringing,
    decide_line,
    decide_offer,
    decide_picture,
    decide_script_line,
    is_slow_line,
    new_seat_id,
)
from sixes.table.evenings import ADJOURN
from sixes.table.known import Openly
from sixes.table.log import Log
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


class LiveTable(Door):
    def __init__(
        self, first: Row, store: Store, space: Space, dice: Dice, rate: float, changed: Callable[[Any], None]
    ) -> None:
        super().__init__(first, store, space, changed)
        self._dice = dice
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

    def send_line(self, token: Credential, key: str, text: str) -> Coroutine[Any, Any, Log]:
        decide = partial(decide_line, self._table, text=text, dice=self._dice)
        return self._command(token, key, digest(text), decide, slow=is_slow_line(self._table, text))

    def send_offer(self, token: Credential, key: str, offer: str, given: Given) -> Coroutine[Any, Any, Log]:
        mark = digest(msgspec.json.encode([offer, given], order="sorted", enc_hook=str).decode())
        decide = partial(decide_offer, self._table, offer=offer, given=given, dice=self._dice)
        return self._command(token, key, mark, decide, slow=offer == ADJOURN)

    def bring(
        self, token: str, key: str, sheets: Sequence[Character], npc: bool, hidden: bool
    ) -> Coroutine[Any, Any, Log]:
        mark = digest(msgspec.json.encode([sheets, "hidden" if hidden else npc], enc_hook=str).decode())
        return self._command(
            token, key, mark, lambda seat: decide_bringing(self._table, seat, sheets, npc, self._dice, hidden)
        )

    async def illustrate(self, token: Credential, key: str, handout: str, picture: Picture) -> Log:
        """Give a prepared handout a picture that `fit` has made."""

        def decide(seat: str) -> Commit:
            return decide_picture(self._table, seat, handout, picture.id, self._dice)

        async def append(row: Row, after: Row) -> None:
            # Pictures change only along with a commit, so if this row is stored, these sizes were the latest.
            keep, sizes = self._gallery.kept(but_for=handout), await self._store.picture_sizes(self.id)
            check_room([len(picture.data), *(sizes[id] for id in (keep & sizes.keys()) - {picture.id})])
            self._space.take(len(picture.data))
            await self._store.append_with_picture(row, after, picture, keep)

        return await self._command(token, key, digest(f"{handout} {picture.id}"), decide, append)

    async def picture(self, seat: str, id: str) -> Picture:
        if id in self._shown_to(seat) and (found := await self._find_picture(id)):
            return found
        raise NotFound(_("There is no such picture at this table."))

    async def pictures(self, seat: str) -> list[Picture]:
        """All that the seat may see."""
        return [found for id in sorted(self._shown_to(seat)) if (found := await self._find_picture(id))]

    def _shown_to(self, seat: str) -> Collection[str]:
        return self._gallery.shown_to(SCREEN if isinstance(seat, Openly) else seat)

    async def _find_picture(self, id: str) -> Picture | None:
        return built_in_art(id) or await self._store.picture(self.id, id)

    async def send_script_line(self, text: str) -> None:
        """For a terminal, where one keyboard plays every seat, in sight of all."""
        await self._change(lambda: decide_script_line(self._table, text, self._dice, openly=True))

    def accounts(self) -> Mapping[str, str]:
        """Each user of a chat service, and their seat."""
        return self._table.room.accounts

    def has_accepted(self, seat: str, key: str) -> bool:
        return (seat, key) in self._table.receipts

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

    async def _command(
        self,
        token: Credential,
        key: str,
        mark: str,
        decide: Callable[[str], Commit],
        append: Append | None = None,
        slow: bool = False,
    ) -> Log:
        seat = self.holder(token) or await self.admit(token)
        self.throttle(seat)
        if self._table.room.knocks:
            await self.end_stale_knocks()
        await self._change(partial(self._decide_once, token, seat, key, mark, decide), append, slow)
        receipt = self._table.receipts[seat, key]
        if receipt.digest != mark:
            raise Conflict(_("That key has already been used for a different command."))
        # A repeat gets the first answer, whatever has been undone since.
        return self._table.logs.of(seat, as_first_told=True)[receipt.start : receipt.stop]

    def _decide_once(
        self, token: Credential, seat: str, key: str, mark: str, decide: Callable[[str], Commit]
    ) -> Commit | None:
        if self.seat_for(token) != seat:
            raise Conflict(_("You have changed seats since sending that."))
        return None if self.has_accepted(seat, key) else replace(decide(seat), key=key, digest=mark)
