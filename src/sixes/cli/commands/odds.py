"""`sixes odds QUESTION`."""

from typing import TYPE_CHECKING, Annotated

import typer

from sixes.cli.commands.flags import Lang
from sixes.cli.language import spoken
from sixes.text.messages import Language, _

if TYPE_CHECKING:
    from sixes.engine.questions import Report

_LONGEST_BAR = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"


def odds(
    question: Annotated[list[str], typer.Argument(help="What to work out.", metavar="QUESTION", show_default=False)],
    json: Annotated[bool, typer.Option("--json", help="Print exact fractions, as JSON.")] = False,
    _lang: Lang = "en",
) -> None:
    """Work out exact odds.

    Example: sixes odds 3d6 vs hard

    Any dice: "4d6kh3", "2d6+1 vs 2d6".

    The oracle: "oracle", "oracle likely", "oracle unlikely".

    Roll for Shoes: "grid", "weakness 2 vs easy", "ties 3d6 vs hard", "damage 2d6 vs hard", "advance 3 with 1 xp".

    minimald6: "check 2", "poker 3 vs 2 holding 5", "ammo", "duel Doc intense 5 nimble 3, Bart intense 2 nimble 4".
    """
    from json import dumps

    from sixes.formats.odds.asking import ask

    report = ask(" ".join(question))
    if json:
        print(dumps(report.exact, default=str))
    else:
        draw(report, spoken())


def _bar(length: float, plain: bool) -> str:
    if plain:
        return "#" * round(length)
    whole, eighths = divmod(round(length * 8), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()


def draw(report: "Report", language: Language) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from sixes.formats.odds.answers import worded

    answer = worded(report, language)
    # Names in a question are text, never Rich's markup.
    console, chart = Console(markup=False, emoji=False, highlight=False), answer.chart
    table = Table(box=None, pad_edge=False)
    exact = (
        chart.bars
        and console.width >= 60
        and all(row.chances[0].fraction for row in chart.rows if 0 < row.chances[0].value < 1)
    )
    # Translators: it heads a column of fractions, beside one of percentages.
    exactly = [language.say(_("Exactly"))] if exact else []
    for heading in (chart.heading, chart.columns[0], *exactly, *chart.columns[1:]):
        table.add_column(heading, justify="right", overflow="fold")
    room = max(5, min(_LONGEST_BAR, console.width - console.measure(table).maximum - (30 if exact else 16)))
    tallest = max(row.chances[0].value for row in chart.rows) or 1
    if chart.bars:
        table.add_column(style="cyan", no_wrap=True, overflow="crop")
    for row in chart.rows:
        first = row.chances[0]
        cells = [Text(chance.percent, "" if chart.bars else _tone(chance.value)) for chance in row.chances]
        if exact:
            cells.insert(1, Text(first.fraction, "dim"))
        if chart.bars:
            cells.append(Text(_bar(room * first.value / tallest, console.options.ascii_only)))
        table.add_row(Text(row.label), *cells)
    console.print(Text(answer.title, "bold"))
    console.print(table)
    if answer.note:
        console.print(Text(answer.note, "dim"))


def _tone(chance: float) -> str:
    return "bold" if chance >= 2 / 3 else "dim" if chance < 1 / 3 else ""
