"""Exact odds for Roll for Shoes: tie rules, damage and advancing."""

from fractions import Fraction
from math import comb

from sixes import limits
from sixes.dice.expression import Constant, Expression, Number
from sixes.dice.odds import Odds, distribution, versus
from sixes.dice.pools import Pool
from sixes.errors import OverLimit, Refused
from sixes.games.shoes.scoring import outcome
from sixes.games.shoes.setting import RULES
from sixes.text.messages import _, pgettext
from sixes.text.names import unknown
from sixes.text.terms import as_in

TIES = next(rule.values for rule in RULES if rule.name == "ties")
_RESULTS = {"win": "success", "twist": "twist", "lose": "failure", "tie": "failure"}


def tie_rule(ties: str) -> str:
    if ties not in TIES:
        raise unknown(ties, TIES, pgettext("what is sought", "tie rule"))
    return as_in(ties, TIES)


def real_level(level: int) -> int:
    if abs(level) > limits.LEVEL:
        raise OverLimit(_("A level can be at most {most}.", most=limits.LEVEL))
    if level in (0, -1):
        raise Refused(_("A skill has a level of 1 or more, and a weakness of -2 or lower."))
    return level


def results(odds: Odds, ties: str) -> dict[str, Fraction]:
    """The roller's chances of success, a twist and failure."""
    chances = dict.fromkeys(_RESULTS.values(), Fraction(0))
    for lead, chance in zip((1, 0, -1), odds, strict=True):
        chances[_RESULTS[outcome(lead, 0, tie_rule(ties))]] += chance
    return chances


def _gap(mine: Expression, theirs: Expression) -> Expression:
    """How far the opposition comes out ahead."""
    return Expression((*theirs.terms, *(term._replace(sign=-term.sign) for term in mine.terms)))


def damage(mine: Expression, theirs: Expression, most: int | None = None) -> dict[Number, Fraction]:
    """The chance of each amount of damage to the roller, lowest first."""
    hurt = {amount: chance for amount, chance in distribution(_gap(mine, theirs), most).items() if amount > 0}
    unhurt = 1 - versus(mine, theirs).lose
    return {0: unhurt, **hurt} if unhurt else hurt


def advancing(level: int, xp: int, against: Expression | None = None, bonus: int = 0, ties: str = "fail") -> Fraction:
    """The chance that a roll earns a skill, or puts one within reach. With `against`, its XP for failing counts."""
    tie_rule(ties)
    if xp < 0:
        raise Refused(_("XP cannot be below 0."))
    if not 0 < real_level(level) < limits.LEVEL:
        return Fraction(0)

    def costing(cost: int) -> Fraction:
        return Fraction(comb(level, cost) * 5**cost, 6**level)

    chance = sum(map(costing, range(min(xp, level) + 1)), Fraction(0))
    if against is not None and xp < level:
        # One XP short, so it has to fail. The dice that are not sixes are d5s.
        short = xp + 1
        roll = Expression((Pool(1, short, 5), Constant(1, 6 * (level - short) + bonus)))
        chance += costing(short) * results(versus(roll, against), ties)["failure"]
    return chance
