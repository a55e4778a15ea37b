"""What is stored for each accepted command, and its stored form."""

import functools
import operator
from typing import Any, Literal

import msgspec
from msgspec import Struct

from sixes.engine import shared_verbs
from sixes.engine.move import Event
from sixes.games.registry import GAMES
from sixes.table import room
from sixes.table.undo import Undone

FORMAT = 1
EVENTS: tuple[type[Event[Any]], ...] = (
    *room.EVENTS,
    Undone,
    *shared_verbs.EVENTS,
    *(event for game in GAMES.values() for event in game.events),
)


class Commit(Struct, frozen=True, omit_defaults=True):
    seat: str
    events: tuple[Event[Any], ...]
    dice: Literal["none", "rolled", "own"] = "none"
    at: int = 0  # Unix time, in milliseconds
    key: str = ""
    digest: str = ""  # of the command, to tell a repeat from a reused key


class Unreadable(Exception):
    """A stored commit that is damaged, or that a newer Sixes wrote."""


_AnyEvent: Any = functools.reduce(operator.or_, EVENTS)
_Body: Any = msgspec.defstruct(
    "Body",
    [("events", tuple[_AnyEvent, ...]), ("dice", Literal["none", "rolled", "own"], "none"), ("digest", str, "")],
    omit_defaults=True,
)
_decoder = msgspec.json.Decoder(_Body)


def encode(commit: Commit) -> str:
    """The commit, less its seat, time and key, which are stored beside it."""
    return msgspec.json.encode(_Body(commit.events, commit.dice, commit.digest)).decode()


def decode(body: str | bytes, format: int, seat: str, at: int, key: str = "") -> Commit:
    # When the format changes, upcast older bodies here. Stored rows are never rewritten.
    if format > FORMAT:
        raise Unreadable("it was saved by a newer version of Sixes")
    try:
        read = _decoder.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable(f"a saved move is damaged ({error})") from error
    return Commit(seat, read.events, read.dice, at, key, read.digest)
