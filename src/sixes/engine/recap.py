"""What an evening is remembered by. It is stored, so it holds facts and players' words, and is bounded."""

from collections.abc import Callable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sixes.dice.sources import Faces

MOST_SKILLS = 12
MOST_FACES = 12
MOST_ACTION = 120  # characters


class Feat(Struct, frozen=True, omit_defaults=True):
    """One character's side of a roll."""

    who: str
    name: str
    faces: Faces  # the first few
    using: str = ""  # a skill or stat
    action: str = ""
    foe: str = ""
    total: int | None = None
    against: int | None = None


class Lesson(Struct, frozen=True, omit_defaults=True):
    who: str
    name: str
    skill: str
    feat: Feat | None = None  # the roll that earned it, if that was the same evening


class Flop(Struct, frozen=True):
    """Whoever failed most often, and the worst of it."""

    feat: Feat
    failures: int
    rolls: int


class Recap(Struct, frozen=True, omit_defaults=True):
    evening: int  # from 1
    rolls: int
    skills: tuple[Lesson, ...] = ()
    more_skills: int = 0
    best: Feat | None = None
    worst: Feat | None = None
    flop: Flop | None = None

    def with_feats(self, change: Callable[[Feat], Feat]) -> Self:
        return replace(
            self,
            skills=tuple(replace(each, feat=each.feat and change(each.feat)) for each in self.skills),
            best=self.best and change(self.best),
            worst=self.worst and change(self.worst),
            flop=self.flop and replace(self.flop, feat=change(self.flop.feat)),
        )
