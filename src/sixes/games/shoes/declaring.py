"""From saying what you do until the opposition is known."""

from msgspec.structs import replace

from sixes.engine.move import Event
from sixes.engine.story import Name, Piece, Story, Verdict, names, trying
from sixes.errors import Forbidden, Refused
from sixes.games.shoes.rolls import settle, settle_against
from sixes.games.shoes.scoring import Opposition
from sixes.games.shoes.sheet import Sheet, Skill
from sixes.games.shoes.state import Declared, Shoes, ShoesMove


class RollDeclared(Event[Shoes], frozen=True, tag="shoes.declared"):
    """A new roll, or a change to one that is waiting."""

    bookkeeping = True

    roll: Declared

    def apply(self, state: Shoes) -> Shoes:
        return state.with_roll(self.roll)

    def tell(self, state: Shoes) -> Story:
        roll, before = self.roll, state.declared_by(self.roll.who)
        hero = state.characters[roll.who]
        skills = hero.skills_by_name()
        if before and roll.suggested and roll.suggested != before.suggested:
            return ["The GM suggests that ", Name(hero.name), " roll ", Name(str(skills[roll.suggested])), " instead."]
        story: list[Piece] = [Name(hero.name), " will roll ", Name(str(skills[roll.skill]))]
        if roll.without:
            story += (" without ", *names(roll.without))
        if roll.defender:
            story += (" against ", Name(state.name(roll.defender)))
        if roll.defender_without:
            story += (" (without ", *names(roll.defender_without), ")")
        return [*story, trying(roll.action)]


class RollDropped(Event[Shoes], frozen=True, tag="shoes.dropped"):
    bookkeeping = True

    who: str
    happens: bool = False

    def apply(self, state: Shoes) -> Shoes:
        return state.without_roll(self.who)

    def tell(self, state: Shoes) -> Story:
        name, roll = Name(state.name(self.who)), state.declared_by(self.who)
        if not self.happens:
            return [name, "'s roll is withdrawn."]
        return [name, " needs no roll", trying(roll.action if roll else ""), " ", Verdict("It simply happens.", "good")]


def waiting_roll(world: Shoes, who: str) -> Declared:
    if roll := world.declared_by(who):
        return roll
    raise Refused(f"{world.name(who)} has no roll waiting.")


def _both(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))


def _face(move: ShoesMove, roll: Declared, against: Opposition | Sheet | None) -> None:
    if isinstance(against, Opposition):
        settle(move, roll, against)
    elif against and against.id == roll.who:
        raise Refused(f"{against.name} cannot be their own opposition.")
    else:
        move.record(RollDeclared(replace(roll, defender=against.id if against else None, suggested=None)))


def declare(
    move: ShoesMove, hero: Sheet, skill: str, against: Opposition | Sheet | None, without: tuple[str, ...], action: str
) -> None:
    if roll := move.world.declared_by(hero.id):
        awaited = move.world.name(roll.defender) if roll.defender else "the GM"
        raise Refused(f"{hero.name} already has a roll waiting for {awaited}; withdraw it to roll something else.")
    if isinstance(against, Opposition) and move.world.options["opposition"] == "gm" and not move.by_gm:
        raise Forbidden("At this table only the GM sets the opposition, so leave it out or name a character.")
    _face(move, Declared(move.new_id(), hero.id, skill, action, _both(without, ())), against)


def oppose(move: ShoesMove, who: str, against: Opposition | Sheet, without: tuple[str, ...]) -> None:
    roll = waiting_roll(move.world, who)
    if roll.defender:
        raise Refused(f"{move.world.name(who)}'s roll is waiting for {move.world.name(roll.defender)} to defend.")
    _face(move, replace(roll, without=_both(roll.without, without)), against)


def _attack_on(world: Shoes, hero: Sheet) -> Declared:
    if roll := world.waiting_on(hero.id):
        return roll
    raise Refused(f"No roll is waiting for {hero.name} to defend.")


def defend(move: ShoesMove, hero: Sheet, skill: Skill | None, without: tuple[str, ...]) -> None:
    roll = _attack_on(move.world, hero)
    settle_against(move, replace(roll, defender_without=_both(roll.defender_without, without)), hero, skill)


def force(move: ShoesMove, hero: Sheet) -> None:
    first = next((skill for skill in hero.skills if skill.level > 0), None)
    settle_against(move, _attack_on(move.world, hero), hero, first, forced=True)


def leave_out(move: ShoesMove, hero: Sheet, statuses: tuple[str, ...]) -> None:
    """For the defence that a character is awaited for, or else for their own waiting roll."""
    if roll := move.world.waiting_on(hero.id):
        move.record(RollDeclared(replace(roll, defender_without=_both(roll.defender_without, statuses))))
    else:
        roll = waiting_roll(move.world, hero.id)
        move.record(RollDeclared(replace(roll, without=_both(roll.without, statuses))))


def suggest(move: ShoesMove, who: str, skill: str) -> None:
    roll = waiting_roll(move.world, who)
    if skill == roll.skill:
        raise Refused(f"{move.world.name(who)} is already rolling {skill}.")
    move.record(RollDeclared(replace(roll, suggested=skill)))


def switch(move: ShoesMove, who: str, skill: str) -> None:
    move.record(RollDeclared(replace(waiting_roll(move.world, who), skill=skill, suggested=None)))


def drop(move: ShoesMove, who: str, *, happens: bool = False) -> None:
    waiting_roll(move.world, who)
    move.record(RollDropped(who, happens))
