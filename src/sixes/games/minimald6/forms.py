"""The parts of a form that every kind of check shares."""

from collections.abc import Callable

from sixes.engine.offers import Answers, Choice, Field, Run, chance_text, choices
from sixes.games.minimald6 import checks
from sixes.games.minimald6.checks import ADVANTAGE, DISADVANTAGE, Edges
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move
from sixes.words import dice_count

_NEITHER = "neither"
_NAME_ROOM = 24


def edge_field(*, tucked: bool) -> Field:
    sides = (Choice(DISADVANTAGE, "Disadvantage"), Choice(_NEITHER, "Even"), Choice(ADVANTAGE, "Advantage"))
    return Field("edge", "The situation", "one", sides, _NEITHER, tucked=tucked)


def specials_field(hero: Sheet) -> Field | None:
    return Field("specials", "Specials that help", "many", choices(hero.specials), (), False) if hero.specials else None


def edge_fields(hero: Sheet) -> tuple[Field | None, Field]:
    return specials_field(hero), edge_field(tucked=True)


def edge_words(hero: Sheet, answers: Answers) -> list[str]:
    words = [special for special in answers.many("specials") if special in hero.specials]
    return [*words, answers.exact("edge")] if answers.exact("edge") in (ADVANTAGE, DISADVANTAGE) else words


def short(name: str) -> str:
    """A name that leaves room for the rest of a button or a prompt."""
    return name if len(name) <= _NAME_ROOM else f"{name[: _NAME_ROOM - 1].rstrip(' ,-')}…"


def pool_text(edges: Edges) -> str:
    """`3 dice (high nimble)`. The log has the sum."""
    reasons = f" ({', '.join(edge.why for edge in edges)})" if edges else ""
    return dice_count(checks.pool_size(edges)) + reasons


def pool_summary(edges: Edges, goal: str = "succeed") -> str:
    return f"{chance_text(checks.chance(checks.pool_size(edges)))} to {goal}, on {pool_text(edges)}."


def upon(hero: Sheet, rule: Callable[[D6Move, Sheet], None]) -> Run:
    """For an offer that asks nothing."""
    return lambda move, _: rule(move, hero)
