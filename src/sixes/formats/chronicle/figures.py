"""A few figures about the party's rolls."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from sixes.engine.statistics import Attempt
from sixes.words import counted, dice_count, listed


class Figure(NamedTuple):
    label: str
    who: str
    detail: str


class Tally(Struct):
    name: str
    rolls: int = 0
    failures: int = 0
    dice: int = 0
    pips: int = 0
    sixes: int = 0

    def add(self, attempt: Attempt) -> None:
        self.rolls += 1
        self.failures += attempt.failed
        self.dice += len(attempt.faces)
        self.pips += sum(attempt.faces)
        self.sixes += attempt.faces.count(6)

    def luck(self) -> Fraction:
        """Ranks as standard deviations above the average do, so that one lucky die does not beat a lucky evening."""
        above = 2 * self.pips - 7 * self.dice
        return Fraction(above * abs(above), self.dice)

    def average(self) -> str:
        return f"{self.pips / self.dice:.1f} a die, over {dice_count(self.dice)}"


class _Contest(NamedTuple):
    label: str
    score: Callable[[Tally], Fraction | int]
    detail: Callable[[Tally], str]


_CONTESTS = (
    _Contest("Luckiest", Tally.luck, Tally.average),
    _Contest("Unluckiest", lambda tally: -tally.luck(), Tally.average),
    _Contest("Most failures", lambda tally: tally.failures, lambda tally: counted(tally.failures, "failure")),
    _Contest("Most sixes", lambda tally: tally.sixes, lambda tally: counted(tally.sixes, "six", "sixes")),
)


def figures(tallies: list[Tally]) -> Iterator[Figure]:
    """A title is shared on a tie, and is not given for a score of nothing."""
    for label, score, detail in _CONTESTS:
        if (best := max(map(score, tallies), default=0)) > 0:
            winners = [tally for tally in tallies if score(tally) == best]
            yield Figure(label, listed(tally.name for tally in winners), "; ".join(dict.fromkeys(map(detail, winners))))
