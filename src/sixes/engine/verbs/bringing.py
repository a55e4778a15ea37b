"""Characters brought from elsewhere. A player's wait for the GM's approval."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Generic, Self

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.game import Awaited, Game
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Offer, form
from sixes.engine.story import Name, Story
from sixes.engine.verb import Verb
from sixes.engine.verbs.characters import Removed, make_room
from sixes.engine.verbs.handouts import writing
from sixes.engine.world import GM, C, Character, World
from sixes.errors import OverLimit, Refused
from sixes.text.messages import Message, _, pgettext
from sixes.text.names import fold


class Proposed(Event[World[Any]], Generic[C], frozen=True):
    """Each game stores this under a tag of its own, with its own kind of sheet."""

    bookkeeping = True

    sheet: C

    def recognised(self, state: World[Any]) -> Self:
        return replace(self, sheet=state.recognised(self.sheet))

    def apply(self, state: World[Any]) -> World[Any]:
        others = tuple(sheet for sheet in state.turned_down if sheet.seat != self.sheet.seat)
        return replace(state, proposed=(*state.proposed, self.sheet), turned_down=others)

    def tell(self, state: World[Any]) -> Story:
        yield _("{name}'s sheet waits for the GM's approval.", name=Name(self.sheet.name))


class Answered(Event[Any], frozen=True, tag="sheet-answered"):
    bookkeeping = True

    sheet: str
    approved: bool

    def apply(self, state: World[Any]) -> World[Any]:
        waiting = tuple(sheet for sheet in state.proposed if sheet.id != self.sheet)
        returned = (sheet for sheet in state.proposed if sheet.id == self.sheet and not self.approved)
        return replace(state, proposed=waiting, turned_down=(*state.turned_down, *returned))

    def tell(self, state: World[Any]) -> Story:
        answer = _("The GM approves {name}'s sheet.") if self.approved else _("The GM turns down {name}'s sheet.")
        yield answer.fill(name=Name(next(sheet.name for sheet in state.proposed if sheet.id == self.sheet)))


class Superseded(Removed, frozen=True, tag="superseded"):
    by: str  # the name on the sheet that was brought

    def tell(self, state: World[Any]) -> Story:
        old = state.name(self.who)
        same = fold(old) == fold(self.by)
        said = _("{old}'s new sheet takes the place of the old one.") if same else _("{new} takes the place of {old}.")
        yield said.fill(old=Name(old), new=Name(self.by))


def of_this_game(world: World[Any], sheet: Character, kind: type[C]) -> C:
    if not isinstance(sheet, kind):
        raise Refused(_("{name}'s sheet is for another game than {game}.", name=sheet.name, game=world.pack.name))
    return sheet


def blank_of(world: World[Any], seat: str) -> Character | None:
    """The character that a player joined with, if it is their only one and still as it was."""
    mine: list[Character] = world.run_by(seat) if seat != GM else []
    return mine[0] if len(mine) == 1 and world.is_blank(mine[0]) else None


def _superseded(world: World[Any], sheet: Character) -> Character | None:
    """A seat's own character gives way to a sheet of the same name, as does the blank one that it joined with."""
    mine: list[Character] = world.run_by(sheet.seat) if sheet.seat != GM else []
    same = next((hero for hero in mine if fold(hero.name) == fold(sheet.name)), None)
    return same or blank_of(world, sheet.seat)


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
            raise Refused(_("A sheet for {name} is already waiting for the GM.", name=sheet.name))
        elif len(world.proposed) >= limits.SEATS:
            raise OverLimit(_("At most {most} sheets can wait for the GM.", most=limits.SEATS))
        else:
            move.record(game.admit(world, sheet, waiting=True))


def bring_hidden(game: Game[Any], move: Move[Any], sheets: Sequence[Character]) -> None:
    """As prepared NPCs. Their notes become the GM's own, since a sheet's are shown with it."""
    move.gm_only(_("Only the GM can prepare an NPC."))
    for sheet in sheets:
        with move.preparing():
            bring(game, move, [replace(sheet, notes=())], npc=True)
        if sheet.notes:
            *_others, id = move.world.prepared.npcs
            writing.annotate(move, id, sheet.name, "\n\n".join(sheet.notes))


def answer(game: Game[Any], move: Move[Any], sheet: Character, approved: bool) -> None:
    move.record(Answered(sheet.id, approved))
    if approved:
        _check_room(move.world, sheet)
        if old := _superseded(move.world, sheet):
            move.record(Superseded(old.id, sheet.name))
        move.record(game.admit(move.world, sheet))


def verbs(game: Game[Any]) -> Iterator[Verb[Move[Any]]]:
    def read(approved: bool, move: Move[Any], line: Line) -> None:
        sheets = {sheet.name: sheet for sheet in move.world.proposed}
        answer(game, move, line.pick(sheets, pgettext("what is sought", "waiting sheet")), approved)

    yield Verb("approve", _("approve CHARACTER"), _("Accept a player's sheet."), partial(read, True), gm=True)
    yield Verb("reject", _("reject CHARACTER"), _("Turn down a player's sheet."), partial(read, False), gm=True)


def waiting(world: World[Any]) -> list[Awaited]:
    return [Awaited.gm(_("to approve {name}'s sheet", name=sheet.name)) for sheet in world.proposed]


def introduced(world: World[Any], sheet: Character, player: str) -> Message:
    """Who brought a waiting sheet, and whom it would replace."""
    if old := _superseded(world, sheet):
        said = _("{player} brings a sheet for {name}, in place of their {old}.", old=old.name)
    else:
        said = _("{player} brings a sheet for {name}.")
    return said.fill(player=player, name=sheet.name)


def offers(game: Game[Any], world: World[Any], players: dict[str, str]) -> Iterator[Offer]:
    for sheet in world.proposed:
        yield from _to_answer(game, world, sheet, players[sheet.seat])


def _to_answer(game: Game[Any], world: World[Any], sheet: Character, player: str) -> Iterator[Offer]:
    prompt, drawn = introduced(world, sheet, player), form(summary=game.sheets.draw(world, sheet))
    yes, no = (
        (lambda move, answers: answer(game, move, sheet, True)),
        (lambda move, answers: answer(game, move, sheet, False)),
    )
    yield (main := Offer(f"approve:{sheet.id}", "approve", _("Approve"), "now", yes, drawn, prompt))
    yield main.instead("no", "reject", _("Turn it down"), no)
