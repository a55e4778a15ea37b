"""Seats that share the GM's device. That is public, and so it stays with a table that is exported."""

from typing import Any

from msgspec.structs import replace

from sixes.engine.story import Name, Story
from sixes.engine.world import GM, World
from sixes.table.room import RoomEvent, Seat, SeatTaken, free_name
from sixes.text.messages import _


class SatBeside(RoomEvent, frozen=True, tag="sat-beside"):
    """For the GM's own seat, it means that the table is for one device."""

    silent = True
    seat: str

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, beside_gm=(*state.beside_gm, self.seat))


class SatApart(RoomEvent, frozen=True, tag="sat-apart"):
    silent = True
    seat: str

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, beside_gm=tuple(seat for seat in state.beside_gm if seat != self.seat))


class TakenIn(RoomEvent, frozen=True, tag="taken-in"):
    """Everyone is told, so that nobody's seat is shared behind their back."""

    name: str

    def tell(self, state: Any) -> Story:
        yield _("{name} now plays on the GM's device.", name=Name(self.name))


def newcomer(seats: dict[str, Seat], id: str, name: str) -> list[RoomEvent]:
    return [SeatTaken(id, free_name(seats, name)), SatBeside(id)]


def coming_over(world: World[Any], seat: Seat) -> list[RoomEvent]:
    if seat.id in world.beside_gm:
        return []
    return [SatBeside(GM)] if seat.id == GM else [TakenIn(seat.name), SatBeside(seat.id)]


def moving_away(world: World[Any], seat: str) -> list[RoomEvent]:
    return [SatApart(seat)] if seat in world.beside_gm else []
