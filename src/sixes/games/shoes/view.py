"""Sheets and waiting rolls, as a view shows them."""

from msgspec import Struct

from sixes.engine.actions import unquoted
from sixes.engine.game import SheetView, Stage, basics
from sixes.games.shoes.advancement.rules import at_level, slots
from sixes.games.shoes.sheet import Sheet, Status
from sixes.games.shoes.state import Declared, Shoes
from sixes.text.messages import Message, verbatim


class SkillView(Struct, frozen=True):
    name: str
    level: int
    parent: str | None
    origin: Message


class Earned(Struct, frozen=True):
    level: int
    parent: str | None
    action: Message


class Slots(Struct, frozen=True):
    level: int
    used: int
    of: int


class ShoesSheet(SheetView, frozen=True):
    xp: int
    skills: list[SkillView]
    statuses: tuple[Status, ...]
    earned: list[Earned]  # the first three that wait for a name
    slots: list[Slots]  # empty unless slots are on


class WaitingRoll(Struct, frozen=True):
    id: str
    character: str
    name: str
    skill: str
    level: int
    action: str
    against: str | None
    suggested: str | None


class ShoesStage(Stage, frozen=True):
    rolls: list[WaitingRoll]


def slots_of(hero: Sheet) -> list[Slots]:
    levels = sorted({2, 3, 4} | {skill.level for skill in hero.skills if skill.level > 1})
    return [Slots(level, len(at_level(hero, level)), slots(hero, level)) for level in levels]


def sheet_view(hero: Sheet, with_slots: bool) -> ShoesSheet:
    return ShoesSheet(
        *basics(hero),
        xp=hero.xp,
        skills=[SkillView(skill.name, skill.level, skill.parent, verbatim(skill.deed())) for skill in hero.skills],
        statuses=hero.statuses,
        earned=[Earned(item.level, item.parent, verbatim(item.deed())) for item in hero.earned[:3]],
        slots=slots_of(hero) if with_slots else [],
    )


def roll_view(world: Shoes, roll: Declared) -> WaitingRoll:
    hero = world.characters[roll.who]
    level, against = hero.skills_by_name()[roll.skill].level, roll.defender and world.name(roll.defender)
    return WaitingRoll(roll.id, hero.id, hero.name, roll.skill, level, unquoted(roll.action), against, roll.suggested)
