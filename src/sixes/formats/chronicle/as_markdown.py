"""A chronicle as CommonMark."""

from collections.abc import Iterator

from sixes.formats.chronicle.tale import CAST, LESSONS, STORY, UNTOLD, Tale, marks
from sixes.formats.markdown import bold, code_block, escape, story_rows
from sixes.table.log import LogLine
from sixes.text.messages import Language, _


def _blocks(tale: Tale, language: Language) -> Iterator[str]:
    say = language.say

    def moment(line: LogLine) -> str:
        return "  \n".join(story_rows(line.pieces)) + "".join(f" *({say(mark)})*" for mark in marks(line))

    yield f"# {escape(tale.title)}"
    yield f"{escape(say(tale.subtitle))}."
    if tale.figures:
        yield "\n".join(f"- {say(label)}: {bold(say(who))} ({say(detail)})" for label, who, detail in tale.figures)
    yield f"## {say(STORY)}"
    if not tale.days:
        yield say(UNTOLD)
    for day, lines in tale.days:
        if day:
            yield f"### {day}"
        yield from map(moment, lines)
    if tale.lessons:
        yield f"## {say(LESSONS)}"
    for who, skill, line in tale.lessons:
        yield f"### {escape(who)}: {escape(skill)}"
        yield moment(line)
    if tale.sheets:
        yield f"## {say(CAST)}"
    yield from (code_block(say(sheet.text())) for sheet in tale.sheets)
    yield f"## {say(_('Credits'))}"
    yield from map(escape, tale.credits)


def as_markdown(tale: Tale, language: Language) -> str:
    return "\n\n".join(_blocks(tale, language)) + "\n"
