"""Questions about odds that a game can answer, and the reports that answer them."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import NamedTuple, TypeAlias

from sixes.dice.expression import Expression, Number, spelt
from sixes.dice.notation import looks_like_dice
from sixes.dice.odds import distribution
from sixes.errors import NotUnderstood
from sixes.text.messages import Message, _, decimal, joined
from sixes.text.names import fold, whole_number
from sixes.text.phrases import quoted

Exact: TypeAlias = Fraction | Mapping[str, "Exact"]
Label: TypeAlias = Message | str  # a string is a name, a number or a keyword
VS = r" (?:vs\.?|versus|against) "
MOST_BARS = 40
MOST_TOTALS = 20_000


class Grid(NamedTuple):
    heading: Message  # of the rows' labels
    columns: list[Message]
    rows: Mapping[Label, list[Fraction]]
    bars: bool = False  # whether the first column is drawn as bars


class Report(NamedTuple):
    title: Label
    grid: Grid
    note: Message
    exact: Mapping[str, Exact]  # the whole answer, which a grid may group; its keys are public


class Question(NamedTuple):
    """A server runs `answer` in another process, so it is a function at the top level of its module."""

    answer: Callable[[str], Report]  # given what follows the first word
    example: str = ""  # its first word is the one that asks this question
    other_words: tuple[str, ...] = ()
    fits: Callable[[str], bool] | None = None  # for one that no word asks; `answer` is then given the whole text

    @property
    def word(self) -> str:
        return self.example.partition(" ")[0]

    def read(self, pattern: str, text: str) -> re.Match[str]:
        if found := re.fullmatch(pattern, text):
            return found
        raise NotUnderstood(_("Ask it like this: {example}.", example=self.example))


def starts_with_dice(text: str) -> bool:
    return not text.partition(" ")[0].isalpha() or looks_like_dice(fold(text))


def number(digits: str | None, default: int = 0) -> int:
    found = whole_number(digits) if digits else default
    if found is None:
        raise NotUnderstood(_("{text} is not a whole number.", text=quoted(digits or "")))
    return found


def rounded(average: Fraction) -> float:
    near = round(float(average), 2)
    return int(near) if near.is_integer() else near


def bar_chart(heading: Message, labels: Iterable[Message], chances: Iterable[Fraction]) -> Grid:
    rows: dict[Label, list[Fraction]] = {label: [chance] for label, chance in zip(labels, chances, strict=True)}
    return Grid(heading, [_("Chance")], rows, bars=True)


def each_total(dice: Expression, words: str = "") -> Report:
    report = spread(str(dice), _("Total"), distribution(dice, MOST_TOTALS))
    if not words:
        return report
    return report._replace(note=joined((report.note, _("These odds leave out {words}.", words=quoted(words)))))


def spread(title: Label, heading: Message, chances: Mapping[Number, Fraction], *, zero_apart: bool = False) -> Report:
    """A distribution and its average. Too many amounts for a bar each are grouped into ranges."""
    # Whole numbers add up far faster than fractions do.
    whole = lcm(*{chance.denominator for chance in chances.values()})
    amounts = list(chances)
    ways = [chance.numerator * (whole // chance.denominator) for chance in chances.values()]
    below = [0, *accumulate(ways)]
    starts = _range_starts(below, alone=zero_apart and amounts[0] == 0)
    rows: dict[Label, list[Fraction]] = {}
    for start, stop in zip(starts, [*starts[1:], len(amounts)], strict=True):
        low, high = decimal(spelt(amounts[start])), decimal(spelt(amounts[stop - 1]))
        label = low if low == high else _("{low} to {high}", low=low, high=high)
        rows[label] = [Fraction(below[stop] - below[start], whole), Fraction(whole - below[start], whole)]
    average = Fraction(sum(amount * count for amount, count in zip(amounts, ways, strict=True)), whole)
    return Report(
        title,
        Grid(heading, [_("Chance"), _("At least")], rows, bars=True),
        _("The average is {average}.", average=rounded(average)),
        {"distribution": {str(amount): chance for amount, chance in chances.items()}, "average": average},
    )


def _range_starts(below: list[int], *, alone: bool) -> list[int]:
    """Even ranges over the likely totals, and one for each tail that holds under a thousandth."""
    count, tail = len(below) - 1, below[-1] // 1000
    if count <= MOST_BARS:
        return list(range(count))
    first = max(alone, next(at for at in range(count) if below[at + 1] > tail))
    stop = max(first, next(at for at in range(count + 1) if below[-1] - below[at] <= tail))
    width = max(1, -((first - stop) // (MOST_BARS - 3)))
    return sorted({0, int(alone), *range(first, min(count, stop + width), width)})
