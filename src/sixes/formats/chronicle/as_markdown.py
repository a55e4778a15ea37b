"""A chronicle as CommonMark."""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from sixes.engine.story import Name
from sixes.formats.chronicle.tale import BYLINE, LESSONS, STORY, UNTOLD, Tale, marks
from sixes.formats.chronicle.weaving import Passage
from sixes.formats.markdown import bold, code_block, escape, story_rows
from sixes.table.log import LogLine
from sixes.text.markup import Markup
from sixes.text.messages import Language, _

_LABELLED = _("{label}: {items}")
_SHAPES = {"p": "{}", "h4": "##### {}", "em": "*{}*", "strong": "**{}**", "br": "  \n", "hr": "***"}


def _indented(text: str, first: str, rest: str) -> str:
    return first + text.replace("\n", f"\n{rest}")


def _paragraphs(nodes: Iterable[str | Markup]) -> str:
    return "\n\n".join(map(_markup, nodes))


def _markup(node: str | Markup) -> str:
    """Written afresh from the tree, since the GM's own text may hold links and HTML, which are to stay text."""
    if isinstance(node, str):
        return " " * node.startswith(" ") + escape(node) + " " * node.endswith(" ")
    match node.tag:
        case "blockquote":
            return _indented(_paragraphs(node.children), "> ", "> ")
        case "li":
            return _paragraphs(node.children)
        case "ul" | "ol":
            bullets = ("- " if node.tag == "ul" else f"{n}. " for n in count(node.start))
            items = zip(map(_markup, node.children), bullets, strict=False)
            return "\n".join(_indented(item, bullet, " " * len(bullet)) for item, bullet in items)
    return _SHAPES[node.tag].format("".join(map(_markup, node.children)))


def _moment(line: LogLine, language: Language) -> str:
    return "  \n".join(story_rows(line.pieces)) + "".join(f" *({language.say(mark)})*" for mark in marks(line))


def _passage(passage: Passage, language: Language) -> str:
    manner, line, by = passage
    if manner == "prose":
        byline = [bold(language.say(BYLINE.fill(name=by)))] if by else []
        return "\n\n".join([*byline, *story_rows(line.pieces)])
    if manner == "brief":  # with every name in bold, it would shout down the prose
        quiet = replace(line, pieces=[piece.text if isinstance(piece, Name) else piece for piece in line.pieces])
        return _indented(_moment(quiet, language), "> ", "> ")
    return _moment(line, language)


def _opening(tale: Tale, language: Language) -> Iterator[str]:
    say = language.say
    yield f"# {escape(tale.title)}"
    yield f"{escape(say(tale.subtitle()))}."
    if figures := tale.figures():
        yield "\n".join(
            f"- {say(_LABELLED.fill(label=label, items=bold(say(who))))} ({say(detail)})"
            for label, who, detail in figures
        )


def _chapters(tale: Tale, language: Language) -> Iterator[str]:
    yield f"## {language.say(STORY)}"
    days = None
    for title, days in tale.chapters():
        if title:
            yield f"### {language.say(title)}"
        for day, passages in days:
            if day:
                yield f"#### {day}" if title else f"### {day}"
            for passage in passages:
                yield _passage(passage, language)
                if handout := passage.line.handout:
                    heading = f"#### {escape(language.say(handout.title))}"
                    yield _indented(f"{heading}\n\n{_paragraphs(handout.markup)}".strip(), "> ", "> ")
    if days is None:
        yield language.say(UNTOLD)


def _closing(tale: Tale, language: Language) -> Iterator[str]:
    say = language.say
    if tale.lessons:
        yield f"## {say(LESSONS)}"
    for who, skill, line in tale.lessons:
        yield f"### {say(_LABELLED.fill(label=escape(who), items=escape(skill)))}"
        yield _moment(line, language)
    for heading, sheets in tale.casts():
        if sheets:
            yield f"## {say(heading)}"
        yield from (code_block(say(sheet.text())) for sheet in sheets)
    yield "## " + say(_("Credits"))
    yield from map(escape, tale.credits)


def story(tale: Tale, language: Language) -> Iterator[str]:
    return (f"{block}\n\n" for block in _chapters(tale, language))


def frame(tale: Tale, language: Language) -> tuple[str, str]:
    """What comes before the story, and what comes after."""
    return "\n\n".join(_opening(tale, language)) + "\n\n", "\n\n".join(_closing(tale, language)) + "\n"
