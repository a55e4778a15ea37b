"""What a game says about its packs. The keys that every pack has are read for it."""

from collections.abc import Callable, Iterable
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.files.pack_parts import Part, Place
from sixes.engine.files.preview import PreviewPart
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet
from sixes.engine.pack import Pack
from sixes.text.messages import Message, _, ngettext


class Converted(Struct):
    """A setting in plain text, as the values of a TOML pack."""

    values: dict[str, Any]
    lines: dict[Place, int] = {}  # where each value stood in the text
    unused: list[tuple[int, str]] = []  # lines that were left out, with their numbers
    guesses: dict[Place, list[Message]] = {}  # by the place of a preview's part; () is for what was left out
    remarks: list[Message] = []  # on the whole


class PlainForm(NamedTuple):
    example: str  # one typical line
    convert: Callable[[str, Any], Converted | None]  # given the built-in pack; None for text in another form


def with_credits(pack: Pack, owed: Iterable[str]) -> Pack:
    return replace(pack, credits=tuple(dict.fromkeys((*pack.credits, *owed))))


def table_count(pack: Pack) -> Message:
    return ngettext("{n:,} random table", "{n:,} random tables", len(pack.tables))


def _summary(pack: Pack) -> Message:
    return _("{name}, for {engine}: {tables}.", name=pack.name, engine=pack.engine, tables=table_count(pack))


class PackFormat(Struct, frozen=True, eq=False):
    kind: type[Pack]
    built_in: Traversable  # the TOML file of the pack that comes with the game
    settings: tuple[Traversable, ...] = ()  # others that come with it, each known by its file's name
    other_names: tuple[str, ...] = ()  # that a pack's `engine` may give
    keys: tuple[str, ...] = ()  # the game's own
    # From the parts under those keys, the fields that `kind` adds.
    read: Callable[[dict[str, Part]], dict[str, Any]] = lambda top: {}
    # Those keys' values, such that `read` gives the pack's fields again.
    write: Callable[[Any], dict[str, Any]] = lambda pack: {}
    # Fills in what an adventure's typed sheet leaves out, given the pack and whether it is a gang's.
    fill_sheet: Callable[[Any, ParsedSheet, bool], None] = lambda pack, parsed, in_gang: None
    # A pack from outside, with what it takes from the built-in one.
    complete: Callable[[Any, Any], Pack] = lambda pack, built_in: with_credits(pack, built_in.credits)
    # A pack with terms in the game's own fields, given the built-in settings' `Original`s.
    recognise: Callable[[Any, Any], Pack] = lambda pack, originals: pack
    terms: tuple[str, ...] = ()  # others in the game's catalogue, which its code stores
    summary: Callable[[Any], Message] = _summary
    preview: Callable[[Any], Iterable[PreviewPart]] = lambda pack: ()  # of the game's own keys
    plain: PlainForm | None = None
