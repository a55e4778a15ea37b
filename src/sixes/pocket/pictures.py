"""Fitting pictures with the browser's own decoders, since Pillow has no build for it.

Those must be awaited, and the code that reads a pack cannot wait. So it is stopped at each new picture, and run again.
"""

import hashlib
import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import NamedTuple, TypeAlias, TypeVar

from sixes import limits
from sixes.errors import OverLimit, Refused
from sixes.formats import picture_rules as rules
from sixes.formats.bare_pictures import JPEG, kind_if_bare, plain_size, stripped_jpeg
from sixes.text.messages import _

T = TypeVar("T")
_TAKEN = re.compile(rb"(?s)\xff\xd8\xff|\x89PNG|GIF8|BM|RIFF.{4}WEBP")


class Redrawn(NamedTuple):
    width: int  # of the original
    height: int
    jpeg: bytes


Redraw: TypeAlias = Callable[[bytes], Awaitable[Redrawn | None]]
_redrawn: ContextVar[dict[bytes, Redrawn | None]] = ContextVar("redrawn")


class _Undrawn(Exception):
    def __init__(self, data: bytes) -> None:
        self.data = data


def _mark(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


async def with_pictures(work: Callable[[], Awaitable[T]], redraw: Redraw) -> T:
    """`work` must change nothing until it has fitted its last picture."""
    _redrawn.set(done := dict[bytes, Redrawn | None]())
    while True:
        try:
            return await work()
        except _Undrawn as wanted:
            done[_mark(wanted.data)] = await redraw(wanted.data)


class BrowserFitter:
    def fitted(self, data: bytes) -> tuple[str, bytes]:
        rules.check_size(data)
        if not _TAKEN.match(data):
            raise Refused(rules.why_unread(data[:1024]))
        if (mark := _mark(data)) not in _redrawn.get():
            raise _Undrawn(data)
        if not (redrawn := _redrawn.get()[mark]):
            raise Refused(rules.DAMAGED)
        if rules.has_too_many_pixels(redrawn.width, redrawn.height):
            raise OverLimit(rules.TOO_MANY_PIXELS)
        if kind := self.kind_if_fit(data):
            return kind, data
        if not self.kind_if_fit(jpeg := stripped_jpeg(redrawn.jpeg)):  # a server would refuse the whole table's export
            raise Refused(_("This browser cannot save a picture as Sixes keeps them; try another browser."))
        return JPEG, jpeg

    def kind_if_fit(self, data: bytes) -> str | None:
        kind = kind_if_bare(data) if len(data) <= limits.FIT_PICTURE else None
        return kind if kind and (size := plain_size(data)) and max(size) <= rules.SIDE else None
