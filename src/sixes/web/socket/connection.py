"""A signed-in socket. It keeps no queue of news, only its place in the table, so a slow one holds up nobody."""

import asyncio
from collections import deque
from functools import partial
from typing import Any

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from msgspec.structs import replace
from pydantic import ValidationError

from sixes.errors import NotFound, NotUnderstood, Refused
from sixes.host.live import HashedToken, LiveTable
from sixes.table.edits import Edit
from sixes.table.view import LATEST, Update, Viewer, encoder
from sixes.text.messages import _
from sixes.web.language import language_of
from sixes.web.logs import log
from sixes.web.schemas import Command, accepted, malformed, problem
from sixes.web.socket.crowds import close
from sixes.web.wire import WIRE, Post, Wire, frame

Json = dict[str, Any]
BAD_TOKEN, NO_TABLE, TRY_LATER = 4401, 4404, 1013
_decode = msgspec.json.Decoder(Json).decode


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


def read(message: str | bytes) -> Json:
    try:
        return _decode(message)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise NotUnderstood(_("A message must be a JSON object.")) from None


class Connection:
    def __init__(self, socket: WebSocket, post: Post, live: LiveTable, seat: str, token: str) -> None:
        self.seat = seat
        self._socket = socket
        self._wire: Wire = socket.scope["extensions"][WIRE]
        self._language = language_of(socket.scope)
        self._encode = encoder(self._language)
        self._live = live
        self._token = HashedToken.of(token)
        self._viewer = Viewer(self._language)
        self._connected: list[str] | None = None  # as last sent; None when a whole view is due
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
                answer = await self._answer(self._unanswered.popleft())
                self._answers += frame(self._encode(answer))
                self.wake()
                if not self._unanswered:
                    break
                await asyncio.sleep(0)  # a refusal awaits nothing, and a flood of them must not hog the server
        except Exception:
            log.exception("A command at table %s failed", self._live.id)
            self._turn_away(TRY_LATER)
        self._answering = None
        wire.hold_reading(False)

    async def _answer(self, text: str | bytes) -> Json:
        message: Json = {}
        try:
            message = read(text)
            if "ping" in message:
                return {"type": "pong"}
            command = Command.model_validate(message)
            caused = await command.send(self._live, self._token)
            return {"type": "answer", **accepted(command.key, caused, self._language)}
        except ValidationError as error:
            answer = problem(malformed(error.errors()), self._language)
        except Refused as refusal:
            answer = problem(refusal, self._language)
        key = message.get("key")
        return {"type": "answer", "key": key if isinstance(key, str) else None, **answer}

    def _catch_up(self) -> None:
        if self._live.holder(self._token) and len(self._live.known(self.seat).log) - self._viewer.read > 5 * LATEST:
            self._connected = None
        self.wake()

    def _compose(self) -> bytes:
        live, answers, self._answers = self._live, self._answers, b""
        if live.closed or not live.holder(self._token):
            why = live.closed
            return self._turn_away(NO_TABLE if isinstance(why, NotFound) else TRY_LATER if why else BAD_TOKEN)
        try:
            news = self._news()
            return frame(self._encode(news)) + answers if news else answers
        except Exception:  # other tables' news goes out in the same round, and must not be lost with this
            log.exception("A view of table %s could not be made", live.id)
            return self._turn_away(TRY_LATER)

    def _turn_away(self, code: int) -> bytes:
        self._closing = self._closing or asyncio.create_task(close(self._socket, code))
        return b""

    def _news(self) -> Json | Update | None:
        """A whole view, if one is due, or else the update with whoever has come or gone."""
        known, before, self._connected = self._live.known(self.seat), self._connected, self._live.connected
        if before is None:
            view = msgspec.to_builtins(self._viewer.view(known), enc_hook=self._language.say)
            return {"type": "view", **view, "connected": self._connected}
        update = self._viewer.update(known)
        if before == self._connected:
            return update
        update = update or Update([])
        return replace(update, edits=[*update.edits, Edit(("connected",), self._connected)])
