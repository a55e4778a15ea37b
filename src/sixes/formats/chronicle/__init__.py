"""The story of a game, as one seat knows it, to keep or to share."""

from sixes.errors import NotUnderstood
from sixes.formats.chronicle.as_html import as_html
from sixes.formats.chronicle.as_markdown import as_markdown
from sixes.formats.chronicle.snapshot import Chronicle, chronicle
from sixes.formats.chronicle.tale import tell
from sixes.words import listed, quoted

__all__ = ["STYLES", "Chronicle", "chronicle", "write_chronicle"]

_WRITERS = {"html": as_html, "markdown": as_markdown}
STYLES = tuple(_WRITERS)


def write_chronicle(snapshot: Chronicle, style: str) -> str:
    if style not in _WRITERS:
        raise NotUnderstood(f"A chronicle can be {listed(STYLES, 'or')}, but not {quoted(style)}.")
    return _WRITERS[style](tell(snapshot))
