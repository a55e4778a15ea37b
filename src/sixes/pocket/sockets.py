"""One of the page's sockets. A tab may hold any number, each with a token of its own."""

import asyncio
from collections.abc import Callable

from sixes.api.conversation import TRY_LATER, Conversation, close_code, signing_in
from sixes.errors import Refused
from sixes.host.host import Host
from sixes.host.rows import log


class Socket:
    def __init__(self, send: Callable[[bytes], None]) -> None:
        self.seat: str | None = None
        self._send = send
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()  # None is a call to look for news
        self._hung_up = False

    def hear(self, message: str) -> None:
        self._inbox.put_nowait(message)

    def wake(self) -> None:
        self._inbox.put_nowait(None)

    def hang_up(self) -> None:
        """A command that is under way is finished first."""
        self._hung_up = True
        self.wake()

    async def run(self, host: Host, table: str) -> int | None:
        """The code that it closes with, unless the page hung up."""
        try:
            token, language = signing_in(await self._inbox.get() or "")
            return await self._converse(Conversation(await host.open(table), token, language))
        except Refused as refusal:
            return close_code(refusal)
        except Exception:
            log.exception("A socket at table %s failed", table)
            return TRY_LATER

    async def _converse(self, talk: Conversation) -> int | None:
        self.seat = talk.seat
        talk.live.watch(self)
        try:
            while not (self._hung_up and self._inbox.empty()):
                message = await self._inbox.get()
                answer = None if message is None else await talk.answer(message)
                if code := talk.ending():
                    return code
                for said in filter(None, (talk.news(), answer)):
                    self._send(said)
            return None
        finally:
            talk.live.unwatch(self)
