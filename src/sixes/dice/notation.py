"""Reading dice notation: `3d6+1`, `4d6dl1`, `(2d6!+1)*2`, `5d10>8`, `2d6 to jump`.

It is read by hand because a parser library takes longer to load than a whole `sixes roll`; docs/dice.md has figures.

    sum     = product {("+" | "-") product}
    product = factor {("*" | "/") factor}
    factor  = {"+" | "-"} (dice {modifier} | number | [function] "(" sum ")") {label}
"""

import re
from functools import lru_cache

from sixes import limits
from sixes.dice import leftovers
from sixes.dice.expression import FUNCTIONS, Constant, Digits, Expression, Group, Product, Term, reach
from sixes.dice.modifiers import TOO_LARGE, USUAL_SIDES, counted, modified, next_modifier
from sixes.dice.pools import Pool
from sixes.dice.scanner import EXAMPLES, Scanner, either, number, plainly
from sixes.errors import NotUnderstood, OverLimit
from sixes.text.messages import _

__all__ = ["Expression", "looks_like_dice", "parse", "read"]

_DEEPEST = 10
_LARGEST = 10**15  # JavaScript still counts exactly
_TOO_MANY_DICE = _("A roll can have at most {most:,} dice.")
_TOO_MANY_SIDES = _("A die can have at most {most:,} sides.")

# German w; Russian к and д. Polish k and Swedish t are also modifiers, so they take no spaces.
_DICE = r" ?([0-9]*+)(?: ?(d|w|к|д) ?|([kt]))([0-9]+|%|(?<=d)f|f\b)"
_TIMES = r" ?[xх](?= ?[0-9]++(?! ?[dwкд] ?[0-9%]))"  # but 6x4d6 is several rolls, to other rollers
_OPENING = rf" ?({'|'.join(FUNCTIONS)}) ?\("
_STARTS_LIKE_DICE = (
    rf"(?:(?:{'|'.join(filter(None, FUNCTIONS))}) ?\(|[-+*/(){{. 0-9])*+"
    r"(?:d(?: ?[0-9%]|f\b)|(?<=[0-9])(?:df|[wкдkt][0-9%])|(?<=[0-9] )[wкд] ?[0-9]"
    rf"|[wкдkt](?:%|(?:{'|'.join(map(str, USUAL_SIDES))}|3|666?)\b))"  # K9 is more likely a skill
    r"|[-+(]?[0-9]+ ?[-+*/][-+*/(). 0-9]*$"
)


def looks_like_dice(text: str) -> bool:
    """Whether `text` was meant as notation, right or wrong, rather than as a name."""
    return re.match(_STARTS_LIKE_DICE, plainly(" ".join(text.split()))) is not None


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Notation and nothing else."""
    reader = _Reader(text)
    expression = reader.expression()
    if reader:
        raise leftovers.not_understood(reader)
    return expression


@lru_cache(maxsize=1024)
def read(text: str) -> tuple[Expression, str]:
    """Notation, and any words after it."""
    reader = _Reader(text)
    expression = reader.expression()
    if reader and not expression.size:
        raise leftovers.not_understood(reader)
    return expression, leftovers.words_after(reader) if reader else ""


class _Reader(Scanner):
    def __init__(self, text: str) -> None:
        if len(text) > limits.LINE:
            raise OverLimit(_("A roll can be at most {most:,} characters long.", most=limits.LINE))
        super().__init__(text)
        self._terms = 0
        self._letter = ""  # for d, in the dice so far

    def expression(self) -> Expression:
        if not self:
            raise NotUnderstood(_("Say which dice to roll: try something like {examples}.", examples=EXAMPLES))
        expression = Expression(self._sum(0))
        if expression.size > limits.DICE:
            raise OverLimit(_TOO_MANY_DICE.fill(most=limits.DICE))
        if max(reach(expression.terms)) > _LARGEST:
            raise OverLimit(_("A roll can multiply or divide its way to at most {most:,}.", most=_LARGEST))
        return expression

    def _sum(self, depth: int) -> tuple[Term, ...]:
        terms = [self._product(depth)]
        while self.before_a_sign() and not self.text.startswith(leftovers.DASHES, self.at):
            terms.append(self._product(depth))
        return tuple(terms)

    def _product(self, depth: int) -> Term:
        first = self._factor(depth, self.at)
        sign = first.sign
        steps: list[tuple[str, Term]] = []
        while True:
            start = self.at
            operator = self.skip("*/") or (not self.before_a_sign() and self.take(_TIMES) and "*")
            if not operator:
                return Product(sign, first._replace(sign=1), tuple(steps)) if steps else first
            factor = self._factor(depth, start)
            sign *= factor.sign
            steps.append((operator, factor._replace(sign=1)))

    def _factor(self, depth: int, start: int) -> Term:
        """A refusal quotes from `start`, so that it takes in the sign before."""
        sign = 1
        while mark := self.skip("+-"):
            sign *= -1 if mark == "-" else 1
        term = self._dice(sign) or self._number(sign) or self._group(sign, depth) or self._braced(sign)
        if not term:
            self.at = start
            raise leftovers.not_understood(self)
        self._terms += not isinstance(term, Group)
        if self._terms > limits.TERMS:
            raise OverLimit(_("A roll can have at most {most:,} terms.", most=limits.TERMS))
        label = leftovers.label(self)
        return term._replace(label=label) if label else term

    def _number(self, sign: int) -> Constant | None:
        found = self.take(r" ?([0-9]+)")
        return Constant(sign, number(found[1], limits.NUMBER, TOO_LARGE)) if found else None

    def _group(self, sign: int, depth: int) -> Group | None:
        if not (found := self.take(_OPENING)):
            return None
        if depth == _DEEPEST:
            raise OverLimit(_("Brackets can go at most {most} deep.", most=_DEEPEST))
        terms = self._sum(depth + 1) if self else ()
        if self.skip(")"):
            return Group(sign, found[1], terms)
        if self:
            raise leftovers.not_understood(self)
        self.at = found.start()
        raise self.refusal(_("The bracket at {rest} is never closed."))

    def _braced(self, sign: int) -> Pool | None:
        """Roll20's way to count exploding dice, as in {5d6!}>4, where 5d6!>4 would explode on a 4."""
        pool = self._dice(sign) if self.skip("{") else None
        if isinstance(pool, Pool) and not pool.success and self.take(r" ?\}(?= ?[<>=])"):
            return counted(self, pool)
        return None

    def _dice(self, sign: int) -> Pool | Digits | None:
        found = self.sees(_DICE)
        # In 4d6+2k3 and 4d6+2 d1, the letter is a modifier that has strayed from its dice.
        if not found or (self._letter and (found[3] not in (None, self._letter) or _is_a_stray_drop(found))):
            return None
        self.at, self._letter = found.end(), found[2] or found[3]
        size = number(found[1] or "1", limits.DICE, _TOO_MANY_DICE)
        sides = {"%": 100, "f": 3}.get(found[4]) or number(found[4], limits.NUMBER, _TOO_MANY_SIDES)
        if not size:
            raise NotUnderstood(_("Roll at least one die, not 0."))
        if not sides:
            raise NotUnderstood(_("A die needs at least one side, not 0."))
        if self._letter == "k" and sides <= size:
            problem = _("{piece} could mean two things: write {one} for those dice, or {other} to roll and keep.")
            raise either(problem, found[0], f"{size}d{sides}", f"{size}d10kh{sides}")
        if sides not in (66, 666):
            return modified(self, Pool(sign, size, sides, fudge=found[4] == "f"))
        if modifier := next_modifier(self):
            self.at = modifier.start()
            raise self.refusal(_("A d66 or d666 is read as digits, such as tens and ones, so it cannot take {rest}."))
        return Digits(sign, size, len(str(sides)))


def _is_a_stray_drop(dice: re.Match[str]) -> bool:
    return bool(dice[1]) and dice[0].endswith(" d1")
