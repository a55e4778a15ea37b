"""A holder of things is a character, by id, or the stash."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.move import Move
from sixes.engine.story import Name, Story
from sixes.engine.things import Thing, entries_of, held, named_as_in, things_in
from sixes.engine.verbs.characters import named
from sixes.engine.world import World
from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.text.messages import NOTHING, Message, _
from sixes.text.names import whole_number
from sixes.text.phrases import all_of, quoted

STASH = "stash"
_TOO_FEW = _("A count must be at least 1.")


def gear_of(world: World[Any], holder: str) -> tuple[str, ...]:
    return world.stash if holder == STASH else world.characters[holder].gear


def draw_stash(stash: tuple[str, ...]) -> Message:
    """In a line, for doors that have only text."""
    return _("The stash holds {things}.", things=all_of(map(str, things_in(stash)))) if stash else NOTHING


class Rewrite(Struct, frozen=True):
    """One holder's entries for a thing, and the one that takes their place."""

    holder: str
    old: tuple[str, ...]
    new: str  # empty if none is left

    def named_as_in(self, gear: tuple[str, ...]) -> Self:
        return replace(self, new=named_as_in(self.new, gear))

    def apply(self, world: World[Any]) -> World[Any]:
        before = gear_of(world, self.holder)
        at = before.index(self.old[0]) if self.old else len(before)
        gear = (*before[:at], *filter(None, [self.new]), *(entry for entry in before[at:] if entry not in self.old))
        return replace(world, stash=gear) if self.holder == STASH else world.amend(self.holder, gear=gear)


class Gained(Event[Any], frozen=True, tag="thing-gained"):
    thing: str
    rewrite: Rewrite

    def recognised(self, state: World[Any]) -> Self:
        gear = gear_of(state, self.rewrite.holder)
        return replace(self, thing=named_as_in(self.thing, gear), rewrite=self.rewrite.named_as_in(gear))

    def apply(self, state: World[Any]) -> World[Any]:
        return self.rewrite.apply(state)

    def tell(self, state: World[Any]) -> Story:
        holder, slots = self.rewrite.holder, {"thing": Name(self.thing), "total": self.rewrite.new}
        if holder == STASH:
            yield self._of_stash().fill(**slots)
        else:
            yield self._of_character().fill(name=named(state, holder), **slots)

    def _of_stash(self) -> Message:
        # Translators: here and nearby, {thing} and {total} are gear, with or without a count: "rope", "12 gold"
        return _("The stash gains {thing}, and holds {total}.") if self.rewrite.old else _("The stash gains {thing}.")

    def _of_character(self) -> Message:
        return _("{name} gains {thing}, and has {total}.") if self.rewrite.old else _("{name} gains {thing}.")


class Spent(Gained, frozen=True, tag="thing-spent"):
    def _of_stash(self) -> Message:
        if self.rewrite.new:
            return _("The party spends {thing} from the stash, which leaves {total}.")
        return _("The party spends {thing} from the stash.")

    def _of_character(self) -> Message:
        return _("{name} spends {thing}, and has {total} left.") if self.rewrite.new else _("{name} spends {thing}.")


class Transferred(Event[Any], frozen=True, tag="thing-transferred"):
    thing: str
    giver: Rewrite
    taker: Rewrite

    def recognised(self, state: World[Any]) -> Self:
        gear = gear_of(state, self.giver.holder)
        theirs = gear_of(state, self.taker.holder) if self.taker.old else gear
        giver, taker = self.giver.named_as_in(gear), self.taker.named_as_in(theirs)
        return replace(self, thing=named_as_in(self.thing, gear), giver=giver, taker=taker)

    def apply(self, state: World[Any]) -> World[Any]:
        return self.taker.apply(self.giver.apply(state))

    def tell(self, state: World[Any]) -> Story:
        giver, taker, thing = self.giver.holder, self.taker.holder, Name(self.thing)
        if giver == STASH:
            yield _("{name} takes {thing} from the stash.", name=named(state, taker), thing=thing)
        elif taker == STASH:
            yield _("{name} puts {thing} in the stash.", name=named(state, giver), thing=thing)
        else:
            yield _(
                "{name} hands {thing} to {other}.", name=named(state, giver), thing=thing, other=named(state, taker)
            )


def as_thing(text: str) -> Thing:
    """As typed for a move, where a number that cannot be a count is a mistake. A 007 badge is no such number."""
    thing, (first, _space, rest) = Thing.read(text), text.partition(" ")
    number = None if first[:1] == "0" and first.strip("0") else whole_number(first)
    if number is not None and not rest:
        raise NotUnderstood(_("Say what there is {number} of, as in “10 gold”.", number=quoted(first)))
    if number is not None and number < 1:
        raise Refused(_TOO_FEW)
    return Thing(rest, number) if number and first[0] == "+" else thing


def _with(world: World[Any], holder: str, thing: Thing) -> Rewrite:
    if thing.count is not None and thing.count < 1:
        raise Refused(_TOO_FEW)
    gear = gear_of(world, holder)
    had = held(gear, thing.name)
    total = had.plus(thing.many) if had else thing
    if not had and len(gear) >= limits.LIST:
        raise OverLimit(_("A sheet or the stash can hold at most {most} kinds of thing.", most=limits.LIST))
    return _rewrite(gear, holder, thing.name, total)


def _without(world: World[Any], holder: str, had: Thing, count: int) -> tuple[Thing, Rewrite]:
    """What is taken, and what that does to the holder."""
    if count < 1:
        raise Refused(_TOO_FEW)
    if count > had.many:
        if had.count is None:
            raise Refused(_("There is only the one: {thing}.", thing=had.name))
        if holder == STASH:
            raise Refused(_("The stash holds only {thing}.", thing=str(had)))
        raise Refused(_("{name} has only {thing}.", name=world.name(holder), thing=str(had)))
    taken, left = (had, None) if count == had.many else (Thing(had.name, count), had.plus(-count))
    return taken, _rewrite(gear_of(world, holder), holder, had.name, left)


def _rewrite(gear: tuple[str, ...], holder: str, name: str, total: Thing | None) -> Rewrite:
    if total and total.many > limits.NUMBER:
        raise OverLimit(_("A count can be at most {most:,}.", most=limits.NUMBER))
    if total and len(str(total)) > limits.NAME:
        raise OverLimit(_("A piece of gear can have at most {most} characters, with its count.", most=limits.NAME))
    return Rewrite(holder, entries_of(gear, name), str(total or ""))


def gain(move: Move[Any], holder: str, thing: Thing) -> None:
    move.record(Gained(str(thing), _with(move.world, holder, thing)))


def spend(move: Move[Any], holder: str, had: Thing, count: int | None) -> None:
    """With no count, one."""
    taken, rewrite = _without(move.world, holder, had, 1 if count is None else count)
    move.record(Spent(str(taken), rewrite))


def transfer(move: Move[Any], giver: str, taker: str, had: Thing, count: int | None) -> None:
    """With no count, all of it."""
    world = move.world
    if giver == taker:
        raise Refused(_("{name} has that already.", name=world.name(giver)))
    for hero in filter(None, map(world.characters.get, (giver, taker))):
        if hero.is_secret:
            raise Refused(_("{name} is still hidden; reveal them first.", name=hero.name))
    taken, rewrite = _without(world, giver, had, had.many if count is None else count)
    move.record(Transferred(str(taken), rewrite, _with(world, taker, taken)))
