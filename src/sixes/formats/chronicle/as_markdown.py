"""A chronicle as CommonMark."""

from collections.abc import Iterator

from sixes.formats.chronicle.tale import Moment, Tale
from sixes.formats.markdown import bold, code_block, escape, story_rows
from sixes.formats.sheet_drawing import draw_sheet


def _moment(moment: Moment) -> str:
    return "  \n".join(story_rows(moment.story)) + "".join(f" *({tag})*" for tag in moment.tags)


def _blocks(tale: Tale) -> Iterator[str]:
    yield f"# {escape(tale.title)}"
    yield f"{escape(tale.subtitle)}."
    if tale.figures:
        yield "\n".join(f"- {label}: {bold(who)} ({detail})" for label, who, detail in tale.figures)
    yield "## The story"
    if not tale.days:
        yield "Nothing has happened yet."
    for day, moments in tale.days:
        if day:
            yield f"### {day}"
        yield from map(_moment, moments)
    if tale.lessons:
        yield "## Skills, and how they were earned"
    for who, skill, moment in tale.lessons:
        yield f"### {escape(who)}: {escape(skill)}"
        yield _moment(moment)
    if tale.sheets:
        yield "## The characters"
    yield from (code_block(draw_sheet(sheet)) for sheet in tale.sheets)
    yield "## Credits"
    yield from map(escape, (*tale.credits, "Played with Sixes."))


def as_markdown(tale: Tale) -> str:
    return "\n\n".join(_blocks(tale)) + "\n"
