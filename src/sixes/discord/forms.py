"""Any offer, drawn as menus for its choices and a modal for its words. Nothing here knows a game."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from sixes.discord.controls import (
    ROW,
    TYPED,
    Control,
    Reply,
    Screen,
    Tag,
    button,
    menu,
    modal,
    on_page,
    paragraphs,
    short,
)
from sixes.discord.interaction import TableInteraction
from sixes.discord.panel import titled
from sixes.discord.saved_forms import SavedForm
from sixes.discord.text import brief, excerpt
from sixes.engine.offers import Field, Form, Offer
from sixes.table.offers import form_of
from sixes.text.messages import NOTHING, Message, _

_MENUS = ROW - 1  # the last row is for buttons


def _picked(value: str | Sequence[str]) -> list[str]:
    return list(filter(None, [value] if isinstance(value, str) else value))


class Filling:
    """An offer, and the answers to it so far."""

    def __init__(self, interaction: TableInteraction, offer: Offer, tag: Tag, saved: SavedForm) -> None:
        self.offer = offer
        self.saved = saved
        self._interaction = interaction
        self._tag = tag
        self.form = self._ask()

    def _ask(self) -> Form:
        """One answer can change the other fields, so picks that are no longer on offer are dropped."""
        answers = self.saved.answers
        while True:
            form = form_of(self._interaction.known, self.offer, answers)
            before = dict(answers)
            for field in form.fields:
                if field.kind in ("one", "many") and field.name in answers:
                    values = {choice.value for choice in field.choices}
                    kept = [value for value in _picked(answers[field.name]) if value in values]
                    if field.kind == "many":
                        answers[field.name] = kept
                    elif answers[field.name] and not kept:
                        del answers[field.name]
            if answers == before:
                return form

    def _answer(self, field: Field) -> list[str]:
        return _picked(self.saved.answers.get(field.name, field.default))

    def _parts(self) -> list[tuple[list[Field], list[Field]]]:
        """As many menus as fit a message, each time with as many typed fields as fit a modal."""
        menus = [field for field in self.form.fields if field.choices]
        typed = [field for field in self.form.fields if field.kind not in ("one", "many")]
        count = max(1, -(-len(menus) // _MENUS), -(-len(typed) // ROW))
        return [(menus[at * _MENUS :][:_MENUS], typed[at * ROW :][:ROW]) for at in range(count)]

    def _part(self) -> tuple[list[Field], list[Field]]:
        parts = self._parts()
        return parts[self.saved.part % len(parts)]

    def is_just_words(self) -> bool:
        """Whether a modal alone can ask it."""
        menus, typed = self._part()
        plain = isinstance(self.offer.form, Form) and not self.offer.confirm
        return plain and not menus and len(self._parts()) == 1 and any(not field.tucked for field in typed)

    def pick(self, short_name: str, values: Sequence[str], page: int | None) -> bool:
        """Take what a menu says, and say whether that sends the form."""
        field = next((field for field in self.form.fields if short(field.name) == short_name), None)
        if not field:
            return False
        shown, _turns = on_page(field.choices, self.saved.pages.get(field.name, 0))
        picked = [choice.value for choice in field.choices if short(choice.value) in values]
        if field.kind == "many":
            here = {choice.value for choice in shown}
            self.saved.answers[field.name] = [value for value in self._answer(field) if value not in here] + picked
        elif page is None:
            self.saved.answers[field.name] = picked[0] if picked else ""
        if page is not None:
            self.saved.pages[field.name] = page
        self.form = self._ask()
        return field.instant and bool(picked) and not self.offer.confirm

    def write(self, typed: Mapping[str, str]) -> None:
        for field in self.form.fields:
            if short(field.name) in typed:
                self.saved.answers[field.name] = typed[short(field.name)]
        self.form = self._ask()

    def modal(self, action: str) -> Reply:
        say = self._interaction.say
        fields = [replace(field, default="".join(map(say, self._answer(field)))) for field in self._part()[1]]
        if any(len(field.default) > TYPED for field in fields):  # it would come back cut short
            return self.screen(_("That text is too long for Discord's box; edit it on the page, which /link opens."))
        title = titled(self._interaction, self.offer)
        return modal(title, self._tag.to(action), fields, self._interaction.language) if fields else self.screen()

    def _so_far(self, field: Field) -> str:
        say = self._interaction.say
        labels = {
            choice.value: f"{say(choice.label)} ({say(choice.hint)})" if choice.hint else say(choice.label)
            for choice in field.choices
        }
        answer = ", ".join(labels.get(value) or say(value) for value in self._answer(field))
        if not answer and len(labels) <= ROW and any(choice.chance is not None for choice in field.choices):
            answer = " · ".join(labels.values())  # so that the odds can be weighed without opening the menu
        return f"**{brief(say(field.label), 100)}**  {brief(answer, 200) or '—'}"

    def _menu(self, field: Field) -> Control:
        tag, page = self._tag.to("pick", short(field.name)), self.saved.pages.get(field.name, 0)
        return menu(field, tag, self._interaction.language, page, self._answer(field))

    def screen(self, warning: Message = NOTHING) -> Screen:
        offer, tag, say, (menus, typed) = self.offer, self._tag, self._interaction.say, self._part()
        buttons = [button(say(offer.label), tag.to("send", "filled" if self.saved.answers else ""), main=True)]
        if typed:
            buttons.insert(0, button(f"✎ {', '.join(say(field.label) for field in typed)}", tag.to("type")))
        if len(self._parts()) > 1:
            buttons.append(button(say(_("More fields")), tag.to("part")))
        buttons.append(button(say(_("Back")), tag.to("move")))
        note = f"⚠ {brief(say(warning))}" if warning else ""
        heading = f"**{brief(titled(self._interaction, offer), 120)}**\n{brief(say(offer.prompt))}".strip()
        answers = excerpt([self._so_far(field) for field in self.form.fields], 650)
        text = paragraphs(note, heading, answers, brief(say(self.form.summary)), brief(say(offer.confirm), 100))
        return Screen(text, [*([self._menu(field)] for field in menus), buttons])
