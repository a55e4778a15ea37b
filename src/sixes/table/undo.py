"""Taking back the latest change to the game."""

from collections.abc import Iterator
from typing import Any

from sixes.engine.game import Json
from sixes.engine.move import Move
from sixes.engine.offers import Offer
from sixes.engine.story import Name, Story, plain
from sixes.engine.world import GM
from sixes.errors import Forbidden, Refused
from sixes.table.log import Change
from sixes.table.room import RoomEvent


class Undone(RoomEvent, frozen=True, tag="undone"):
    by: str
    change: int
    text: str

    def tell(self, state: Any) -> Story:
        return [Name(self.by), f" undoes this: {self.text}"]


class History:
    def __init__(self) -> None:
        self.changes: list[Change] = []
        self.undone: list[int] = []  # ids, in the order of undoing
        self.sealed = False

    def seal(self) -> None:
        self.changes.clear()
        self.sealed = True

    def take_back(self) -> Change:
        change = self.changes.pop()
        change.undone = True
        self.undone.append(change.id)
        return change

    def undoable_by(self, seat: str) -> Change | None:
        return self.changes[-1] if self.changes and seat in _undoers(self.changes[-1]) else None

    def view(self) -> Json | None:
        """This offer differs after nearly every move, so a view has it in a short form, the same for all seats."""
        if not self.changes:
            return None
        latest = self.changes[-1]
        return {"offer": _offer_id(latest), "change": latest.id, "seats": _undoers(latest)}

    def undo(self, move: Move[Any]) -> None:
        if change := self.undoable_by(move.seat):
            return _undo(move, change)
        if self.changes:
            why = "rolled dice" if self.changes[-1].seat == move.seat else "is not yours"
            raise Forbidden(f"The latest change {why}, so only the GM can undo it.")
        if self.sealed:
            raise Refused("Undo cannot reach a deal, stay, pass, leave or target, or anything before one.")
        raise Refused("There is nothing to undo.")


def _offer_id(change: Change) -> str:
    return f"undo:{change.id}"


def _undoers(change: Change) -> tuple[str, ...]:
    return (GM,) if change.rolled or change.seat == GM else (GM, change.seat)


def _summary(change: Change) -> str:
    text = plain(change.event.tell(change.before))
    return text if len(text) <= 160 else f"{text[:159]}…"


def _undo(move: Move[Any], change: Change) -> None:
    move.record(Undone(move.seat_name, change.id, _summary(change)))


def offers(change: Change) -> Iterator[Offer]:
    yield Offer(_offer_id(change), "undo", "Undo", "undo", lambda move, _: _undo(move, change), prompt=_summary(change))
