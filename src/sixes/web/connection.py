"""A signed-in socket. It keeps no queue, only its place in the table, so a slow one holds up nobody."""

import asyncio
import contextlib

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from sixes.errors import NotFound, NotUnderstood, Refused
from sixes.games.protocol import Json
from sixes.host.live import LiveTable
from sixes.host.tokens import digest
from sixes.table.view import LATEST, Viewer
from sixes.web.shapes import Command, malformed, problem

BAD_TOKEN, NO_TABLE, TRY_LATER = 4401, 4404, 1013


async def receive(socket: WebSocket) -> Json:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return msgspec.json.decode(message.get("text") or message.get("bytes") or "", type=Json)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise NotUnderstood("A message must be a JSON object.") from None


class Connection:
    def __init__(self, socket: WebSocket, live: LiveTable, seat: str, token: str) -> None:
        self.seat = seat
        self._socket = socket
        self._live = live
        self._token = token
        self._key = digest(token)
        self._viewer = Viewer(live.table, seat)
        self._connected: list[str] | None = None  # as last sent; None until the first view
        self._woken = asyncio.Event()
        self._sending = asyncio.Lock()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        self._live.watch(self)
        telling = asyncio.create_task(self._keep_telling())
        try:
            while True:
                await self._answer_next()
        finally:
            telling.cancel()
            self._live.unwatch(self)

    async def _keep_telling(self) -> None:
        with contextlib.suppress(WebSocketDisconnect):
            while True:
                await self._woken.wait()
                await self._tell()

    async def _answer_next(self) -> None:
        message: Json = {}
        try:
            message = await receive(self._socket)
            if "ping" in message:
                await self._tell({"type": "pong"})
                return
            if not self._seated():
                await self._turn_away()
            answer = await Command.model_validate(message).send(self._live, self._token)
        except ValidationError as error:
            answer = problem(malformed(error.errors()))
        except Refused as refusal:
            answer = problem(refusal)
        key = message.get("key")
        await self._tell({"type": "answer", "key": key if isinstance(key, str) else None, **answer})

    def _seated(self) -> bool:
        return not self._live.closed and self._key in self._live.table.room.keys

    async def _turn_away(self) -> None:
        why = self._live.closed
        with contextlib.suppress(RuntimeError):  # already closed
            await self._socket.close(NO_TABLE if isinstance(why, NotFound) else TRY_LATER if why else BAD_TOKEN)
        raise WebSocketDisconnect

    async def _tell(self, then: Json | None = None) -> None:
        async with self._sending:
            if self._woken.is_set():
                self._woken.clear()
                if not self._seated():
                    await self._turn_away()
                if news := self._news():
                    await self._send(news)
            if then:
                await self._send(then)

    def _news(self) -> Json | None:
        before, self._connected = self._connected, self._live.connected
        if before is None or self._viewer.behind() > 5 * LATEST:
            return {"type": "view", **self._viewer.view(), "connected": self._connected}
        update = self._viewer.update()
        if before != self._connected:
            update = update or {"log": []}
            update.setdefault("changed", {})["connected"] = self._connected
        return update and {"type": "update", **update}

    async def _send(self, message: Json) -> None:
        try:
            await self._socket.send({"type": "websocket.send", "text": msgspec.json.encode(message).decode()})
        except RuntimeError:  # closed in the meantime
            raise WebSocketDisconnect from None
