"""What a line of the log carries beside its words, in terms that every game shares."""

from typing import Literal, TypeAlias

from msgspec import Struct

from sixes.dice.sources import Faces
from sixes.engine.world import Character

Result: TypeAlias = Literal["won", "lost", "mixed"]


class Side(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One side of a roll: a character, or else the opposition or a seat."""

    faces: Faces
    who: str | None = None
    name: str = ""
    npc: bool = False
    skill: str = ""  # or stat
    total: int | None = None  # where the dice are added up
    result: Result | None = None

    @classmethod
    def of(
        cls,
        hero: Character,
        faces: Faces,
        result: Result | None = None,
        skill: str | None = None,
        total: int | None = None,
    ) -> "Side":
        return cls(
            faces=faces, who=hero.id, name=hero.name, npc=hero.npc, skill=skill or "", total=total, result=result
        )


class Roll(Struct, frozen=True, omit_defaults=True):
    sides: tuple[Side, ...]  # the roller's first
    id: str = ""
    action: str = ""
    casual: bool = False  # no test of a character, so a chronicle's figures leave it out


class Gain(Struct, frozen=True):
    """A skill or weakness."""

    who: str
    name: str
    what: str
    roll: str  # the id of the one that earned it
