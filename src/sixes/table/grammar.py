"""The shape of every table line: `[CHARACTER:] verb ... [faces]`."""

import re
from typing import Any

from msgspec import Struct

from sixes import limits
from sixes.dice.sources import Faces
from sixes.engine.game import Verb
from sixes.engine.line import Line, begun, find
from sixes.errors import NotUnderstood, Refused
from sixes.table.own_dice import split_faces
from sixes.table.table import Table
from sixes.text.names import fold, nearest, tidy, within_line
from sixes.words import quoted

_COLON = re.compile("[:：]")


class Parsed(Struct, frozen=True):
    speaker: str | None
    verb: Verb[Any]
    rest: Line
    faces: Faces | None


def is_blank(text: str) -> bool:
    return tidy(text)[:1] in ("", "#")


def _speaker(table: Table, text: str, known: dict[str, Verb[Any]]) -> tuple[str | None, str]:
    colons = [colon.start() for colon in _COLON.finditer(text, 0, 2 * limits.NAME)]
    if not colons:
        return None, text
    characters = {hero.name: hero.id for hero in table.world.characters.values()}
    whole = {fold(name): who for name, who in characters.items()}
    for at in reversed(colons):
        if who := whole.get(fold(text[:at])):
            return who, text[at + 1 :].strip()
    for at in reversed(colons):  # a shortened name may hold a colon too, or start like a verb
        rest = text[at + 1 :].strip()
        if rest.split(" ", 1)[0].lower() in known and len(names := begun(text[:at], characters)) == 1:
            return characters[names[0]], rest
    if text.split(" ", 1)[0].lower() in known:
        return None, text
    return find(text[: colons[0]].strip(), characters, "character"), text[colons[0] + 1 :].strip()


def _not_a_verb(table: Table, text: str, known: dict[str, Verb[Any]]) -> Refused:
    word = text.split(" ", 1)[0]
    if word.lower() == "game":
        return Refused("The game is chosen when a table is made, so “game” can only be a script's first line.")
    for name in table.world.by_name():
        if fold(text).startswith(f"{fold(name)} "):
            return NotUnderstood(f"Put a colon after the name, as in “{name}: roll”.")
    if match := nearest(word, known):
        return NotUnderstood(f"{quoted(word)} is not a command; did you mean {quoted(match)}?")
    return NotUnderstood(f"{quoted(word)} is not a command; to chat, start the line with “say”.")


def parse(table: Table, text: str) -> Parsed:
    text = tidy(within_line(text))
    if text[:1] in ("", "#"):
        raise NotUnderstood("That line is blank or a comment, so there is nothing to do.")
    known = table.verbs
    speaker, text = _speaker(table, text, known)
    if not text:
        raise NotUnderstood("Something must follow the name and its colon.")
    word, _, rest = text.partition(" ")
    verb = known.get(word.lower())
    faces = None
    if "[" in text and not (verb and verb.all_text):
        text, faces = split_faces(text)
        word, _, rest = text.partition(" ")
        verb = known.get(word.lower())
    if not verb:
        raise _not_a_verb(table, text, known)
    return Parsed(speaker, verb, Line(rest, verb.usage), faces)
