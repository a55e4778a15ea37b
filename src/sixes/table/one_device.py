"""Seats that share the GM's device. That is public, and so it stays with a table that is exported."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from sixes.engine.event import Event
from sixes.engine.story import Name, Story
from sixes.engine.verbs.options import Ruled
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
        others = tuple(seat for seat in state.beside_gm if seat != self.seat)
        return replace(state, beside_gm=others, alone=state.alone and GM in others)


class PlayingAlone(RoomEvent, frozen=True, tag="playing-alone"):
    silent = True
    alone: bool

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, alone=self.alone)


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
    covered = [PlayingAlone(alone=False)] if world.alone else []  # a friend's secrets need the covers
    return [SatBeside(GM)] if seat.id == GM else [TakenIn(seat.name), SatBeside(seat.id), *covered]


def playing_alone(world: World[Any], alone: bool) -> Iterator[Event[Any]]:
    """The table options that stand in for a GM come and go with it."""
    if alone == world.alone:
        return
    if GM not in world.beside_gm:
        yield SatBeside(GM)
    yield PlayingAlone(alone)
    for option in world.rules:
        value = option.when_alone if alone else option.default
        if option.when_alone and world.options[option.name] != value and option.name not in world.locked():
            yield Ruled(option.name, value)


def moving_away(world: World[Any], seat: str) -> list[RoomEvent]:
    return [SatApart(seat)] if seat in world.beside_gm else []
