"""Characters brought from elsewhere. A player's wait for the GM's approval."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from sixes import limits
from sixes.engine.game import Game
from sixes.engine.line import Line
from sixes.engine.move import Event, Move
from sixes.engine.offers import Offer, form
from sixes.engine.story import Name, Story
from sixes.engine.verbs.characters import Removed, make_room
from sixes.engine.world import GM, C, Character, World
from sixes.errors import OverLimit, Refused
from sixes.text.names import fold


class Proposed(Event[World[Any]], Generic[C], frozen=True):
    """Each game stores this under a tag of its own, with its own kind of sheet."""

    bookkeeping = True

    sheet: C

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, proposed=(*state.proposed, self.sheet))

    def tell(self, state: World[Any]) -> Story:
        return [Name(self.sheet.name), "'s sheet waits for the GM's approval."]


class Answered(Event[Any], frozen=True, tag="sheet-answered"):
    bookkeeping = True

    sheet: str
    approved: bool

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, proposed=tuple(sheet for sheet in state.proposed if sheet.id != self.sheet))

    def tell(self, state: World[Any]) -> Story:
        name = next(sheet.name for sheet in state.proposed if sheet.id == self.sheet)
        return [f"The GM {'approves' if self.approved else 'turns down'} ", Name(name), "'s sheet."]


def _superseded(world: World[Any], sheet: Character) -> Character | None:
    """A seat's own character gives way to a sheet of the same name, as does the blank one that it joined with."""
    mine: list[Character] = world.run_by(sheet.seat) if sheet.seat != GM else []
    same = next((hero for hero in mine if fold(hero.name) == fold(sheet.name)), None)
    return same or (mine[0] if len(mine) == 1 and world.is_blank(mine[0]) else None)


def _check_room(world: World[Any], sheet: Character) -> None:
    old = _superseded(world, sheet)
    make_room(world.without(old.id) if old else world, sheet.name)


def bring(game: Game[Any], move: Move[Any], sheets: Sequence[Character], *, npc: bool = False) -> None:
    for brought in sheets:
        world = move.world
        sheet = replace(brought, id=move.new_id(), seat=move.seat, npc=move.by_gm and (npc or brought.npc))
        _check_room(world, sheet)
        if move.by_gm:
            move.record(game.admit(world, sheet))
        elif any(fold(other.name) == fold(sheet.name) for other in world.proposed):
            raise Refused(f"A sheet for {sheet.name} is already waiting for the GM.")
        elif len(world.proposed) >= limits.SEATS:
            raise OverLimit(f"At most {limits.SEATS} sheets can wait for the GM.")
        else:
            move.record(game.admit(world, sheet, waiting=True))


def answer(game: Game[Any], move: Move[Any], sheet: Character, approved: bool) -> None:
    move.record(Answered(sheet.id, approved))
    if approved:
        _check_room(move.world, sheet)
        if old := _superseded(move.world, sheet):
            move.record(Removed(old.id))
        move.record(game.admit(move.world, sheet))


def read_answer(game: Game[Any], approved: bool, move: Move[Any], line: Line) -> None:
    answer(game, move, line.pick({sheet.name: sheet for sheet in move.world.proposed}, "waiting sheet"), approved)


def offers(game: Game[Any], world: World[Any]) -> Iterator[Offer]:
    for sheet in world.proposed:
        yield from _to_answer(game, world, sheet)


def _to_answer(game: Game[Any], world: World[Any], sheet: Character) -> Iterator[Offer]:
    main, old = f"approve:{sheet.id}", _superseded(world, sheet)
    prompt = f"A player brings a sheet for {sheet.name}{f', in place of their {old.name}' if old else ''}."
    details = form(summary=sheet.summary())
    yield Offer(main, "approve", "Approve", "now", lambda move, _: answer(game, move, sheet, True), details, prompt)
    yield Offer(
        f"{main}:no", "reject", "Turn it down", "now", lambda move, _: answer(game, move, sheet, False), under=main
    )
