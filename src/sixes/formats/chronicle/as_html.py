"""A chronicle as one page, which runs no script and fetches nothing."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from sixes.engine.actions import trying
from sixes.engine.files.sheets.drawing import Branch, Drawing
from sixes.engine.story import Break, Name, Piece, Pips, Verdict
from sixes.formats.chronicle.tale import BYLINE, LESSONS, STORY, UNTOLD, Tale, marks
from sixes.formats.chronicle.weaving import Passage
from sixes.formats.pictures import Picture
from sixes.table.log import LogLine
from sixes.table.preparation import HandoutView
from sixes.text.markup import Markup
from sixes.text.messages import NOTHING, Language, _

_DEEPEST = 6  # a longer chain of skills is indented no further, so that it fits a phone


def _text(tag: str, text: object, look: str = "") -> str:
    """Words enter the page only here, and in a picture's description."""
    return _box(tag, [escape(str(text))], look)


def _box(tag: str, parts: Iterable[str], look: str = "") -> str:
    opening = f'{tag} class="{escape(look)}"' if look else tag
    return f"<{opening}>{''.join(parts)}</{tag}>"


def _dice(dice: Pips) -> Iterator[str]:
    dim = set(dice.dim)
    for at, (face, mark) in enumerate(dice.each()):
        die = _text("i", face, "die" + f" p{face}" * (dice.sides == 6) + " dim" * (at in dim))
        yield die + _text("sup", mark) if mark else die


def _piece(piece: Piece) -> str:
    match piece:
        case Name():
            return _text("bdi", piece.text, "name")
        case Verdict():
            return _text("strong", piece.text, piece.tone)
        case Pips():
            return " ".join(_dice(piece))
        case Break():
            return "<br>"
    return _text("span", piece)


def _words(line: LogLine, language: Language) -> list[str]:
    return [*map(_piece, line.pieces), *(f" {_text('small', language.say(mark), 'tag')}" for mark in marks(line))]


def _moment(line: LogLine, language: Language) -> str:
    rolled = any(isinstance(piece, Pips) for piece in line.pieces)
    tones = sorted({piece.tone for piece in line.pieces if isinstance(piece, Verdict)})
    look = " ".join(["moment", "roll", *(f"went-{tone}" for tone in tones)]) if rolled else "moment"
    return _box("p", _words(line, language), look) + "\n"


def _passage(passage: Passage, language: Language) -> str:
    manner, line, by = passage
    if manner == "prose":
        byline = [_text("p", language.say(BYLINE.fill(name=by)), "label")] if by else []
        paragraphs = (_box("p", [_text("bdi", row)]) for row in line.pieces if isinstance(row, str))
        return _box("div", [*byline, *paragraphs], "prose") + "\n"
    return _box("p", _words(line, language), "brief") + "\n" if manner == "brief" else _moment(line, language)


def _markup(node: str | Markup) -> str:
    if isinstance(node, str):
        return _text("span", node)
    if node.tag in ("br", "hr"):
        return f"<{node.tag}>"
    start = f' start="{node.start}"' if node.tag == "ol" else ""
    return f"<{node.tag}{start}>{''.join(map(_markup, node.children))}</{node.tag}>"


def _handout(handout: HandoutView, picture: Picture | None, language: Language) -> str:
    title = language.say(handout.title)
    parts = [_text("h4", title, "title"), *map(_markup, handout.markup)]
    if picture:
        alt = escape(language.say(_("Picture: {title}", title=title)))
        parts.insert(1, f'<img alt="{alt}" src="data:{picture.kind};base64,{b64encode(picture.data).decode()}">')
    return _box("article", parts, "card handout") + "\n"


def _skill(skill: Branch, language: Language) -> str:
    level = _text("b", skill.level, "level" + " weak" * (skill.level < 0))
    said = language.say(trying(skill.origin, _("from trying to {action}"), NOTHING))
    origin = _text("em", said) if said else ""
    return _box(
        "div", [level, " ", _box("span", [_text("bdi", language.say(skill.name), "name"), " ", origin])], "skill"
    )


def _tree(skills: Iterable[Branch], language: Language) -> Iterator[str]:
    children: dict[str | None, list[Branch]] = {}
    for skill in skills:
        children.setdefault(skill.parent, []).append(skill)
    while children:  # roots first, and then any that they do not reach
        stack = [iter(children.pop(None if None in children else next(iter(children))))]
        yield "<ul>"
        while stack:
            if (next_skill := next(stack[-1], None)) is None:
                stack.pop()
                yield "</ul></li>" if 0 < len(stack) <= _DEEPEST else "" if stack else "</ul>"
            elif grown := children.pop(next_skill.name, None):
                yield f"<li>{_skill(next_skill, language)}{'<ul>' if len(stack) <= _DEEPEST else '</li>'}"
                stack.append(iter(grown))
            else:
                yield _box("li", [_skill(next_skill, language)])


def _sheet(sheet: Drawing, language: Language) -> str:
    say = language.say
    head = [_text("h3", say(sheet.name)), _text("p", say(sheet.facts), "aside")]
    rows = (_box("p", [_text("b", say(label), "label"), " ", _text("bdi", say(items))]) for label, items in sheet.rows)
    return _box("article", [*head, *_tree(sheet.tree, language), *rows], "card")


def story(tale: Tale, language: Language) -> Iterator[str]:
    yield _text("h2", language.say(STORY))
    days = None
    for title, days in tale.chapters():
        if title:
            yield _text("h3", language.say(title), "evening")
        for day, passages in days:
            if day:
                yield _text("h4" if title else "h3", day, "day")
            for passage in passages:
                yield _passage(passage, language)
                if handout := passage.line.handout:
                    yield _handout(handout, tale.picture(handout), language)
    if days is None:
        yield _text("p", language.say(UNTOLD), "aside")


def _cards(title: str, cards: list[str]) -> str:
    return _box("section", [_text("h2", title), _box("div", cards, "cards")]) if cards else ""


def frame(tale: Tale, language: Language) -> tuple[str, str]:
    """What comes before the story, and what comes after."""
    say = language.say
    figures = (
        _box("p", [_text("b", label, "label"), " ", _text("bdi", who, "name"), " ", _text("small", detail)], "card")
        for label, who, detail in (map(say, figure) for figure in tale.figures())
    )
    lessons = [
        _box("article", [_text("p", who, "label"), _text("h3", skill), _moment(line, language)], "card")
        for who, skill, line in tale.lessons
    ]
    header = [_box("div", _dice(Pips((6, 6, 6))), "crest"), _text("h1", tale.title), _text("p", say(tale.subtitle()))]
    casts = (_cards(say(title), [_sheet(sheet, language) for sheet in sheets]) for title, sheets in tale.casts())
    credits = (_text("p", credit) for credit in tale.credits)
    before = f"""<!doctype html>
<html lang="{escape(language.code)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
{_text("title", tale.title)}
<style>
{files(__package__).joinpath("chronicle.css").read_text("utf-8")}</style>
</head>
<body>
{_box("header", header)}
<main>{_box("div", figures, "figures")}<section>"""
    after = f"""</section>{_cards(say(LESSONS), lessons)}{"".join(casts)}</main>
{_box("footer", credits, "aside")}
</body>
</html>
"""
    return before, after
