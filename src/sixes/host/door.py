"""The ways in to a table for someone who has no token yet."""

import asyncio
import contextlib
import secrets
from typing import Literal

from sixes import limits
from sixes.engine.world import GM
from sixes.errors import Conflict, Forbidden, NotFound, Refused, TooFast
from sixes.host.replica import Replica
from sixes.host.rows import now
from sixes.host.tokens import digest, new_token
from sixes.table.commit import Commit
from sixes.table.deciding import new_seat_id
from sixes.table.knocking import KnockEnded, ScreenJoined, at_the_door, told_of
from sixes.table.room import NOBODY, SCREEN, ArrivalNoted, Device, KeyAdded, KeyIssued, Knock, SeatTaken, free_name
from sixes.text.messages import _
from sixes.text.names import as_name

_NUMBERS = range(10, 100)


class Door(Replica):
    _knock_timer: asyncio.Task[None] | None = None

    @property
    def invite(self) -> str:
        return self._table.room.invite

    def check_invite(self, invite: str) -> None:
        if not secrets.compare_digest(digest(invite), digest(self.invite)):
            raise Forbidden(_("That invite is wrong, or has been replaced; ask the GM for the current one."))

    async def take_seat(self, invite: str, name: str, key: str | None = None) -> str:
        """Asking again with the same key and name, because the answer was lost, opens the same seat."""
        token, room = new_token(), self._table.room
        mark = digest(f"{key}\0{name}")

        def decide() -> Commit:
            self.check_invite(invite)
            if key and (seat := room.arrivals.get(mark)):
                if not self._is_untouched(seat):
                    raise Conflict(_("That key has already taken a seat, which is now in play."))
                return Commit(seat, (KeyAdded(seat, digest(token), only=NOBODY),))
            taken = SeatTaken(seat := new_seat_id(self._table), free_name(room.seats, name))
            noted = [ArrivalNoted(seat, mark, only=NOBODY)] if key else []
            return Commit(seat, (taken, KeyIssued(seat, digest(token), only=NOBODY), *noted))

        await self._change(decide)
        return token

    def _is_untouched(self, seat: str) -> bool:
        """A key may be easy to guess, so it is good only while its seat has nothing to lose."""
        known = self.known(seat)
        has_secrets = len(known.log) > len(self.known(SCREEN).log)
        return known.last_move is None and not has_secrets and not known.world.run_by(seat)

    async def add_screen(self, invite: str, *, by_gm: bool = False) -> str:
        """A token for one more big screen. One that comes in by itself does so in plain sight."""
        token = new_token()

        def decide() -> Commit:
            self.check_invite(invite)
            added = KeyAdded(SCREEN, digest(token), only=NOBODY)
            return Commit(GM, (added,) if by_gm else (ScreenJoined(), added))

        await self._change(decide)
        return token

    async def knock(self, invite: str, wants: str, name: str, device: Device) -> tuple[str, int]:
        """A token that opens nothing until the GM agrees, and the number by which the GM can tell who is asking."""
        token, room = new_token(), self._table.room

        def decide() -> Commit:
            self.check_invite(invite)
            if len(room.knocks) >= limits.KNOCKS:
                raise TooFast(_("At most {most} can knock at once; wait for the GM to answer.", most=limits.KNOCKS))
            claim = at_the_door(self.known(SCREEN)).get(wants)
            if not claim and wants not in ("", SCREEN):
                raise NotFound(_("That character is no longer at this table."))
            called = claim.hero.name if claim else "" if wants else as_name(name)
            number = secrets.choice(sorted(set(_NUMBERS) - {knock.number for knock in room.knocks}))
            knock = Knock(number, wants, called, device, digest(token), until=now() + limits.KNOCK_LASTS * 1000)
            elsewhere = {*self.connected} - {*self.known(SCREEN).world.beside_gm}
            return Commit(GM, told_of(knock, claim, elsewhere))

        await self.end_stale_knocks()
        await self._change(decide)
        number = next(knock.number for knock in room.knocks if knock.digest == digest(token))
        if not self._knock_timer or self._knock_timer.done():
            self._knock_timer = asyncio.create_task(self._time_knocks())
        return token, number

    async def answer_to(self, token: str) -> Literal["waiting", "in", "over"]:
        await self.end_stale_knocks()
        room, hashed = self._table.room, digest(token)
        return "in" if hashed in room.keys else "waiting" if any(hashed == k.digest for k in room.knocks) else "over"

    async def withdraw_knock(self, token: str) -> None:
        await self._change(lambda: _ending([k for k in self._table.room.knocks if k.digest == digest(token)]))

    async def end_stale_knocks(self) -> None:
        def decide() -> Commit | None:
            return _ending([knock for knock in self._table.room.knocks if knock.until <= now()])

        if decide():
            await self._change(decide)

    async def _time_knocks(self) -> None:
        """So that the GM's card goes by itself. If this process stops first, the next command clears it."""
        with contextlib.suppress(Refused):
            while knocks := self._table.room.knocks:
                await asyncio.sleep(max(0, knocks[0].until - now()) / 1000)
                await self.end_stale_knocks()


def _ending(knocks: list[Knock]) -> Commit | None:
    return Commit(GM, tuple(KnockEnded(knock.number, only=NOBODY) for knock in knocks)) if knocks else None
