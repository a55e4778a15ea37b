"""What is stored for each accepted command, and its stored form."""

import operator
from collections.abc import Iterator
from functools import cache, reduce
from typing import Any

import msgspec
from msgspec import Struct

from sixes.engine.adventure import Adventure, laid_out
from sixes.engine.event import Event
from sixes.engine.pack import Pack
from sixes.engine.world import GM
from sixes.games.registry import GAMES, kinds_of
from sixes.table import grammar, notices  # noqa: F401 (so that `kinds_of` finds their events, and every verb's)
from sixes.table.log import Source
from sixes.table.room import Opened
from sixes.text.messages import Message, _

FORMAT = 2
NEWER = _("it was saved by a newer version of Sixes")


class Commit(Struct, frozen=True, omit_defaults=True):
    seat: str
    events: tuple[Event[Any], ...]
    dice: Source = "none"
    at: int = 0  # Unix time, in milliseconds
    key: str = ""
    digest: str = ""  # of the command, to tell a repeat from a reused key


def opening(pack: Pack, title: str, adventure: Adventure | None = None, at: int = 0) -> Commit:
    """A table's first."""
    prepared = laid_out(adventure, GAMES[pack.engine].stocked) if adventure else ()
    return Commit(GM, (Opened(pack, title), *prepared), at=at)


class Unreadable(Exception):
    """A stored commit that is damaged, or that a newer Sixes wrote."""

    def __init__(self, why: Message) -> None:
        super().__init__(why)
        self.why = why


class _Body(Struct, omit_defaults=True):
    events: tuple[Any, ...]
    dice: Source = "none"
    digest: str = ""


def stored_events() -> Iterator[Any]:
    any_pack = reduce(operator.or_, (game.packs.kind for game in GAMES.values()))
    return (kind[any_pack] if kind is Opened else kind for kind in kinds_of())


@cache
def _decoder(engines: tuple[str, ...]) -> msgspec.json.Decoder[Any]:
    any_event: Any = reduce(operator.or_, stored_events())
    return msgspec.json.Decoder(msgspec.defstruct("Body", [("events", tuple[any_event, ...])], bases=(_Body,)))


def encode(commit: Commit) -> str:
    """The commit, less its seat, time and key, which are stored beside it."""
    return msgspec.json.encode(_Body(commit.events, commit.dice, commit.digest), enc_hook=str).decode()


def _upcast(body: str | bytes, format: int) -> bytes:
    """Stored rows are never rewritten."""
    stored = msgspec.json.decode(body, type=_Body)
    for event in stored.events:
        if format < 2 and (seat := event.get("only")):
            event["only"] = [] if seat == "host" else [seat]
        for game in GAMES.values():
            game.upcast(event, format)
    return msgspec.json.encode(stored)


def decode(body: str | bytes, format: int, seat: str, at: int, key: str = "") -> Commit:
    if format > FORMAT:
        raise Unreadable(NEWER)
    try:
        read = _decoder(tuple(GAMES)).decode(body if format == FORMAT else _upcast(body, format))
    except (msgspec.DecodeError, UnicodeError, RecursionError, LookupError, AttributeError, TypeError) as error:
        raise Unreadable(_("a saved move is damaged ({error})", error=str(error))) from error
    return Commit(seat, read.events, read.dice, at, key, read.digest)
