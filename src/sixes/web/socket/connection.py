"""A signed-in socket. It keeps no queue of news, only its place in the table, so a slow one holds up nobody."""

import asyncio
from collections import deque
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect

from sixes.api.conversation import TRY_LATER, Conversation
from sixes.web.logs import log
from sixes.web.socket.crowds import close
from sixes.web.wire import WIRE, Post, Wire, frame


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


class Connection:
    def __init__(self, socket: WebSocket, post: Post, talk: Conversation) -> None:
        self.seat = talk.seat
        self._socket = socket
        self._wire: Wire = socket.scope["extensions"][WIRE]
        self._talk = talk
        self._live = live = talk.live
        self._unanswered: deque[str | bytes] = deque()
        self._answering: asyncio.Task[None] | None = None
        self._answers = b""
        self._closing: asyncio.Task[None] | None = None
        self.wake = partial(post.add, live.id, self._wire, self._compose)

    async def run(self) -> None:
        self._wire.heard, self._wire.drained = self._hear, self._catch_up
        self._live.watch(self)
        try:
            while True:  # messages that came right behind the token, and then the end
                self._hear(await receive(self._socket))
        except WebSocketDisconnect:
            if self._answering:
                await self._answering
        finally:
            if self._answering:
                self._answering.cancel()
            self._wire.heard = self._wire.drained = None
            self._live.unwatch(self)
            if self._closing:
                await self._closing

    def _hear(self, message: str | bytes) -> None:
        if self._closing:
            return
        self._unanswered.append(message)
        if self._answering:
            self._wire.hold_reading(True)
        else:
            self._answering = self._wire.loop.create_task(self._answer_all())

    async def _answer_all(self) -> None:
        wire = self._wire
        try:
            while not self._closing:
                if wire.stalled:  # a client that does not read its answers gets no more commands in
                    await wire.writable.wait()
                answer = await self._talk.answer(self._unanswered.popleft())
                self._answers += frame(answer)
                self.wake()
                if not self._unanswered:
                    break
                await asyncio.sleep(0)  # a refusal awaits nothing, and a flood of them must not hog the server
        except Exception:
            log.exception("A command at table %s failed", self._live.id)
            self._turn_away(TRY_LATER)
        self._answering = None
        wire.hold_reading(False)

    def _catch_up(self) -> None:
        self._talk.skip_if_far_behind()
        self.wake()

    def _compose(self) -> bytes:
        answers, self._answers = self._answers, b""
        if code := self._talk.ending():
            return self._turn_away(code)
        try:
            news = self._talk.news()
            return frame(news) + answers if news else answers
        except Exception:  # other tables' news goes out in the same round, and must not be lost with this
            log.exception("A view of table %s could not be made", self._live.id)
            return self._turn_away(TRY_LATER)

    def _turn_away(self, code: int) -> bytes:
        self._closing = self._closing or asyncio.create_task(close(self._socket, code))
        return b""
