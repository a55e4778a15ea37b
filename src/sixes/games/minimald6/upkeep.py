"""Health, levels, gear that gives an edge, and the GM's corrections."""

from msgspec.structs import replace

from sixes import limits
from sixes.engine.move import Event
from sixes.engine.story import Name, Story, Verdict
from sixes.errors import OverLimit, Refused
from sixes.games.minimald6 import specials
from sixes.games.minimald6.joining import class_of
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.names import fold
from sixes.words import quoted


class HealthChanged(Event[Minimald6], frozen=True, tag="d6.health"):
    who: str
    health: int

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, health=self.health)

    def tell(self, state: Minimald6) -> Story:
        hero = state.characters[self.who]
        if not self.health:
            return [Name(hero.name), " is hurt, and ", Verdict("goes down.", "bad")]
        how = "is healed" if self.health > hero.health else "is hurt"
        return [Name(hero.name), f" {how}, and has {self.health} of {hero.max_health} health."]


class Levelled(Event[Minimald6], frozen=True, tag="d6.levelled"):
    who: str

    def apply(self, state: Minimald6) -> Minimald6:
        hero = state.characters[self.who]
        return state.put(replace(hero, level=hero.level + 1, picks=hero.picks + 1))

    def tell(self, state: Minimald6) -> Story:
        hero = state.characters[self.who]
        return [Name(hero.name), " reaches ", Verdict(f"level {hero.level + 1}", "good"), ", and may pick a special."]


class SpecialGained(Event[Minimald6], frozen=True, tag="d6.special-gained"):
    who: str
    special: str
    picked: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        hero = state.characters[self.who]
        return state.put(replace(hero, specials=(*hero.specials, self.special), picks=hero.picks - self.picked))

    def tell(self, state: Minimald6) -> Story:
        return [Name(state.name(self.who)), " gains the special ", Verdict(self.special, "good"), "."]


class SpecialLost(Event[Minimald6], frozen=True, tag="d6.special-lost"):
    who: str
    special: str

    def apply(self, state: Minimald6) -> Minimald6:
        held = state.characters[self.who].specials
        return state.amend(self.who, specials=tuple(special for special in held if special != self.special))

    def tell(self, state: Minimald6) -> Story:
        return ["The GM takes ", Name(self.special), " from ", Name(state.name(self.who)), "."]


class StatSet(Event[Minimald6], frozen=True, tag="d6.stat"):
    bookkeeping = True

    who: str
    stat: str
    score: int

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, stats={**state.characters[self.who].stats, self.stat: self.score})

    def tell(self, state: Minimald6) -> Story:
        return ["The GM sets ", Name(state.name(self.who)), f"'s {self.stat} to {self.score}."]


class TribeNamed(Event[Minimald6], frozen=True, tag="d6.tribe"):
    who: str
    tribe: str

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, tribe=self.tribe)

    def tell(self, state: Minimald6) -> Story:
        return [Name(state.name(self.who)), "'s tribe is ", Name(self.tribe), "."]


def _check_amount(amount: int) -> None:
    if amount < 1:
        raise Refused("The amount must be 1 or more.")


def hurt(move: D6Move, hero: Sheet, amount: int = 1) -> None:
    _check_amount(amount)
    if not hero.health:
        raise Refused(f"{hero.name} is already down.")
    move.record(HealthChanged(hero.id, max(0, hero.health - amount)))


def heal(move: D6Move, hero: Sheet, amount: int) -> None:
    _check_amount(amount)
    if hero.health >= hero.max_health:
        raise Refused(f"{hero.name} already has all {hero.max_health} health.")
    move.record(HealthChanged(hero.id, min(hero.max_health, hero.health + amount)))


def level_up(move: D6Move, hero: Sheet) -> None:
    if hero.level >= limits.LEVEL:
        raise OverLimit(f"A level can be at most {limits.LEVEL}.")
    move.record(Levelled(hero.id))


def pick(move: D6Move, hero: Sheet, text: str) -> None:
    if not hero.picks:
        raise Refused(f"{hero.name} has no pick to make: each new level brings one.")
    (special,) = specials.pick(move.world.pack, class_of(move.world, hero.calling), hero.specials, [text])
    move.record(SpecialGained(hero.id, special, picked=True))


def give(move: D6Move, hero: Sheet, special: str) -> None:
    if len(hero.specials) >= limits.LIST:
        raise OverLimit(f"A sheet can have at most {limits.LIST} specials.")
    if any(fold(held) == fold(special) for held in hero.specials):
        raise Refused(f"{hero.name} already has {quoted(special)}.")
    move.record(SpecialGained(hero.id, special))


def set_stat(move: D6Move, hero: Sheet, stat: str, score: int | None) -> None:
    if score is None or not 1 <= score <= 6:
        raise Refused("A stat is a number from 1 to 6.")
    move.record(StatSet(hero.id, stat, score))
