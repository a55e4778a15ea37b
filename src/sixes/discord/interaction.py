"""One command or click: who it is from, and which table and seat that makes it."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import discord

from sixes.discord.channels import Channels
from sixes.discord.controls import Control, Tag, button
from sixes.discord.languages import Languages, for_user
from sixes.discord.saved_forms import SavedForms
from sixes.discord.text import ACCOUNT
from sixes.engine.offers import Offer
from sixes.errors import Conflict, Forbidden, NotFound, Refused, Unauthorized
from sixes.host.host import Host
from sixes.host.live import LiveTable
from sixes.host.seating import Account
from sixes.table.known import Known
from sixes.table.offers import every_offer
from sixes.table.room import SCREEN
from sixes.text.messages import Message, _


class Unseated(Unauthorized):
    """It is answered with the ways to get a seat."""


@dataclass(frozen=True)
class Door:
    host: Host
    channels: Channels
    saved_forms: SavedForms
    address: Callable[[], str | None]  # of the web table, which can change
    fitting: asyncio.Lock = field(default_factory=asyncio.Lock)  # one picture at a time bounds the memory


class TableInteraction:
    def __init__(self, door: Door, raw: discord.Interaction[Any]) -> None:
        self.door = door
        self.raw = raw
        self.language = for_user(raw)
        self.account = Account(f"{ACCOUNT}{raw.user.id}")
        self.channel = raw.channel_id or 0
        self.stamp = f"{raw.id:x}"
        self._live: LiveTable | None = None

    async def arrive(self) -> None:
        if relay := self.door.channels.of(self.channel):
            self._live = await self.door.host.open(relay.table)

    async def note_language(self) -> None:
        """For direct messages, which come when the user has done nothing."""
        if self._live and self.reader != SCREEN:
            with contextlib.suppress(Refused):  # the reply matters more, and their next command tries again
                await Languages(self.door.host.store, self._live.id).set_user(self.account, self.language)

    @property
    def live(self) -> LiveTable:
        if not self._live:
            # Translators: here and elsewhere, a command such as /start keeps its English name.
            raise NotFound(_("There is no game in this channel: /start begins one, and /tie brings one here."))
        return self._live

    @property
    def known(self) -> Known:
        return self.live.known(self.reader)

    @property
    def reader(self) -> str:
        """Someone with no seat may read what the channel is told."""
        return self.live.holder(self.account) or SCREEN

    @property
    def seat(self) -> str:
        if self.reader == SCREEN:
            raise Unseated(_("You have no seat at this table yet."))
        return self.reader

    def offers(self) -> list[Offer]:
        return list(every_offer(self.live.known(self.seat)))

    def tag(self, action: str, detail: object = "", offer: str = "") -> Tag:
        return Tag(action, self.live.id, self.reader, self.stamp, offer, str(detail))

    def say(self, message: Message | str) -> str:
        """It escapes nothing. In a reply's text, either the whole or each slot with users' words needs `brief`."""
        return self.language.say(message)

    def button(self, text: Message, action: str, detail: object = "", offer: str = "", main: bool = False) -> Control:
        return button(self.say(text), self.tag(action, detail, offer), main=main)

    def my_move(self) -> Control:
        return self.button(_("My move"), "move", main=True)

    def check(self, tag: Tag) -> None:
        if tag.table and tag.table != self.live.id:
            raise Conflict(_("That button belongs to a game that has left this channel; use /move."))
        if tag.seat not in ("", SCREEN) and tag.seat != self.reader:
            raise Forbidden(_("That button is another player's; use /move for your own."))
