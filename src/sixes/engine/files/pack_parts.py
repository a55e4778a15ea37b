"""Taking values out of a pack, and noting each mistake with its place."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from textwrap import dedent
from typing import Any, TypeAlias, TypeVar

from sixes import limits
from sixes.engine.verbs.random_tables import split_list
from sixes.errors import Refused
from sixes.text.messages import Message, _, joined, ngettext, pgettext
from sixes.text.names import fold, tidy, tidy_rows, unknown, whole_number
from sixes.text.phrases import quoted

T = TypeVar("T")
Place: TypeAlias = tuple[str | int, ...]
MOST_MISTAKES = 50
STRAIGHT = str.maketrans("‘’“”„", '\'\'"""')


class Mistakes(Refused):
    """Reads as the first mistake, and holds them all."""

    def __init__(self, found: Iterable[tuple[int, Message]]) -> None:
        first, *more = self.mistakes = [mistake for _line, mistake in sorted(found, key=lambda each: each[0])]
        rest = ngettext(
            "(And {n} more; “sixes pack” lists them.)", "(And {n} more; “sixes pack” lists them.)", len(more)
        )
        super().__init__(joined([first, rest]) if more else first)


def on_line(line: int, problem: Message) -> Message:
    return _("Line {line}: {problem}", line=line, problem=problem)


def key_form(key: str) -> str:
    return re.sub(r"[ _]", "-", fold(key))


class Part:
    """One value. After a mistake it gives something harmless, so that reading goes on and finds the others.

    A mistake is placed by its key, or by its line where the pack was plain text, which has `lines` and no keys.
    """

    def __init__(self, value: Any, place: Place, lines: dict[Place, int], found: list[tuple[int, Message]]) -> None:
        self.value, self.place, self._lines, self.found = value, place, lines, found
        self.remarks: list[Message] = []  # what was guessed or left out, anywhere in the pack

    @property
    def given(self) -> bool:
        return self.value is not None

    @property
    def label(self) -> Message:
        return quoted(tidy(next((step for step in reversed(self.place) if isinstance(step, str)), "pack")))

    def wrong(self, problem: Message) -> None:
        """The slot `key` is filled in here."""
        self._note(problem.fill(key=self.label))

    def _note(self, problem: Message) -> None:
        if self._lines:
            places = (self.place[:end] for end in range(len(self.place), 0, -1))
            line = next((self._lines[place] for place in places if place in self._lines), 1)
            self.found.append((line, on_line(line, problem)))
        else:
            steps = (
                f"[{step + 1}]" if isinstance(step, int) else f".{tidy(step)[: limits.NAME]}" for step in self.place
            )
            self.found.append((0, _("{place}: {problem}", place="".join(steps)[1:], problem=problem)))
        if len(self.found) >= MOST_MISTAKES:
            raise Mistakes(self.found)

    def unknown(self, name: str, known: Iterable[str], what: Message) -> None:
        self._note(unknown(tidy(name), known, what).message)

    def misplaced(self, section: "Part") -> None:
        self.wrong(_("{key} is under the heading {heading}; move it above the first heading.", heading=section.label))

    @contextmanager
    def checking(self) -> Iterator[None]:
        """The game's own refusals count as mistakes here."""
        try:
            yield
        except Mistakes:
            raise
        except Refused as refusal:
            self._note(refusal.message)

    def child(self, value: Any, *steps: str | int) -> "Part":
        child = Part(value, (*self.place, *steps), self._lines, self.found)
        child.remarks = self.remarks
        return child

    def pairs(self) -> list[tuple["Part", "Part"]]:
        """The keys of a section, each with its value."""
        if isinstance(self.value, dict):
            return [(self.child(key, key), self.child(value, key)) for key, value in self.value.items()]
        if self.given:
            self.wrong(_("{key} must be a section: a heading in square brackets, with key = value lines below."))
        return []

    def fields(self, *known: str, top: Iterable[str] = ()) -> dict[str, "Part"]:
        names, fields = {key_form(name): name for name in known}, {name: self.child(None, name) for name in known}
        for key, part in self.pairs():
            name = names.get(key_form(key.value))
            if name and fields[name].given:
                key.wrong(_("{key} is given twice; keep one."))
            elif name:
                fields[name] = part
            elif key.value in top:
                key.wrong(_("{key} is under a heading, where it has no meaning; move it above the first heading."))
            else:
                key.unknown(key.value, known, pgettext("what is sought", "key"))
        return fields

    def text(self, default: str | None = None, most: int = limits.LINE) -> str:
        """Required, unless it has a default."""
        if self.given and (isinstance(self.value, bool) or not isinstance(self.value, str | int)):
            self.wrong(_("{key} must be one piece of text, in quotes."))
            return default or ""
        if isinstance(self.value, int) and abs(self.value) > limits.NUMBER:
            self.wrong(_("A number can be at most {most:,}, above or below zero.", most=limits.NUMBER))
            return default or ""
        text = tidy(str(self.value)) if self.given else ""
        if len(text) > most:
            problem = _("{text} has {n:,} characters; shorten it to {most:,}.")
            self.wrong(problem.fill(text=quoted(text), n=len(text), most=most))
        if fold(text := text[:most]):
            return text
        if default is None:
            self.wrong(_("{key} has an empty entry; fill it in.") if self.given else _("Add the key {key}."))
        return default or ""

    def rows(self, most: int = limits.TEXT) -> str:
        """Text that keeps its line breaks, and may be left out."""
        if not isinstance(self.value, str):
            return self.text("")
        text = tidy_rows(dedent(self.value))
        if len(text) > most:
            self.wrong(_("{key} has {n:,} characters; shorten it to {most:,}.", n=len(text), most=most))
        return text[:most]

    def name(self, default: str | None = None) -> str:
        return self.text(default, limits.NAME).translate(STRAIGHT)

    def number(self, default: int, least: int, most: int) -> int:
        if text := self.text(""):
            with self.checking():
                number = whole_number(text)
                if number is not None and least <= number <= most:
                    return number
                problem = _("{key} must be a whole number from {least} to {most}, not {text}.")
                self.wrong(problem.fill(least=least, most=most, text=quoted(text)))
        return default

    def items(self, most: int = limits.LIST, split: Callable[[str], list[str]] = split_list) -> list["Part"]:
        """A list, or text with an item on each line or between commas."""
        items = []
        if isinstance(self.value, list):
            items = [self.child(value, at) for at, value in enumerate(self.value[: most + 1])]
        elif isinstance(self.value, str):
            with self.checking():
                items = [self.child(value) for value in split(self.value)[: most + 1]]
        elif self.given:
            self.wrong(_('{key} must be a list, as in ["one", "two"].'))
        return self._at_most(most, items)

    def _at_most(self, most: int, entries: list[T]) -> list[T]:
        if len(entries) > most:
            self.wrong(_("{key} can have at most {most:,} entries; take some out.", most=most))
        return entries[:most]

    def names(self, most: int = limits.LIST) -> dict[str, "Part"]:
        return unique((item.name(), item) for item in self.items(most))

    def sections(self, most: int, title: str, *others: str, top: Iterable[str]) -> dict[str, dict[str, "Part"]]:
        """Things written as `[[things]]`, by their titles as they were typed."""
        if self.given and not (isinstance(self.value, list) and all(isinstance(each, dict) for each in self.value)):
            problem = _('Start each entry with [[{heading}]], and put {title} = "..." below that.')
            self.wrong(problem.fill(heading=str(self.place[-1]), title=title))
            return {}
        listed = [item.fields(title, *others, top=top) for item in self.items(most)]
        by_title = {fields[title]: fields for fields in listed}
        kept = unique((part.text(most=limits.NAME), part) for part in by_title)
        return {name: by_title[part] for name, part in kept.items()}

    def entries(self, most: int, main: str, *others: str, top: Iterable[str]) -> dict[str, dict[str, "Part"]]:
        """Named things, written as `Name = main`, as `[things.Name]`, or as `[[things]]` with a name key."""
        named = []
        if isinstance(self.value, list):
            for item in self.items(most):
                if isinstance(item.value, dict):
                    fields = item.fields("name", main, *others, top=top)
                    named.append((fields["name"].name(), fields["name"], fields))
                else:
                    problem = _("Each entry of {key} needs a name and {main}; write Name = ... under a heading.")
                    item.wrong(problem.fill(main=main))
        else:
            for key, part in self._at_most(most, self.pairs()):
                if key.value in top:
                    key.misplaced(self)
                elif isinstance(part.value, dict):
                    named.append((key.name(), key, part.fields(main, *others, top=top)))
                else:
                    named.append((key.name(), key, {name: part.child(None, name) for name in others} | {main: part}))
        kept = unique((name, part) for name, part, _fields in named)
        return {name: fields | {"name": part} for name, part, fields in named if kept.get(name) is part}


def unique(named: Iterable[tuple[str, Part]]) -> dict[str, Part]:
    kept, seen = {}, set()
    for name, part in named:
        if fold(name) in seen:
            part.wrong(_("{name} is there twice; rename or remove one.", name=quoted(name)))
        elif name:
            seen.add(fold(name))
            kept[name] = part
    return kept
