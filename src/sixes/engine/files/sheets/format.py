"""How a game reads, writes and draws its character sheets."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, Literal, NamedTuple, Protocol

from msgspec import Struct, defstruct, field, to_builtins
from msgspec.structs import fields

from sixes.engine.files.sheets.drawing import Drawing, plain_drawing
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet, Reading
from sixes.engine.files.sheets.spellings import Glossary, Keyword
from sixes.engine.world import Character
from sixes.errors import NotUnderstood
from sixes.text.messages import Language, Message, _

Kind = Literal["name", "skills", "statuses", "gear", "notes", "list", "field"]


class Vocabulary(NamedTuple):
    """A game's words on a typed sheet, folded. One text can mix games, so all their words apply to all of it."""

    labels: tuple[tuple[Kind, str], ...] = ()  # several of a kind, with ", " between them
    flags: tuple[tuple[str, str], ...] = ()  # a label that is a field when it has this value
    first_skills: tuple[str, ...] = ()  # patterns; at level 1, these begin a sheet
    not_names: tuple[str, ...] = ()  # patterns
    not_skills: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()  # several of these with numbers are scores, however they are written
    drawn: tuple[tuple[str, str], ...] = ()  # a row as Sixes draws it, and as it is typed; named groups are sealed
    keywords: tuple[Keyword, ...] = ()  # those that other languages have their own words for


class Likeness(IntEnum):
    UNLIKE = 0
    POSSIBLE = 1  # if the rest of the text holds a sheet
    LIKELY = 2
    CERTAIN = 3


class Part(NamedTuple):
    """Of a written sheet. It is left out if it has neither a value nor items."""

    label: str
    value: str = ""
    items: Sequence[tuple[int, str]] = ()  # each with its depth


class Pen(Protocol):
    """Writes users' words in one style, so that they read back as they are."""

    def quote(self, text: str) -> str: ...
    def word(self, text: str) -> str: ...
    def keyword(self, english: str) -> str: ...
    def listed(self, label: str, items: Iterable[str]) -> Part: ...


class StoredSheet(Struct, kw_only=True, tag_field="game", forbid_unknown_fields=True):
    """Sixes's own JSON, which each game extends. Files of every version so far must stay readable."""

    format: Literal["sixes-sheet"] = "sixes-sheet"
    version: Literal[1] = 1
    name: str | None = None
    npc: bool = False
    gear: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class SheetFormat:
    """As it stands, it keeps all of a sheet in JSON, and writes and draws its name, gear and notes."""

    title = ""  # after "Game:", if not the engine's name
    spellings = ""  # a pattern, if the title has several
    vocabulary = Vocabulary()

    def __init__(self, sheet: type[Character], stored: type[StoredSheet] | None = None) -> None:
        own = [
            (each.name, each.type, field(default=each.default, default_factory=each.default_factory))  # type: ignore[call-overload]
            for each in fields(sheet)
            if each.name not in Character.__struct_fields__
        ]
        self.sheet = sheet
        self.stored = stored or defstruct("Stored", own, bases=(StoredSheet,), kw_only=True)

    def own_fields(self, hero: Any) -> dict[str, Any]:
        """What `stored` adds to a `StoredSheet`."""
        names = self.stored.__struct_fields__
        return {name: getattr(hero, name) for name in names if name not in StoredSheet.__struct_fields__}

    def words_of(self, pack: Any) -> Vocabulary:
        """What a pack adds to `vocabulary`."""
        return Vocabulary()

    def glossary(self, packs: Sequence[Any]) -> Glossary:
        """Those packs' terms that a typed sheet may give in any language."""
        return Glossary(())

    def classes(self, world: Any) -> list[str]:
        """Those that a sheet may be given on its way to that table, with `with_class`."""
        return []

    def with_class(self, hero: Any, name: str) -> Character:
        raise NotUnderstood(_("A character in this game has no class."))

    def from_stored(self, parsed: ParsedSheet, stored: Any) -> Reading:
        """`parsed` already has the name, gear and notes."""
        return Reading(parsed, lambda: self.sheet(id="", name="", seat="", **self.own_fields(stored)))

    def from_other_tool(self, data: dict[str, Any], language: Language) -> list[Reading] | None:
        """None for JSON that the game does not know."""
        return None

    def likeness(self, parsed: ParsedSheet, packs: Sequence[Any], named: bool) -> Likeness:
        """`packs` are the table's and the game's built-in ones, and `named` is whether a "Game:" line names it."""
        return Likeness.CERTAIN if named else Likeness.UNLIKE

    def from_typed(self, parsed: ParsedSheet, packs: Sequence[Any]) -> Reading:
        raise NotUnderstood(_("A sheet for that game can be read only from its JSON."))

    def preview(self, hero: Any, parsed: ParsedSheet) -> dict[str, Any]:
        """The game's own fields in `sixes sheet --json`, which are shaped as in a view."""
        return dict(to_builtins(self.own_fields(hero), enc_hook=str))

    def parts(self, hero: Any, pen: Pen) -> Iterable[Part]:
        """What is written between the name and the gear."""
        return ()

    def drawing(self, world: Any, hero: Any) -> Drawing:
        return plain_drawing(hero)

    def draw(self, world: Any, hero: Character) -> Message:
        """For a fixed-width font, with the heading first. Away from a table, `world` is None."""
        return self.drawing(world, hero).text()
