"""How a typed sheet's words are spelled in other languages. The catalogue `sheets` has a list for each."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from sixes.text.messages import Term
from sixes.text.names import fold
from sixes.text.terms import from_pack, renderings

CATALOGUE = "sheets"
BETWEEN = "|"


class Keyword(NamedTuple):
    """Another spelling is read as the English only between those two patterns, within one clause of a line."""

    term: str
    before: str = "^"
    after: str = " ?[:：]"


def keyword(english: str, role: str = "label", **place: str) -> Keyword:
    return Keyword(from_pack(CATALOGUE, role, english), **place)


def listing(term: Term) -> Term:
    """The entry that lists its spellings."""
    return from_pack(CATALOGUE, term.words.context, term.english)


def spellings_of(text: str) -> list[str]:
    """None, unless it is a term."""
    lists = (*renderings(text), *renderings(listing(text))) if isinstance(text, Term) else ()
    return [*dict.fromkeys(filter(None, (each.strip() for listed in lists for each in listed.split(BETWEEN))))]


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))


def as_pattern(spelling: str) -> str:
    """With or without its accents, and with either apostrophe."""

    def either(letter: str) -> str:
        if letter in "'’":
            return "['’]"
        return re.escape(letter) if (bare := unaccented(letter)) == letter else f"[{letter}{bare}]"

    return "".join(map(either, " ".join(spelling.split())))


class Glossary:
    """From any language's spelling of these terms to the English."""

    def __init__(self, terms: Iterable[str]) -> None:
        every = list(terms)
        self._english = {unaccented(fold(each)): str(term) for term in every for each in spellings_of(term)}
        for term in every:
            self._english.pop(fold(term), None)

    def english(self, text: str) -> str:
        """Any other text comes back as it is."""
        return self._english.get(unaccented(fold(text)), text)
