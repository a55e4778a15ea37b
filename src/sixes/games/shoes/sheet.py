"""A character sheet, and the state of a whole game."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from sixes import limits
from sixes.errors import OverLimit, Refused
from sixes.games.move import Move
from sixes.games.pack import Pack
from sixes.games.world import OWN_DICE, Character, Option, World
from sixes.words import fold, listed

RULES = (
    Option("difficulty", "Difficulties", "Easy to impossible are 1 to 4 dice, or, if static, 3, 6, 9 and 12.",
           ("dice", "static"), "dice"),
    Option("opposition", "Who enters the opposition", "Anyone may enter what the GM called out, or only the GM.",
           ("anyone", "gm"), "anyone"),
    Option("ties", "Ties", "On equal totals the roller fails, gets a partial success with a twist, or succeeds.",
           ("fail", "twist", "succeed"), "fail"),
    Option("damage", "Damage", "The GM may turn the gap in a lost roll into a wound."),
    Option("getting-worse", "Getting worse", "All ones on a weakness earns a narrower, deeper one."),
    Option("gaining-weaknesses", "Gaining weaknesses", "All ones on a skill of level 2 or more earns a weakness."),
    Option("slots", "Skill slots", "A sheet holds four skills of level 2, three of 3, two of 4, one of each above."),
    OWN_DICE,
)  # fmt: skip


class Skill(Struct, frozen=True, omit_defaults=True):
    """With a negative level, a weakness."""

    name: str
    level: int
    parent: str | None = None
    origin: str = ""  # the action that earned it

    def __str__(self) -> str:
        return f"{self.name} {self.level}"


class Status(Struct, frozen=True):
    name: str
    modifier: int

    def __str__(self) -> str:
        return f"{self.modifier:+} {self.name}"


class Advance(Struct, frozen=True, omit_defaults=True):
    """A skill or weakness that a roll has earned, or put on sale, and that has no name yet."""

    id: str
    level: int
    parent: str | None
    action: str = ""
    cost: int = 0


class Damage(Struct, frozen=True):
    id: str
    amount: int


class Sheet(Character, frozen=True, kw_only=True):
    xp: int = 0
    skills: tuple[Skill, ...] = ()
    statuses: tuple[Status, ...] = ()
    earned: tuple[Advance, ...] = ()  # weaknesses, then skills, each oldest first
    on_sale: Advance | None = None
    damage: Damage | None = None
    bought_slots: tuple[int, ...] = ()  # a level for each

    def summary(self) -> str:
        return f"{self.xp} XP; {listed(map(str, (*self.skills, *self.statuses)), most=40)}."

    def skills_by_name(self) -> dict[str, Skill]:
        return {skill.name: skill for skill in self.skills}

    def with_status(self, name: str, modifier: int) -> Self:
        """A status of the same name adds up, and goes at 0."""
        if not any(fold(status.name) == fold(name) for status in self.statuses):
            return replace(self, statuses=(*self.statuses, Status(name, modifier)))
        added = (Status(s.name, s.modifier + modifier) if fold(s.name) == fold(name) else s for s in self.statuses)
        return replace(self, statuses=tuple(status for status in added if status.modifier))

    def without_skill(self, name: str) -> Self:
        """Its children pass to its parent."""
        adopted = self.reparented(name, self.skills_by_name()[name].parent)
        return replace(adopted, skills=tuple(skill for skill in adopted.skills if skill.name != name))

    def reparented(self, old: str, new: str | None) -> Self:
        sale = self.on_sale
        return replace(
            self,
            skills=tuple(replace(skill, parent=new) if skill.parent == old else skill for skill in self.skills),
            earned=tuple(replace(item, parent=new) if item.parent == old else item for item in self.earned),
            on_sale=replace(sale, parent=new) if sale and sale.parent == old else sale,
        )


_FLEETING = ("xp", "earned", "on_sale", "damage")
_LASTING = attrgetter(*(name for name in Sheet.__struct_fields__ if name not in _FLEETING))


class Declared(Struct, frozen=True, omit_defaults=True):
    """A roll that waits for its opposition."""

    id: str
    who: str
    skill: str
    action: str = ""
    without: tuple[str, ...] = ()
    defender: str | None = None
    defender_without: tuple[str, ...] = ()
    suggested: str | None = None


class ShoesPack(Pack, frozen=True, kw_only=True, tag="shoes"):
    first_skill: str = "Do Anything"
    starting_skills: tuple[Skill, ...] = ()

    def first_skills(self) -> tuple[Skill, ...]:
        return (Skill(self.first_skill, 1), *self.starting_skills)


class Shoes(World[Sheet], frozen=True, kw_only=True):
    pack: ShoesPack
    rolls: tuple[Declared, ...] = ()  # oldest first

    def backdrop(self) -> object:
        """All but XP, and the skills and damage that a roll leaves behind."""
        if self.proposed:  # the GM is told whether it replaces a blank sheet, and any roll can end that
            return self
        return self.options, self.tables, self.rolls, list(map(_LASTING, self.characters.values()))

    def is_blank(self, hero: Sheet) -> bool:
        return hero == Sheet(id=hero.id, name=hero.name, seat=hero.seat, skills=self.pack.first_skills())

    def declared_by(self, who: str) -> Declared | None:
        return next((roll for roll in self.rolls if roll.who == who), None) if self.rolls else None

    def waiting_on(self, who: str) -> Declared | None:
        return next((roll for roll in self.rolls if roll.defender == who), None)

    def with_roll(self, roll: Declared) -> Self:
        if self.declared_by(roll.who):
            return replace(self, rolls=tuple(roll if other.who == roll.who else other for other in self.rolls))
        return replace(self, rolls=(*self.rolls, roll))

    def without_roll(self, who: str) -> Self:
        return replace(self, rolls=tuple(roll for roll in self.rolls if roll.who != who)) if self.rolls else self

    def without_skill(self, who: str, name: str) -> Self:
        """A roll that was declared with the skill goes with it."""
        world = self.put(self.characters[who].without_skill(name))
        roll = world.declared_by(who)
        if roll and roll.skill == name:
            return world.without_roll(who)
        return world.with_roll(replace(roll, suggested=None)) if roll and roll.suggested == name else world

    def without(self, who: str) -> Self:
        """A roll against someone who has gone waits for the GM instead."""
        rolls = (replace(r, defender=None, defender_without=()) if r.defender == who else r for r in self.rolls)
        return replace(super().without(who), rolls=tuple(roll for roll in rolls if roll.who != who))


ShoesMove: TypeAlias = Move[Shoes]


def check_level(level: int) -> int:
    if abs(level) > limits.LEVEL:
        raise OverLimit(f"A level can be at most {limits.LEVEL}, above or below zero.")
    if level in (0, -1):
        raise Refused(f"There is no level {level}: a skill is 1 or more, and a weakness is -2 or lower.")
    return level


def check_new_skill(owner: str, skills: Iterable[Skill], name: str) -> None:
    held = list(skills)
    if len(held) >= limits.SKILLS:
        raise OverLimit(f"A sheet can have at most {limits.SKILLS} skills.")
    for skill in held:
        if fold(skill.name) == fold(name):
            raise Refused(f"{owner} already has {skill}, and two skills cannot share a name.")


def check_new_status(hero: Sheet, name: str, modifier: int) -> None:
    if not modifier:
        raise Refused("A status needs a modifier above or below 0.")
    if len(hero.with_status(name, modifier).statuses) > limits.LIST:
        raise OverLimit(f"A sheet can have at most {limits.LIST} statuses.")
