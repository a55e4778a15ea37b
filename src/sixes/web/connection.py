"""A signed-in socket. It keeps no queue, only its place in the table, so a slow one holds up nobody."""

import asyncio

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from sixes.errors import NotFound, NotUnderstood, Refused
from sixes.games.protocol import Json
from sixes.host.live import LiveTable
from sixes.host.tokens import digest
from sixes.table.view import LATEST, Viewer
from sixes.web.crowds import close
from sixes.web.logs import log
from sixes.web.shapes import Command, malformed, problem
from sixes.web.wire import WIRE, Post, Wire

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
    def __init__(self, socket: WebSocket, post: Post, live: LiveTable, seat: str, token: str) -> None:
        self.seat = seat
        self._socket = socket
        self._wire: Wire = socket.scope["extensions"][WIRE]
        self._post = post
        self._live = live
        self._token = token
        self._key = digest(token)
        self._viewer = Viewer(live.table, seat)
        self._connected: list[str] | None = None  # as last sent; None until the first view
        self._answers: list[Json] = []
        self._closing: asyncio.Task[None] | None = None

    def wake(self) -> None:
        self._post.add(self._wire, self._compose)

    async def run(self) -> None:
        self._wire.drained = self.wake
        self._live.watch(self)
        try:
            while not self._closing:
                answer = await self._answer_next()
                self._answers.append(answer)
                self.wake()
                # A client that does not read its answers gets no more commands in.
                await asyncio.sleep(0)
                await self._wire.writable.wait()
        finally:
            self._wire.drained = None
            self._live.unwatch(self)
            if self._closing:
                await self._closing

    async def _answer_next(self) -> Json:
        message: Json = {}
        try:
            message = await receive(self._socket)
            if "ping" in message:
                return {"type": "pong"}
            answer = await Command.model_validate(message).send(self._live, self._token)
        except ValidationError as error:
            answer = problem(malformed(error.errors()))
        except Refused as refusal:
            answer = problem(refusal)
        key = message.get("key")
        return {"type": "answer", "key": key if isinstance(key, str) else None, **answer}

    def _compose(self) -> list[bytes]:
        answers, self._answers = self._answers, []
        why = self._live.closed
        if why or self._key not in self._live.table.room.keys:
            return self._turn_away(NO_TABLE if isinstance(why, NotFound) else TRY_LATER if why else BAD_TOKEN)
        try:
            news = self._news()
            return [msgspec.json.encode(message) for message in ([news, *answers] if news else answers)]
        except Exception:  # other tables' news goes out in the same round, and must not be lost with this
            log.exception("A view of table %s could not be made", self._live.table.id)
            return self._turn_away(TRY_LATER)

    def _turn_away(self, code: int) -> list[bytes]:
        self._closing = self._closing or asyncio.create_task(close(self._socket, code))
        return []

    def _news(self) -> Json | None:
        before, self._connected = self._connected, self._live.connected
        if before is None or self._viewer.behind() > 5 * LATEST:
            return {"type": "view", **self._viewer.view(), "connected": self._connected}
        update = self._viewer.update()
        if before != self._connected:
            update = update or {"log": []}
            update.setdefault("changed", {})["connected"] = self._connected
        return update and {"type": "update", **update}
