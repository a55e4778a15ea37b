"""The parts of a line or a form that every kind of check shares."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from sixes import limits
from sixes.engine.line import Line
from sixes.engine.offers import Answers, AnyForm, Choice, Fetched, Field, Form, Unspoken, chance_text, choices
from sixes.engine.verb import Names
from sixes.errors import NotUnderstood
from sixes.games.minimald6 import checks
from sixes.games.minimald6.checks import ADVANTAGE, DISADVANTAGE, Edges
from sixes.games.minimald6.sheet import Sheet
from sixes.text.messages import Message, _, joined, pgettext
from sixes.text.phrases import dice_count

T = TypeVar("T")
WITH_EDGES: dict[str, Names] = {"with": ("specials", "edge")}
_NEITHER = "neither"
_NAME_ROOM = 24


def read_either(line: Line, plain: Callable[[Line], T], other: Callable[[Line], T]) -> T:
    """The rest of a line. A name may hold the other reading's keywords, so the plain one wins wherever it fits."""
    text = line.verbatim()

    def whole(read: Callable[[Line], T]) -> T:
        found = read(rest := Line(text, line.usage))
        rest.finish()
        return found

    try:
        return whole(plain)
    except NotUnderstood:
        return whole(other)


def read_edges(hero: Sheet, line: Line, *until: str) -> list[str]:
    return read_edges_among(hero.specials, pgettext("what is sought", "edge for {name}", name=hero.name), line, *until)


def read_edges_among(specials: Iterable[str], what: Message, line: Line, *until: str) -> list[str]:
    if not line.skip("with"):
        return []
    return line.pick_several({word: word for word in (*specials, ADVANTAGE, DISADVANTAGE)}, what, until)


def action_field(label: Message) -> Field:
    return Field("action", label, required=False, hint=_("leap the gap"), most=limits.LINE)


def edge_field(*, tucked: bool) -> Field:
    sides = (
        Choice(DISADVANTAGE, _("Disadvantage")),
        Unspoken(_NEITHER, pgettext("neither advantage nor disadvantage", "Even")),
        Choice(ADVANTAGE, _("Advantage")),
    )
    return Field("edge", _("The situation"), "one", sides, _NEITHER, tucked=tucked)


def specials_field(hero: Sheet) -> Field | None:
    if not hero.specials:
        return None
    return Field("specials", _("Specials that help"), "many", choices(hero.specials), (), False)


def edge_fields(hero: Sheet) -> tuple[Field | None, Field]:
    return specials_field(hero), edge_field(tucked=True)


def edge_words(hero: Sheet, answers: Answers) -> list[str]:
    words = [special for special in answers.many("specials") if special in hero.specials]
    return [*words, answers.exact("edge")] if answers.exact("edge") in (ADVANTAGE, DISADVANTAGE) else words


def short(name: str, room: int = _NAME_ROOM) -> str:
    """A name that leaves room for the rest of a button or a prompt."""
    return name if len(name) <= room else f"{name[: room - 1].rstrip(' ,-')}…"


def pool_text(edges: Edges) -> Message:
    """`3 dice (high nimble)`. The log has the sum."""
    dice = dice_count(checks.pool_size(edges))
    return _("{dice} ({edges})", dice=dice, edges=joined((edge.why() for edge in edges), ", ")) if edges else dice


def pool_summary(sentence: Message, edges: Edges) -> Message:
    """It fills the slots `chance` and `pool`."""
    return sentence.fill(chance=chance_text(checks.chance(checks.pool_size(edges))), pool=pool_text(edges))


def fetched_if(wanted: bool, fields: Callable[[Answers], Form], *, live: bool = True) -> AnyForm:
    """A form that is not `live` is the same whatever its answers."""
    if wanted:
        return Fetched(lambda world, answers: fields(answers))
    return fields if live else fields(Answers({}))
