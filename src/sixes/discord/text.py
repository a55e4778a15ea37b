"""Fitting words into Discord's messages and labels."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from sixes.engine.game import Awaited
from sixes.engine.story import BREAK, Break, Piece, Pips, in_rows
from sixes.formats.markdown import escape, story_rows
from sixes.table.known import Known
from sixes.table.log import LogLine
from sixes.text.markup import plain_lines
from sixes.text.messages import Language, Message, _, joined
from sixes.text.names import one_line
from sixes.text.phrases import all_of

ACCOUNT = "discord:"  # and then the user's id
MESSAGE = 2000
PAGE = 1600  # leaves room for a heading, who is awaited and a warning
_PIECE = 700  # characters that still fit a page when every one is escaped
_FACES = 80


def size(text: str) -> int:
    """An emoji counts as two, which is the stricter way to count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if size(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def label(text: str, most: int) -> str:
    """For buttons, menus and modals, which show no Markdown."""
    return clip(one_line(text), most)


def brief(text: str, most: int = 300) -> str:
    return clip(escape(text), most)


def _cut(piece: Piece) -> list[Piece]:
    if isinstance(piece, Pips):
        return [piece.part(at, at + _FACES) for at in range(0, len(piece.faces), _FACES)]
    if isinstance(piece, str):
        return [*textwrap.wrap(piece, _PIECE, drop_whitespace=False)] if len(piece) > _PIECE else [piece]
    if isinstance(piece, Break):
        return [piece]
    return [replace(piece, text=part) for part in textwrap.wrap(piece.text, _PIECE)]


def _wrapped(story: Iterable[Piece]) -> Iterator[Piece]:
    """Cut before it is marked up, so that no page ends inside an escape or a bold name."""
    used = 0
    for piece in story:
        for at, part in enumerate(_cut(piece)):
            weight = 2 * len(part if isinstance(part, str) else part.text) + 4
            if at or used + weight > 2 * _PIECE + 100:
                yield BREAK
                used = 0
            used = 0 if isinstance(part, Break) else used + weight
            yield part


def told(line: LogLine, language: Language) -> list[str]:
    """A line of the log, as rows that each fit a page. Nothing that happens later changes them."""
    mark = " " + language.say(_("(own dice)")) if line.own_dice else ""
    return story_rows(list(_wrapped([*line.pieces, mark])))


def retold(line: LogLine, language: Language) -> list[str]:
    """The same as it stands now, for one seat's eyes."""
    rows = [f"~~{row}~~" if line.undone else row for row in told(line, language)]
    return [f"🔒 {row}" for row in rows] if line.secret else rows


def rows_of(markdown: str) -> list[str]:
    """A handout's text or a note, which stays text whatever Discord would make of it."""
    return story_rows(list(_wrapped(in_rows(plain_lines(markdown))))) if markdown else []


def private_words(known: Known, language: Language, since: int = 0) -> list[LogLine]:
    """Whispers and handouts for this seat, since it last did anything."""
    unanswered = known.log[max(since, known.last_move or 0) :].secrets(language)
    return [line for line in unanswered if line.kind == "whisper" or line.handout]


def pages(rows: Iterable[str], room: int = PAGE) -> list[str]:
    found: list[str] = []
    for row in rows:
        if found and size(found[-1]) + 1 + size(row) <= room:
            found[-1] += f"\n{row}"
        else:
            found.append(row)
    return found


def excerpt(rows: list[str], room: int, more: str = "…") -> str:
    first, *rest = pages(rows, room) or [""]
    return clip(first, room) + (f"\n{more}" if rest or size(first) > room else "")


def fixed_pages(text: str) -> list[str]:
    """In a fixed-width font. Discord knows no longer fence, so backticks are kept apart."""
    rows = (row[at : at + _PIECE] for row in text.split("\n") for at in range(0, len(row), _PIECE))
    return [f"```\n{page}\n```" for page in pages(re.sub("`(?=`)", "`\u200b", row) for row in rows)]


def who_and_why(each: Awaited) -> Message:
    return joined([each.who, each.text])


def awaited(known: Known, language: Language, most: int = 300) -> str:
    waiting = all_of(map(who_and_why, known.waiting()))
    # Translators: {whom} is a list of names and what is wanted of each, as in “Ann to pick a target”.
    return brief(language.say(_("Waiting for {whom}.", whom=waiting)), most) if waiting else ""
