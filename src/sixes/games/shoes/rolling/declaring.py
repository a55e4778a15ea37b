"""From saying what you do until the dice are thrown."""

from typing import Self

from msgspec.structs import replace

from sixes.engine.actions import trying
from sixes.engine.event import Event
from sixes.engine.story import Name, Story, names, verdict
from sixes.engine.verbs.characters import named
from sixes.engine.world import GM
from sixes.errors import Forbidden, Refused
from sixes.games.shoes.rolling.settling import settle, settle_against, target_told
from sixes.games.shoes.scoring import Opposition, Target
from sixes.games.shoes.sheet import Sheet, Skill
from sixes.games.shoes.state import Declared, Shoes, ShoesMove
from sixes.text.messages import Message, _
from sixes.text.terms import with_terms


class RollDeclared(Event[Shoes], frozen=True, tag="shoes.declared"):
    """A new roll, or a change to one that is waiting."""

    bookkeeping = True

    roll: Declared

    def recognised(self, state: Shoes) -> Self:
        skills, statuses = state.skill_names(self.roll.who), state.status_names(self.roll.who)
        theirs = state.status_names(self.roll.defender)
        roll = with_terms(self.roll, skill=skills, suggested=skills, without=statuses, defender_without=theirs)
        return replace(self, roll=roll)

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


class RollOpposed(RollDeclared, frozen=True, tag="shoes.opposed"):
    """The opposition is thrown, and the player has yet to."""

    def tell(self, state: Shoes) -> Story:
        assert self.roll.target
        name, target = named(state, self.roll.who), target_told(self.roll.target)
        yield _("{name} is up against {target}, and has yet to throw.", name=name, target=target)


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


def _unopposed(world: Shoes, who: str) -> Declared:
    if (roll := waiting_roll(world, who)).target:
        raise Refused(_("The opposition is already thrown, so {name} can only throw.", name=world.name(who)))
    return roll


def _both(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))


def _face(move: ShoesMove, roll: Declared, against: Opposition | Sheet | None) -> None:
    if isinstance(against, Opposition):
        settle(move, roll, against)
    elif against and against.id == roll.who:
        raise Refused(_("{name} cannot be their own opposition.", name=against.name))
    else:
        move.record(RollDeclared(replace(roll, defender=against.id if against else None, suggested=None)))


def _rule_on(move: ShoesMove, roll: Declared, against: Opposition | Sheet) -> None:
    own_throw = move.world.options["throw"] == "player" and move.world.characters[roll.who].seat != GM
    if own_throw and isinstance(against, Opposition):
        move.record(RollOpposed(replace(roll, suggested=None, target=Target.thrown(move.dice, against))))
    else:
        _face(move, roll, against)


def declare(
    move: ShoesMove, hero: Sheet, skill: str, against: Opposition | Sheet | None, without: tuple[str, ...], action: str
) -> None:
    if move.world.declared_by(hero.id):
        roll = _unopposed(move.world, hero.id)
        problem = _("{name} already has a roll waiting for the GM; withdraw it to roll something else.")
        if roll.defender:
            problem = _("{name} already has a roll waiting for {rival}; withdraw it to roll something else.")
        raise Refused(problem.fill(name=hero.name, rival=roll.defender and move.world.name(roll.defender)))
    if isinstance(against, Opposition) and move.world.options["opposition"] == "gm" and not move.by_gm:
        raise Forbidden(_("At this table only the GM sets the opposition, so leave it out or name a character."))
    _face(move, Declared(move.new_id(), hero.id, skill, action, _both(without, ())), against)


def oppose(move: ShoesMove, who: str, against: Opposition | Sheet, without: tuple[str, ...]) -> None:
    roll = _unopposed(move.world, who)
    if roll.defender:
        name, rival = move.world.name(who), move.world.name(roll.defender)
        raise Refused(_("{name}'s roll is waiting for {rival} to defend.", name=name, rival=rival))
    _rule_on(move, replace(roll, without=_both(roll.without, without)), against)


def overrule(move: ShoesMove, who: str, against: Opposition | Sheet, without: tuple[str, ...]) -> None:
    """Like `oppose`, but the GM's word replaces whatever the player said of statuses and of a defender."""
    _rule_on(move, replace(_unopposed(move.world, who), without=without, defender=None, defender_without=()), against)


def throw(move: ShoesMove, hero: Sheet, *, forced: bool = False) -> None:
    roll = waiting_roll(move.world, hero.id)
    if not roll.target:
        raise Refused(_("{name}'s roll is still waiting for its opposition.", name=hero.name))
    settle(move, roll, roll.target, forced=forced)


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


def force_defence(move: ShoesMove, hero: Sheet) -> None:
    settle_against(move, _attack_on(move.world, hero), hero, hero.first_skill(), forced=True)


def leave_out(move: ShoesMove, hero: Sheet, statuses: tuple[str, ...]) -> None:
    """For the defence that a character is awaited for, or else for their own waiting roll."""
    if roll := move.world.waiting_on(hero.id):
        move.record(RollDeclared(replace(roll, defender_without=_both(roll.defender_without, statuses))))
    else:
        leave_out_of_own(move, hero, statuses)


def leave_out_of_own(move: ShoesMove, hero: Sheet, statuses: tuple[str, ...]) -> None:
    roll = waiting_roll(move.world, hero.id)
    move.record(RollDeclared(replace(roll, without=_both(roll.without, statuses))))


def suggest(move: ShoesMove, who: str, skill: str) -> None:
    roll = _unopposed(move.world, who)
    if skill == roll.skill:
        raise Refused(_("{name} is already rolling {skill}.", name=move.world.name(who), skill=roll.skill))
    move.record(RollDeclared(replace(roll, suggested=skill)))


def switch(move: ShoesMove, who: str, skill: str) -> None:
    move.record(RollDeclared(replace(_unopposed(move.world, who), skill=skill, suggested=None)))


def withdraw(move: ShoesMove, hero: Sheet) -> None:
    move.record(RollDropped((waiting_roll if move.by_gm else _unopposed)(move.world, hero.id).who))


def allow(move: ShoesMove, hero: Sheet) -> None:
    move.record(RollDropped(waiting_roll(move.world, hero.id).who, happens=True))
