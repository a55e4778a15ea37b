"""A report about odds, worded and rounded for one reader. Any door can draw it, without knowing the question."""

from fractions import Fraction

from msgspec import Struct

from sixes.engine.questions import Report
from sixes.text.messages import Language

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


class Answer(Struct, frozen=True):
    title: str
    chart: Chart
    note: str


def shown(chance: Fraction) -> Chance:
    """To a tenth of a percent, but 0% only for the impossible and 100% only for the certain."""
    if chance in (0, 1):
        percent = f"{chance * 100}%"
    elif 1 <= chance * 1000 <= 999:
        percent = f"{(chance * 2000 + 1) // 2 / 10:.1f}%"
    else:
        percent = "<0.1%" if chance * 1000 < 1 else ">99.9%"
    return Chance(float(chance), percent, str(chance) if 1 < chance.denominator < _LONGEST_FRACTION else "")


def worded(report: Report, language: Language) -> Answer:
    grid, say = report.grid, language.say
    rows = tuple(Row(say(label), tuple(map(shown, chances))) for label, chances in grid.rows.items())
    chart = Chart(say(grid.heading), tuple(map(say, grid.columns)), rows, grid.bars)
    return Answer(say(report.title), chart, say(report.note))
