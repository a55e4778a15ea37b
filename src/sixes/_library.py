"""The library's table."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sixes.dice.sources import SeededDice, SystemDice
from sixes.errors import Refused
from sixes.formats.packs.shelf import open_pack
from sixes.table.grammar import is_blank
from sixes.table.room import SCREEN
from sixes.table.script import Script, known_to
from sixes.table.view import plain_view
from sixes.text.languages import language_named


class Table:
    """A game in memory, played with table lines. `game` is a built-in's id, such as `shoes`, or a pack's path.

    A seed makes it repeatable. `lang`, such as `es`, is for the story, refusals and a view's words.
    """

    def __init__(
        self, game: str | os.PathLike[str] = "shoes", *, seed: int | str | None = None, lang: str = "en"
    ) -> None:
        self._language = language_named(lang)
        with self._wording_refusals():
            opened = open_pack(game)
        self._script = Script(opened.pack, SystemDice() if seed is None else SeededDice(seed), opened.adventure)

    def play(self, lines: str) -> list[str]:
        """Play one line or several, as in a script, and return what everyone at the table hears.

        A line that raises `Refused` changes nothing, and the lines before it stand.
        """
        heard = len(self._script.known(SCREEN).log)
        for line in re.split(r"\r\n?|\n", lines):
            if not is_blank(line):
                with self._wording_refusals():
                    self._script.play(line)
        return [line.text for line in self._script.known(SCREEN).log[heard:].lines(self._language)]

    def view(self, character: str | None = None) -> dict[str, Any]:
        """What the GM may know, or else that character's player."""
        with self._wording_refusals():
            return plain_view(known_to(character, self._script.known), self._language)

    @contextmanager
    def _wording_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            refusal.args = (self._language.say(refusal.message),)
            raise
