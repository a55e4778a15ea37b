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
from sixes.text.messages import _
from sixes.text.names import as_name

FORMAT = 1
EXTENSION = "sixes"
_KIND = "sixes table"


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
    events = tuple(event for event in commit.events if event.only is None or GM in event.only)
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
        raise Refused(_("That is not a table as Sixes exports it, so nothing was imported."))
    if heading.format > FORMAT:
        raise Refused(
            _("That table was exported by a newer version of Sixes, so nothing was imported; upgrade to open it.")
        )
    sealed, _newline, last = data.rstrip().rpartition(b"\n")
    try:
        seal = msgspec.json.decode(last, type=_Seal)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refused(_("The end of that file is missing, so nothing was imported; copy or export it again.")) from None
    if seal.sha256 != _digest(_lines(sealed)):
        raise Refused(_("That file has been changed or damaged since it was exported, so nothing was imported."))
    return sum(1 for _line in _lines(sealed)) - 1


def read(data: bytes) -> Iterator[Commit]:
    count, lines = _check(data), _lines(data)
    next(lines)
    for number, text in zip(range(2, count + 2), lines, strict=False):
        try:
            line = msgspec.json.decode(text, type=_Line)
            commit = commits.decode(bytes(line.commit), line.format, as_name(line.seat), line.at)
        except (msgspec.DecodeError, UnicodeError, RecursionError, Unreadable) as error:
            problem = _("Line {n} of that file cannot be read, so nothing was imported: {why}.", n=number)
            raise Refused(problem.fill(why=error.why if isinstance(error, Unreadable) else str(error))) from None
        if as_the_gm_knows(commit) != commit or not 0 <= commit.at < 2**53:
            raise Refused(_("Line {n} of that file holds what no export does, so nothing was imported.", n=number))
        yield commit
