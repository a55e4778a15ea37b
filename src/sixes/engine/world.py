"""What every game's state has: a setting, table options and characters. Never changed, only replaced."""

from typing import Any, Generic, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from sixes.engine.pack import Pack, RandomTable

GM = "gm"


class Option(Struct, frozen=True):
    name: str
    label: str
    about: str
    values: tuple[str, ...] = ("off", "on")
    default: str = "off"


OWN_DICE = Option("own-dice", "Own dice", "Players may roll real dice and type in the faces. The log marks each one.")


class Character(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    seat: str  # who runs it
    npc: bool = False
    gear: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        """The sheet in a line, for a GM who is asked to approve it."""
        raise NotImplementedError


C = TypeVar("C", bound=Character)


class World(Struct, Generic[C], frozen=True, kw_only=True):
    pack: Pack
    rules: tuple[Option, ...]
    options: dict[str, str]
    tables: tuple[RandomTable, ...]
    characters: dict[str, C] = field(default_factory=dict)
    proposed: tuple[C, ...] = ()  # sheets that players have brought, waiting for the GM

    def on(self, option: str) -> bool:
        return self.options[option] == "on"

    def name(self, who: str) -> str:
        return self.characters[who].name

    def by_name(self) -> dict[str, C]:
        return {hero.name: hero for hero in self.characters.values()}

    def run_by(self, seat: str) -> list[C]:
        return [hero for hero in self.characters.values() if hero.seat == seat]

    def put(self, hero: C) -> Self:
        return replace(self, characters={**self.characters, hero.id: hero})

    def amend(self, who: str, **changes: Any) -> Self:
        return self.put(replace(self.characters[who], **changes))

    def without(self, who: str) -> Self:
        return replace(self, characters={key: hero for key, hero in self.characters.items() if key != who})

    def backdrop(self) -> object:
        """The world, less whatever shows only in a sheet's tally, in passing offers and in who is awaited.

        While it stays equal, an update looks at nothing else. Leaving nothing out is always safe.
        """
        return self

    def is_blank(self, hero: C) -> bool:
        """Whether that character is still as they were on joining."""
        raise NotImplementedError

    def locked(self) -> dict[str, str]:
        """The options that cannot change just now, each with the reason."""
        return {}

    def spelling(self, option: str, value: str) -> str:
        """An option's value under its usual name."""
        return value


def starting_options(rules: tuple[Option, ...], pack: Pack) -> dict[str, str]:
    return {option.name: pack.options.get(option.name, option.default) for option in rules}
