"""Buttons, menus and modals, within Discord's limits. Each one's id says all that is needed to answer it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from discord import ButtonStyle, File, SelectOption, TextStyle, ui

from sixes import limits
from sixes.discord.text import label
from sixes.engine.offers import Choice, Field
from sixes.host.tokens import digest
from sixes.text.messages import Language, Message, _, pgettext

ROW = 5  # buttons in a row, rows in a message, and fields in a modal
OPTIONS = 25
TAG = re.compile(r"sixes(?::[^:]*){6}")
TYPED = 4000
_TURN = "page-"

Control: TypeAlias = ui.Button[Any] | ui.Select[Any]


class Tag(NamedTuple):
    """A control's `custom_id`. It grants nothing: a click is judged by who clicked."""

    action: str
    table: str = ""
    seat: str = ""  # whose it is, or nothing if it is everyone's
    stamp: str = ""  # which drawing of it this is
    offer: str = ""  # shortened
    detail: str = ""

    def __str__(self) -> str:
        return ":".join(("sixes", *self))

    @staticmethod
    def read(custom_id: str) -> "Tag":
        return Tag(*custom_id.split(":")[1:])

    def to(self, action: str, detail: object = "") -> "Tag":
        return self._replace(action=action, detail=str(detail))

    @property
    def key(self) -> str:
        """The same for every click on one drawing of an offer, so that the table acts on only the first."""
        return f"discord:{self.stamp}:{self.offer}"


@dataclass
class Screen:
    """A reply that only its asker sees."""

    text: str
    rows: Sequence[Sequence[Control]] = ()
    more: Sequence[str] = field(default=(), kw_only=True)  # further messages
    picture: File | None = field(default=None, kw_only=True)  # in a last one


Reply: TypeAlias = Screen | ui.Modal


def short(name: str) -> str:
    """Ids and values can hold a name, and so be too long for Discord."""
    return digest(name)[:12]


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def button(text: str, tag: Tag, *, main: bool = False) -> Control:
    style = ButtonStyle.primary if main else ButtonStyle.secondary
    return ui.Button(label=label(text, 80), custom_id=str(tag), style=style)


def on_page(choices: Sequence[Choice], page: int) -> tuple[Sequence[Choice], dict[int, Message]]:
    """The choices that a menu shows, and the pages that it can turn to."""
    if len(choices) <= OPTIONS:
        return choices, {}
    each = OPTIONS - 2
    last = (len(choices) - 1) // each
    page = min(page, last)
    turns = {page - 1: _("◀ Earlier choices"), page + 1: _("More choices ▶")}
    return choices[page * each : (page + 1) * each], {to: text for to, text in turns.items() if 0 <= to <= last}


def turned_to(values: Sequence[str]) -> int | None:
    return next((int(value.removeprefix(_TURN)) for value in values if value.startswith(_TURN)), None)


def menu(asked: Field, tag: Tag, language: Language, page: int = 0, picked: Collection[str] = ()) -> Control:
    shown, turns = on_page(asked.choices, page)
    options = [
        SelectOption(
            label=label(language.say(choice.label), 100) or "…",
            value=short(choice.value),
            description=label(language.say(choice.hint), 100) or None,
            default=choice.value in picked,
        )
        for choice in shown
    ]
    options += (SelectOption(label=label(language.say(text), 100), value=f"{_TURN}{to}") for to, text in turns.items())
    many = asked.kind == "many"
    required = asked.required and not many
    return ui.Select(
        custom_id=str(tag),
        placeholder=label(language.say(asked.label), 150),
        options=options,
        min_values=1 if required else 0,
        required=required,  # the library's default is true, which Discord refuses beside a minimum of 0
        max_values=len(options) if many else 1,
    )


def modal(title: str, tag: Tag, fields: Sequence[Field], language: Language) -> ui.Modal:
    """Each field starts with its default."""
    box = ui.Modal(title=label(title, 45), custom_id=str(tag))
    for asked in fields:
        most = 20 if asked.kind == "number" else min(asked.most or limits.LINE, TYPED)
        typing: ui.TextInput[Any] = ui.TextInput(
            custom_id=short(asked.name),
            style=TextStyle.paragraph if asked.kind == "long" else TextStyle.short,
            placeholder=label(language.say(asked.hint), 100) or None,
            default=str(asked.default)[:most] or None,
            required=asked.required,
            max_length=most,
        )
        name = language.say(asked.label)
        in_full = label(name, 100) if len(name) > 45 else None
        box.add_item(ui.Label(text=label(name, 45), description=in_full, component=typing))
    box.stop()  # as for a view
    return box


def view(rows: Sequence[Sequence[Control]]) -> ui.View:
    drawn = ui.View(timeout=None)
    for at, row in enumerate(filter(None, rows)):
        for control in row:
            control.row = at
            drawn.add_item(control)
    drawn.stop()  # or the library would keep it in memory, to answer clicks that their tags already answer
    return drawn


def card_buttons(table: str, language: Language) -> list[Control]:
    """Everyone sees the same ones, and each opens something private."""
    # Translators: a button that shows a player what they can do now.
    labels = {"move": _("My move"), "sheet": _("Sheets"), "status": pgettext("read what one has missed", "Catch up")}
    return [button(language.say(text), Tag(to, table), main=to == "move") for to, text in labels.items()]
