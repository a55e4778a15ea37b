"""Playing something out once for every way that its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

EVERY_FACE = dict.fromkeys(range(1, 7), Fraction(1, 6))


class _RanOut(Exception):
    pass


class _Loaded:
    def __init__(self, faces):
        self.faces = faces

    def roll(self, count, sides=6):
        if count > len(self.faces):
            raise _RanOut(count - len(self.faces))
        rolled, self.faces = self.faces[:count], self.faces[count:]
        return rolled


def every_way(play, faces=EVERY_FACE):
    """The chance of each result of `play(dice)`. In `faces`, one face may stand for several that play alike."""
    results, waiting = Counter(), [()]
    while waiting:
        given = waiting.pop()
        try:
            result = play(_Loaded(given))
        except _RanOut as more:
            waiting += [given + extra for extra in product(faces, repeat=more.args[0])]
        else:
            results[result] += prod(faces[face] for face in given)
    assert results.total() == 1
    return results
