"""What a line of the log carries beside its words, in terms that every game shares. A page draws a roll from these."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from sixes.dice.sources import Faces
from sixes.engine.world import Character
from sixes.text.messages import NOTHING, Message

Result: TypeAlias = Literal["won", "lost", "mixed"]


class Side(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One side of a roll: a character, or else the opposition or a seat."""

    faces: Faces
    dim: tuple[int, ...] = ()  # positions of the dice that do not count
    who: str | None = None
    name: str = ""
    npc: bool = False
    using: Message = NOTHING  # a skill, stat or difficulty
    tags: tuple[Message, ...] = ()  # what helped or hindered
    total: int | None = None  # where the dice are added up
    result: Result | None = None
    after: tuple[Message, ...] = ()  # what came of it for them

    @classmethod
    def of(cls, hero: Character, faces: Faces, result: Result | None = None, **more: Any) -> "Side":
        return cls(faces=faces, who=hero.id, name=hero.name, npc=hero.npc, result=result, **more)


class Roll(Struct, frozen=True, omit_defaults=True):
    sides: tuple[Side, ...]  # the roller's first
    id: str = ""  # as it had while it waited
    action: str = ""  # in the player's own words
    verdict: Message = NOTHING
    target: str | None = None  # a character who is shot at, and does not roll
    casual: bool = False  # no test of a character, so a chronicle's figures leave it out


class Gain(Struct, frozen=True):
    """A skill or weakness."""

    who: str
    name: str
    what: str
    roll: str  # the id of the one that earned it
