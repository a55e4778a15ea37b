"""Exact odds, as fractions."""

from fractions import Fraction
from itertools import accumulate
from math import log2
from typing import NamedTuple

from sixes.dice.counting import below_and_at
from sixes.dice.expression import Constant, Expression, Term
from sixes.dice.notation import parse
from sixes.dice.totals import gather, multiplying, totals
from sixes.errors import OverLimit
from sixes.text.messages import _

__all__ = ["Odds", "distribution", "percent", "versus"]

Side = str | int | Expression

_MOST_WORK = 1_000_000  # about a second
_MOST_BITS = 10_000  # about 3,000 digits: Python will not print a number much longer


class Odds(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def versus(a: Side, b: Side) -> Odds:
    """The chances that `a` comes out higher than `b`, level with it, and lower."""
    ours, theirs = _terms(a), _terms(b)
    number, plain, others = gather((*ours, *(term._replace(sign=-term.sign) for term in theirs)))
    if len(plain) == 1 and not others:
        # With one kind of die, the difference between the sides is a single pool plus a number.
        [(sides, size)] = plain.items()
        _refuse_if_too_large(size * log2(sides))
        lose, tie = below_and_at(size, sides, -number)
        ways = sides**size
    else:
        lose, tie, ways = _compare(ours, theirs)
    return Odds(Fraction(ways - lose - tie, ways), Fraction(tie, ways), Fraction(lose, ways))


def distribution(expression: Side) -> dict[int, Fraction]:
    """The chance of each possible total, lowest first."""
    counted = totals(_terms(expression))
    reducing = 2 + counted.bits / 150 + multiplying(counted.bits, counted.bits) * 2
    _refuse_if_too_large(counted.bits, counted.work + counted.length * reducing)
    ways = counted.ways()
    all_ways = sum(ways)
    return {total: Fraction(count, all_ways) for total, count in enumerate(ways, counted.lowest) if count}


def percent(chance: Fraction) -> str:
    """Rounded to a whole percent, but "0%" only for the impossible and "100%" only for the certain."""
    ways, of = chance.as_integer_ratio()  # arithmetic on fractions is slow, and every form shows several
    if 0 < ways * 100 < of:
        return "<1%"
    if 0 < (of - ways) * 100 < of:
        return ">99%"
    return f"{(ways * 200 + of) // (2 * of)}%"


def _terms(side: Side) -> tuple[Term, ...]:
    if isinstance(side, int):
        return (Constant(-1 if side < 0 else 1, abs(side)),)
    return (parse(side) if isinstance(side, str) else side).terms


def _compare(ours: tuple[Term, ...], theirs: tuple[Term, ...]) -> tuple[int, int, int]:
    """The ways to lose, to tie, and in all."""
    us, them = totals(ours), totals(theirs)
    comparing = them.length * 3 * multiplying(us.bits, them.bits) + us.length * multiplying(us.bits, 0)
    _refuse_if_too_large(us.bits + them.bits, us.work + them.work + comparing)
    our_ways, their_ways = us.ways(), them.ways()
    below = [0, *accumulate(our_ways)]
    lose = tie = 0
    for position, count in enumerate(their_ways, them.lowest - us.lowest):
        if position >= us.length:
            lose += count * below[-1]
        elif position >= 0:
            lose += count * below[position]
            tie += count * our_ways[position]
    return lose, tie, below[-1] * sum(their_ways)


def _refuse_if_too_large(bits: float, work: float = 0) -> None:
    if bits > _MOST_BITS or work > _MOST_WORK:
        raise OverLimit(_("Those odds are too large to work out promptly: try fewer dice, or dice with fewer sides."))
