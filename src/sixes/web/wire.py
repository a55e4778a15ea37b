"""Writing to a socket without awaiting. Through ASGI, each message would cost a task switch and five calls.

This leans on uvicorn's internals, which is why pyproject.toml bounds its version.
"""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

WIRE = "sixes.wire"
_TEXT = b"\x81"  # a whole text message


def _frame(payload: bytes) -> bytes:
    size = len(payload)
    length = (
        size.to_bytes() if size < 126 else b"\x7e" + size.to_bytes(2) if size < 2**16 else b"\x7f" + size.to_bytes(8)
    )
    return _TEXT + length + payload


class Wire(WebSocketsSansIOProtocol):
    drained: Callable[[], None] | None = None  # called when a client that had stopped reading catches up

    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[WIRE] = self
        await super().run_asgi()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.drained:
            self.drained()

    def write(self, messages: Iterable[bytes]) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(b"".join(map(_frame, messages)))


class Post:
    """Everything that is due is composed first, and then all of it written: each job runs faster in a row."""

    def __init__(self) -> None:
        self._due: dict[Wire, Callable[[], list[bytes]]] = {}

    def add(self, wire: Wire, compose: Callable[[], list[bytes]]) -> None:
        if not self._due:
            asyncio.get_running_loop().call_soon(self._deliver)
        self._due[wire] = compose

    def _deliver(self) -> None:
        due, self._due = self._due, {}
        for wire, messages in [(wire, compose()) for wire, compose in due.items() if wire.writable.is_set()]:
            if messages:
                wire.write(messages)
