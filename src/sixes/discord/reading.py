"""Looking things up: sheets, the log and odds. What is too long for a message comes in pages."""

from collections.abc import Iterator, Sequence

from sixes.discord.controls import Control, Screen, button, menu, paragraphs, short, turned_to
from sixes.discord.interaction import Visit
from sixes.discord.text import PAGE, awaited, brief, fixed_pages, retold, size
from sixes.engine.line import find
from sixes.engine.offers import Choice, Field
from sixes.errors import NotFound
from sixes.formats.odds_charts import Chart
from sixes.formats.sheet_drawing import draw_sheet
from sixes.host.odds import work_out
from sixes.table.log import Entry

_BAR = 12
_STORY = PAGE - 60


def _back(visit: Visit) -> Control:
    return button("My move", visit.tag("move"), main=True)


def sheet(visit: Visit, who: str = "", page: int = 0, menu_page: int = 0) -> Screen:
    """`who` is a shortened id. With none, it is the reader's own character."""
    heroes = list(visit.table.world.characters.values())
    if not heroes:
        raise NotFound("Nobody has made a character yet.")
    hero = max(heroes, key=lambda hero: (short(hero.id) == who, hero.seat == visit.reader))
    texts = fixed_pages(draw_sheet(visit.table.game.sheet(visit.table.world, hero).build()))
    page = min(page, len(texts) - 1)
    turns = [
        button(text, visit.tag("sheet", to, short(hero.id)))
        for text, to in (("◀ Previous page", page - 1), ("Next page ▶", page + 1))
        if 0 <= to < len(texts)
    ]
    cast = Field("who", "Another sheet…", "one", tuple(Choice(each.id, each.name) for each in heroes))
    others = [menu(cast, visit.tag("sheets", offer=short(hero.id)), menu_page)] if heroes[1:] else []
    count = f"\nPage {page + 1} of {len(texts)}" if turns else ""
    return Screen(texts[page] + count, [others, [*turns, _back(visit)]])


def sheet_named(visit: Visit, name: str) -> Screen:
    return sheet(visit, short(find(name, visit.table.world.by_name(), "character").id) if name.strip() else "")


def sheet_picked(visit: Visit, shown: str, values: Sequence[str]) -> Screen:
    page = turned_to(values)
    return sheet(visit, values[0]) if values and page is None else sheet(visit, shown, menu_page=page or 0)


def _rows_from(entries: list[Entry], line: int, row: int) -> Iterator[tuple[str, str]]:
    """Each with its place."""
    for at in range(line, len(entries)):
        for within, text in list(enumerate(retold(entries[at])))[row if at == line else 0 :]:
            yield f"{at}.{within}", text


def _page_before(entries: list[Entry], stop: int) -> int:
    used = 0
    for at in reversed(range(stop)):
        used += sum(size(row) + 1 for row in retold(entries[at]))
        if used > _STORY:
            return min(at + 1, stop - 1)
    return 0


def log(visit: Visit, place: str = "", heading: str = "") -> Screen:
    """A page of the reader's log from `LINE.ROW`, or else its last."""
    entries = visit.table.log.of(visit.reader)
    line, row = map(int, place.split(".")) if place else (_page_before(entries, len(entries)), 0)
    line = min(line, len(entries))
    earlier = line if row else _page_before(entries, line)
    turns = [button("◀ Earlier", visit.tag("log", f"{earlier}.0"))] if line or row else []
    text = ""
    for at, more in _rows_from(entries, line, row):
        if text and size(text + more) > _STORY:
            turns.append(button("Later ▶", visit.tag("log", at)))
            break
        text += f"{more}\n"
    return Screen(paragraphs(heading, text.strip()), [[*turns, _back(visit)]])


def status(visit: Visit) -> Screen:
    table, seat = visit.table, visit.reader
    waiting = awaited(table, 200) or "Nobody is awaited."
    seen = table.last_move(seat)
    if seen is None:
        return log(visit, heading=f"{waiting}\n\n**Lately**")
    news = (
        "**Since your last move**" if seen < len(table.log.of(seat)) else "Nothing has happened since your last move."
    )
    return log(visit, f"{seen}.0", f"{waiting}\n\n{news}")


def _drawn(chart: Chart) -> str:
    cells = [[chart.heading, *chart.columns]]
    cells += ([row.label, *(chance.percent for chance in row.chances)] for row in chart.rows)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    tallest = max(row.chances[0].value for row in chart.rows) or 1
    bars = ["", *("█" * round(_BAR * row.chances[0].value / tallest) * chart.bars for row in chart.rows)]
    rows = ("  ".join([*map(str.rjust, row, widths), bar]) for row, bar in zip(cells, bars, strict=True))
    return "\n".join(map(str.rstrip, rows))


async def odds(question: str) -> Screen:
    answer = await work_out(question)
    texts = fixed_pages(_drawn(answer.chart))
    texts[0] = f"**{brief(answer.title, 120)}**\n{texts[0]}"
    texts[-1] += f"\n{brief(answer.note, 200)}"
    return Screen(texts[0], more=texts[1:])
