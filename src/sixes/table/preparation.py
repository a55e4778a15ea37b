"""Handouts and the GM's preparation, as a view shows them."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

from msgspec import Struct

from sixes.engine.pack import RandomTable
from sixes.engine.preparation import Handout, Preparation, PreparedHandout
from sixes.engine.verbs.handouts.showing import is_up_to_date
from sixes.text.markup import Markup, markup
from sixes.text.messages import Language, Message, _
from sixes.text.terms import Legend, for_reading


class Writing(Struct, frozen=True):
    text: str
    markup: list[str | Markup]


def _written(text: str, language: Language) -> Writing:
    return Writing(for_reading(text), markup(language.say(text)) if text else [])


class HandoutView(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    text: str  # in the reader's language, if it is built in
    markup: list[str | Markup]
    picture: str
    labels: Legend
    on_show: bool = False  # it is where the story stands
    secret: bool = False  # only chosen players have been shown it
    # The rest is the GM's alone.
    hidden: bool = False
    seen_by: tuple[str, ...] = ()  # seats, if it is secret
    edited: bool = False  # since it was revealed
    scene: bool = False
    npcs: tuple[str, ...] = ()  # ids among the characters
    tables: tuple[str, ...] = ()

    def standing(self) -> Message:
        if self.hidden:
            return _("not yet revealed")
        return _("on show") if self.on_show else _("not for everyone") if self.secret else _("shown earlier")


class RandomTableView(Struct, frozen=True):
    name: str
    dice: str
    rows: list[tuple[str, str]]  # the rolls that give each result
    labels: Legend


def table_view(table: RandomTable) -> RandomTableView:
    rows = [(rolls, for_reading(result)) for rolls, result in table.rows()]
    return RandomTableView(table.name, str(table.rolled_on), rows, Legend(name=[table.name]))


class PreparationView(Struct, frozen=True):
    notes: dict[str, Writing]  # by the id of a character or handout
    tips: Writing
    tables: list[RandomTableView]  # those that only the GM knows of


Papers: TypeAlias = tuple[list[HandoutView], PreparationView | None]


def _page(
    handout: Handout | PreparedHandout, language: Language, tables: Sequence[str] = ()
) -> tuple[str, str, str, list[str | Markup], str, Legend]:
    text, labels = for_reading(handout.text), Legend(title=[handout.title], tables=tables)
    return handout.id, handout.title, text, markup(language.say(text)), handout.picture, labels


def handout_view(handout: Handout, language: Language, on_show: bool = False) -> HandoutView:
    return HandoutView(*_page(handout, language), on_show, bool(handout.seat))


def as_shown(handouts: Sequence[Handout], on_show: Handout | None, language: Language) -> Papers:
    """In the order of revealing."""
    return [handout_view(handout, language, handout is on_show) for handout in handouts], None


def as_prepared(
    prepared: Preparation,
    order: Sequence[str],
    shown: Sequence[Handout],
    on_show: Handout | None,
    cast: Collection[str],
    language: Language,
) -> Papers:
    """The GM's own, in their order."""
    ids = {prepared.key(id): id for id in (*prepared.handouts, *prepared.npcs, *cast)}
    copies: dict[str, list[Handout]] = {}
    for copy in shown:
        copies.setdefault(prepared.key(copy.id), []).append(copy)

    def view(handout: PreparedHandout, held: list[Handout]) -> HandoutView:
        return HandoutView(
            *_page(handout, language, handout.tables),
            on_show=on_show in held,
            secret=any(copy.seat for copy in held),
            hidden=not held,
            seen_by=tuple(copy.seat for copy in held if copy.seat),
            edited=not all(is_up_to_date(copy, handout) for copy in held),
            scene=handout.scene,
            npcs=tuple(ids[key] for key in handout.npcs if key in ids),
            tables=handout.tables,
        )

    notes = {ids[key]: _written(text, language) for key, text in prepared.notes.items() if key in ids}
    tips = _written(prepared.tips, language)
    handouts = [view(prepared.handouts[id], copies.get(id, [])) for id in order]
    return handouts, PreparationView(notes, tips, list(map(table_view, prepared.tables)))
