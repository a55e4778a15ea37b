"""Finding English in what a door says in the pseudo-language."""

import re

import msgspec

from tests.support.games import Game


def _texts(value):
    if isinstance(value, str):
        yield from re.split(r"\s*\[.*?\]\s*", value)  # round any blank
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def english_in(said, game=None):
    """Words in plain letters, apart from the whole texts of that game's pack and options. Players should type Greek."""
    said = " ".join(said.split())
    if game:
        world = Game(pack=game).known().world
        given = {*_texts(msgspec.to_builtins([world.pack, [rule.values for rule in world.rules]], enc_hook=str))}
        for text in sorted(filter(None, given), key=len, reverse=True):
            said = re.sub(rf"(?<!\w){re.escape(text)}(?!\w)", "", said, flags=re.IGNORECASE)
    return set(re.findall(r"[A-Za-z]{3,}", said))
