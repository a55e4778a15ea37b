"""A character sheet."""

from msgspec import Struct

from sixes.engine.world import Character
from sixes.games.minimald6.setting import STARTING_LEVEL
from sixes.words import listed


class Request(Struct, frozen=True, omit_defaults=True):
    """A check that the GM has asked for."""

    id: str
    stat: str | None = None
    edges: tuple[str, ...] = ()
    action: str = ""


class Sheet(Character, frozen=True, kw_only=True):
    stats: dict[str, int]
    health: int
    max_health: int
    calling: str | None = None
    level: int = STARTING_LEVEL
    specials: tuple[str, ...] = ()
    picks: int = 0  # specials still to choose
    tribe: str = ""
    asked: Request | None = None

    def summary(self) -> str:
        stats = ", ".join(f"{stat} {score}" for stat, score in self.stats.items())
        specials = listed(self.specials, most=40) or "no specials"
        return f"{self.calling or 'No class'}, level {self.level}; {stats}; health {self.health}; {specials}."
