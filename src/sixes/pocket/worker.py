"""The other end of the page's `pocket/transport.js`. Only this module touches JavaScript's objects."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from importlib.resources import files
from typing import Any

from pyodide.ffi import to_js

from sixes import limits
from sixes.api.file_queue import FileQueue
from sixes.api.replies import refusing
from sixes.errors import Refused
from sixes.formats import picture_rules as rules
from sixes.formats import pictures
from sixes.host.host import Host
from sixes.host.rows import log
from sixes.pocket.calls import Pocket, PocketCall
from sixes.pocket.pictures import BrowserFitter, Redrawn, with_pictures
from sixes.pocket.sockets import Socket
from sixes.store.indexeddb import Ask, IndexedDbStore
from sixes.text.messages import _

_FAULT = _("Something went wrong in Sixes itself. Every move that you saw is saved.")


class Worker:
    def __init__(self, post: Callable[[Any], None], ask: Ask, redraw: Callable[..., Any]) -> None:
        self._post, self._redraw = post, redraw
        version = (files("sixes") / "VERSION").read_text()  # the build writes it
        self._pocket = Pocket(Host(IndexedDbStore(ask), rate=0), FileQueue(), version)
        self._sockets: dict[int, Socket] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        pictures.fit_with(BrowserFitter())
        self._start(self._keep_house())

    def hear(self, message: Any) -> None:
        id, kind = message.id, message.kind
        if kind == "request":
            call = PocketCall(self._pocket, message.path, message.token, message.body.to_bytes())
            self._start(self._answer(id, message.method, call))
        elif kind == "open":
            self._sockets[id] = Socket(lambda said: self._tell(id, text=said.decode()))
            self._start(self._converse(id, table=message.path.split("/")[-2]))
        elif socket := self._sockets.get(id):
            socket.hear(message.text) if kind == "send" else socket.hang_up()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.get_event_loop().create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _tell(self, id: int, **message: object) -> None:
        self._post(to_js({"id": id, **message}))

    async def _keep_house(self) -> None:
        async with self._pocket.host.keeping_house():
            await asyncio.Event().wait()

    async def _answer(self, id: int, method: str, call: PocketCall) -> None:
        try:
            reply = await with_pictures(partial(call.serve, method), self._redrawn)
        except Exception:
            log.exception("%s %s failed", method, call.path)
            reply = refusing(Refused(_FAULT), call.language)
        self._tell(id, status=reply.status, headers={"Content-Type": reply.kind, **reply.headers}, data=reply.data)

    async def _converse(self, id: int, table: str) -> None:
        code = await self._sockets[id].run(self._pocket.host, table)
        del self._sockets[id]
        self._tell(id, code=code)

    async def _redrawn(self, data: bytes) -> Redrawn | None:
        found = await self._redraw(to_js(data), rules.SIDE, limits.FIT_PICTURE, rules.PALE, rules.DARK_GROUND)
        return Redrawn(found.width, found.height, found.jpeg.to_bytes()) if found else None
