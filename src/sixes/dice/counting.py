"""Counting the ways that dice can fall, in whole numbers.

A list of ways has one entry for each total, from the lowest total to the highest.
"""

from itertools import accumulate
from math import comb, perm
from operator import sub


def below_and_at(size: int, sides: int, total: int) -> tuple[int, int]:
    """The ways for `size` like dice to come to less than `total`, and to exactly `total`."""
    mirrored = size * (sides + 1) - total
    if mirrored < total:  # Totals are symmetric, and the lower half takes fewer steps.
        above, at = below_and_at(size, sides, mirrored)
        return sides**size - above - at, at
    if total < size:
        return 0, 0
    # Inclusion-exclusion over the number of dice that go `over` their top face. Each step is
    # ±comb(size, over) * comb(total - over * sides, size), and is worked out from the one before.
    at_most = at = over = 0
    step = comb(total, size)
    short, long = sorted((size, sides))
    while True:
        at_most += step
        at += step * size // total
        if total - sides < size:
            return at_most - at, at
        step = step * ((over - size) * perm(total - long, short)) // ((over + 1) * perm(total, short))
        total -= sides
        over += 1


def sums(size: int, sides: int) -> list[int]:
    """The ways for `size` like dice to add up."""
    # These are the coefficients of ((1 - x**sides) / (1 - x)) ** size, whose derivative gives this recurrence.
    span = size * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(span // 2):
        weighted = (size + k) * ways[-1] + (k + 1 - sides - size * sides) * ways[-sides]
        ways.append((weighted + (span - k + sides) * ways[-sides - 1]) // (k + 1))
    half = ways[sides:]
    return half + half[: span + 1 - len(half)][::-1]


def highest(size: int, sides: int, kept: int) -> list[int]:
    """The ways for the highest `kept` of `size` like dice to add up."""
    ways = [0] * (kept * (sides - 1) + 1)
    for cut in range(1, sides + 1):  # the lowest face that is kept
        # Each die `above` the cut adds a smaller die's worth to it. Horner's rule sums over how many there are.
        extra: list[int] = []
        for above in reversed(range(kept if cut < sides else 1)):
            rest = size - above
            too_few_at_cut = sum(comb(rest, at) * (cut - 1) ** (rest - at) for at in range(kept - above))
            extra = [comb(size, above) * (cut**rest - too_few_at_cut), *_add_die(extra, sides - cut)]
        for total, count in enumerate(extra, kept * (cut - 1)):
            ways[total] += count
    return ways


def _add_die(ways: list[int], sides: int) -> list[int]:
    if not ways:
        return []
    running = list(accumulate(ways + [0] * (sides - 1)))
    return list(map(sub, running, [0] * sides + running))


def together(first: list[int], second: list[int]) -> list[int]:
    """The ways for the sum of two separate rolls."""
    ways = [0] * (len(first) + len(second) - 1)
    for start, weight in enumerate(first):
        for total, count in enumerate(second, start):
            ways[total] += weight * count
    return ways
