"""An adventure: what a table has prepared from its first moment, and the characters that players may pick."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Generic, Self

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.event import GM_ALONE, Event
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Field, Offer, form
from sixes.engine.originals import Original, adventure_of
from sixes.engine.pack import RandomTable
from sixes.engine.preparation import Preparation, PreparedHandout
from sixes.engine.verb import FIRST, Verb
from sixes.engine.verbs.characters import make_room
from sixes.engine.verbs.npcs import Admit
from sixes.engine.world import C, Character, World
from sixes.text.messages import Term, _, pgettext, verbatim
from sixes.text.names import fold
from sixes.text.terms import InCatalogue, with_terms


class Adventure(Struct, frozen=True):
    """Prepared things have ids such as `pack~1`, which no move gives, and the NPCs' seat is the GM's."""

    preparation: Preparation
    ready_made: tuple[Character, ...] = ()


def _entry(original: Original, sheet: Character) -> dict[str, Any]:
    listing, gang = "npcs" if sheet.npc else "characters", sheet.name.rpartition(" ")[0]
    return original.entry(listing, name=sheet.name) or original.entry(listing, name=gang)


def _as_written(world: World[Any], sheet: C) -> C:
    hero: C = world.recognised(sheet)
    if not (original := adventure_of(world.pack)):
        return hero
    written = _entry(original, sheet).get("sheet", "")

    def term(role: str, text: str) -> str:
        of_the_setting = isinstance(text, Term) and isinstance(text.words, InCatalogue)
        return original.term(role, str(text)) if text in written and not of_the_setting else text

    return hero.with_words(term)


class Stocked(Event[World[Any]], Generic[C], frozen=True):
    """Each game stores this under a tag of its own, with its own kind of sheet."""

    silent = True
    undo = "aside"

    sheets: tuple[C, ...]  # prepared NPCs if it is a secret, and otherwise ready-made characters

    def recognised(self, state: World[Any]) -> Self:
        return replace(self, sheets=tuple(_as_written(state, sheet) for sheet in self.sheets))

    def apply(self, state: World[Any]) -> World[Any]:
        if self.only:
            return state.prepare(npcs={npc.id: npc for npc in self.sheets})
        return replace(state, ready_made=self.sheets)


class AdventureLaidOut(Event[World[Any]], frozen=True, tag="adventure"):
    silent = True
    undo = "aside"

    handouts: tuple[PreparedHandout, ...]
    tables: tuple[RandomTable, ...]
    notes: dict[str, str]
    tips: str

    def recognised(self, state: World[Any]) -> Self:
        if not (original := adventure_of(state.pack)):
            return self
        tables, handouts = tuple(map(original.table, self.tables)), []
        for handout in self.handouts:
            role = "scene" if handout.scene else "handout"
            page = original.entry(f"{role}s", title=handout.title)
            title = original.kept(f"{role}'s title", handout.title, page.get("title", ""))
            text = original.kept(f"{role}'s text", handout.text, page.get("text", ""))
            names = (table.name for table in (*tables, *state.tables))
            handouts.append(with_terms(replace(handout, title=title, text=text), tables=names))
        written = original.says("scenes", "handouts", "npcs")
        notes = {key: original.term("private notes", n) if n in written else n for key, n in self.notes.items()}
        tips = original.kept("tips", self.tips, original.values["tips"])
        return replace(self, handouts=tuple(handouts), tables=tables, notes=notes, tips=tips)

    def apply(self, state: World[Any]) -> World[Any]:
        handouts = {handout.id: handout for handout in self.handouts}
        return state.prepare(handouts=handouts, tables=self.tables, notes=self.notes, tips=self.tips)


def laid_out(adventure: Adventure, stocked: type[Stocked[Any]] | None) -> Iterator[Event[Any]]:
    """The events that follow the one that opens the table."""
    prepared = adventure.preparation
    handouts = tuple(prepared.handouts.values())
    yield AdventureLaidOut(handouts, prepared.tables, prepared.notes, prepared.tips, only=GM_ALONE)
    if stocked:
        yield stocked(tuple(prepared.npcs.values()), only=GM_ALONE)
        yield stocked(adventure.ready_made)


def open_to(world: World[Any], seat: str) -> tuple[Character, ...]:
    return unclaimed(world) if world.ready_made and not world.run_by(seat) else ()


def unclaimed(world: World[Any]) -> tuple[Character, ...]:
    """The ready-made characters that nobody plays."""
    taken = set(map(fold, world.by_name()))
    return tuple(sheet for sheet in world.ready_made if fold(sheet.name) not in taken)


def choose(admit: Admit, move: Move[Any], sheet: Character) -> None:
    make_room(move.world, sheet.name)
    move.record(admit(move.world, replace(sheet, id=move.new_id(), seat=move.seat)))


def verb(admit: Admit) -> Verb[Move[Any]]:
    def read(move: Move[Any], line: Line) -> None:
        choose(
            admit,
            move,
            line.pick(
                {sheet.name: sheet for sheet in move.world.ready_made},
                pgettext("what is sought", "ready-made character"),
            ),
        )

    return Verb("choose", _("choose NAME"), _("Play a ready-made character."), read, {FIRST: ("sheet",)}, seats=True)


def _chosen(admit: Admit, sheets: tuple[Character, ...], move: Move[Any], answers: Answers) -> None:
    choose(admit, move, next(sheet for sheet in sheets if sheet.name == answers.exact("sheet")))


def offers(admit: Admit, sheets: tuple[Character, ...]) -> Iterator[Offer]:
    pitched = tuple(
        Choice(each.name, verbatim(each.name), verbatim(each.notes[0]) if each.notes else each.summary())
        for each in sheets
    )
    which = form(Field("sheet", _("Pick a ready-made character to play"), "one", pitched, instant=True))
    yield Offer(
        "choose", "choose", _("Play this one"), "now", partial(_chosen, admit, sheets), which, _("Who are you?")
    )
