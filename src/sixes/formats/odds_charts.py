"""What an answer about odds is made of. Any door can draw it, without knowing the question."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import TypeAlias

from msgspec import Struct

Exact: TypeAlias = Fraction | Mapping[str, "Exact"]
MOST_BARS = 40
_LONGEST_FRACTION = 10**10  # a denominator that people might still read


class Chance(Struct, frozen=True):
    value: float
    percent: str
    fraction: str  # empty if it is too long to read


class Row(Struct, frozen=True):
    label: str
    chances: tuple[Chance, ...]  # one for each column


class Chart(Struct, frozen=True):
    heading: str  # of the rows' labels
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    bars: bool = False  # the first column is drawn as bars; otherwise it is a grid


class Report(Struct, frozen=True):
    title: str
    chart: Chart
    note: str
    exact: Mapping[str, Exact]  # the whole answer, which a chart may round or group


def shown(chance: Fraction) -> Chance:
    """To a tenth of a percent, but 0% only for the impossible and 100% only for the certain."""
    if chance in (0, 1):
        percent = f"{chance * 100}%"
    elif 1 <= chance * 1000 <= 999:
        percent = f"{(chance * 2000 + 1) // 2 / 10:.1f}%"
    else:
        percent = "<0.1%" if chance * 1000 < 1 else ">99.9%"
    return Chance(float(chance), percent, str(chance) if 1 < chance.denominator < _LONGEST_FRACTION else "")


def grid(heading: str, columns: Iterable[str], rows: Mapping[str, Iterable[Fraction]], *, bars: bool = False) -> Chart:
    drawn = tuple(Row(label, tuple(map(shown, chances))) for label, chances in rows.items())
    return Chart(heading, tuple(columns), drawn, bars)


def bar_chart(heading: str, chances: Mapping[str, Fraction]) -> Chart:
    return grid(heading, ["Chance"], {label: [chance] for label, chance in chances.items()}, bars=True)


def spread(heading: str, chances: Mapping[int, Fraction], *, zero_apart: bool = False) -> tuple[Chart, Fraction]:
    """A distribution's chart, and its average. Too many totals for a bar each are grouped into ranges."""
    # Whole numbers add up far faster than fractions do.
    whole = lcm(*{chance.denominator for chance in chances.values()})
    totals = list(chances)
    ways = [chance.numerator * (whole // chance.denominator) for chance in chances.values()]
    below = [0, *accumulate(ways)]
    starts = _range_starts(below, alone=zero_apart and totals[0] == 0)
    rows = {}
    for start, stop in zip(starts, [*starts[1:], len(totals)], strict=True):
        label = str(totals[start]) if stop - start == 1 else f"{totals[start]} to {totals[stop - 1]}"
        rows[label] = Fraction(below[stop] - below[start], whole), Fraction(whole - below[start], whole)
    average = Fraction(sum(total * count for total, count in zip(totals, ways, strict=True)), whole)
    return grid(heading, ["Chance", "At least"], rows, bars=True), average


def _range_starts(below: list[int], *, alone: bool) -> list[int]:
    """Even ranges over the likely totals, and one for each tail that holds under a thousandth."""
    count, tail = len(below) - 1, below[-1] // 1000
    if count <= MOST_BARS:
        return list(range(count))
    first = max(alone, next(at for at in range(count) if below[at + 1] > tail))
    stop = max(first, next(at for at in range(count + 1) if below[-1] - below[at] <= tail))
    width = max(1, -((first - stop) // (MOST_BARS - 3)))
    return sorted({0, int(alone), *range(first, min(count, stop + width), width)})
