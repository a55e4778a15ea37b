"""Exact odds, as fractions. A side is dice notation or a number. Bad input raises `sixes.Refused`."""

# The games are imported only when they are asked about, so that `versus` is quick to start.

from fractions import Fraction

from sixes.dice.expression import Number
from sixes.dice.notation import parse
from sixes.dice.odds import Odds, distribution, versus

__all__ = ["Odds", "advancing", "check", "damage", "distribution", "duel", "gun_lasts", "oracle", "showdown", "versus"]


def oracle(lean: str = "even") -> dict[str, Fraction]:
    """The chance of each of the oracle's answers, from "no, and" up. `lean` is "likely", "even" or "unlikely"."""
    from sixes.engine.verbs.solo.oracle import chances, lean_named

    return chances(lean_named(lean))


def damage(roller: str | int, opposition: str | int) -> dict[Number, Fraction]:
    """Roll for Shoes: the chance of each amount of damage to the roller, lowest first."""
    from sixes.games.shoes import odds

    return odds.damage(parse(str(roller)), parse(str(opposition)))


def advancing(
    level: int, xp: int = 0, *, against: str | int | None = None, modifier: int = 0, ties: str = "fail"
) -> Fraction:
    """Roll for Shoes: the chance of a new skill from one roll, paying up to `xp` for it.

    With `against`, the XP for failing that same roll can be spent too.
    """
    from sixes.games.shoes import odds

    return odds.advancing(level, xp, None if against is None else parse(str(against)), modifier, ties)


def check(dice: int) -> Fraction:
    """minimald6: the chance that a check with 1, 2 or 3 dice succeeds."""
    from sixes.games.minimald6 import odds

    return odds.check(dice)


def duel(*, staredown: bool = False, draw: bool = False) -> Fraction:
    """minimald6: the chance that a duelist hits, given the steps in which they have the advantage."""
    from sixes.games.minimald6 import odds

    return odds.duelist_hits(staredown, draw)


def showdown(pool: int, *others: int, holding: int | None = None) -> Odds:
    """minimald6 poker between pools of these sizes, reroll included. `tie` is the chance that nobody wins.

    `holding` is the first pool's highest die, once it has been rolled.
    """
    from sixes.games.minimald6 import odds

    return odds.showdown(odds.Holding(pool, holding), odds.unseen(others))


def gun_lasts(shots: int, ammo: str, *, dice: int = 2) -> Fraction:
    """minimald6: the chance that a full gun fires at least `shots` times. `ammo` is "die" or "cylinder"."""
    from sixes.games.minimald6 import odds

    return odds.lasts(ammo, shots, dice)
