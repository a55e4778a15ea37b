"""Turning the gap in a lost roll into a wound."""

from msgspec.structs import replace

from sixes import limits
from sixes.engine.move import Event
from sixes.engine.pack import RandomTable
from sixes.engine.story import Name, Story, Verdict
from sixes.engine.verbs.free_rolls import roll_on
from sixes.errors import Refused
from sixes.games.shoes.sheet import Sheet, Status, check_new_status
from sixes.games.shoes.state import Shoes, ShoesMove

BODY_TABLES = ("Body Parts", "Specific Body Parts")


class Wounded(Event[Shoes], frozen=True, tag="shoes.wounded"):
    who: str
    wound: Status

    def apply(self, state: Shoes) -> Shoes:
        hero = state.characters[self.who].with_status(self.wound.name, self.wound.modifier)
        return state.put(replace(hero, damage=None))

    def tell(self, state: Shoes) -> Story:
        return [Name(state.name(self.who)), " is hurt: ", Verdict(str(self.wound), "bad"), "."]


class Spared(Event[Shoes], frozen=True, tag="shoes.spared"):
    bookkeeping = True

    who: str

    def apply(self, state: Shoes) -> Shoes:
        return state.amend(self.who, damage=None)

    def tell(self, state: Shoes) -> Story:
        return [Name(state.name(self.who)), " takes no damage."]


def _amount(world: Shoes, hero: Sheet) -> int:
    if not world.on("damage"):
        raise Refused("Damage is off at this table; the GM can turn it on with “rule damage on”.")
    if not hero.damage:
        raise Refused(f"{hero.name} has no damage to take: it comes from losing a roll, and is dealt once.")
    return hero.damage.amount


def wound(move: ShoesMove, hero: Sheet, name: str) -> None:
    amount = _amount(move.world, hero)
    check_new_status(hero, name, -amount)
    move.record(Wounded(hero.id, Status(name, -amount)))


def wound_at_random(move: ShoesMove, hero: Sheet, table: RandomTable) -> None:
    _amount(move.world, hero)
    wound(move, hero, f"Hurt {roll_on(move, table).lower()}"[: limits.NAME].strip())


def spare(move: ShoesMove, hero: Sheet) -> None:
    _amount(move.world, hero)
    move.record(Spared(hero.id))
