"""A character sheet."""

from collections.abc import Callable, Iterable
from itertools import starmap
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.world import Character
from sixes.games.minimald6.setting import STARTING_LEVEL
from sixes.text.messages import Message, _, joined
from sixes.text.phrases import all_of
from sixes.text.terms import spaced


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

    def at_rest(self) -> Self:
        return replace(self, asked=None)

    def labelled(self) -> dict[str, Iterable[str]]:
        return super().labelled() | {"class": [self.calling or ""], "stats": self.stats, "specials": self.specials}

    def with_words(self, term: Callable[[str, str], str]) -> Self:
        return replace(super().with_words(term), specials=tuple(term("special", each) for each in self.specials))

    def scores(self) -> Message:
        return joined(starmap(spaced, self.stats.items()), ", ")

    def summary(self) -> Message:
        return _(
            "{calling}, level {level}; {stats}; health {health}; {specials}.",
            calling=self.calling or _("No class"),
            level=self.level,
            stats=self.scores(),
            health=self.health,
            specials=all_of(self.specials, most=40) or _("no specials"),
        )
