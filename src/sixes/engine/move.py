"""A move decides what happens, and records it as events. Events hold outcomes, so replaying them needs no rules."""

from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from sixes.dice.sources import Dice
from sixes.engine.statistics import Deed
from sixes.engine.story import Story
from sixes.engine.world import GM, C, World
from sixes.errors import Forbidden, NotUnderstood, Refused
from sixes.words import listed

S = TypeVar("S")
W = TypeVar("W", bound=World[Any])


class Event(Struct, Generic[S], frozen=True, kw_only=True, omit_defaults=True):
    """Subclasses are stored under their tag, with their field names: neither may ever change."""

    # An aside is no change to the game, and undo passes over it. Undo stops at what is final.
    undo: ClassVar[Literal["change", "aside", "final"]] = "change"
    silent: ClassVar[bool] = False
    bookkeeping: ClassVar[bool] = False  # in the log, but no part of the story that a chronicle tells

    only: str | None = None  # the one seat that may know of this

    def apply(self, state: S) -> S:
        return state

    def deeds(self) -> tuple[Deed, ...]:
        """What it adds to a chronicle's figures."""
        return ()

    def tell(self, state: S) -> Story:
        """Its line in the log, given the state just before."""
        raise NotImplementedError


class Move(Generic[W]):
    """One seat's command, being decided. Nothing that it records counts until the whole move is accepted."""

    def __init__(self, world: W, seat: str, seat_name: str, serial: int, dice: Dice, chance: Dice) -> None:
        self.world = world
        self.seat = seat
        self.seat_name = seat_name
        self.dice = dice  # the faces that were typed in, if any were
        self.chance = chance  # for picks that are nobody's roll
        self.speaker: str | None = None  # the character named in front of the line
        self.own_dice = False  # faces were typed in at a live table
        self.events: list[Event[Any]] = []
        self._serial = serial

    @property
    def by_gm(self) -> bool:
        return self.seat == GM

    def new_id(self) -> str:
        """Never given twice at a table, even after an undo, so a stale button cannot hit something newer."""
        return f"{self._serial}.{len(self.events)}" if self.events else str(self._serial)

    def record(self, event: Event[W]) -> None:
        self.world = event.apply(self.world)
        self.events.append(event)

    def gm_only(self, deed: str) -> None:
        if not self.by_gm:
            raise Forbidden(f"Only the GM can {deed}.")

    def hero(self, world: World[C], *, or_gm: bool = False) -> C:
        """The character who makes this move. With `or_gm`, the GM may do it on anyone's sheet."""
        if self.speaker is not None:
            hero = world.characters[self.speaker]
            if hero.seat != self.seat and not (or_gm and self.by_gm):
                raise Forbidden(f"{hero.name} is not your character.")
            return hero
        mine = world.run_by(self.seat)
        if len(mine) == 1:
            return mine[0]
        if mine:
            choice = listed([hero.name for hero in mine], "or")
            raise NotUnderstood(f"Say who does it ({choice}) by starting the line with a name and a colon.")
        if self.by_gm:
            raise Refused("Say who does it, by starting the line with a character's name and a colon.")
        raise Refused("You have no character yet; join the game first.")

    def voice(self) -> str:
        """The name on this seat's chat and free rolls."""
        return self.seat_name if self.speaker is None else str(self.hero(self.world).name)

    def pick(self, count: int) -> int:
        """A fair index below `count`."""
        return self.chance.roll(1, count)[0] - 1 if count > 1 else 0
