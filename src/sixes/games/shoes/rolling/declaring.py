"""From saying what you do until the opposition is known."""

from msgspec.structs import replace

from sixes.engine.actions import trying
from sixes.engine.event import Event
from sixes.engine.story import Name, Story, names, verdict
from sixes.engine.verbs.characters import named
from sixes.errors import Forbidden, Refused
from sixes.games.shoes.rolling.settling import settle, settle_against
from sixes.games.shoes.scoring import Opposition
from sixes.games.shoes.sheet import Sheet, Skill
from sixes.games.shoes.state import Declared, Shoes, ShoesMove
from sixes.text.messages import Message, _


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
            suggested = Name(str(skills[roll.suggested]))
            yield _("The GM suggests that {name} roll {skill} instead.", name=Name(hero.name), skill=suggested)
            return
        skill: Message | Name = Name(str(skills[roll.skill]))
        if roll.without:
            skill = _("{skill} without {statuses}", skill=skill, statuses=names(roll.without))
        said = trying(roll.action, _("{name} will roll {skill} to {action}."), _("{name} will roll {skill}."))
        if roll.defender:
            rival: Message | Name = named(state, roll.defender)
            if roll.defender_without:
                rival = _("{name} (without {statuses})", name=rival, statuses=names(roll.defender_without))
            said = trying(
                roll.action,
                _("{name} will roll {skill} against {rival} to {action}."),
                _("{name} will roll {skill} against {rival}."),
            ).fill(rival=rival)
        yield said.fill(name=Name(hero.name), skill=skill)


class RollDropped(Event[Shoes], frozen=True, tag="shoes.dropped"):
    bookkeeping = True

    who: str
    happens: bool = False

    def apply(self, state: Shoes) -> Shoes:
        return state.without_roll(self.who)

    def tell(self, state: Shoes) -> Story:
        name, roll = named(state, self.who), state.declared_by(self.who)
        if self.happens and roll:
            yield trying(roll.action, _("{name} needs no roll to {action}."), _("{name} needs no roll.")).fill(
                name=name
            )
            yield verdict(_("It simply happens."), "good")
        else:
            yield _("{name}'s roll is withdrawn.", name=name)


def waiting_roll(world: Shoes, who: str) -> Declared:
    if roll := world.declared_by(who):
        return roll
    raise Refused(_("{name} has no roll waiting.", name=world.name(who)))


def _both(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))


def _face(move: ShoesMove, roll: Declared, against: Opposition | Sheet | None) -> None:
    if isinstance(against, Opposition):
        settle(move, roll, against)
    elif against and against.id == roll.who:
        raise Refused(_("{name} cannot be their own opposition.", name=against.name))
    else:
        move.record(RollDeclared(replace(roll, defender=against.id if against else None, suggested=None)))


def declare(
    move: ShoesMove, hero: Sheet, skill: str, against: Opposition | Sheet | None, without: tuple[str, ...], action: str
) -> None:
    if roll := move.world.declared_by(hero.id):
        awaited = move.world.name(roll.defender) if roll.defender else _("the GM")
        problem = _("{name} already has a roll waiting for {awaited}; withdraw it to roll something else.")
        raise Refused(problem.fill(name=hero.name, awaited=awaited))
    if isinstance(against, Opposition) and move.world.options["opposition"] == "gm" and not move.by_gm:
        raise Forbidden(_("At this table only the GM sets the opposition, so leave it out or name a character."))
    _face(move, Declared(move.new_id(), hero.id, skill, action, _both(without, ())), against)


def oppose(move: ShoesMove, who: str, against: Opposition | Sheet, without: tuple[str, ...]) -> None:
    roll = waiting_roll(move.world, who)
    if roll.defender:
        name, rival = move.world.name(who), move.world.name(roll.defender)
        raise Refused(_("{name}'s roll is waiting for {rival} to defend.", name=name, rival=rival))
    _face(move, replace(roll, without=_both(roll.without, without)), against)


def overrule(move: ShoesMove, who: str, against: Opposition | Sheet, without: tuple[str, ...]) -> None:
    """Like `oppose`, but the GM's word replaces whatever the player said of statuses and of a defender."""
    _face(move, replace(waiting_roll(move.world, who), without=without, defender=None, defender_without=()), against)


def _attack_on(world: Shoes, hero: Sheet) -> Declared:
    if roll := world.waiting_on(hero.id):
        return roll
    raise Refused(_("No roll is waiting for {name} to defend.", name=hero.name))


def defend(
    move: ShoesMove, hero: Sheet, skill: Skill | None, without: tuple[str, ...], roll: Declared | None = None
) -> None:
    """Against the oldest roll, unless another is given."""
    roll = roll or _attack_on(move.world, hero)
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
        raise Refused(_("{name} is already rolling {skill}.", name=move.world.name(who), skill=skill))
    move.record(RollDeclared(replace(roll, suggested=skill)))


def switch(move: ShoesMove, who: str, skill: str) -> None:
    move.record(RollDeclared(replace(waiting_roll(move.world, who), skill=skill, suggested=None)))


def withdraw(move: ShoesMove, hero: Sheet) -> None:
    move.record(RollDropped(waiting_roll(move.world, hero.id).who))


def allow(move: ShoesMove, hero: Sheet) -> None:
    move.record(RollDropped(waiting_roll(move.world, hero.id).who, happens=True))
