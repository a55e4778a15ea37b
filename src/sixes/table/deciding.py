"""Turning a line or a filled-in offer into a commit. The table is left as it was, until the commit is applied."""

import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial

from sixes.dice.sources import Dice, Faces
from sixes.engine.move import Unbidden
from sixes.engine.offers import Answers, Given, Offer, checked
from sixes.engine.verbs.bringing import bring, bring_hidden
from sixes.engine.verbs.handouts.writing import illustrate
from sixes.engine.world import GM, Character
from sixes.errors import Forbidden, NotUnderstood, Refused
from sixes.table.commit import Commit
from sixes.table.evenings import ADJOURN
from sixes.table.grammar import Parsed, parse
from sixes.table.known import Known, TableMove
from sixes.table.log import Source
from sixes.table.offers import NOT_OPENLY, check_playing, find_offer
from sixes.table.own_dice import Cup, read_faces
from sixes.table.room import SCREEN, Redone, Seat, SeatSet, free_name
from sixes.table.table import Table
from sixes.table.typed import head
from sixes.text.messages import _
from sixes.text.names import fold

_STILL_HIDDEN = _("{name} is still hidden; reveal them first.")


def _decide(
    table: Table,
    known: Known,
    dice: Dice,
    make: Callable[[TableMove], None],
    faces: Faces | None = None,
    *,
    live: bool = True,
    openly: bool = False,
) -> Commit:
    own, worlds = live and faces is not None, table.past.worlds
    if own and not known.world.on("own-dice"):
        raise Refused(_("This table rolls its own dice, unless the GM turns on the own-dice option."))
    cup = Cup(dice, faces)
    move = TableMove(worlds, table.heard, known.me.id, known.me.name, cup, dice, openly=openly or known.openly)
    move.known, move.own_dice, move.redoable = known, own, table.redoable()
    make(move)
    if move.has_changed(worlds):
        move.referee(table.game.proceed)
    cup.check_all_used()
    if move.ids_drawn.keys() - {event.only for event in move.events}:
        raise ValueError("an id must come from the audience of an event that is recorded, or it would be given again")
    rolled = cup.used or any(isinstance(event, Unbidden) for event in move.events)
    source: Source = "own" if own and cup.used else "rolled" if rolled else "none"
    if known.undone and any(isinstance(event, Redone) for event in move.events):
        source = known.undone.dice
    return Commit(known.me.id, tuple(move.events), source)


def _read(line: Parsed, move: TableMove) -> None:
    if line.verb.gm:
        move.gm_only(_("Only the GM can use “{verb}”.", verb=line.verb.word))
    move.speaker = line.speaker
    if line.verb.upkeep:
        with move.keeping_sheets():
            _read_rest(line, move)
        return
    if npc := move.world.prepared.npcs.get(line.speaker):
        raise Refused(_STILL_HIDDEN.fill(name=npc.name))
    typed = fold(line.rest.ahead())
    try:
        _read_rest(line, move)
    except NotUnderstood:
        hidden = (npc.name for npc in move.world.prepared.npcs.values() if npc.name not in move.world.by_name())
        named = (name for name in hidden if re.search(rf"(?<!\w){re.escape(fold(name))}(?=,|$| (vs|with|to)\b)", typed))
        if not line.verb.secret and (name := next(named, None)):
            raise Refused(_STILL_HIDDEN.fill(name=name)) from None
        raise


def _read_rest(line: Parsed, move: TableMove) -> None:
    if line.speaker:
        move.hero(move.world, or_gm=True)
    line.verb.read(move, line.rest)
    line.rest.finish()


def _run(offer: Offer, answers: Answers, move: TableMove) -> None:
    with move.keeping_sheets() if offer.upkeep else nullcontext():
        offer.run(move, answers)


def decide_line(table: Table, seat: str, text: str, dice: Dice) -> Commit:
    check_playing(known := table.known(seat))
    if known.openly and (start := head(known, text)) and start.verb.secret:
        raise Forbidden(NOT_OPENLY)
    line = parse(known, text)
    return _decide(table, known, dice, partial(_read, line), line.faces)


def is_slow_line(table: Table, text: str) -> bool:
    """Whether it ends an evening. That reads all of the evening, however long, and rolls nothing."""
    try:
        return ADJOURN in text.lower() and parse(table.known(SCREEN), text).verb.word == ADJOURN
    except Refused:
        return False


def decide_script_line(table: Table, text: str, dice: Dice, *, openly: bool = False) -> Commit:
    """A line with a name comes from whoever runs that character, and any other from the GM.

    At a screen that everyone sees it is played `openly`: from what is public, so that no refusal tells a secret.
    """
    known = table.known(SCREEN if openly else GM)
    line = parse(known, text)
    if line.speaker or not line.verb.seats:
        seat = known.cast()[line.speaker].seat if line.speaker else GM
        known = known.as_seat(known.seats[seat]) if openly else table.known(seat)
        return _decide(table, known, dice, partial(_read, line), line.faces, live=False, openly=openly)

    def join(move: TableMove) -> None:
        _read(line, move)
        name = free_name(table.room.seats, move.hero(move.world).name)
        move.events.insert(0, SeatSet(move.seat, name))

    return _decide(table, table.known(SCREEN).as_seat(Seat(new_seat_id(table), "")), dice, join, line.faces, live=False)


def decide_bringing(
    table: Table, seat: str, sheets: Sequence[Character], npc: bool, dice: Dice, hidden: bool = False
) -> Commit:
    check_playing(known := table.known(seat))
    rule = bring_hidden if hidden else partial(bring, npc=npc)
    return _decide(table, known, dice, partial(rule, table.game, sheets=sheets))


def decide_picture(table: Table, seat: str, handout: str, picture: str, dice: Dice) -> Commit:
    def make(move: TableMove) -> None:
        move.gm_only(_("Only the GM can add a picture."))
        illustrate(move, handout, picture)

    return _decide(table, table.known(seat), dice, make)


def decide_resumption(table: Table, dice: Dice) -> Commit | None:
    """What an imported table does about the secrets that its export left out."""
    commit = _decide(table, table.known(GM), dice, lambda move: move.referee(table.game.proceed))
    return commit if commit.events else None


def new_seat_id(table: Table) -> str:
    return f"s{table.heard[None] + 1}"


def decide_offer(table: Table, seat: str, offer: str, given: Given, dice: Dice) -> Commit:
    found = find_offer(known := table.known(seat), offer)
    answers = checked(form := found.form_for(known.world, given), given)
    typed = Answers(given).text("faces") if found.takes_faces(form) else ""
    faces = read_faces(typed) if typed else None
    return _decide(table, known, dice, partial(_run, found, answers), faces)
