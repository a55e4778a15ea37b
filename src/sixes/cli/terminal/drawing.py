"""The story and sheets as Rich text. It is built from pieces, so nobody's words are read as markup."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from sixes.engine.story import Break, Name, Piece, Pips, Verdict
from sixes.table.log import LogLine
from sixes.text.messages import Language, Message, _
from sixes.text.names import printable

_TONES = {"good": "bold green", "bad": "bold red", "mixed": "bold yellow"}
_FACES = "⚀⚁⚂⚃⚄⚅"


def new_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def said(message: Message, language: Language, style: str = "") -> Text:
    """A slot may hold a `Text`, which keeps its own style."""
    return Text.assemble(*language.pieces(message), style=style)


def _dice(pips: Pips) -> Iterator[Text]:
    for at, (face, marks) in enumerate(pips.each()):
        shown = (f"{_FACES[pips.faces[at] - 1]} " if pips.sides == len(_FACES) else "") + face + marks
        yield Text(f"({shown})", "dim") if at in pips.dim else Text(f" {shown} ", "bold reverse")


def _piece(piece: Piece, pictures: bool) -> Text:
    if isinstance(piece, str):
        return Text(printable(piece))
    if isinstance(piece, Name):
        return Text(printable(piece.text), "bold cyan")
    if isinstance(piece, Verdict):
        return Text(printable(piece.text), _TONES[piece.tone])
    if not pictures:
        return Text(piece.text)
    return Text("\n  ") if isinstance(piece, Break) else Text(" ").join(_dice(piece))


def story(line: LogLine, console: Console, language: Language) -> Text:
    """A line of the log. Down a pipe, it is the line's plain text."""
    pictures = console.is_terminal and console.encoding.startswith("utf")
    text = Text.assemble(*(_piece(piece, pictures) for piece in line.pieces))
    if line.own_dice:
        text.append(" " + language.say(_("(own dice)")), "dim")
    if line.undone:
        text.stylize("dim strike")
        # Translators: it stands before a line of the story that was taken back.
        return Text.assemble((language.say(_("(undone)")) + " ", "dim"), text)
    return text


def sheet(drawn: str) -> Text:
    text = Text(drawn)
    text.stylize("bold cyan", 0, len(text.plain.partition("\n")[0]))
    return text
