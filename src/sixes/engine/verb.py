"""The first word of a table line, and what may follow it."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from sixes.engine.line import Line
from sixes.engine.world import World
from sixes.text.messages import NOTHING, Message

M = TypeVar("M")
# Given the rest of the line, the names that could be typed, each with a word on it.
Lookup: TypeAlias = Callable[[World[Any], str], Mapping[str, Message]]
# Or else the fields of the verb's offers whose choices could. None of them, for the player's own words.
Names: TypeAlias = Lookup | tuple[str, ...]
FIRST, THEN = "", "+"  # in place of a keyword: right after the verb, and right after that


class Verb(Struct, Generic[M], frozen=True):
    word: str
    usage: Message
    about: Message
    read: Callable[[M, Line], None]
    takes: dict[str, Names] = field(default_factory=dict)  # for completion: its keywords, and what follows each
    gm: bool = False
    all_text: bool = False  # a trailing [1 2] is words, not dice
    in_rows: bool = False  # its text keeps any line breaks
    asks: bool = False  # any question may follow it, in which “secretly” is just a word
    upkeep: bool = False  # it only changes a sheet, so it reaches prepared NPCs too
    seats: bool = False  # in a script, it brings a new player to the table
    secret: bool = False  # onlookers must not see the rest of its line


def as_upkeep(*verbs: Verb[M]) -> tuple[Verb[M], ...]:
    return tuple(replace(verb, upkeep=True) for verb in verbs)


def any_character(world: World[Any], rest: str) -> Mapping[str, Message]:
    return dict.fromkeys(world.by_name(), NOTHING)


def any_table(world: World[Any], rest: str) -> Mapping[str, Message]:
    return dict.fromkeys(world.tables_by_name(), NOTHING)


CHARACTER: dict[str, Names] = {FIRST: any_character}
