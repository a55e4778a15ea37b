"""A few figures about the party's rolls."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from sixes.engine.facts import Side
from sixes.text.messages import Message, _, joined, ngettext
from sixes.text.phrases import all_of, dice_count


class Figure(NamedTuple):
    label: Message
    who: Message
    detail: Message


class Luck(Struct):
    name: str
    rolls: int = 0
    failures: int = 0
    dice: int = 0
    pips: int = 0
    sixes: int = 0

    def add(self, side: Side) -> None:
        self.rolls += 1
        self.failures += side.result == "lost"
        self.dice += len(side.faces)
        self.pips += sum(side.faces)
        self.sixes += side.faces.count(6)

    def rank(self) -> Fraction:
        """Ranks as standard deviations above the average do, so that one lucky die does not beat a lucky evening."""
        above = 2 * self.pips - 7 * self.dice
        return Fraction(above * abs(above), self.dice)

    def average(self) -> Message:
        return _("{average:.1f} a die, over {dice}", average=self.pips / self.dice, dice=dice_count(self.dice))


class _Contest(NamedTuple):
    label: Message
    score: Callable[[Luck], Fraction | int]
    detail: Callable[[Luck], Message]


_CONTESTS = (
    _Contest(_("Luckiest"), Luck.rank, Luck.average),
    _Contest(_("Unluckiest"), lambda each: -each.rank(), Luck.average),
    _Contest(
        _("Most failures"),
        lambda each: each.failures,
        lambda each: ngettext("{n:,} failure", "{n:,} failures", each.failures),
    ),
    _Contest(_("Most sixes"), lambda each: each.sixes, lambda each: ngettext("{n:,} six", "{n:,} sixes", each.sixes)),
)


def figures(party: list[Luck]) -> Iterator[Figure]:
    """A title is shared on a tie, and is not given for a score of nothing."""
    for label, score, detail in _CONTESTS:
        if (best := max(map(score, party), default=0)) > 0:
            winners = [each for each in party if score(each) == best]
            details = joined(dict.fromkeys(map(detail, winners)), "; ")
            yield Figure(label, all_of(each.name for each in winners), details)
