"""Taking values out of a pack's document, and noting each mistake with its line."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from sixes import limits
from sixes.engine.verbs.random_tables import split_list
from sixes.errors import Refused
from sixes.formats.pack_toml import Place
from sixes.text.names import fold, nearest, tidy, whole_number
from sixes.words import listed, quoted

MOST_MISTAKES = 50
STRAIGHT = str.maketrans("‘’“”„", '\'\'"""')


class Mistakes(Refused):
    """Reads as the first mistake, and holds them all."""

    def __init__(self, found: Iterable[tuple[int, str]]) -> None:
        self.mistakes = [f"Line {line}: {problem}" for line, problem in sorted(found, key=lambda each: each[0])]
        more = len(self.mistakes) - 1
        super().__init__(self.mistakes[0] + (f" (And {more} more; “sixes pack” lists them.)" if more else ""))


def key_form(key: str) -> str:
    return re.sub(r"[ _]", "-", fold(key))


def suggestion(text: str, known: Iterable[str]) -> str:
    names = list(known)
    if match := nearest(text, names):
        return f"did you mean {quoted(match)}?"
    return f"use {listed(names, 'or', most=20)}." if names else "take it out."


class Part:
    """One value. After a mistake it gives something harmless, so that reading goes on and finds the others."""

    def __init__(self, value: Any, place: Place, lines: dict[Place, int], found: list[tuple[int, str]]) -> None:
        self.value, self.place, self._lines, self.found = value, place, lines, found

    @property
    def given(self) -> bool:
        return self.value is not None

    @property
    def label(self) -> str:
        return quoted(tidy(next((step for step in reversed(self.place) if isinstance(step, str)), "pack")))

    def wrong(self, problem: str) -> None:
        places = (self.place[:end] for end in range(len(self.place), 0, -1))
        self.found.append((next((self._lines[place] for place in places if place in self._lines), 1), problem))
        if len(self.found) >= MOST_MISTAKES:
            raise Mistakes(self.found)

    @contextmanager
    def checking(self) -> Iterator[None]:
        """The game's own refusals count as mistakes here."""
        try:
            yield
        except Mistakes:
            raise
        except Refused as refusal:
            self.wrong(str(refusal))

    def _child(self, value: Any, *steps: str | int) -> "Part":
        return Part(value, (*self.place, *steps), self._lines, self.found)

    def pairs(self) -> list[tuple["Part", "Part"]]:
        """The keys of a section, each with its value."""
        if isinstance(self.value, dict):
            return [(self._child(key, key), self._child(value, key)) for key, value in self.value.items()]
        if self.given:
            self.wrong(f"{self.label} must be a section: a heading in square brackets, with key = value lines below.")
        return []

    def fields(self, *known: str, top: Iterable[str] = ()) -> dict[str, "Part"]:
        names, fields = {key_form(name): name for name in known}, {name: self._child(None, name) for name in known}
        for key, part in self.pairs():
            name = names.get(key_form(key.value))
            if name and fields[name].given:
                key.wrong(f"{key.label} is given twice; keep one.")
            elif name:
                fields[name] = part
            elif key.value in top:
                key.wrong(f"{key.label} is under a heading, where it has no meaning; move it above the first heading.")
            else:
                key.wrong(f"There is no key called {key.label} here; {suggestion(key.value, known)}")
        return fields

    def text(self, default: str | None = None, most: int = limits.LINE) -> str:
        """Required, unless it has a default."""
        if self.given and (isinstance(self.value, bool) or not isinstance(self.value, str | int)):
            self.wrong(f"{self.label} must be one piece of text, in quotes.")
            return default or ""
        if isinstance(self.value, int) and abs(self.value) > limits.NUMBER:
            self.wrong(f"A number can be at most {limits.NUMBER:,}, above or below zero.")
            return default or ""
        text = tidy(str(self.value)) if self.given else ""
        if len(text) > most:
            self.wrong(f"{quoted(text)} has {len(text):,} characters; shorten it to {most:,}.")
        if fold(text := text[:most]):
            return text
        if default is None:
            self.wrong(f"{self.label} has an empty entry; fill it in." if self.given else f"Add the key {self.label}.")
        return default or ""

    def name(self, default: str | None = None) -> str:
        return self.text(default, limits.NAME).translate(STRAIGHT)

    def number(self, default: int, least: int, most: int) -> int:
        if text := self.text(""):
            with self.checking():
                number = whole_number(text)
                if number is None or not least <= number <= most:
                    raise Refused(f"{self.label} must be a whole number from {least} to {most}, not {quoted(text)}.")
                return number
        return default

    def items(self, most: int = limits.LIST, split: Callable[[str], list[str]] = split_list) -> list["Part"]:
        """A list, or text with an item on each line or between commas."""
        items = []
        if isinstance(self.value, list):
            items = [self._child(value, at) for at, value in enumerate(self.value[: most + 1])]
        elif isinstance(self.value, str):
            with self.checking():
                items = [self._child(value) for value in split(self.value)[: most + 1]]
        elif self.given:
            self.wrong(f'{self.label} must be a list, as in ["one", "two"].')
        if len(items) > most:
            self.wrong(f"{self.label} can have at most {most:,} entries; take some out.")
        return items[:most]

    def names(self, most: int = limits.LIST) -> dict[str, "Part"]:
        return unique((item.name(), item) for item in self.items(most))

    def entries(self, most: int, main: str, *others: str, top: Iterable[str]) -> dict[str, dict[str, "Part"]]:
        """Named things, written as `Name = main`, as `[things.Name]`, or as `[[things]]` with a name key."""
        named = []
        if isinstance(self.value, list):
            for item in self.items(most):
                if isinstance(item.value, dict):
                    fields = item.fields("name", main, *others, top=top)
                    named.append((fields["name"].name(), fields["name"], fields))
                else:
                    item.wrong(f"Each entry of {self.label} needs a name and {main}; write Name = ... under a heading.")
        else:
            for key, part in self.pairs()[: most + 1]:
                if key.value in top:
                    key.wrong(f"{key.label} is under the heading {self.label}; move it above the first heading.")
                elif isinstance(part.value, dict):
                    named.append((key.name(), key, part.fields(main, *others, top=top)))
                else:
                    named.append((key.name(), key, {name: part._child(None, name) for name in others} | {main: part}))
            if len(named) > most:
                self.wrong(f"{self.label} can have at most {most:,} entries; take some out.")
        kept = unique((name, part) for name, part, _ in named)
        return {name: fields | {"name": part} for name, part, fields in named if kept.get(name) is part}


def unique(named: Iterable[tuple[str, Part]]) -> dict[str, Part]:
    kept, seen = {}, set()
    for name, part in named:
        if fold(name) in seen:
            part.wrong(f"{quoted(name)} is there twice; rename or remove one.")
        elif name:
            seen.add(fold(name))
            kept[name] = part
    return kept
