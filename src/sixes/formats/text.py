"""Text files as Windows, phones and word processors save them."""

import codecs
import re
import sys
from pathlib import Path

from sixes import limits
from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.text.names import tidy

_NOT_TEXT = "That is not a plain text file; copy its text and paste that, or save it as plain text."
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")  # copied from a terminal
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_PLAIN = str.maketrans({"\r": "\n", "\u2028": "\n", "\u2029": "\n"} | dict.fromkeys("\xa0\u2007\u202f", " "))


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without its mark, UTF-16 shows in the zero byte beside each space, digit and Latin letter.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if (even + odd) * 50 > len(data):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def decode(data: bytes) -> str:
    """The text, with plain spaces and with each line ending in a line feed."""
    if data.startswith(_DOCUMENTS):
        raise NotUnderstood(_NOT_TEXT)
    for encoding in (_encoding(data), "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return _COLOUR.sub("", text.replace("\r\n", "\n").translate(_PLAIN))
    raise NotUnderstood(_NOT_TEXT)


def unfenced(text: str) -> str:
    """Without the code fence that a chat or forum puts round it. Line numbers stay as they were."""
    return _FENCE.sub("", text)


def within_size(data: bytes, limit: int = limits.FILE) -> bytes:
    if len(data) > limit:
        raise OverLimit(f"That file is too large: it can be at most {limit / 2**20:g} MiB.")
    return data


def read_file(path: str, limit: int = limits.FILE) -> bytes:
    """A path of "-" is standard input."""
    try:
        if path == "-":
            return within_size(sys.stdin.buffer.read(limit + 1), limit)
        with Path(path).open("rb") as file:
            return within_size(file.read(limit + 1), limit)
    except OSError as error:
        raise Refused(f"Cannot read {tidy(path)}: {(error.strerror or str(error)).lower()}.") from None
