"""Rows of a sheet in another language, with their keywords in English. Everything else stays as it was typed."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, partial

from sixes.engine.files.sheets.spellings import Keyword, as_pattern, spellings_of
from sixes.formats.sheets.labels import Labels
from sixes.formats.sheets.markup import Row

_BETWEEN_CLAUSES = re.compile(r"([,;|·•>→] ?|\. | [-–—/] )")
_OWN_WORDS = ("gear", "list", "notes")


class InEnglish:
    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        spelled = ((each, sorted(spellings_of(each.term), key=len, reverse=True)) for each in labels.keywords)
        self._spelled = [(each, "|".join(map(as_pattern, spellings))) for each, spellings in spelled if spellings]
        any_of_them = "|".join(["(?!)", *dict.fromkeys(pattern for _keyword, pattern in self._spelled)])
        self.spelling = re.compile(rf"(?<![^\W\d])(?:{any_of_them})(?![^\W\d])", re.I)

    @cached_property
    def _patterns(self) -> list[tuple[Keyword, re.Pattern[str]]]:
        """Labels come first, since the other keywords are found by the English ones."""
        found = [
            (each, re.compile(f"(?P<before>{each.before})(?P<word>{spelled})(?={each.after})", re.I))
            for each, spelled in self._spelled
        ]
        return sorted(found, key=lambda pair: pair[0].before != "^")

    def _english(self, keyword: Keyword, found: re.Match[str]) -> str:
        word, english = found["word"], str(keyword.term)
        if self._labels.stat.fullmatch(word) or self._labels.first_skill.fullmatch(word):  # the table's own
            return found[0]
        return found["before"] + (english.lower() if word.islower() and " " not in english else english)

    def _clause(self, text: str, section: str) -> tuple[str, str]:
        """With the section that it leaves open. In a list of someone's own words, only a label has a meaning."""
        for keyword, pattern in self._patterns if self.spelling.search(text) else ():
            own = self._kind(text, section)
            if keyword.before == "^" or own not in _OWN_WORDS or (own != "notes" and keyword.term == "none"):
                text = pattern.sub(partial(self._english, keyword), text)
        return text, self._kind(text, section)

    def _kind(self, text: str, otherwise: str) -> str:
        label, colon, _value = text.partition(":")
        return self._labels.kind_of(label.strip()) if colon and self._labels.has_a_meaning(label.strip()) else otherwise

    def line(self, text: str, section: str = "") -> str:
        parts = _BETWEEN_CLAUSES.split(text)
        for at in range(0, len(parts), 2):
            if section == "notes" and (at or ":" not in parts[at]):
                break
            parts[at], section = self._clause(parts[at], section)
        return "".join(parts)

    def rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        section, item = "", None
        for row in rows:
            if item and (not row.text or row.heading or (item.bulleted and not row.bulleted)):
                section, item = "", None
            text = row.text
            if self.spelling.search(text):
                text = self.line(text, section)
                if self.spelling.fullmatch(text) and not (row.bulleted and section):
                    heading = self.line(f"{text}:")[:-1]
                    text = text if self._labels.kind_of(heading) in ("field", "name") else heading
            if kind := self._labels.kind_of(text.rstrip(" :")):
                section, item = kind, None
            elif self._kind(text, section) != section:
                section, item = "", None
            elif text:
                item = row
            yield row._replace(text=text)
