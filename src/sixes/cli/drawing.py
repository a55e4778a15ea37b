"""The story, sheets and scenes as Rich text. It is built from pieces, so nobody's words are read as markup."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from sixes.formats.sheet_drawing import draw_sheet
from sixes.games.protocol import Json
from sixes.games.story import Break, Name, Piece, Pips, Verdict
from sixes.words import counted, printable

_TONES = {"good": "bold green", "bad": "bold red", "mixed": "bold yellow"}
_FACES = "⚀⚁⚂⚃⚄⚅"


def new_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def _dice(pips: Pips) -> Iterator[Text]:
    for at, face in enumerate(pips.faces):
        shown = f"{_FACES[face - 1]} {face}" if pips.sides == len(_FACES) else str(face)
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


def story(line: Json, console: Console) -> Text:
    """A line of the log. Down a pipe, it is the line's plain text."""
    pictures = console.is_terminal and console.encoding.startswith("utf")
    text = Text.assemble(*(_piece(piece, pictures) for piece in line["pieces"]))
    if line.get("own_dice"):
        text.append(" (own dice)", "dim")
    if line.get("undone"):
        text.stylize("dim strike")
        return Text.assemble(("(undone) ", "dim"), text)
    return text


def sheet(character: Json) -> Text:
    text = Text(draw_sheet(character))
    text.stylize("bold cyan", 0, len(text.plain.partition("\n")[0]))
    return text


def _duelist(duelist: Json, names: dict[str, str]) -> Iterator[str]:
    if duelist["target"]:
        yield f"aims at {names[duelist['target']]}"
    if duelist["hits"]:
        yield f"hit {counted(duelist['hits'], 'time')}"
    yield from (state for state in ("shaken", "out") if duelist[state])


def _player(player: Json, _: dict[str, str]) -> Iterator[str]:
    yield f"{player['money']} money"
    if player["state"] != "waiting":
        yield player["state"]
    if player["hand"]:
        yield f"holds {Pips(player['hand']).text}"


def _fighter(fighter: Json, _: dict[str, str]) -> Iterator[str]:
    if fighter["bullets"] is not None:
        yield counted(fighter["bullets"], "bullet")
    else:
        yield "loaded" if fighter["loaded"] else "empty"
    yield from (label for state, label in (("cover", "in cover"), ("out", "out")) if fighter[state])


_SCENES = {
    "duel": ("Duel, {step}", "duelists", _duelist),
    "poker": ("Poker, turn {turn}", "players", _player),
    "gunfight": ("Gunfight, round {round}", "fighters", _fighter),
}


def scene(view: Json) -> str:
    """How the scene stands, in a line; nothing, if none is running."""
    now = view.get("scene")
    if not now or now["over"]:
        return ""
    title, cast, facts = _SCENES[now["kind"]]
    names = {member["id"]: member["name"] for member in now[cast]}
    states = ((member["name"], ", ".join(facts(member, names))) for member in now[cast])
    return f"{title.format_map(now)}: " + " · ".join(f"{name} ({state})" if state else name for name, state in states)
