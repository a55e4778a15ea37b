"""The English of each built-in pack's catalogue and of the sheets', found by setting a table for each pack."""

import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog
from msgspec import Struct
from msgspec.structs import astuple

from sixes.engine.files.sheets.spellings import CATALOGUE
from sixes.engine.world import GM
from sixes.formats.packs.shelf import shelf
from sixes.formats.sheets.labels import ORIGIN, OTHER_LABELS, Labels
from sixes.games.registry import GAMES
from sixes.table.commit import opening
from sixes.table.table import Table
from sixes.text.messages import Term
from sixes.text.terms import InCatalogue

BLANK = re.compile(r"\[[^\[\]]+\]")
_MARKDOWN = (
    "Markdown: keep its paragraphs, headings, lists and emphasis. Keep every character's name in English, as the table"
    " shows it. Name buttons as sixes.po does, and handouts, tables, skills and stats as this pack and its game's do."
)
_ADVICE = {
    "stat": "In lower case. It stands before a score, and after the words for high, low and highest.",
    "class": "It is shown for a character of any gender.",
    "special": "In lower case, with no comma, so that it can be listed on a sheet.",
    "gear": "It may follow a count. Keep it plural if it is, and in lower case.",
    "note": "On a ready-made character's sheet, for a player of any gender.",
    "credit": "Keep names, titles of others' works and licences as they are.",
    "first skill": "Letters, spaces and apostrophes only. Sheets are also read with the spellings in sheets.po.",
    "wound on a body part": "A status. {part} is a row of a table of body parts, in lower case, of either gender.",
    "note on a stranger": "{looks} is a row of Description, and {manner} one of Personality, in lower case.",
    "row of Description": "It describes someone of any gender.",
    "row of Personality": "It describes someone of any gender.",
    **dict.fromkeys(("scene's text", "handout's text", "private notes", "tips"), _MARKDOWN),
}
_FOR_BLANKS = "Keep one pair of square brackets, for a player's own words, and translate the example inside it."
_FOR_SHEETS = (
    "Every spelling that a pasted sheet may have, with | between them. Sixes writes the first. Accents are optional."
)
_SPELLED_FREELY = ("first skill", "stat", "class")


def _terms(value: object) -> Iterator[Term]:
    """In reading order."""
    if isinstance(value, Term):
        yield from [value] if isinstance(value.words, InCatalogue) else _terms(value.words.slots.get("parts"))
    elif isinstance(value, (tuple, list, dict, Struct)):
        for each in (
            astuple(value) if isinstance(value, Struct) else value.items() if isinstance(value, dict) else value
        ):
            yield from _terms(each)


def _all_terms() -> Iterator[Term]:
    for playable in shelf().values():
        table = Table("catalogue", opening(playable.pack, playable.pack.name, playable.adventure))
        yield from _terms([table.known(GM).world, GAMES[playable.pack.engine].packs.terms])
    yield from _terms([Labels().keywords, ORIGIN, OTHER_LABELS])


def pack_templates() -> dict[str, Catalog]:
    found: dict[str, Catalog] = {name: Catalog() for name in (*shelf(), CATALOGUE)}
    for term in _all_terms():
        name, role = term.words.slots["name"], term.words.context
        if name == CATALOGUE or role in _SPELLED_FREELY:
            found[CATALOGUE].add(term.english, context=role, auto_comments=[_FOR_SHEETS])
        if name != CATALOGUE:
            advice = [_ADVICE.get(role), _FOR_BLANKS if role == "special" and BLANK.search(term) else None]
            found[name].add(term.english, context=role, auto_comments=[*filter(None, advice)])
    return found
