"""A whole table as one file: a heading, a line of JSON for each commit, and a seal that shows if any of it changed."""

import codecs
import hashlib
import io
from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.table import commit as commits
from sixes.table.commit import Commit, Unreadable
from sixes.text.names import as_name

FORMAT = 1
EXTENSION = "sixes"
_KIND = "sixes table"
_NOTHING = "so nothing was imported"


class _Heading(Struct):
    file: str
    format: int


class _Line(Struct):
    seat: str
    at: int
    format: int
    commit: msgspec.Raw


class _Seal(Struct):
    sha256: str


def as_the_gm_knows(commit: Commit) -> Commit | None:
    """Without players' secrets or anyone's token. The digest goes too, since a short line could be guessed from it."""
    events = tuple(event for event in commit.events if event.only in (None, GM))
    return replace(commit, events=events, key="", digest="") if events else None


class Writer:
    def __init__(self) -> None:
        self._lines = [msgspec.json.encode(_Heading(_KIND, FORMAT))]

    def add(self, commit: Commit) -> None:
        if known := as_the_gm_knows(commit):
            body = msgspec.Raw(commits.encode(known).encode())
            self._lines.append(msgspec.json.encode(_Line(known.seat, known.at, commits.FORMAT, body)))

    def finish(self) -> bytes:
        return b"\n".join([*self._lines, msgspec.json.encode(_Seal(_digest(self._lines))), b""])


def _digest(lines: Iterable[bytes]) -> str:
    seal = hashlib.sha256()
    for line in lines:
        seal.update(line + b"\n")
    return seal.hexdigest()


def _lines(data: bytes) -> Iterator[bytes]:
    # An editor or a transfer may add a byte order mark or change the line ends, and that alters nothing.
    return filter(None, map(bytes.strip, io.BytesIO(data.removeprefix(codecs.BOM_UTF8))))


def _check(data: bytes) -> int:
    """How many commits a whole, unaltered file holds."""
    try:
        heading = msgspec.json.decode(next(_lines(data), b""), type=_Heading)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        heading = None
    if not heading or heading.file != _KIND:
        raise Refused(f"That is not a table as Sixes exports it, {_NOTHING}.")
    if heading.format > FORMAT:
        raise Refused(f"That table was exported by a newer version of Sixes, {_NOTHING}; upgrade to open it.")
    sealed, _, last = data.rstrip().rpartition(b"\n")
    try:
        seal = msgspec.json.decode(last, type=_Seal)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refused(f"The end of that file is missing, {_NOTHING}; copy or export it again.") from None
    if seal.sha256 != _digest(_lines(sealed)):
        raise Refused(f"That file has been changed or damaged since it was exported, {_NOTHING}.")
    return sum(1 for _ in _lines(sealed)) - 1


def read(data: bytes) -> Iterator[Commit]:
    count, lines = _check(data), _lines(data)
    next(lines)
    for number, text in zip(range(2, count + 2), lines, strict=False):
        try:
            line = msgspec.json.decode(text, type=_Line)
            commit = commits.decode(bytes(line.commit), line.format, as_name(line.seat), line.at)
        except (msgspec.DecodeError, UnicodeError, RecursionError, Unreadable) as error:
            raise Refused(f"Line {number} of that file cannot be read, {_NOTHING}: {error}.") from None
        if as_the_gm_knows(commit) != commit or not 0 <= commit.at < 2**53:
            raise Refused(f"Line {number} of that file holds what no export does, {_NOTHING}.")
        yield commit
