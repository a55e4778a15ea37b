"""Telling whether a file holds pixels and nothing else. Pillow passes over the parts that it does not know."""

import re
import struct
from collections.abc import Iterator

JPEG, PNG = "image/jpeg", "image/png"
_JPEG_START = re.compile(rb"(?s)\xff\xd8\xff\xe0\x00\x10JFIF\x00.{7}\x00\x00")  # with no thumbnail
_PLAIN_START = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_FRAME = b"\xff\xc0"
_TABLES_AND_FRAME = (b"\xff\xdb", b"\xff\xc4", b"\xff\xdd", _FRAME)
_SCAN, _END = b"\xff\xda", b"\xff\xd9"
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")  # restarts are part of a scan, and a browser's encoder may write them
_PNG_START, _PNG_END = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", b"\x00\x00\x00\x00IEND\xaeB`\x82"
_PNG_HEADING = 33  # bytes


def kind_if_bare(data: bytes) -> str | None:
    return JPEG if _is_bare_jpeg(data) else PNG if _is_bare_png(data) else None


def _segments(jpeg: bytes) -> Iterator[bytes]:
    """The last is the scan, with all that follows it."""
    at = 2
    while at < len(jpeg) and not jpeg.startswith(_SCAN, at):
        yield jpeg[at : (at := at + 2 + int.from_bytes(jpeg[at + 2 : at + 4]))]
    yield jpeg[at:]


def stripped_jpeg(jpeg: bytes) -> bytes:
    """Without its metadata and colour profile."""
    return _PLAIN_START + b"".join(part for part in _segments(jpeg) if part.startswith((*_TABLES_AND_FRAME, _SCAN)))


def plain_size(bare: bytes) -> tuple[int, int] | None:
    """Width and height by a bare file's heading, if its pixels are a byte of grey, or three of colour."""
    if bare.startswith(_PNG_START):
        width, height, depth, colour = struct.unpack_from(">IIBB", bare, len(_PNG_START))
        return (width, height) if depth == 8 and colour in (0, 2) else None
    frame = next((part for part in _segments(bare) if part.startswith(_FRAME)), b"").ljust(10, b"\0")
    depth, height, width, channels = struct.unpack_from(">BHHB", frame, 4)
    return (width, height) if depth == 8 and channels in (1, 3) else None


def _is_bare_jpeg(data: bytes) -> bool:
    if not (start := _JPEG_START.match(data)):
        return False
    at = start.end()
    while data.startswith(_TABLES_AND_FRAME, at):
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    after = _MARKER.search(data, at + 2)
    return data.startswith(_SCAN, at) and after is not None and data[after.start() :] == _END


def _is_bare_png(data: bytes) -> bool:
    at = _PNG_HEADING
    while data.startswith(b"IDAT", at + 4):
        at += 12 + int.from_bytes(data[at : at + 4])
    return data.startswith(_PNG_START) and data[at:] == _PNG_END
