"""A report about odds, worded and rounded for one reader. Any door can draw it, without knowing the question."""

from fractions import Fraction

from msgspec import Struct

from sixes.engine.questions import Report
from sixes.text.messages import Language, _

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


def shown(chance: Fraction, language: Language) -> Chance:
    """To a tenth of a percent, but 0% only for the impossible and 100% only for the certain."""
    if chance in (0, 1):
        percent = _("{number}%", number=int(chance) * 100)
    elif 1 <= chance * 1000 <= 999:
        percent = _("{number}%", number=(chance * 2000 + 1) // 2 / 10)
    else:
        percent = _("<{number}%", number=0.1) if chance * 1000 < 1 else _(">{number}%", number=99.9)
    fraction = str(chance) if 1 < chance.denominator < _LONGEST_FRACTION else ""
    return Chance(float(chance), language.say(percent), fraction)


def worded(report: Report, language: Language) -> Answer:
    grid, say = report.grid, language.say
    rows = tuple(Row(say(label), tuple(shown(each, language) for each in row)) for label, row in grid.rows.items())
    chart = Chart(say(grid.heading), tuple(map(say, grid.columns)), rows, grid.bars)
    return Answer(say(report.title), chart, say(report.note))
