"""A minimald6 setting, and the table options that follow from it."""

from collections.abc import Iterable

from msgspec import Struct, field

from sixes.engine.pack import Pack
from sixes.engine.world import Option
from sixes.text.messages import _, pgettext, verbatim
from sixes.text.terms import coded

STARTING_LEVEL = 2
MOST_HEALTH = 100
INDEPENDENT = "independent-npcs"
SCENES = ("duel", "poker", "gunfight")
_AMMO = (
    coded("free", pgettext("ammunition", "free")),
    coded("die", pgettext("ammunition", "die")),
    coded("cylinder", pgettext("ammunition", "cylinder")),
)


class Calling(Struct, frozen=True, omit_defaults=True):
    """A class, which Python would not let us call one."""

    name: str
    specials: tuple[str, ...]
    picks: int = STARTING_LEVEL
    option: str = ""  # the table option that it hides behind
    equipment: tuple[str, ...] = ()  # besides everyone's
    health: int = 0  # in place of the table's


class ClassOption(Struct, frozen=True, omit_defaults=True):
    name: str
    label: str
    about: str = ""


class DuelStats(Struct, frozen=True):
    staredown: str
    draw: str


class PokerStats(Struct, frozen=True):
    hand: tuple[str, ...]
    cheat: str


class GunfightStats(Struct, frozen=True):
    shot: str


class Setting(Pack, frozen=True, kw_only=True, tag="minimald6"):
    stats: tuple[str, ...]
    aliases: dict[str, str] = field(default_factory=dict)  # other names for stats
    classes: tuple[Calling, ...]
    class_options: tuple[ClassOption, ...] = ()
    common: tuple[str, ...] = ()
    once: tuple[str, ...] = ()  # specials with a blank that still cannot be picked twice
    equipment: tuple[str, ...] = ()
    duel: DuelStats | None = None
    poker: PokerStats | None = None
    gunfight: GunfightStats | None = None

    def own_words(self) -> dict[str, Iterable[str]]:
        return {
            "stats": self.stats,
            "class": [calling.name for calling in self.classes],
            "specials": [*self.common, *(special for calling in self.classes for special in calling.specials)],
            "equipment": [*self.equipment, *(item for calling in self.classes for item in calling.equipment)],
        }

    def labelled(self) -> dict[str, Iterable[str]]:
        return super().labelled() | self.own_words()

    def stats_by_name(self) -> dict[str, str]:
        return {stat: stat for stat in self.stats} | self.aliases

    def scenes(self) -> list[str]:
        return [scene for scene in SCENES if getattr(self, scene)]

    def equipment_for(self, calling: str | None) -> tuple[str, ...]:
        return self.equipment + next((each.equipment for each in self.classes if each.name == calling), ())


def table_options(setting: Setting) -> tuple[Option, ...]:
    health = tuple(map(str, range(1, MOST_HEALTH + 1)))
    options = [
        Option("health", _("Health"), _("How many hits a new character can take."), health, "3"),
        Option(
            "dilemma", _("Dilemma Die"), _("Checks and shots roll one more die; on a 1, something bad also happens.")
        ),
        *(Option(option.name, verbatim(option.label), verbatim(option.about)) for option in setting.class_options),
    ]
    if setting.duel:
        options.append(Option("deadly-duels", _("Deadly duels"), _("A hit in a duel takes all health.")))
    if setting.poker:
        about = _("What a lost showdown costs. At 2, passing becomes a real choice.")
        options.append(Option("showdown-loss", _("Showdown loss"), about, ("1", "2"), "1"))
        about = _("The stat that a cheat at poker is checked on.")
        options.append(Option("cheat-stat", _("Cheating stat"), about, setting.stats, setting.poker.cheat))
    if setting.gunfight:
        about = _("Free: the GM says when a gun is empty. Die: a 1 on the Ammo Die does. Cylinder: count six bullets.")
        options.append(Option("ammo", _("Ammunition"), about, _AMMO, "free"))
    if setting.scenes():
        about = _("In a scene, NPCs make their own moves after the players. Not even the GM sees their hands or aims.")
        options.append(Option(INDEPENDENT, _("Independent NPCs"), about, when_alone="on"))
    return tuple(options)
