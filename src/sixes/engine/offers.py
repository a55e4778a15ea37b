"""Offers tell a seat what it can do now, as small forms. Doors draw them, so no door holds a rule."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from sixes.dice.odds import percent
from sixes.engine.move import Move
from sixes.errors import NotUnderstood, OverLimit
from sixes.text.names import as_name, printable, tidy, unknown, whole_number, within_line
from sixes.words import quoted

Group: TypeAlias = Literal["now", "chance", "play", "sheet", "scene", "tools", "notes", "rules", "undo"]
Given: TypeAlias = Mapping[str, str | Sequence[str]]
Run: TypeAlias = Callable[[Move[Any], "Answers"], None]
_LEAD_IN = re.compile(r"^(?:I (?:try to |want to )?|try to |to )", re.IGNORECASE)


class Choice(Struct, frozen=True):
    value: str
    label: str
    hint: str = ""
    chance: float | None = None


class Field(Struct, frozen=True):
    name: str
    label: str
    kind: Literal["text", "long", "number", "one", "many"] = "text"
    choices: tuple[Choice, ...] = ()
    default: str | tuple[str, ...] = ""
    required: bool = True
    hint: str = ""
    least: int | None = None
    most: int | None = None
    instant: bool = False
    tucked: bool = False


class Form(Struct, frozen=True):
    fields: tuple[Field, ...] = ()
    summary: str = ""


class Answers:
    """What has been filled in so far."""

    def __init__(self, given: Given) -> None:
        self._given = given

    def exact(self, name: str, default: str = "") -> str:
        """A choice's value."""
        value = self._given.get(name, default)
        return value if isinstance(value, str) else default

    def long(self, name: str, default: str = "") -> str:
        return within_line(printable(self.exact(name, default)).strip())

    def text(self, name: str, default: str = "") -> str:
        return tidy(self.long(name, default))

    def name(self, name: str = "name") -> str:
        return as_name(self.text(name))

    def action(self) -> str:
        """What a character tries to do, worded to follow "to"."""
        return _LEAD_IN.sub("", self.text("action"))

    def many(self, name: str) -> tuple[str, ...]:
        value = self._given.get(name, ())
        return () if isinstance(value, str) else tuple(dict.fromkeys(value))

    def number(self, name: str) -> int:
        number = whole_number(self.text(name))
        if number is None:
            raise NotUnderstood(f"{quoted(self.text(name))} is not a whole number.")
        return number


class Offer(Struct, frozen=True):
    id: str
    verb: str
    label: str
    group: Group
    run: Run  # calls the same function that the verb's line does
    form: Form | Callable[[Answers], Form] = Form()
    prompt: str = ""
    about: str | None = None
    under: str | None = None
    confirm: str = ""
    rolls: bool = False  # takes the player's own dice, where the table allows them

    def form_for(self, given: Given) -> Form:
        return self.form if isinstance(self.form, Form) else self.form(Answers(given))

    def check(self, given: Given) -> Answers:
        """The answers to this form's fields, with defaults filled in."""
        fields = self.form_for(given).fields
        return Answers({field.name: _checked(field, given.get(field.name, field.default)) for field in fields})


def _checked(field: Field, value: str | Sequence[str]) -> str | Sequence[str]:
    if value and isinstance(value, str) == (field.kind == "many"):
        raise NotUnderstood(f"{quoted(field.label)} takes {'a list' if field.kind == 'many' else 'one answer'}.")
    if not (value.strip() if isinstance(value, str) else value):
        if field.required:
            raise NotUnderstood(f"{quoted(field.label)} needs an answer.")
        return ""
    if field.kind in ("one", "many"):
        values = [choice.value for choice in field.choices]
        for item in [value] if isinstance(value, str) else value:
            if item not in values:
                raise unknown(tidy(item), values, "choice")
    elif field.kind != "number" and field.most is not None and len(value) > field.most:
        raise OverLimit(f"{quoted(field.label)} can have at most {field.most:,} characters.")
    return value


def form(*fields: Field | None, summary: str = "") -> Form:
    return Form(tuple(filter(None, fields)), summary)


def choices(labels: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(label, label) for label in labels)


def chance_text(chance: Fraction) -> str:
    if chance in (0, 1):
        return "cannot fail" if chance else "cannot succeed"
    return percent(chance)


def risky(value: str, label: str, chance: Fraction) -> Choice:
    return Choice(value, label, chance_text(chance), float(chance))
