"""Passing on whispers and private handouts, as direct messages: the channel must not even learn that there was one."""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import NoReturn

import discord

from sixes.discord.text import ACCOUNT, brief, pages, private_words, told
from sixes.discord.trouble import UNREACHABLE
from sixes.host.live import LiveTable
from sixes.text.messages import Language, _


class Messenger:
    """It tries once, and only while the bot runs, since “My move” shows the same words."""

    seat = None

    def __init__(self, client: discord.Client, live: LiveTable, channel: int, language: Language) -> None:
        self._client, self._live, self._channel, self._language = client, live, channel, language
        self._read: dict[str, int] = {}
        self._news = asyncio.Event()

    def wake(self) -> None:
        self._news.set()

    async def run(self) -> NoReturn:
        self._live.watch(self)
        try:
            while True:
                self._news.clear()
                for user, texts in list(self._due()):
                    with contextlib.suppress(*UNREACHABLE):  # they may take no direct messages
                        channel = await self._client.create_dm(discord.Object(user))
                        for text in texts:
                            await channel.send(text)
                await self._news.wait()
        finally:
            self._live.unwatch(self)

    def _due(self) -> Iterator[tuple[int, list[str]]]:
        for account, seat in self._live.accounts().items():
            known = self._live.known(seat)
            read, self._read[seat] = self._read.get(seat, len(known.log)), len(known.log)
            lines = private_words(known, self._language, since=read)
            if lines and account.startswith(ACCOUNT):
                title, channel = brief(known.title), f"<#{self._channel}>"
                where = self._language.say(_("At **{title}**, in {channel}:", title=title, channel=channel))
                rows = (row for line in lines for row in told(line, self._language))
                yield int(account.removeprefix(ACCOUNT)), pages([where, *rows])
