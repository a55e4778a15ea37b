"""The state of a whole game."""

from collections.abc import Callable, Iterable
from itertools import filterfalse
from typing import Any, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine import facts
from sixes.engine.move import Move
from sixes.engine.world import World
from sixes.games.shoes.scoring import Target
from sixes.games.shoes.setting import ShoesPack
from sixes.games.shoes.sheet import Sheet, Status
from sixes.text.names import fold


class Declared(Struct, frozen=True, omit_defaults=True):
    """A roll that waits for its opposition or, once it has a target, for its player to throw."""

    id: str
    who: str
    skill: str
    action: str = ""
    without: tuple[str, ...] = ()
    defender: str | None = None
    defender_without: tuple[str, ...] = ()
    suggested: str | None = None
    target: Target | None = None


class Called(Struct, frozen=True):
    """One character's part in a call."""

    without: tuple[str, ...] = ()  # statuses that the GM has left out
    answer: facts.Roll | None = None


class Call(Struct, frozen=True):
    id: str
    target: Target
    action: str
    called: dict[str, Called]

    def awaited(self) -> list[str]:
        return [who for who, part in self.called.items() if not part.answer]


class Doubt(Struct, frozen=True, omit_defaults=True):
    """A skill, weakness or wound that came of a struck roll, and that the GM has yet to keep or remove."""

    id: str
    who: str
    name: str
    wound: int = 0  # how much of the status of that name it is, or 0 for a skill

    def is_skill(self, who: str, name: str) -> bool:
        return not self.wound and (self.who, self.name) == (who, name)


class Shoes(World[Sheet], frozen=True, kw_only=True):
    pack: ShoesPack
    rolls: tuple[Declared, ...] = ()  # oldest first
    call: Call | None = None  # the latest, which stays until the next
    doubts: tuple[Doubt, ...] = ()  # oldest first

    def is_blank(self, hero: Sheet) -> bool:
        new = Sheet(id=hero.id, name=hero.name, seat=hero.seat, skills=self.pack.first_skills())
        return replace(hero, portrait=0) == new

    def recognised(self, hero: Sheet) -> Sheet:
        return hero.with_skill_names([self.pack.first_skill])

    def rolled_with(self, who: str) -> Iterable[str]:
        hero = self.characters.get(who) or self.retired.get(who)
        return map(str, (*(hero.skills if hero else ()), *self.pack.first_skills()))

    def skill_names(self, who: str | None) -> Iterable[str]:
        return [skill.name for skill in hero.skills] if (hero := self.characters.get(who or "")) else ()

    def status_names(self, who: str | None) -> Iterable[str]:
        return hero.status_names() if (hero := self.characters.get(who or "")) else ()

    def is_busy(self, who: str) -> bool:
        return bool(self.call_on(who)) or any(who in (roll.who, roll.defender) for roll in self.rolls)

    def open_call(self) -> Call | None:
        return self.call if self.call and self.call.awaited() else None

    def call_on(self, who: str) -> Call | None:
        """The call, if they have yet to answer it."""
        part = self.call.called.get(who) if self.call else None
        return self.call if part and not part.answer else None

    def with_called(self, who: str, **changes: Any) -> Self:
        assert self.call
        called = self.call.called | {who: replace(self.call.called[who], **changes)}
        return replace(self, call=replace(self.call, called=called))

    def without_called(self, *gone: str) -> Self:
        if not self.call:
            return self
        called = {who: part for who, part in self.call.called.items() if who not in gone}
        return replace(self, call=replace(self.call, called=called) if called else None)

    def declared_by(self, who: str) -> Declared | None:
        return next((roll for roll in self.rolls if roll.who == who), None) if self.rolls else None

    def waiting_on(self, who: str) -> Declared | None:
        return next((roll for roll in self.rolls if roll.defender == who), None)

    def rolling_with(self, who: str, skill: str) -> bool:
        """Whether losing that skill would cancel a roll that is waiting."""
        roll = self.declared_by(who)
        return roll is not None and roll.skill == skill

    def bound_to(self, who: str, skill: str) -> bool:
        """Whether they have seen the total that they must throw that skill against."""
        return any(roll.target and (roll.who, roll.skill) == (who, skill) for roll in self.rolls)

    def with_roll(self, roll: Declared) -> Self:
        if self.declared_by(roll.who):
            return replace(self, rolls=tuple(roll if other.who == roll.who else other for other in self.rolls))
        return replace(self, rolls=(*self.rolls, roll))

    def without_roll(self, who: str) -> Self:
        return replace(self, rolls=tuple(roll for roll in self.rolls if roll.who != who)) if self.rolls else self

    def without_doubts(self, gone: Callable[[Doubt], object]) -> Self:
        return replace(self, doubts=tuple(filterfalse(gone, self.doubts))) if self.doubts else self

    def with_status(self, who: str, change: Status) -> Self:
        """A wound that has healed is not in doubt."""
        hero = self.characters[who].with_status(change.name, change.modifier)
        hurts = {fold(status.name) for status in hero.statuses if status.modifier < 0}
        return self.put(hero).without_doubts(lambda d: d.wound and d.who == who and fold(d.name) not in hurts)

    def without_skill(self, who: str, name: str) -> Self:
        """A roll that was declared with the skill goes with it."""
        world = self.put(self.characters[who].without_skill(name)).without_doubts(lambda d: d.is_skill(who, name))
        roll = world.declared_by(who)
        if roll and roll.skill == name:
            return world.without_roll(who)
        return world.with_roll(replace(roll, suggested=None)) if roll and roll.suggested == name else world

    def without(self, who: str) -> Self:
        """A roll against someone who has gone waits for the GM instead."""
        rolls = (replace(r, defender=None, defender_without=()) if r.defender == who else r for r in self.rolls)
        world = super().without(who).without_called(who).without_doubts(lambda doubt: doubt.who == who)
        return replace(world, rolls=tuple(roll for roll in rolls if roll.who != who))


ShoesMove: TypeAlias = Move[Shoes]
