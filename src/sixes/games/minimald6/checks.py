"""Checks: a pool of one to three dice, in which any 5 or 6 is a success."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from sixes.dice.sources import Dice, Faces
from sixes.engine.facts import Result, Roll, Side
from sixes.engine.story import BREAK, Pips, Story, verdict
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move
from sixes.text.messages import NOTHING, Message, _, joined, verbatim
from sixes.text.phrases import all_of, dice_count
from sixes.text.terms import as_in, with_terms

ADVANTAGE, DISADVANTAGE = "advantage", "disadvantage"
SUCCESS = (5, 6)
_TROUBLE = _("Something bad also happens.")
Cause: TypeAlias = Literal[
    "special", "advantage", "disadvantage", "high", "low", "highest", "failed-staredown", "failed-draw", "cover"
]
_WHY: dict[Cause, Message] = {
    "advantage": _("advantage"),
    "disadvantage": _("disadvantage"),
    # Translators: why a die is added or taken. {stat} is the pack's word, which may be of either gender
    "high": _("high {stat}"),
    "low": _("low {stat}"),
    "highest": _("highest {stat}"),
    "failed-staredown": _("failed staredown"),
    "failed-draw": _("failed draw"),
    "cover": _("target in cover"),
}


class Edge(Struct, frozen=True, omit_defaults=True):
    dice: int
    cause: Cause
    name: str = ""  # of the special or stat

    def why(self) -> Message:
        return verbatim(self.name) if self.cause == "special" else _WHY[self.cause].fill(stat=self.name)

    def signed(self) -> Message:
        return joined((f"{self.dice:+}", self.why()))


Edges: TypeAlias = tuple[Edge, ...]
Verdicts: TypeAlias = tuple[Message, Message]  # on success, and on failure


def stat_edge(hero: Sheet, stat: str | None) -> Edges:
    if stat is None or hero.stats[stat] in (3, 4):
        return ()
    stat = as_in(stat, hero.stats)
    return (Edge(1, "high", stat),) if hero.stats[stat] >= 5 else (Edge(-1, "low", stat),)


def _claim(word: str) -> Edge:
    return {ADVANTAGE: Edge(1, "advantage"), DISADVANTAGE: Edge(-1, "disadvantage")}.get(word, Edge(1, "special", word))


def claimed(words: Sequence[str]) -> Edges:
    """A special helps once, however often it is named. Plain advantages and disadvantages add up."""
    return tuple(_claim(w) for at, w in enumerate(words) if w in (ADVANTAGE, DISADVANTAGE) or w not in words[:at])


def claims(words: Sequence[str]) -> Message:
    return all_of(_claim(word).why() for word in words)


def pool_with(extra: int) -> int:
    return max(1, min(3, 2 + extra))


def pool_size(edges: Iterable[Edge]) -> int:
    return pool_with(sum(edge.dice for edge in edges))


def chance(pool: int) -> Fraction:
    return 1 - Fraction(6 - len(SUCCESS), 6) ** pool


def _sum(edges: Edges) -> Message:
    """`3 dice (2, +1 high nimble)`."""
    size, wanted = pool_size(edges), 2 + sum(edge.dice for edge in edges)
    if not edges:
        return dice_count(size)
    # Translators: how the pool is made up from its usual 2, as in "3 dice (2, +1 high nimble)"
    said = _("{dice} (2, {edges})")
    if wanted != size:
        more, fewer = _("{dice} (2, {edges}; never more than {n})"), _("{dice} (2, {edges}; never fewer than {n})")
        said = more if wanted > size else fewer
    return said.fill(dice=dice_count(size), n=size, edges=joined(map(Edge.signed, edges), ", "))


class Check(Struct, frozen=True, omit_defaults=True):
    faces: Faces
    success: bool
    edges: Edges = ()

    def recognised(self, hero: Sheet) -> Self:
        edges = (with_terms(e, name=hero.specials if e.cause == "special" else hero.stats) for e in self.edges)
        return replace(self, edges=tuple(edges)) if self.edges else self

    def facts(self, hero: Sheet, verdicts: Verdicts, using: Message, *after: Message, **more: Any) -> Roll:
        result: Result = "won" if self.success else "lost"
        tags, after = tuple(map(Edge.signed, self.edges)), tuple(filter(None, after))
        side = Side.of(hero, self.faces, result, dim=self._pips().dim, using=using, tags=tags, after=after)
        return Roll((side,), verdict=verdicts[not self.success], **more)

    def _pips(self) -> Pips:
        misses = tuple(at for at, face in enumerate(self.faces) if face not in SUCCESS)
        return Pips(self.faces, dim=misses if self.success else ())

    def story(self, verdicts: Verdicts) -> Story:
        yield from (BREAK, self._pips())
        # Translators: {pool} is as in "3 dice (2, +1 high nimble)"
        yield (_("{pool}, with a 5 or 6.") if self.success else _("{pool}, but no 5 or 6.")).fill(pool=_sum(self.edges))
        yield verdict(verdicts[not self.success], "good" if self.success else "bad")


def throw(dice: Dice, edges: Edges) -> Faces:
    return dice.roll(pool_size(edges))


def judge(faces: Faces, edges: Edges) -> Check:
    return Check(faces, any(face in SUCCESS for face in faces), edges)


def roll_check(move: D6Move, edges: Edges) -> Check:
    return judge(throw(move.dice, edges), edges)


class Dilemma(Struct, frozen=True):
    face: int
    trouble: bool

    def story(self) -> Story:
        result = verdict(_TROUBLE, "mixed") if self.trouble else _("No trouble.")
        return (BREAK, _("Dilemma Die {die}", die=Pips((self.face,))), result)


def trouble(dilemma: Dilemma | None) -> Message:
    return _TROUBLE if dilemma and dilemma.trouble else NOTHING


def roll_dilemma(move: D6Move) -> Dilemma | None:
    if not move.world.on("dilemma"):
        return None
    (face,) = move.dice.roll(1)
    return Dilemma(face, face == 1)


def by_the_gm(forced: bool) -> Message:
    return _("The GM made this move for them.") if forced else NOTHING


def upcast_edges(edges: list[dict[str, Any]]) -> None:
    """Format 1 stored each edge's reason in English. A stat's edge, if there was one, came first."""
    plain = {"target in cover": "cover", "failed staredown": "failed-staredown", "failed draw": "failed-draw"}
    for at, edge in enumerate(edges):
        why = edge.pop("why")
        word, _space, stat = why.partition(" ")
        if why in (ADVANTAGE, DISADVANTAGE) or (why in plain and edge["dice"] < 0):
            edge["cause"] = plain.get(why, why)
        elif stat and not at and (word, edge["dice"]) in (("high", 1), ("highest", 1), ("low", -1)):
            edge |= {"cause": word, "name": stat}
        else:
            edge |= {"cause": "special", "name": why}
