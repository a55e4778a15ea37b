"""Text files as Windows, phones and word processors save them."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from sixes import limits
from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.text.messages import _
from sixes.text.names import tidy

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")  # copied from a terminal
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_PLAIN = str.maketrans({"\r": "\n", "\u2028": "\n", "\u2029": "\n"} | dict.fromkeys("\xa0\u2007\u202f", " "))


def decode(data: bytes) -> str:
    """The text, with plain spaces and with each line ending in a line feed."""
    from chardet import detect  # slow to load, and most commands read no file

    # Not charset-normalizer: it takes short UTF-8 with a minus sign or a skill tree in it for another encoding.
    sample = data.replace(b"\x1b", b" ")  # a terminal's colours do not make a file binary
    found = detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, no_match_encoding="utf-8")["encoding"]
    with suppress(UnicodeDecodeError):
        if found and not data.startswith(_DOCUMENTS) and "\0" not in (text := data.decode(found)):
            return _COLOUR.sub("", text.replace("\r\n", "\n").translate(_PLAIN))
    raise NotUnderstood(_("That is not a plain text file; copy its text and paste that, or save it as plain text."))


def unfenced(text: str) -> str:
    """Without the code fence that a chat or forum puts round it. Line numbers stay as they were."""
    return _FENCE.sub("", text)


def within_size(data: bytes, limit: int = limits.FILE) -> bytes:
    if len(data) > limit:
        raise OverLimit(_("That file is too large: it can be at most {most:g} MiB.", most=limit / 2**20))
    return data


@contextmanager
def reading(path: str) -> Iterator[BinaryIO]:
    """A path of "-" is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            yield file
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        raise Refused(_("Cannot read {path}: {reason}.", path=tidy(path), reason=reason)) from None


def read_file(path: str, limit: int = limits.FILE) -> bytes:
    with reading(path) as file:
        return within_size(file.read(limit + 1), limit)
