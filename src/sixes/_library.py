"""The library's table."""

import os
import re
from typing import Any

from sixes.dice.sources import SeededDice, SystemDice
from sixes.formats.pack_reading import open_pack
from sixes.table import script
from sixes.table.grammar import is_blank
from sixes.table.room import SCREEN


class Table:
    """A game in memory, played with table lines. `game` is `shoes`, `d6ringer` or a pack's path.

    A seed makes it repeatable.
    """

    def __init__(self, game: str | os.PathLike[str] = "shoes", *, seed: int | str | None = None) -> None:
        self._table = script.new_table(open_pack(game))
        self._dice = SystemDice() if seed is None else SeededDice(seed)

    def play(self, lines: str) -> list[str]:
        """Play one line or several, as in a script, and return what everyone at the table hears.

        A line that raises `Refused` changes nothing, and the lines before it stand.
        """
        heard = len(self._table.log.of(SCREEN))
        for line in re.split(r"\r\n?|\n", lines):
            if not is_blank(line):
                script.play(self._table, line, self._dice)
        return [line["text"] for line in self._table.log.lines(SCREEN, heard)]

    def view(self, character: str | None = None) -> dict[str, Any]:
        """What the GM may know, or else that character's player."""
        return script.plain_view(self._table, script.seat_of(self._table, character))
