"""Looking things up: sheets, the log and odds. What is too long for a message comes in pages."""

from collections.abc import Iterator, Sequence

from sixes.discord.controls import Screen, menu, paragraphs, short, turned_to
from sixes.discord.interaction import TableInteraction
from sixes.discord.text import PAGE, awaited, brief, fixed_pages, retold, size
from sixes.engine.line import find
from sixes.engine.offers import Choice, Field
from sixes.errors import NotFound
from sixes.formats.odds.answers import Chart
from sixes.host.odds import work_out
from sixes.table.log import Log
from sixes.text.messages import Language, Message, _, verbatim

_BAR = 12
_STORY = PAGE - 60


def sheet(interaction: TableInteraction, who: str = "", page: int = 0, menu_page: int = 0) -> Screen:
    """`who` is a shortened id. With none, it is the reader's own character."""
    known = interaction.known
    heroes = list(known.cast().values())
    if not heroes:
        raise NotFound(_("Nobody has made a character yet."))
    hero = max(heroes, key=lambda hero: (short(hero.id) == who, hero.seat == interaction.reader))
    texts = fixed_pages(interaction.say(known.draw(hero)))
    page = min(page, len(texts) - 1)
    turns = [
        interaction.button(text, "sheet", to, short(hero.id))
        for text, to in ((_("◀ Previous page"), page - 1), (_("Next page ▶"), page + 1))
        if 0 <= to < len(texts)
    ]
    names = tuple(Choice(each.id, verbatim(each.name)) for each in heroes)
    cast = Field("who", _("Another sheet…"), "one", names)
    others = menu(cast, interaction.tag("sheets", offer=short(hero.id)), interaction.language, menu_page)
    count = "\n" + interaction.say(_("Page {page} of {pages}", page=page + 1, pages=len(texts))) if turns else ""
    return Screen(texts[page] + count, [[others] if heroes[1:] else [], [*turns, interaction.my_move()]])


def sheet_named(interaction: TableInteraction, name: str) -> Screen:
    who = (
        short(find(name, interaction.known.world.with_prepared().by_name(), _("character")).id) if name.strip() else ""
    )
    return sheet(interaction, who)


def sheet_picked(interaction: TableInteraction, shown: str, values: Sequence[str]) -> Screen:
    page = turned_to(values)
    return sheet(interaction, values[0]) if values and page is None else sheet(interaction, shown, menu_page=page or 0)


def _rows_from(story: Log, line: int, row: int, language: Language) -> Iterator[tuple[str, str]]:
    """Each with its place."""
    for at in range(line, len(story)):
        for within, text in list(enumerate(retold(story.line(at, language), language)))[row if at == line else 0 :]:
            yield f"{at}.{within}", text


def _page_before(story: Log, stop: int, language: Language) -> int:
    used = 0
    for at in reversed(range(stop)):
        used += sum(size(row) + 1 for row in retold(story.line(at, language), language))
        if used > _STORY:
            return min(at + 1, stop - 1)
    return 0


def log(interaction: TableInteraction, place: str = "", heading: str = "") -> Screen:
    """A page of the reader's log from `LINE.ROW`, or else its last."""
    story, language = interaction.known.log, interaction.language
    line, row = map(int, place.split(".")) if place else (_page_before(story, len(story), language), 0)
    line = min(line, len(story))
    earlier = line if row else _page_before(story, line, language)
    turns = [interaction.button(_("◀ Earlier"), "log", f"{earlier}.0")] if line or row else []
    text = ""
    for at, more in _rows_from(story, line, row, language):
        if text and size(text + more) > _STORY:
            turns.append(interaction.button(_("Later ▶"), "log", at))
            break
        text += f"{more}\n"
    return Screen(paragraphs(heading, text.strip()), [[*turns, interaction.my_move()]])


def _bold(heading: Message) -> Message:
    return verbatim("**", heading, "**")


def status(interaction: TableInteraction) -> Screen:
    known = interaction.known
    waiting = awaited(known, interaction.language, 200) or interaction.say(_("Nobody is awaited."))
    seen = known.last_move
    if seen is None:
        news = _bold(_("Lately"))
    elif seen < len(known.log):
        news = _bold(_("Since your last move"))
    else:
        news = _("Nothing has happened since your last move.")
    return log(interaction, "" if seen is None else f"{seen}.0", paragraphs(waiting, interaction.say(news)))


def _drawn(chart: Chart) -> str:
    cells = [[chart.heading, *chart.columns]]
    cells += ([row.label, *(chance.percent for chance in row.chances)] for row in chart.rows)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    tallest = max(row.chances[0].value for row in chart.rows) or 1
    bars = ["", *("█" * round(_BAR * row.chances[0].value / tallest) * chart.bars for row in chart.rows)]
    rows = ("  ".join([*map(str.rjust, row, widths), bar]) for row, bar in zip(cells, bars, strict=True))
    return "\n".join(map(str.rstrip, rows))


async def odds(interaction: TableInteraction, question: str) -> Screen:
    answer = await work_out(question, interaction.language)
    texts = fixed_pages(_drawn(answer.chart))
    texts[0] = f"**{brief(answer.title, 120)}**\n{texts[0]}"
    texts[-1] += f"\n{brief(answer.note, 200)}"
    return Screen(texts[0], more=texts[1:])
