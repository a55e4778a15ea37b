"""Exact odds, as fractions."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from math import lcm, log2
from typing import NamedTuple

from sixes.dice.counting import below_and_at
from sixes.dice.expression import Constant, Expression, Number, Term, simplest
from sixes.dice.notation import read
from sixes.dice.outcomes import Tally, bits
from sixes.dice.totals import gather, is_simple, multiplying, refuse_if_too_large, totals
from sixes.errors import OverLimit
from sixes.text.messages import Message, _

__all__ = ["Odds", "distribution", "percent", "versus"]

Side = str | int | Expression


class Odds(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def versus(a: Side, b: Side) -> Odds:
    """The chances that `a` comes out higher than `b`, level with it, and lower."""
    ours, theirs = _terms(a), _terms(b)
    lose, tie, ways = (_compare_simply if all(map(is_simple, (*ours, *theirs))) else _compare)(ours, theirs)
    return Odds(Fraction(ways - lose - tie, ways), Fraction(tie, ways), Fraction(lose, ways))


def distribution(expression: Side, most: int | None = None) -> dict[Number, Fraction]:
    """The chance of each possible total, lowest first. `most` is how many of them a chart can take."""
    terms, tally = _terms(expression), Tally()
    if all(map(is_simple, terms)):  # Its size is known before it is counted.
        counted = totals(terms)
        _refuse_if_too_many(counted.length, most)
        refuse_if_too_large(counted.bits, counted.work + counted.length * _reducing(counted.bits))
    ways = tally.of_sum(terms)
    _refuse_if_too_many(len(ways), most)
    size = bits(ways)
    tally.pay(len(ways) * _reducing(size))
    common = 1
    for total in ways:  # An average is written over the denominator that the totals share.
        common = lcm(common, total.denominator)
        refuse_if_too_large(size + common.bit_length())
    all_ways = sum(ways.values())
    return {simplest(total): Fraction(ways[total], all_ways) for total in tally.in_order(ways) if ways[total]}


def percent(chance: Fraction) -> Message:
    """Rounded to a whole percent, but "0%" only for the impossible and "100%" only for the certain."""
    ways, of = chance.as_integer_ratio()  # arithmetic on fractions is slow, and every form shows several
    if 0 < ways * 100 < of:
        return _("<{number}%", number=1)
    if 0 < (of - ways) * 100 < of:
        return _(">{number}%", number=99)
    # Translators: a percentage. If a space goes before the sign, make it a no-break space.
    return _("{number}%", number=(ways * 200 + of) // (2 * of))


def _terms(side: Side) -> tuple[Term, ...]:
    if isinstance(side, int):
        return (Constant(-1 if side < 0 else 1, abs(side)),)
    return (read(side)[0] if isinstance(side, str) else side).terms


def _compare(ours: tuple[Term, ...], theirs: tuple[Term, ...]) -> tuple[int, int, int]:
    """The ways to lose, to tie, and in all."""
    tally = Tally()
    us, them = tally.of_sum(ours), tally.of_sum(theirs)
    tally.pay(len(them) * 3 * multiplying(bits(us), bits(them)), bits(us) + bits(them))
    our_totals = tally.in_order(us)
    below = [0, *accumulate(us[total] for total in our_totals)]
    lose = sum(them[total] * below[bisect_left(our_totals, total)] for total in tally.in_order(them))
    tie = sum(count * us.get(total, 0) for total, count in them.items())
    return lose, tie, below[-1] * sum(them.values())


def _compare_simply(ours: tuple[Term, ...], theirs: tuple[Term, ...]) -> tuple[int, int, int]:
    number, plain, others = gather((*ours, *(term._replace(sign=-term.sign) for term in theirs)))
    if len(plain) == 1 and not others:
        # With one kind of die, the difference between the sides is a single pool plus a number.
        [(sides, size)] = plain.items()
        refuse_if_too_large(size * log2(sides))
        return *below_and_at(size, sides, -number), sides**size
    us, them = totals(ours), totals(theirs)
    comparing = them.length * 3 * multiplying(us.bits, them.bits) + us.length * multiplying(us.bits, 0)
    refuse_if_too_large(us.bits + them.bits, us.work + them.work + comparing)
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


def _reducing(size: float) -> float:
    """The work in bringing one chance to its lowest terms."""
    return 2 + size / 150 + multiplying(size, size) * 2


def _refuse_if_too_many(count: int, most: int | None) -> None:
    if most is not None and count > most:
        raise OverLimit(
            _("Those odds are too large to chart: they have more than {most:,} possible totals.", most=most)
        )
