"""A sheet as plain text, Markdown, BBCode or JSON, each of which reads back as the same character."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sixes.formats.sheets import stored
from sixes.formats.sheets.fields import MINIMALD6, SHOES
from sixes.formats.sheets.grouping import grows_from
from sixes.formats.sheets.labels import kind_of
from sixes.formats.sheets.parsed_sheet import AnySheet
from sixes.formats.sheets.pieces import FIRST
from sixes.games.minimald6.sheet import Sheet as D6Sheet
from sixes.games.shoes.sheet import Sheet as ShoesSheet
from sixes.games.shoes.sheet import Skill
from sixes.text.names import unknown

STYLES = {"text": "txt", "markdown": "md", "bbcode": "bbcode", "json": "json"}

_WORDS = re.compile(r"[^\W\d_]{2}[^\W\d_]*+(?:[ '’-][^\W\d_]++)*+")
_SENTENCE = re.compile(r"[^\W\d_]{2}(?:[^\W_]|[ '’,.!?()-])*+")
_RESERVED = re.compile(
    r"\b(?:xp|x p|exp|experience|level|lvl?|rank|niveau|skills?|rolls|rolled|none|nothing|empty|yet)\b", re.I
)
_SPECIAL = {"markdown": re.compile(r'([\\"`*_\[\]<>&~|$@#:])'), "text": re.compile(r'([\\"])')}


class _Part(NamedTuple):
    label: str
    value: str = ""
    items: tuple[tuple[int, str], ...] = ()  # each with its depth


def _quote(text: str, style: str) -> str:
    text = _SPECIAL.get(style, _SPECIAL["text"]).sub(r"\\\1", text)
    # No escape works on every forum, but a zero-width space breaks a tag on all of them, and reading drops it.
    return '"' + (text.replace("[", "[\u200b") if style == "bbcode" else text) + '"'


def _word(text: str, style: str, plain: re.Pattern[str] = _WORDS) -> str:
    """In quotation marks, if it could be taken for anything else."""
    risky = kind_of(text) or _RESERVED.search(text) or (FIRST.search(text) and not FIRST.fullmatch(text))
    return text if plain.fullmatch(text) and not risky else _quote(text, style)


def _list(label: str, items: tuple[str, ...], style: str) -> _Part:
    return _Part(label, items=tuple((0, _word(item, style, _SENTENCE)) for item in items))


def _asides(parent: str | None, origin: str, style: str) -> str:
    grew = f" (from {_quote(parent, style)})" if parent else ""
    return grew + (f" (earned by {_quote(origin, style)})" if origin else "")


def _tree(sheet: ShoesSheet, style: str) -> Iterator[tuple[int, str]]:
    skills = sheet.skills_by_name()
    children: dict[str | None, list[Skill]] = {}
    for skill in sheet.skills:
        parent = skills.get(skill.parent or "")
        children.setdefault(parent.name if parent and grows_from(skill.level, parent.level) else None, []).append(skill)
    stack = [(0, skill) for skill in reversed(children.pop(None, []))]
    # An indent shows the parent, unless a correction has left the levels out of order.
    while stack:
        depth, skill = stack.pop()
        orphan = " (no parent)" if not skill.parent and skill.level not in (1, -2) else ""
        asides = orphan + _asides(None if depth else skill.parent, skill.origin, style)
        yield depth, f"{_word(skill.name, style)} {skill.level}{asides}"
        stack += [(depth + 1, child) for child in reversed(children.get(skill.name, []))]


def _shoes_parts(sheet: ShoesSheet, style: str) -> Iterator[_Part]:
    yield _Part("XP", str(sheet.xp))
    yield _Part("Skills", items=tuple(_tree(sheet, style)))
    if all(skill.level != 1 for skill in sheet.skills):
        yield _Part("Starting skill", "none")
    yield _Part("Statuses", items=tuple((0, f"{s.modifier:+} {_word(s.name, style)}") for s in sheet.statuses))
    for earned in sheet.earned:
        what = f"a {'skill' if earned.level > 0 else 'weakness'} of level {earned.level}"
        yield _Part("To name", what + _asides(earned.parent, earned.action, style))
    if sheet.bought_slots:
        yield _Part("Bought slots", "level " + ", ".join(map(str, sheet.bought_slots)))


def _d6_parts(sheet: D6Sheet, style: str) -> Iterator[_Part]:
    yield _Part("Class", _word(sheet.calling, style) if sheet.calling else "")
    yield _Part("Tribe", _word(sheet.tribe, style) if sheet.tribe else "")
    yield _Part("Level", str(sheet.level))
    yield _Part("Health", f"{sheet.health} of {sheet.max_health}")
    yield _Part("Stats", items=tuple((0, f"{_word(stat, style)} {score}") for stat, score in sheet.stats.items()))
    yield _list("Specials", sheet.specials, style)
    yield _Part("Picks", str(sheet.picks or ""))


def _parts(sheet: AnySheet, style: str) -> Iterator[_Part]:
    yield _Part("Name", _word(sheet.name, style) if sheet.name else "")
    yield _Part("Game", MINIMALD6 if isinstance(sheet, D6Sheet) else SHOES)
    yield _Part("NPC", "yes" if sheet.npc else "")
    yield from _d6_parts(sheet, style) if isinstance(sheet, D6Sheet) else _shoes_parts(sheet, style)
    yield _list("Gear", sheet.gear, style)
    yield _list("Notes", sheet.notes, style)


def _bbcode_list(items: tuple[tuple[int, str], ...]) -> Iterator[str]:
    open_lists = 0
    for depth, item in items:
        yield from ["[list]"] * (depth + 1 - open_lists) + ["[/list]"] * (open_lists - depth - 1)
        yield f"[*]{item}"
        open_lists = depth + 1
    yield from ["[/list]"] * open_lists


def _lines(part: _Part, style: str) -> Iterator[str]:
    label = {"text": "{}:", "markdown": "**{}:**", "bbcode": "[b]{}:[/b]"}[style].format(part.label)
    yield f"{label} {part.value}".rstrip()
    if style == "bbcode":
        yield from _bbcode_list(part.items)
    else:
        yield from (f"{'  ' * depth}- {item}" for depth, item in part.items)


def write_sheet(sheet: AnySheet, style: str) -> str:
    """`style` is one of `STYLES`."""
    if style not in STYLES:
        raise unknown(style, STYLES, "style of sheet")
    if style == "json":
        return stored.write(sheet)
    parts = ("\n".join(_lines(part, style)) for part in _parts(sheet, style) if part.value or part.items)
    return ("\n\n" if style == "markdown" else "\n").join(parts) + "\n"
