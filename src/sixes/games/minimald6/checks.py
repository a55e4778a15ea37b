"""Checks: a pool of one to three dice, in which any 5 or 6 is a success."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct

from sixes.dice.sources import Faces
from sixes.engine.move import Event
from sixes.engine.statistics import Attempt, Deed
from sixes.engine.story import BREAK, Name, Piece, Pips, Story, Verdict, trying
from sixes.errors import Refused
from sixes.games.minimald6.sheet import Request, Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.words import dice_count, listed

ADVANTAGE, DISADVANTAGE = "advantage", "disadvantage"
SUCCESS = (5, 6)


class Edge(Struct, frozen=True):
    why: str
    dice: int


Edges: TypeAlias = tuple[Edge, ...]


def stat_edge(hero: Sheet, stat: str | None) -> Edges:
    if stat is None or hero.stats[stat] in (3, 4):
        return ()
    return (Edge(f"high {stat}", 1),) if hero.stats[stat] >= 5 else (Edge(f"low {stat}", -1),)


def claimed(words: Sequence[str]) -> Edges:
    """A special helps once, however often it is named. Plain advantages and disadvantages add up."""
    named = [word for at, word in enumerate(words) if word in (ADVANTAGE, DISADVANTAGE) or word not in words[:at]]
    return tuple(Edge(word, -1 if word == DISADVANTAGE else 1) for word in named)


def pool_with(extra: int) -> int:
    return max(1, min(3, 2 + extra))


def pool_size(edges: Iterable[Edge]) -> int:
    return pool_with(sum(edge.dice for edge in edges))


def chance(pool: int) -> Fraction:
    return 1 - Fraction(6 - len(SUCCESS), 6) ** pool


def why(edges: Edges) -> str:
    """`3 dice (2, +1 high nimble)`."""
    size = pool_size(edges)
    if not edges:
        return dice_count(size)
    wanted = 2 + sum(edge.dice for edge in edges)
    bound = "" if wanted == size else f"; never {'more' if wanted > size else 'fewer'} than {size}"
    return f"{dice_count(size)} (2, {', '.join(f'{edge.dice:+} {edge.why}' for edge in edges)}{bound})"


class Check(Struct, frozen=True, omit_defaults=True):
    faces: Faces
    success: bool
    edges: Edges = ()

    def attempt(self, who: str) -> Attempt:
        return Attempt(who, self.faces, not self.success)

    def working(self) -> Iterator[Piece]:
        misses = tuple(at for at, face in enumerate(self.faces) if face not in SUCCESS)
        yield from (BREAK, Pips(self.faces, dim=misses if self.success else ()))
        yield f" {why(self.edges)}, {'with a' if self.success else 'but no'} 5 or 6. "


def roll_check(move: D6Move, edges: Edges) -> Check:
    faces = move.dice.roll(pool_size(edges))
    return Check(faces, any(face in SUCCESS for face in faces), edges)


class Dilemma(Struct, frozen=True):
    face: int
    trouble: bool

    def story(self) -> Story:
        result = Verdict("Something bad also happens.", "mixed") if self.trouble else "No trouble."
        return [BREAK, "Dilemma Die ", Pips((self.face,)), " ", result]


def roll_dilemma(move: D6Move) -> Dilemma | None:
    if not move.world.on("dilemma"):
        return None
    (face,) = move.dice.roll(1)
    return Dilemma(face, face == 1)


def by_the_gm(forced: bool) -> str:
    return " The GM made this move for them." if forced else ""


class Checked(Event[Minimald6], frozen=True, tag="d6.checked"):
    who: str
    check: Check
    stat: str | None = None
    action: str = ""
    dilemma: Dilemma | None = None
    asked: bool = False
    forced: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, asked=None) if self.asked else state

    def deeds(self) -> tuple[Deed, ...]:
        return (self.check.attempt(self.who),)

    def tell(self, state: Minimald6) -> Story:
        verdict = Verdict("Success!", "good") if self.check.success else Verdict("Failure.", "bad")
        lead = f" rolls {self.stat or 'a check'}{trying(self.action)}"
        after = self.dilemma.story() if self.dilemma else ()
        return [Name(state.name(self.who)), lead, *self.check.working(), verdict, *after, by_the_gm(self.forced)]


class Asked(Event[Minimald6], frozen=True, tag="d6.asked"):
    bookkeeping = True

    who: str
    request: Request | None  # None takes it back

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, asked=self.request)

    def tell(self, state: Minimald6) -> Story:
        name = Name(state.name(self.who))
        return ["The GM asks ", name, f" {asking(self.request)}"] if self.request else [name, " need not roll."]


def asking(request: Request) -> str:
    edges = f", with {listed(request.edges)}{',' if request.action else ''}" if request.edges else ""
    return f"for a check{f' on {request.stat}' if request.stat else ''}{edges}{trying(request.action)}"


def check_edges(hero: Sheet, stat: str | None, words: Sequence[str], request: Request | None) -> Edges:
    return stat_edge(hero, stat) + claimed((*words, *(request.edges if request else ())))


def check(
    move: D6Move, hero: Sheet, stat: str | None, words: Sequence[str], action: str, *, forced: bool = False
) -> None:
    """It answers the GM's request, unless it is on some other stat than they asked for."""
    request = hero.asked if hero.asked and (None in (stat, hero.asked.stat) or stat == hero.asked.stat) else None
    if request:
        stat, action = stat or request.stat, action or request.action
    rolled = roll_check(move, check_edges(hero, stat, words, request))
    move.record(Checked(hero.id, rolled, stat, action, roll_dilemma(move), bool(request), forced))


def ask(move: D6Move, hero: Sheet, stat: str | None, words: Sequence[str], action: str) -> None:
    move.record(Asked(hero.id, Request(move.new_id(), stat, tuple(words), action)))


def excuse(move: D6Move, hero: Sheet) -> None:
    if not hero.asked:
        raise Refused(f"{hero.name} has not been asked for a check.")
    move.record(Asked(hero.id, None))
