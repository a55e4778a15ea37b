"""Moves that are about the people at the table: chat, the GM's private notes, and who plays whom."""

from collections.abc import Iterator
from typing import Any

from sixes import limits
from sixes.engine.event import GM_ALONE
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Field, Offer, form, on_sheet
from sixes.engine.verb import CHARACTER, FIRST, Verb
from sixes.engine.verbs.characters import HandedOver, editing, read_character, which
from sixes.errors import OverLimit, Refused
from sixes.table.known import TableMove
from sixes.table.room import Forgotten, Jotted, Said, Seat
from sixes.text.messages import _, pgettext, verbatim
from sixes.text.names import fold


def _jot(move: Move[Any], notes: tuple[str, ...], text: str) -> None:
    if not text:
        raise Refused(_("The note is empty."))
    if len(notes) >= limits.LIST:
        raise OverLimit(_("The GM can keep at most {most} notes.", most=limits.LIST))
    move.record(Jotted(text, only=GM_ALONE))


def _read_say(move: TableMove, line: Line) -> None:
    if not line:
        raise line.confused(_("There is nothing to say"))
    move.record(Said(move.voice(), line.verbatim()))


def _read_jot(move: TableMove, line: Line) -> None:
    _jot(move, move.known.notes or (), line.verbatim())


def _read_forget(move: TableMove, line: Line) -> None:
    note = line.pick({note: note for note in move.known.notes or ()}, pgettext("what is sought", "private note"))
    move.record(Forgotten(note, only=GM_ALONE))


def _read_hand(move: TableMove, line: Line) -> None:
    hero = read_character(move.world, line, "to")
    line.expect("to")
    seats = {seat.name: seat for seat in move.known.seats.values()}
    formerly = (id for id, name in move.known.first_names.items() if fold(name) == fold(line.ahead()))
    renamed = None if line.starts_with(seats) else move.known.seats.get(next(formerly, ""))
    seat = line.pick({line.ahead(): renamed} if renamed else seats, pgettext("what is sought", "seat"))
    move.record(HandedOver(hero.id, seat.id, seat.name))


VERBS: tuple[Verb[TableMove], ...] = (
    Verb("say", _("say TEXT"), _("Chat."), _read_say, all_text=True, in_rows=True),
    Verb("jot", _("jot TEXT"), _("Keep a private note."), _read_jot, gm=True, all_text=True, secret=True),
    Verb("forget", _("forget NOTE"), _("Erase a private note."), _read_forget, {FIRST: ("item",)},
         gm=True, all_text=True, secret=True),
    Verb("hand", _("hand CHARACTER to SEAT"), _("Change who plays a character."), _read_hand, CHARACTER | {"to": ()},
         gm=True),
)  # fmt: skip


def note_offers(notes: tuple[str, ...]) -> Iterator[Offer]:
    def jot(move: Move[Any], answers: Answers) -> None:
        _jot(move, notes, answers.long("text"))

    def forget(move: Move[Any], answers: Answers) -> None:
        move.record(Forgotten(answers.exact("item"), only=GM_ALONE))

    def edit(move: Move[Any], answers: Answers) -> None:
        forget(move, answers)
        _jot(move, notes[1:], answers.long("text"))

    text = Field("text", _("Private note"), "long", most=limits.LINE)
    yield Offer("jot", "jot", _("Add a private note"), "notes", jot, form(text))
    if notes:
        yield Offer("edit", "jot", _("Edit a private note"), "notes", edit, editing(notes, text))
        yield Offer("forget", "forget", _("Erase a private note"), "notes", forget, form(which(_("Note"), notes)))


def to_hand_over(who: str, seats: dict[str, Seat]) -> Offer:
    def hand(move: Move[Any], answers: Answers) -> None:
        seat = seats[answers.exact("seat")]
        move.record(HandedOver(who, seat.id, seat.name))

    players = tuple(Choice(seat.id, verbatim(seat.name)) for seat in seats.values())
    return on_sheet(who, "hand", _("Change player"), hand, Field("seat", _("Played by"), "one", players))
