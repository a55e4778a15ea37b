"""Moves that are about the people at the table: chat, the GM's private notes, and who plays whom."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sixes import limits
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Field, Offer, form
from sixes.engine.verbs.characters import HandedOver, which
from sixes.engine.world import GM
from sixes.errors import OverLimit, Refused
from sixes.table.room import Forgotten, Jotted, Room, Said, Seat


def read_say(move: Move[Any], line: Line) -> None:
    if not line:
        raise line.confused("There is nothing to say")
    move.record(Said(move.voice(), line.verbatim()))


def _jot(notes: tuple[str, ...], move: Move[Any], text: str) -> None:
    if not text:
        raise Refused("The note is empty.")
    if len(notes) >= limits.LIST:
        raise OverLimit(f"The GM can keep at most {limits.LIST} notes.")
    move.record(Jotted(text, only=GM))


def read_jot(room: Room, move: Move[Any], line: Line) -> None:
    _jot(room.notes, move, line.verbatim())


def read_forget(room: Room, move: Move[Any], line: Line) -> None:
    move.record(Forgotten(line.pick({note: note for note in room.notes}, "private note"), only=GM))


def read_hand(room: Room, move: Move[Any], line: Line) -> None:
    hero = line.pick(move.world.by_name(), "character", ("to",))
    line.expect("to")
    seat = line.pick({seat.name: seat for seat in room.seats.values()}, "seat")
    move.record(HandedOver(hero.id, seat.id, seat.name))


def note_offers(notes: tuple[str, ...]) -> Iterator[Offer]:
    def jot(move: Move[Any], answers: Answers) -> None:
        _jot(notes, move, answers.long("text"))

    def forget(move: Move[Any], answers: Answers) -> None:
        move.record(Forgotten(answers.exact("item"), only=GM))

    yield Offer("jot", "jot", "Add a note", "notes", jot, form(Field("text", "Private note", "long", most=limits.LINE)))
    if notes:
        yield Offer("forget", "forget", "Erase a note", "notes", forget, form(which("Note", notes)))


def hand_offers(cast: tuple[str, ...], seats: dict[str, Seat]) -> Iterator[Offer]:
    def hand(who: str, move: Move[Any], answers: Answers) -> None:
        seat = seats[answers.exact("seat")]
        move.record(HandedOver(who, seat.id, seat.name))

    if len(seats) > 1:
        fields = form(Field("seat", "Played by", "one", tuple(Choice(seat.id, seat.name) for seat in seats.values())))
        for who in cast:
            yield Offer(f"hand:{who}", "hand", "Change player", "sheet", partial(hand, who), fields, about=who)
