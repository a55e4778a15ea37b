"""Passing on whispers and private handouts, as direct messages: the channel must not even learn that there was one."""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import NoReturn

import discord

from sixes.discord.languages import Languages
from sixes.discord.text import ACCOUNT, brief, pages, private_words, told
from sixes.discord.trouble import UNREACHABLE
from sixes.errors import Unavailable
from sixes.host.live import LiveTable
from sixes.table.known import Known
from sixes.text.messages import ENGLISH, _


class Messenger:
    """It tries once, and only while the bot runs, since “My move” shows the same words."""

    seat = None

    def __init__(self, client: discord.Client, live: LiveTable, channel: int, languages: Languages) -> None:
        self._client, self._live, self._channel, self._languages = client, live, channel, languages
        self._read: dict[str, int] = {}
        self._news = asyncio.Event()

    def wake(self) -> None:
        self._news.set()

    async def run(self) -> NoReturn:
        self._live.watch(self)
        try:
            while True:
                self._news.clear()
                for due in list(self._due()):
                    with contextlib.suppress(Unavailable, *UNREACHABLE):  # they may take no direct messages
                        await self._pass_on(*due)
                await self._news.wait()
        finally:
            self._live.unwatch(self)

    def _due(self) -> Iterator[tuple[str, Known, int]]:
        """Each user who has been told something, what they know, and where their news starts."""
        for account, seat in self._live.accounts().items():
            known = self._live.known(seat)
            read, self._read[seat] = self._read.get(seat, len(known.log)), len(known.log)
            if account.startswith(ACCOUNT) and private_words(known, ENGLISH, since=read):
                yield account, known, read

    async def _pass_on(self, account: str, known: Known, since: int) -> None:
        language = await self._languages.of_user(account)
        channel = f"<#{self._channel}>"
        # Translators: it heads a direct message. {title} is the table's, and {channel} a link to its channel.
        where = _("At **{title}**, in {channel}:", title=brief(language.say(known.heading())), channel=channel)
        rows = (row for line in private_words(known, language, since) for row in told(line, language))
        inbox = await self._client.create_dm(discord.Object(int(account.removeprefix(ACCOUNT))))
        for text in pages([language.say(where), *rows]):
            await inbox.send(text)
