"""Reading a request's body, within bounds on its size, its time, and what all uploads hold together."""

import asyncio
import io
from collections import Counter
from collections.abc import AsyncIterator

from starlette.requests import ClientDisconnect, Request

from sixes import limits
from sixes.api.call import FILE_TOO_LARGE
from sixes.errors import NotUnderstood, TooFast, TooLarge
from sixes.text.messages import Message, _

MIB = 2**20
# For each size of file, the bytes held at once. They are apart, so that whole tables cannot crowd out sheets.
ROOM = {
    limits.FILE: 32 * MIB,
    limits.PICTURE: 80 * MIB,
    limits.ADVENTURE: 160 * MIB,
    limits.TABLE_FILE: 320 * MIB,
    limits.HOSTS_TABLE_FILE: 1024 * MIB,
}
PATIENCE = 30  # seconds for a body to arrive, and
SLOWEST = 100_000  # one more for every so many bytes that have


async def chunks(request: Request, limit: int, too_large: Message) -> AsyncIterator[bytes]:
    stream, size, began = request.stream(), 0, asyncio.get_running_loop().time()
    while True:
        try:
            async with asyncio.timeout_at(began + PATIENCE + size / SLOWEST):
                chunk = await anext(stream, None)
        except (ClientDisconnect, TimeoutError):
            raise NotUnderstood(_("That did not arrive whole, or in time; send it again.")) from None
        if chunk is None:
            return
        size += len(chunk)
        if size > limit:
            raise TooLarge(too_large)
        yield chunk


class Upload:
    """Only bytes that have arrived take up room, so a stalled upload keeps nobody out."""

    def __init__(self, request: Request, held: Counter[int]) -> None:
        self._request = request
        self._held = held
        self._mine: Counter[int] = Counter()

    async def read(self, limit: int) -> bytes:
        too_large = FILE_TOO_LARGE.fill(most=limit // MIB)
        declared = self._request.headers.get("content-length", "")
        if declared.isdecimal() and float(declared) > limit:
            raise TooLarge(too_large)
        body = io.BytesIO()  # it hands its bytes over without a copy
        async for chunk in chunks(self._request, limit, too_large):
            if self._held[limit] + len(chunk) > ROOM[limit]:
                crowded = _("At most {most} MiB of such files can arrive at once; try again shortly.")
                raise TooFast(crowded.fill(most=ROOM[limit] // MIB))
            self._held[limit] += len(chunk)
            self._mine[limit] += len(chunk)
            body.write(chunk)
        return body.getvalue()

    def release(self) -> None:
        self._held.subtract(self._mine)
