"""Exact odds for minimald6: checks, duels, poker showdowns and ammunition."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from sixes import limits
from sixes.dice.odds import Odds
from sixes.errors import OverLimit, Refused
from sixes.games.minimald6.checks import chance, pool_with
from sixes.games.minimald6.gunfight.rules import FULL, bullets_spent
from sixes.text.messages import _, pgettext
from sixes.text.names import unknown

COUNTED = ("die", "cylinder")
_FACES = range(1, 7)
_AMMO_DIE_EMPTIES = Fraction(1, 6)


def check(pool: int) -> Fraction:
    return chance(_check_pool(pool))


def _check_pool(pool: int) -> int:
    if pool not in (1, 2, 3):
        raise Refused(_("A check rolls 1, 2 or 3 dice."))
    return pool


@cache
def duel_hit(pool: int, ahead: tuple[int, ...]) -> Fraction:
    """The chance of a hit, for a duelist who rolls `pool` now, and has these edges in the steps still ahead."""
    steady = chance(pool)
    if not ahead:
        return steady
    edge, later = ahead[0], ahead[1:]
    return steady * duel_hit(pool_with(edge), later) + (1 - steady) * duel_hit(pool_with(edge - 1), later)


def duelist_hits(staredown: bool, draw: bool) -> Fraction:
    """From the start, given the steps in which they have the advantage."""
    return duel_hit(pool_with(staredown), (int(draw), 0))


def duelists_hit(hits: Sequence[Fraction], targets: Sequence[int | None]) -> list[Fraction]:
    """Each duelist's chance of being hit at least once. Whoever has no target picks one at random."""

    def misses(shooter: int, who: int) -> Fraction:
        aim = Fraction(1, len(hits) - 1) if targets[shooter] is None else targets[shooter] == who
        return 1 - hits[shooter] * aim

    everyone = range(len(hits))
    return [Fraction(1) - prod(misses(other, who) for other in everyone if other != who) for who in everyone]


class Holding(NamedTuple):
    """A poker pool, and its highest die where that is known."""

    pool: int
    highest: int | None = None

    def at_most(self, face: int) -> Fraction:
        return Fraction(face, 6) ** self.pool if self.highest is None else Fraction(self.highest <= face)


_Rivals = frozenset[tuple[Holding, int]]  # each kind of hand, and how many hold it


def showdown(mine: Holding, others: Mapping[Holding, int]) -> Odds:
    """The reroll included. `tie` is the chance that nobody wins."""
    for holding in (mine, *others):
        if holding.pool not in (1, 2, 3, 4):
            raise Refused(_("A poker pool has 1 to 4 dice."))
        if holding.highest is not None and holding.highest not in _FACES:
            raise Refused(_("A die shows 1 to 6."))
    if sum(others.values()) >= limits.CHARACTERS:
        raise OverLimit(_("A poker game can have at most {most} players.", most=limits.CHARACTERS))
    return _showdown(mine, frozenset(others.items())) if others else Odds(Fraction(1), Fraction(0), Fraction(0))


@lru_cache(maxsize=512)
def _showdown(mine: Holding, others: _Rivals) -> Odds:
    rerolled: Counter[Holding] = Counter()
    for holding, count in others:
        rerolled[Holding(holding.pool)] += count
    first, second = _shown(mine, others), _shown(Holding(mine.pool), frozenset(rerolled.items()))
    return Odds(first.win + first.tie * second.win, first.tie * second.tie, first.lose + first.tie * second.lose)


@lru_cache(maxsize=512)
def _shown(mine: Holding, others: _Rivals) -> Odds:
    alone = _alone_highest(frozenset((Counter(dict(others)) + Counter([mine])).items()))
    lose = sum((alone[holding] * count for holding, count in others), Fraction(0))
    return Odds(alone[mine], 1 - alone[mine] - lose, lose)


@lru_cache(maxsize=128)
def _alone_highest(hands: _Rivals) -> dict[Holding, Fraction]:
    """For each kind of hand, the chance that one given holder of it shows the single highest die."""

    def beats_all(holding: Holding, face: int) -> Fraction:
        shows = holding.at_most(face) - holding.at_most(face - 1)
        return shows and shows * prod(other.at_most(face - 1) ** (count - (other == holding)) for other, count in hands)

    return {holding: sum((beats_all(holding, face) for face in _FACES), Fraction(0)) for holding, _count in hands}


def unseen(pools: Iterable[int]) -> Counter[Holding]:
    return Counter(map(Holding, pools))


@cache
def _spending(pool: int) -> dict[int, Fraction]:
    ways = Counter(map(bullets_spent, product(_FACES, repeat=pool)))
    return {bullets: Fraction(count, 6**pool) for bullets, count in ways.items()}


@lru_cache(maxsize=512)
def lasts(ammo: str, shots: int, pool: int = 2, bullets: int = FULL) -> Fraction:
    """The chance that a gun fires at least this many shots before it has to be reloaded."""
    if ammo not in COUNTED:
        raise unknown(ammo, COUNTED, pgettext("what is sought", "way to count ammunition"))
    _check_pool(pool)
    if not 0 <= shots <= limits.DICE:
        raise OverLimit(_("The number of shots must be from 0 to {most:,}.", most=limits.DICE))
    if not shots or bullets <= 0:
        return Fraction(not shots)
    if ammo == "die":
        return (1 - _AMMO_DIE_EMPTIES) ** (shots - 1)
    left = (share * lasts(ammo, shots - 1, pool, bullets - spent) for spent, share in _spending(pool).items())
    return sum(left, Fraction(0))


def average_shots(ammo: str, pool: int, bullets: int = FULL) -> Fraction:
    if ammo == "die":
        return 1 / _AMMO_DIE_EMPTIES
    return sum((lasts(ammo, shots, pool, bullets) for shots in range(1, bullets + 1)), Fraction(0))
