"""Turning a line or a filled-in offer into a commit. The table is left as it was, until the commit is applied."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from sixes.dice.sources import Dice, Faces
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Given, Offer
from sixes.engine.verbs.bringing import bring
from sixes.engine.world import GM, Character
from sixes.errors import Conflict, Forbidden, Refused
from sixes.table.commit import Commit
from sixes.table.grammar import Parsed, parse
from sixes.table.own_dice import Cup, read_faces
from sixes.table.room import SCREEN, Seat, SeatSet
from sixes.table.table import Table


def _decide(
    table: Table, seat: Seat, dice: Dice, faces: Faces | None, make: Callable[[Move[Any]], None], *, live: bool
) -> Commit:
    own = live and faces is not None
    if own and not table.world.on("own-dice"):
        raise Refused("This table rolls its own dice, unless the GM turns on the own-dice option.")
    cup = Cup(dice, faces)
    move = Move(table.world, seat.id, seat.name, table.serial, cup, dice)
    move.own_dice = own
    make(move)
    if move.world is not table.world:
        table.game.proceed(move)
    cup.check_all_used()
    source: Literal["none", "rolled", "own"] = "none" if not cup.used else "own" if own else "rolled"
    return Commit(seat.id, tuple(move.events), source)


def _read(line: Parsed, move: Move[Any]) -> None:
    if line.verb.gm:
        move.gm_only(f"use “{line.verb.word}”")
    move.speaker = line.speaker
    if line.speaker:
        move.hero(move.world, or_gm=True)
    line.verb.read(move, line.rest)
    line.rest.finish()


def _playing(table: Table, seat: str) -> Seat:
    if seat == SCREEN:
        raise Forbidden("The big screen can only watch.")
    return table.room.seat(seat)


def decide_line(table: Table, seat: str, text: str, dice: Dice) -> Commit:
    player = _playing(table, seat)
    line = parse(table, text)
    return _decide(table, player, dice, line.faces, partial(_read, line), live=True)


def decide_script_line(table: Table, text: str, dice: Dice) -> Commit:
    """A line with a name comes from whoever runs that character, and any other from the GM."""
    line = parse(table, text)
    if line.speaker or not line.verb.seats:
        seat = table.world.characters[line.speaker].seat if line.speaker else GM
        return _decide(table, table.room.seat(seat), dice, line.faces, partial(_read, line), live=False)

    def join(move: Move[Any]) -> None:
        _read(line, move)
        name = table.room.name_for_new_seat(move.hero(move.world).name)
        move.events.insert(0, SeatSet(move.seat, name))

    return _decide(table, Seat(new_seat_id(table), ""), dice, line.faces, join, live=False)


def decide_bringing(table: Table, seat: str, sheets: Sequence[Character], npc: bool, dice: Dice) -> Commit:
    return _decide(
        table, _playing(table, seat), dice, None, partial(bring, table.game, sheets=sheets, npc=npc), live=True
    )


def decide_resumption(table: Table, dice: Dice) -> Commit | None:
    """What an imported table does about the secrets that its export left out."""
    commit = _decide(table, table.room.seat(GM), dice, None, table.game.proceed, live=True)
    return commit if commit.events else None


def new_seat_id(table: Table) -> str:
    return f"s{table.serial}"


def find_offer(table: Table, seat: str, offer: str) -> Offer:
    for group in table.offers(_playing(table, seat).id):
        for candidate in group.build():
            if candidate.id == offer:
                return candidate
    raise Conflict("The game has moved on, and that can no longer be done.")


def decide_offer(table: Table, seat: str, offer: str, given: Given, dice: Dice) -> Commit:
    found = find_offer(table, seat, offer)
    answers = found.check(given)
    typed = Answers(given).text("faces") if found.rolls else ""
    faces = read_faces(typed) if typed else None
    return _decide(table, table.room.seat(seat), dice, faces, lambda move: found.run(move, answers), live=True)
