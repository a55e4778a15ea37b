"""A sum of dice and numbers, and what comes of rolling it."""

from typing import Literal, NamedTuple

from sixes.dice.sources import Dice, Faces


class Pool(NamedTuple):
    """`size` like dice, of which the highest or lowest `kept` count."""

    sign: int
    size: int
    sides: int
    keep: Literal["", "kh", "kl"]
    kept: int

    def __str__(self) -> str:
        return f"{self.size}d{self.sides}{self.keep}{self.kept if self.keep else ''}"

    def dropped(self, faces: Faces) -> tuple[int, ...]:
        ranked = sorted(range(self.size), key=faces.__getitem__, reverse=self.keep == "kh")
        return tuple(sorted(ranked[self.kept :]))

    def value(self, faces: Faces) -> int:
        if not self.keep:
            return sum(faces)
        return sum(sorted(faces, reverse=self.keep == "kh")[: self.kept])


class D66(NamedTuple):
    """Pairs of dice, each read as tens and then ones."""

    sign: int
    pairs: int

    @property
    def size(self) -> int:
        return 2 * self.pairs

    @property
    def sides(self) -> int:
        return 6

    def __str__(self) -> str:
        return "d66" if self.pairs == 1 else f"{self.pairs}d66"

    def value(self, faces: Faces) -> int:
        return 10 * sum(faces[::2]) + sum(faces[1::2])


class Constant(NamedTuple):
    sign: int
    number: int
    size: int = 0
    sides: int = 0

    def __str__(self) -> str:
        return str(self.number)

    def value(self, faces: Faces) -> int:
        return self.number


Term = Pool | D66 | Constant


class Expression(NamedTuple):
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return "".join(f"{'+' if term.sign > 0 else '-'}{term}" for term in self.terms).removeprefix("+")

    @property
    def size(self) -> int:
        """How many dice it rolls."""
        return sum(term.size for term in self.terms)

    def roll(self, dice: Dice) -> "Roll":
        first = self.terms[0]
        if len(self.terms) == 1 and type(first) is Pool and first.sign > 0 and not first.keep:  # most rolls
            plain = dice.roll(first.size, first.sides)
            return Roll(self, plain, sum(plain))
        faces: Faces = ()
        total = 0
        for term in self.terms:
            rolled = dice.roll(term.size, term.sides) if term.size else ()
            faces += rolled
            total += term.sign * term.value(rolled)
        return Roll(self, faces, total)


class RolledTerm(NamedTuple):
    sign: int
    notation: str
    faces: Faces
    sides: int
    dropped: tuple[int, ...]  # positions in `faces`
    value: int  # before the sign

    def __str__(self) -> str:
        shown = (f"({face})" if position in self.dropped else str(face) for position, face in enumerate(self.faces))
        return f"[{' '.join(shown)}]" if self.faces else self.notation


class Roll:
    """`total`, `faces`, `notation` and its text are public."""

    __slots__ = ("_expression", "faces", "total")

    def __init__(self, expression: Expression, faces: Faces, total: int) -> None:
        self._expression = expression
        self.faces = faces
        self.total = total

    @property
    def notation(self) -> str:
        return str(self._expression)

    @property
    def terms(self) -> tuple[RolledTerm, ...]:
        terms = []
        start = 0
        for term in self._expression.terms:
            faces = self.faces[start : start + term.size]
            start += term.size
            dropped = term.dropped(faces) if isinstance(term, Pool) else ()
            terms.append(RolledTerm(term.sign, str(term), faces, term.sides, dropped, term.value(faces)))
        return tuple(terms)

    def __str__(self) -> str:
        """Such as `4d6kh3+1: [5 (2) 6 3] + 1 = 15`, where the die in parentheses was dropped."""
        working = " ".join(f"{'+' if term.sign > 0 else '-'} {term}" for term in self.terms).removeprefix("+ ")
        return f"{self.notation}: {working} = {self.total}"

    def __repr__(self) -> str:
        return f"<Roll {self}>"
