"""Telling a channel its table's public story: once, in order, and at the channel's own pace."""

import asyncio
import contextlib
import logging
from copy import copy
from typing import NoReturn

import discord
import msgspec
from msgspec.structs import replace

from sixes.discord.controls import card_buttons, view
from sixes.discord.cursor import Cursor
from sixes.discord.languages import Languages
from sixes.discord.pictures import picture_file
from sixes.discord.text import awaited, pages, told
from sixes.discord.trouble import MAY_NOT_POST, UNREACHABLE, why_not_posted
from sixes.discord.whispers import Messenger
from sixes.errors import NotFound, Refused
from sixes.host.host import Host
from sixes.host.live import LiveTable
from sixes.host.replica import WentBack
from sixes.host.tokens import digest
from sixes.store.protocol import Record
from sixes.table.room import SCREEN
from sixes.text.languages import nearest_language
from sixes.text.messages import NOTHING, Message, _

PREFIX = "discord:channel:"
GATHER = 0.2  # seconds for a burst of lines to become one message
SETTLE = 1.5  # seconds
FIRST_PAUSE = 1  # seconds
LONGEST_PAUSE = 600  # Discord blocks an address that keeps making requests it refuses
log = logging.getLogger("sixes")


class Relay:
    """A table only wakes it, so no table ever waits for Discord. It reads the big screen's log, free of secrets."""

    seat = None

    def __init__(self, host: Host, client: discord.Client, channel: int, table: str, cursor: Cursor) -> None:
        self.channel = client.get_partial_messageable(channel)
        self.table = table
        self.cursor = cursor
        self.languages = Languages(host.store, table)
        self.trouble = NOTHING
        self._host, self._client = host, client
        self._news = asyncio.Event()
        self._retry = asyncio.Event()
        self._posting = asyncio.Lock()

    def wake(self) -> None:
        self._news.set()

    def retry(self) -> None:
        self._retry.set()

    async def settle(self) -> None:
        """Wait for what is being posted to be noted as posted, since Discord soon forgets a nonce."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._posting.acquire(), SETTLE)

    async def save(self, cursor: Cursor) -> None:
        value = msgspec.json.encode(cursor).decode()
        await self._host.store.put_record(Record(f"{PREFIX}{self.channel.id}", self.table, value))
        self.cursor = cursor

    async def run(self) -> None:
        """Until it is cancelled, or the table is deleted."""
        pause = FIRST_PAUSE
        while True:
            before = self.cursor
            self._retry.clear()  # first, since the cure may come while a refusal is on its way
            try:
                await self._follow(await self._host.open(self.table))
            except NotFound:
                return
            except WentBack:
                pass  # the table itself says so, once it is opened again
            except (Refused, *UNREACHABLE) as error:
                self._report(why_not_posted(error))
            except Exception:
                log.exception("Relaying table %s failed", self.table)
                self._report(_("Something went wrong in Sixes."))
            pause = min(2 * pause, LONGEST_PAUSE) if self.cursor == before else FIRST_PAUSE
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._retry.wait(), pause)

    def _report(self, trouble: Message) -> None:
        if trouble != self.trouble:
            log.warning("Table %s is safe, but not reaching channel %s. %s", self.table, self.channel.id, trouble)
        self.trouble = trouble

    async def _follow(self, live: LiveTable) -> NoReturn:
        live.watch(self)
        whispers = asyncio.create_task(Messenger(self._client, live, self.channel.id, self.languages).run())
        try:
            if (placed := self.cursor.placed_in(live.known(SCREEN).log)) != self.cursor:
                await self.save(placed)
            while not live.closed:
                self._news.clear()
                if self.cursor.start < len(live.known(SCREEN).log):
                    async with self._posting:
                        await self._post_batch(live)
                else:
                    self.trouble = NOTHING
                    await self._news.wait()
                    await asyncio.sleep(GATHER)
            raise copy(live.closed)
        finally:
            whispers.cancel()
            live.unwatch(self)

    async def _post_batch(self, live: LiveTable) -> None:
        story = live.known(SCREEN).log
        if self.cursor.start == self.cursor.stop:
            # Stored first: after a crash, a nonce must stand for the same lines, or Discord would drop the extra ones.
            await self.save(self.cursor.with_batch(story, await self.languages.of_channel()))
        batch, language = self.cursor, nearest_language(self.cursor.language)
        lines = story[batch.start : batch.stop].lines(language)
        texts = pages(row for line in lines for row in told(line, language))
        for line in lines if batch.page == 0 else ():
            if line.handout and (file := await picture_file(live, SCREEN, line.handout.picture)):
                await self._post_picture(file, digest(f"{batch.tied} picture {line.id} {line.at}")[:25])
        for at, text in list(enumerate(texts))[batch.page :]:
            nonce = digest(f"{batch.tied} {batch.start} {batch.at} {at}")[:25]
            if at + 1 < len(texts):
                await self.channel.send(text, nonce=nonce)
                await self.save(replace(batch, page=at + 1))
            else:
                known = live.known(SCREEN)
                waiting = awaited(known, language) if batch.stop == len(known.log) else ""
                card = f"{text}\n-# {waiting}" if waiting else text
                await self.channel.send(card, nonce=nonce, view=view([card_buttons(live.id, language)]))
        self.trouble = NOTHING
        await self.save(replace(batch, start=batch.stop, page=0))

    async def _post_picture(self, file: discord.File, nonce: str) -> None:
        try:
            await self.channel.send(file=file, nonce=nonce)
        except discord.Forbidden as error:
            if why_not_posted(error) != MAY_NOT_POST:  # the story goes on if the bot may only not attach files
                raise
