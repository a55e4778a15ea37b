"""The terminal's own words, which look things up and change nothing."""

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from sixes.cli.terminal import drawing
from sixes.engine.line import find
from sixes.engine.world import GM
from sixes.table.table import Table
from sixes.text.names import tidy

COMMANDS = {
    "help": "List what can be typed; or help VERB.",
    "sheet": "Show every sheet; or sheet NAME.",
    "log": "Show the story so far.",
    "quit": "Leave. Everything is saved already.",
}
SHARED_COMMANDS = COMMANDS | {"private": "Go behind the screen as the GM; or private NAME."}


def _grid(rows: dict[str, str]) -> Grid:
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(style="cyan", max_width=44, overflow="fold")
    for left, right in rows.items():
        grid.add_row(Text(left), Text(right))
    return grid


def help_on(table: Table, seat: str | None, word: str) -> RenderableType:
    known, commands = table.verbs, COMMANDS if seat else SHARED_COMMANDS
    if word:
        rows = {name: (verb.usage, verb.about) for name, verb in known.items()}
        usage, about = find(word, rows | {name: (name, about) for name, about in commands.items()}, "command")
        options = {f"{rule.name} ({table.world.options[rule.name]})": rule.about for rule in table.world.rules}
        return _grid({usage: about} | (options if "OPTION" in usage else {}))
    players = "Players, after a character's name and a colon" if seat in (None, GM) else "Your moves"
    parts: dict[str, RenderableType] = {players: Text(", ".join(word for word, verb in known.items() if not verb.gm))}
    if seat in (None, GM):
        parts["The GM, with no name"] = Text(", ".join(word for word, verb in known.items() if verb.gm))
    parts["To make a character"] = _grid({verb.usage: verb.about for verb in known.values() if verb.seats})
    parts["Here"] = _grid(commands | {"Tab, ↑": "Complete a verb, name or skill; bring back a line."})
    return Group(*(each for title, part in parts.items() for each in (Text(title, "bold"), part)))


def sheets(table: Table, name: str) -> RenderableType:
    world = table.world
    heroes = [find(tidy(name), world.by_name(), "character")] if name else world.characters.values()
    drawn = [drawing.sheet(table.game.sheet(world, hero).build()) for hero in heroes]
    return Text("\n\n").join(drawn) or Text("Nobody has joined yet.")
