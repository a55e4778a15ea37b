"""Rolling an expression, and showing the working."""

from collections.abc import Iterable

from sixes import limits
from sixes.dice.expression import (
    FUNCTIONS,
    Constant,
    Digits,
    Expression,
    Group,
    Number,
    Product,
    Term,
    simplest,
    spelt,
    worked,
)
from sixes.dice.pools import Pool, Throw
from sixes.dice.sources import Dice, Faces, OwnDice
from sixes.errors import OverLimit
from sixes.text.messages import Message, _, decimal, verbatim

SLOT = "#"  # in a layout, where a throw goes


class Roll:
    """`total`, `faces`, `notation`, `words` and its text are public."""

    __slots__ = ("_expression", "_throws", "faces", "total", "words")

    def __init__(self, expression: Expression, throws: list[Throw], faces: Faces, total: Number, words: str) -> None:
        self._expression = expression
        self._throws = throws
        self.faces = faces
        self.total = total
        self.words = words

    @property
    def notation(self) -> str:
        return str(self._expression)

    @property
    def throws(self) -> list[Throw]:
        first = self._expression.terms[0]
        return [first.thrown(self.faces)] if not self._throws and isinstance(first, Pool) else self._throws

    @property
    def layout(self) -> str:
        """The working without its throws, such as `(# + #) * #`."""
        return _layout(self._expression.terms)

    @property
    def is_a_sum(self) -> bool:
        """Whether the throws' signs say all that the layout does."""
        return not any(isinstance(term, (Group, Product)) for term in self._expression.terms)

    def told(self) -> Message:
        """Such as `4d6kh3+1: [5 (2) 6 3] + 1 = 15`, where the die in parentheses was dropped."""
        working = self.layout.replace(SLOT, "{}").format(*self.throws)
        return verbatim(f"{captioned(self.notation, self.words)}: {working} = ", decimal(spelt(self.total)))

    def __str__(self) -> str:
        return str(self.told())

    def __repr__(self) -> str:
        return f"<Roll {self}>"


def captioned(notation: str, words: str) -> str:
    """`2d6 to jump` reads on, but `2d6 (initiative)` needs its brackets."""
    if words.lower().startswith(("to ", "for ", "(")):
        return f"{notation} {words}"
    return f"{notation} ({words})" if words else notation


def roll(expression: Expression, dice: Dice, words: str = "") -> Roll:
    first = expression.terms[0]
    if len(expression.terms) == 1 and type(first) is Pool and first.sign > 0 and not first.keep and first.is_ordinary:
        faces = dice.roll(first.size, first.sides)  # Most rolls are these, and their throw can wait until it is shown.
        return Roll(expression, [], faces, sum(faces), words)
    hand = _Hand(dice)
    result = simplest(hand.add_up(expression.terms))
    return Roll(expression, hand.throws, tuple(face for throw in hand.throws for face in throw.faces), result, words)


class _Hand:
    """Throws terms from left to right, and remembers how they fell."""

    def __init__(self, dice: Dice) -> None:
        self.throws: list[Throw] = []
        self._dice = dice
        self._thrown = 0

    def add_up(self, terms: Iterable[Term]) -> Number:
        total: Number = 0
        for term in terms:
            total += term.sign * self._value(term)
        return total

    def _value(self, term: Term) -> Number:
        if isinstance(term, Group):
            return FUNCTIONS[term.function](self.add_up(term.terms))
        if isinstance(term, Product):
            value = self._value(term.first)
            for operator, factor in term.steps:
                value = worked(value, operator, self._value(factor))
            return value
        self.throws.append(self._throw(term))
        return self.throws[-1].value

    def _throw(self, term: Pool | Digits | Constant) -> Throw:
        if isinstance(term, Constant):
            return Throw(term.sign, term.number, sides=0)
        if isinstance(term, Pool) and not term.is_ordinary:
            return term.throw(self._draw)
        self._count(term.size)
        if isinstance(term, Pool):
            return term.thrown(self._dice.roll(term.size, term.sides))
        faces = self._dice.roll(term.size, 6)
        value = sum(face * 10 ** (term.places - 1 - at % term.places) for at, face in enumerate(faces))
        return Throw(term.sign, value, faces)

    def _draw(self, faces: range) -> int:
        self._count(1)
        if isinstance(self._dice, OwnDice) and self._dice.given is not None:
            return self._dice.next_of(faces)
        return faces[self._dice.roll(1, len(faces))[0] - 1]

    def _count(self, dice: int) -> None:
        self._thrown += dice
        if self._thrown > limits.DICE:
            problem = _("A roll can have at most {most:,} dice, and its rerolls and explosions took it past that.")
            raise OverLimit(problem.fill(most=limits.DICE))


def _layout(terms: Iterable[Term]) -> str:
    return " ".join(f"{'+' if term.sign > 0 else '-'} {_place(term)}" for term in terms).removeprefix("+ ")


def _place(term: Term) -> str:
    if isinstance(term, Group):
        return f"{term.function}({_layout(term.terms)})"
    if isinstance(term, Product):
        return _place(term.first) + "".join(f" {operator} {_place(factor)}" for operator, factor in term.steps)
    return SLOT
