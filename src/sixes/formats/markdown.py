"""Users' text and narration as Markdown, in which whatever was typed shows as it was typed."""

import re

from sixes.engine.story import Break, Name, Piece, Pips, Verdict
from sixes.text.names import printable

# Markup, and what would make a link, a mention or an emoji out of bare words.
_INLINE = re.compile(r"[\\`*_\[\]<>#~|&$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_SPACES = re.compile(r"[^\S\xa0\u202f]+")  # no-break spaces are there on purpose
_BLOCK = re.compile(r"^(?:[-+=]|(\d+)([.)]))")


def _inline(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", _SPACES.sub(" ", printable(text)))


def _row(marked: str) -> str:
    """Some characters are markup only at the start of a line."""
    return _BLOCK.sub(lambda start: f"{start[1] or ''}\\{start[2] or start[0]}", marked.strip())


def escape(text: str) -> str:
    """One line, which may go anywhere but in code."""
    return _row(_inline(text))


def bold(text: str) -> str:
    inner = _inline(text).strip()
    return f"**{inner}**" if inner else ""


def code_block(text: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}\n{text}\n{fence}"


def _piece(piece: Piece) -> str:
    match piece:
        case Name() | Verdict():
            return bold(piece.text)
        case Pips():
            return f"`{piece.text}`"
        case Break():
            return "\n"
    return "\n".join(map(_inline, piece.split("\n")))


def story_rows(pieces: list[Piece]) -> list[str]:
    """A line of the log. The caller joins its rows with the line break of its own dialect."""
    return [row for row in map(_row, "".join(map(_piece, pieces)).split("\n")) if row]
