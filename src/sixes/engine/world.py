"""What every game's state has: a setting, table options and characters. Never changed, only replaced."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, Self, TypeVar
from zlib import crc32

from msgspec import Struct, field
from msgspec.structs import replace

from sixes import limits
from sixes.engine.pack import Pack, RandomTable
from sixes.engine.preparation import SECRET, Handout, Preparation
from sixes.engine.recap import Recap
from sixes.engine.things import Thing
from sixes.text.messages import NOTHING, Message, _, pgettext
from sixes.text.terms import as_in, coded

GM = "gm"
# Translators: the game master, as the name of a seat
GM_NAME = coded("GM", _("GM"))
SWITCH = coded("off", pgettext("option's value", "off")), coded("on", pgettext("option's value", "on"))


class Option(Struct, frozen=True):
    name: str
    label: Message
    about: Message
    values: tuple[str, ...] = SWITCH
    default: str = "off"
    short: str = ""  # a start of its name that it keeps, though a newer option starts alike
    when_alone: str = ""  # the value that it takes when someone starts to play alone


OWN_DICE = Option(
    "own-dice", _("Own dice"), _("Players may roll real dice and type in the faces. The log marks each one.")
)


class Character(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    seat: str  # who runs it
    npc: bool = False
    gear: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    portrait: int = 0  # 0 for the one that the page makes from the id

    @property
    def is_secret(self) -> bool:
        return SECRET in self.id

    def face(self) -> int:
        """A prepared NPC's comes from its name, which a reveal keeps, and not from its id, which it does not."""
        return self.portrait or (crc32(self.name.encode()) % limits.NUMBER + 1 if self.is_secret else 0)

    def summary(self) -> Message:
        """The sheet in a line, for a GM who is asked to approve it."""
        return NOTHING

    def labelled(self) -> dict[str, Iterable[str]]:
        """What a view gives labels for."""
        return {"gear": self.gear, "notes": self.notes}

    def with_words(self, term: Callable[[str, str], str]) -> Self:
        """With all that an adventure wrote on it passed through `term`, after its role."""

        def counted(entry: str) -> str:
            thing = Thing.read(entry)
            return as_in(entry, [str(replace(thing, name=term("gear", thing.name)))])

        return replace(self, gear=tuple(map(counted, self.gear)), notes=tuple(term("note", n) for n in self.notes))

    def at_rest(self) -> Self:
        """As they retire: without any waiting roll that their sheet holds."""
        return self


C = TypeVar("C", bound=Character)


class World(Struct, Generic[C], frozen=True, kw_only=True):
    pack: Pack
    rules: tuple[Option, ...]
    options: dict[str, str]
    tables: tuple[RandomTable, ...]
    characters: dict[str, C] = field(default_factory=dict)
    proposed: tuple[C, ...] = ()  # sheets that players have brought, waiting for the GM
    turned_down: tuple[C, ...] = ()  # until their seat brings another
    ready_made: tuple[C, ...] = ()
    handouts: dict[str, Handout] = field(default_factory=dict)  # in the order of revealing
    prepared: Preparation = field(default_factory=Preparation)
    stash: tuple[str, ...] = ()  # the party's gear
    retired: dict[str, C] = field(default_factory=dict)  # in the order of retiring; their seats may have gone
    recap: Recap | None = None  # of the latest evening to end
    nudges: dict[str, int] = field(default_factory=dict)  # how many each seat has had
    beside_gm: tuple[str, ...] = ()  # seats on the GM's device, with the GM's own if the table is for one device
    alone: bool = False  # one person plays every seat on that device

    @classmethod
    def starting(cls, pack: Pack, rules: tuple[Option, ...] = ()) -> Self:
        """With the game's own table options, and then those that every game has."""
        rules = (*rules, OWN_DICE)
        options = {option.name: pack.options.get(option.name, option.default) for option in rules}
        return cls(pack=pack, rules=rules, options=options, tables=pack.tables)

    def on(self, option: str) -> bool:
        return self.options[option] == "on"

    def name(self, who: str) -> str:
        return self.characters[who].name

    def by_name(self) -> dict[str, C]:
        """Anyone may take a secret character's name without knowing it, and the name then means theirs."""
        named = {hero.name: hero for hero in self.characters.values()}
        if len(named) < len(self.characters):
            named |= {hero.name: hero for hero in self.characters.values() if not hero.is_secret}
        return named

    def tables_by_name(self) -> dict[str, RandomTable]:
        return {table.name: table for table in (*self.prepared.tables, *self.tables)}

    def run_by(self, seat: str) -> list[C]:
        return [hero for hero in self.characters.values() if hero.seat == seat]

    def put(self, hero: C) -> Self:
        return replace(self, characters={**self.characters, hero.id: hero})

    def amend(self, who: str, **changes: Any) -> Self:
        return self.put(replace(self.characters[who], **changes))

    def without(self, who: str) -> Self:
        return replace(self, characters={key: hero for key, hero in self.characters.items() if key != who})

    def prepare(self, **changes: Any) -> Self:
        return replace(self, prepared=replace(self.prepared, **changes))

    def with_prepared(self) -> Self:
        """With the prepared NPCs among the characters, so that whatever reads or changes a sheet can reach them."""
        return replace(self, characters=self.characters | self.prepared.npcs) if self.prepared.npcs else self

    def prepared_after(self, change: Callable[[Self], Self]) -> dict[str, C]:
        """The prepared NPCs, as that change would leave them."""
        cast = change(self.with_prepared()).characters
        return {who: hero for who, hero in cast.items() if hero.is_secret and who not in self.characters}

    def on_show(self) -> Handout | None:
        return next((handout for handout in reversed(self.handouts.values()) if not handout.seat), None)

    def copies_of(self, prepared: str) -> list[Handout]:
        return [copy for copy in self.handouts.values() if self.prepared.key(copy.id) == prepared]

    def recognised(self, hero: C) -> C:
        """With a term for each of the setting's own words on that sheet."""
        return hero

    def arriving(self, hero: C) -> C:
        """Likewise, unless it is a prepared or ready-made sheet, which has its terms already."""
        for sheet in (*self.prepared.npcs.values(), *self.ready_made):
            if sheet.name.rstrip(" 0123456789") == hero.name.rstrip(" 0123456789"):
                same: C = replace(sheet, id=hero.id, name=hero.name, seat=hero.seat, portrait=hero.portrait)
                if same == hero:
                    return same
        return self.recognised(hero)

    def rolled_with(self, who: str) -> Iterable[str]:
        """What a roll's facts could say that they used."""
        return ()

    def is_busy(self, who: str) -> bool:
        """Whether that character is in a waiting roll or a running scene."""
        return False

    def is_blank(self, hero: C) -> bool:
        """Whether that character is still as they were on joining, and so gives way to a sheet that is brought."""
        return False

    def locked(self) -> dict[str, Message]:
        """The options that cannot change just now, each with the reason."""
        return {}

    def spelling(self, option: str, value: str) -> str:
        """An option's value under its usual name."""
        return value


W = TypeVar("W", bound=World[Any])
