"""`sixes play FILE`."""

import json
from pathlib import Path

from sixes import limits
from sixes.cli.language import spoken
from sixes.cli.terminal import drawing
from sixes.dice.sources import Dice
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.formats.packs.shelf import open_pack
from sixes.formats.text import decode, read_file
from sixes.table.grammar import is_blank
from sixes.table.known import Known
from sixes.table.script import Script, known_to
from sixes.table.view import plain_view
from sixes.text.messages import verbatim
from sixes.text.names import tidy


def _print_story(known: Known) -> None:
    console = drawing.new_console()
    for line in known.log[1:].lines(spoken()):
        text = drawing.story(line, console, spoken())
        if console.is_terminal:
            console.print(text, soft_wrap=False)
        else:
            print(text.plain)


def _start(game: str, beside: Path, dice: Dice) -> Script:
    opened = open_pack(game, beside)
    return Script(opened.pack, dice, opened.adventure)


def run_script(file: str, as_json: bool, seen_by: str | None, game: str, dice: Dice) -> None:
    written = decode(read_file(file, limits.SCRIPT)).split("\n")
    lines = [(number, text) for number, text in enumerate(written, 1) if not is_blank(text)]
    script = _start(game, Path(), dice)
    for number, text in lines:
        try:
            word, _space, named = tidy(text).partition(" ")
            if number == lines[0][0] and word.lower() == "game":
                script = _start(named.strip('"“”'), Path(file).parent, dice)
            else:
                script.play(text)
        except Refused as refusal:
            if not (as_json or seen_by):
                _print_story(script.known(GM))
            raise Refused(verbatim(f"line {number}: ", refusal.message)) from None  # programs read how it starts
    known = known_to(seen_by and tidy(seen_by), script.known)
    if as_json:
        print(json.dumps(plain_view(known, spoken()), indent=2))
    else:
        _print_story(known)
