"""`sixes play FILE`."""

import json
import re
import sys
from pathlib import Path

from sixes.cli import drawing
from sixes.dice.sources import Dice
from sixes.errors import Refused
from sixes.formats.built_in import built_in_pack
from sixes.table import script
from sixes.table.grammar import is_blank
from sixes.table.table import Table
from sixes.words import tidy


def _read(file: str) -> str:
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise Refused(f"{tidy(file)} cannot be read: {error.strerror}.") from error
    return data.decode("utf-8-sig", errors="replace")


def _print_story(table: Table, seat: str) -> None:
    console = drawing.new_console()
    for line in table.log.lines(seat, 1):
        text = drawing.story(line, console)
        if console.is_terminal:
            console.print(text, soft_wrap=False)
        else:
            print(text.plain)


def run_script(file: str, as_json: bool, seen_by: str | None, game: str, dice: Dice) -> None:
    lines = [(number, text) for number, text in enumerate(re.split(r"\r\n?|\n", _read(file)), 1) if not is_blank(text)]
    table = script.new_table(built_in_pack(tidy(game)))
    for number, text in lines:
        try:
            word, _, game = tidy(text).partition(" ")
            if number == lines[0][0] and word.lower() == "game":
                table = script.new_table(built_in_pack(game))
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
