"""Offers tell a seat what it can do now, as small forms. Doors draw them, so no door holds a rule."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from sixes.dice.odds import percent
from sixes.engine.actions import as_action
from sixes.engine.draft import Draft
from sixes.engine.move import Move
from sixes.engine.world import World
from sixes.errors import NotUnderstood, OverLimit
from sixes.text.messages import NOTHING, Message, Term, _, pgettext, verbatim
from sixes.text.names import as_name, printable, tidy, tidy_rows, unknown, whole_number, within_line
from sixes.text.phrases import quoted
from sixes.text.terms import renderings

Group: TypeAlias = Literal["now", "chance", "play", "sheet", "scene", "tools", "notes", "prep", "rules", "seat", "undo"]
Given: TypeAlias = Mapping[str, str | Sequence[str]]
Run: TypeAlias = Callable[[Move[Any], "Answers"], None]


class Choice(Struct, frozen=True):
    value: str
    label: Message
    hint: Message = NOTHING
    chance: float | None = None


class Unspoken(Choice, frozen=True):
    """A choice that only a form has. A line makes it by saying nothing, so completion leaves it out."""


class Field(Struct, frozen=True):
    name: str
    label: Message
    kind: Literal["text", "long", "number", "one", "many"] = "text"
    choices: tuple[Choice, ...] = ()
    default: str | tuple[str, ...] = ""
    required: bool = True
    hint: Message = NOTHING
    least: int | None = None
    most: int | None = None
    instant: bool = False
    tucked: bool = False
    sticky: bool = False  # its answer stays for next time
    sticky_by: str | None = None  # or stays for each answer to that other field


class Form(Struct, frozen=True):
    fields: tuple[Field, ...] = ()
    summary: Message = NOTHING
    waits: bool = False  # as it is filled in, nothing is rolled yet, so it takes no dice of the player's own


class Answers:
    """What has been filled in so far."""

    def __init__(self, given: Given) -> None:
        self._given = given

    def but(self, **changes: str) -> "Answers":
        return Answers({**self._given, **changes})

    def exact(self, name: str, default: str = "") -> str:
        """A choice's value."""
        value = self._given.get(name, default)
        return value if isinstance(value, str) else default

    def long(self, name: str, default: str = "") -> str:
        return within_line(printable(self.exact(name, default)).strip())

    def rows(self, name: str) -> str:
        """Text of several lines, as long as its field allows."""
        return tidy_rows(self.exact(name))

    def text(self, name: str, default: str = "") -> str:
        return tidy(self.long(name, default))

    def name(self, name: str = "name") -> str:
        return as_name(self.text(name))

    def action(self) -> str:
        return as_action(self.text("action"))

    def many(self, name: str, default: tuple[str, ...] = ()) -> tuple[str, ...]:
        value = self._given.get(name, default)
        return () if isinstance(value, str) else tuple(dict.fromkeys(value))

    def number(self, name: str) -> int:
        number = whole_number(self.text(name))
        if number is None:
            raise NotUnderstood(_("{text} is not a whole number.", text=quoted(self.text(name))))
        return number


class Fetched(Struct, frozen=True):
    """A form that is no part of a view, and is fetched when it is opened: one that each of many NPCs has, say."""

    build: Callable[[Any, Answers], Form]  # from the world as it then is


AnyForm: TypeAlias = Form | Callable[[Answers], Form] | Fetched


class Offer(Struct, frozen=True):
    id: str
    verb: str
    label: Message
    group: Group
    run: Run  # calls the same function that the verb's line does
    form: AnyForm = Form()
    prompt: Message = NOTHING
    about: str | None = None
    under: str | None = None
    confirm: Message = NOTHING
    rolls: bool = False  # takes the player's own dice, where the table allows them
    upkeep: bool = False  # it only changes a sheet, so it reaches prepared NPCs too
    secret: bool = False  # onlookers must not see it answered, nor its alternatives

    def instead(
        self,
        key: str,
        verb: str,
        label: Message,
        run: Run,
        form: AnyForm = Form(),  # noqa: B008
        *,
        confirm: Message = NOTHING,
        rolls: bool = False,
    ) -> "Offer":
        """An alternative to this one."""
        return Offer(
            f"{self.id}:{key}", verb, label, self.group, run, form, NOTHING, self.about, self.id, confirm, rolls
        )

    def takes_faces(self, form: Form) -> bool:
        return self.rolls and not form.waits

    def form_for(self, world: World[Any], given: Given) -> Form:
        if isinstance(self.form, Fetched):
            return self.form.build(world, Answers(given))
        return self.form if isinstance(self.form, Form) else self.form(Answers(given))


Offers: TypeAlias = Draft[Iterable[Offer]]


def checked(asked: Form, given: Given) -> Answers:
    """The answers to that form's fields, with defaults filled in."""
    return Answers({field.name: _checked(field, given.get(field.name, field.default)) for field in asked.fields})


def _is_untouched(default: object, value: object) -> bool:
    """Whether a built-in text has come back as it was shown, in whichever language."""
    if not (isinstance(default, Term) and isinstance(value, str)):
        return False
    return value == default or tidy_rows(value) in map(tidy_rows, renderings(default))


def _checked(field: Field, value: str | Sequence[str]) -> str | Sequence[str]:
    if field.kind in ("text", "long") and _is_untouched(field.default, value):
        return field.default
    if value and isinstance(value, str) == (field.kind == "many"):
        problem = _("“{field}” takes a list.") if field.kind == "many" else _("“{field}” takes one answer.")
        raise NotUnderstood(problem.fill(field=field.label))
    if not (value.strip() if isinstance(value, str) else value):
        if field.required:
            raise NotUnderstood(_("“{field}” needs an answer.", field=field.label))
        return ""
    if field.kind in ("one", "many"):
        values = [choice.value for choice in field.choices]
        for item in [value] if isinstance(value, str) else value:
            if item not in values:
                raise unknown(tidy(item), values, pgettext("what is sought", "choice"))
    elif field.kind != "number" and field.most is not None and len(value) > field.most:
        raise OverLimit(_("“{field}” can have at most {most:,} characters.", field=field.label, most=field.most))
    return value


def form(*fields: Field | None, summary: Message = NOTHING, waits: bool = False) -> Form:
    return Form(tuple(filter(None, fields)), summary, waits)


def choices(values: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(value, verbatim(value)) for value in values)


def chance_text(chance: Fraction) -> Message:
    if chance in (0, 1):
        return _("cannot fail") if chance else _("cannot succeed")
    return percent(chance)


def risky(value: str, label: Message, chance: Fraction, kind: type[Choice] = Choice) -> Choice:
    return kind(value, label, chance_text(chance), float(chance))


def upon(who: str, rule: Callable[[Any, Any], None]) -> Run:
    """For an offer that asks nothing: the rule, played on that character."""
    return lambda move, answers: rule(move, move.world.characters[who])


def on_sheet(who: str, verb: str, label: Message, run: Run, *fields: Field | None, key: str = "") -> Offer:
    """An offer of upkeep. Two of one verb need a `key` to tell them apart."""
    return Offer(f"{key or verb}:{who}", verb, label, "sheet", run, form(*fields), about=who)
