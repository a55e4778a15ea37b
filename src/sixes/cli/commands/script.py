"""`sixes play FILE`."""

import json
from pathlib import Path

from sixes import limits
from sixes.cli.terminal import drawing
from sixes.dice.sources import Dice
from sixes.errors import Refused
from sixes.formats.pack_reading import open_pack
from sixes.formats.text import decode, read_file
from sixes.table import script
from sixes.table.grammar import is_blank
from sixes.table.table import Table
from sixes.text.names import tidy


def _print_story(table: Table, seat: str) -> None:
    console = drawing.new_console()
    for entry in table.log.of(seat)[1:]:
        text = drawing.story(entry, console)
        if console.is_terminal:
            console.print(text, soft_wrap=False)
        else:
            print(text.plain)


def run_script(file: str, as_json: bool, seen_by: str | None, game: str, dice: Dice) -> None:
    written = decode(read_file(file, limits.TABLE_FILE)).split("\n")
    lines = [(number, text) for number, text in enumerate(written, 1) if not is_blank(text)]
    table = script.new_table(open_pack(game))
    for number, text in lines:
        try:
            word, _, game = tidy(text).partition(" ")
            if number == lines[0][0] and word.lower() == "game":
                table = script.new_table(open_pack(game.strip('"“”'), Path(file).parent))
            else:
                script.play(table, text, dice)
        except Refused as refusal:
            if not (as_json or seen_by):
                _print_story(table, script.seat_of(table, None))
            raise Refused(f"line {number}: {refusal}") from None
    seat = script.seat_of(table, seen_by and tidy(seen_by))
    if as_json:
        print(json.dumps(script.plain_view(table, seat), indent=2))
    else:
        _print_story(table, seat)
