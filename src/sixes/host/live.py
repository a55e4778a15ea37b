"""A table that is being played: its commands, each accepted once, and its pictures."""

from collections.abc import Callable, Collection, Coroutine, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from sixes.dice.sources import Dice
from sixes.engine.offers import Given
from sixes.engine.world import Character
from sixes.errors import Conflict, NotFound
from sixes.formats.pictures import Picture, built_in_art
from sixes.host.gallery import check_room
from sixes.host.replica import Append
from sixes.host.seating import Credential, Seating
from sixes.host.space import Space
from sixes.host.tokens import digest
from sixes.store.protocol import Row, Store
from sixes.table.commit import Commit
from sixes.table.deciding import (
    decide_bringing,
    decide_line,
    decide_offer,
    decide_picture,
    decide_script_line,
    is_slow_line,
)
from sixes.table.evenings import ADJOURN
from sixes.table.known import Openly
from sixes.table.log import Log
from sixes.table.room import (
    SCREEN,
)
from sixes.text.messages import _


class LiveTable(Seating):
    def __init__(
        self, first: Row, store: Store, space: Space, dice: Dice, rate: float, changed: Callable[[Any], None]
    ) -> None:
        super().__init__(first, store, space, rate, changed)
        self._dice = dice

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

    def has_accepted(self, seat: str, key: str) -> bool:
        return (seat, key) in self._table.receipts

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
