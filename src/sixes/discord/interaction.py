"""One command or click: who it is from, and which table and seat that makes it."""

from dataclasses import dataclass
from typing import Any

import discord

from sixes.discord.channels import Ties
from sixes.discord.controls import Tag
from sixes.discord.drafts import Drafts
from sixes.engine.offers import Offer
from sixes.errors import Conflict, Forbidden, NotFound, Unauthorized
from sixes.host.host import Host
from sixes.host.live import Account, LiveTable
from sixes.table.room import SCREEN
from sixes.table.table import Table

ACCOUNT = "discord:"  # and then the user's id


class Unseated(Unauthorized):
    """It is answered with the ways to get a seat."""


@dataclass(frozen=True)
class Door:
    host: Host
    ties: Ties
    drafts: Drafts
    address: str | None  # of the web table


class Visit:
    def __init__(self, door: Door, interaction: discord.Interaction[Any]) -> None:
        self.door = door
        self.interaction = interaction
        self.account = Account(f"{ACCOUNT}{interaction.user.id}")
        self.channel = interaction.channel_id or 0
        self.stamp = f"{interaction.id:x}"
        self._live: LiveTable | None = None

    async def arrive(self) -> None:
        if relay := self.door.ties.of(self.channel):
            self._live = await self.door.host.open(relay.table)

    @property
    def live(self) -> LiveTable:
        if not self._live:
            raise NotFound("There is no game in this channel: /start begins one, and /tie brings one here.")
        return self._live

    @property
    def table(self) -> Table:
        return self.live.table

    @property
    def reader(self) -> str:
        """Someone with no seat may read what the channel is told."""
        return self.table.room.accounts.get(self.account.id, SCREEN)

    @property
    def seat(self) -> str:
        if self.reader == SCREEN:
            raise Unseated("You have no seat at this table yet.")
        return self.reader

    def offers(self) -> list[Offer]:
        return [offer for group in self.table.offers(self.seat) for offer in group.build()]

    def tag(self, action: str, detail: object = "", offer: str = "") -> Tag:
        return Tag(action, self.table.id, self.reader, self.stamp, offer, str(detail))

    def check(self, tag: Tag) -> None:
        if tag.table and tag.table != self.table.id:
            raise Conflict("That button belongs to a game that has left this channel; use /move.")
        if tag.seat not in ("", SCREEN) and tag.seat != self.reader:
            raise Forbidden("That button is another player's; use /move for your own.")
