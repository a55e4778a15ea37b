"""Settling a roll: throwing each side's dice, and then judging them and all that follows."""

from collections.abc import Collection
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sixes import limits
from sixes.dice.sources import Dice, Faces
from sixes.engine import facts
from sixes.engine.actions import trying, unquoted
from sixes.engine.event import Event
from sixes.engine.story import BREAK, Name, Pips, Story, names, only_one, verdict
from sixes.engine.verbs.characters import named
from sixes.games.shoes.scoring import Opposition, Outcome, Target, applying, modifier, outcome, score
from sixes.games.shoes.sheet import Advance, Damage, Sheet, Skill, Status
from sixes.games.shoes.state import Declared, Shoes, ShoesMove
from sixes.text.messages import NOTHING, Message, _, joined, ngettext, pgettext, verbatim
from sixes.text.terms import spaced, with_terms

_TIES = {"win": _("A tie goes to the roller:"), "tie": _("A tie is not enough:"), "twist": _("A tie:")}
_DIFFICULTIES = {
    "easy": pgettext("difficulty", "easy"),
    "average": pgettext("difficulty", "average"),
    "hard": pgettext("difficulty", "hard"),
    "impossible": pgettext("difficulty", "impossible"),
}
_RESULTS: dict[Outcome, tuple[facts.Result, facts.Result]] = {  # the roller's, and the other side's
    "win": ("won", "lost"),
    "lose": ("lost", "won"),
    "twist": ("mixed", "mixed"),
    "tie": ("lost", "lost"),
}


def rolls_to(action: str) -> Message:
    """With the slots `name` and `skill` to fill."""
    # Translators: here and elsewhere, {action} is the player's own words, starting with a bare verb
    return trying(action, _("{name} rolls {skill} to {action}."), _("{name} rolls {skill}."))


def target_told(target: Target) -> Message:
    label = _DIFFICULTIES.get(target.opposition.difficulty, NOTHING)
    return joined((label, Pips(target.faces), f"= {target.total}") if target.faces else (label, str(target.total)))


def target_side(target: Target, result: facts.Result | None = None) -> facts.Side:
    label = _DIFFICULTIES.get(target.opposition.difficulty, NOTHING)
    return facts.Side(faces=target.faces, using=label, total=target.total, result=result)


class Side(Struct, frozen=True, omit_defaults=True):
    """One character's dice and, once they are judged, what came of them."""

    who: str
    skill: str | None  # None for someone who has no skill to defend or answer a call with
    level: int
    faces: Faces
    total: int
    statuses: tuple[Status, ...] = ()
    xp: int = 0
    earned: int = 0  # the level of a skill or weakness earned
    cost: int = 0  # the XP that would buy an advance
    damage: int = 0
    without: tuple[str, ...] = ()  # statuses that were left out

    def recognised(self, world: Shoes) -> Self:
        hero = world.characters[self.who]
        return with_terms(self, skill=hero.skills_by_name(), statuses=hero.statuses, without=hero.status_names())

    def mark(self, hero: Sheet, roll: str, action: str, stopping: str = "") -> Sheet:
        earned = hero.earned
        if self.earned:
            earned += (Advance(roll, self.earned, self.skill, action, 0, stopping),)
        return replace(
            hero,
            xp=hero.xp + self.xp,
            earned=tuple(sorted(earned, key=lambda item: item.level > 0)) if self.earned < 0 else earned,
            on_sale=Advance(roll, self.level + 1, self.skill, action, self.cost, stopping) if self.cost else None,
            damage=Damage(roll, self.damage) if self.damage else None,
        )

    def working(self) -> Message:
        dice: Message | Pips = Pips(self.faces)
        if self.level < 0:
            # Translators: of a weakness's dice only the lowest counts, as in "[4 2] lowest 2"
            dice = _("{dice} lowest {face}", dice=only_one(self.faces, min(self.faces)), face=min(self.faces))
        working = joined((dice, *map(str, self.statuses), f"= {self.total}"))
        return _("{dice} (without {statuses})", dice=working, statuses=names(self.without)) if self.without else working

    def price(self, name: str) -> Message:
        if not self.damage:
            return _("{name} gains {xp} XP.", name=name, xp=self.xp) if self.xp else NOTHING
        if not self.xp:
            return ngettext("{name} risks {n} damage.", "{name} risks {n} damage.", self.damage, name=name)
        said = ngettext(
            "{name} gains {xp} XP and risks {n} damage.", "{name} gains {xp} XP and risks {n} damage.", self.damage
        )
        return said.fill(name=name, xp=self.xp)

    def prize(self, name: str) -> Message:
        if self.earned > 0:
            said = verdict(_("All sixes!"), "good"), _("{name} earns a skill of level {level}.")
        else:
            said = verdict(_("All ones!"), "bad"), _("{name} earns a weakness of level {level}.")
        return joined((said[0], said[1].fill(name=name, level=self.earned))) if self.earned else NOTHING

    def facts(self, world: Shoes, result: facts.Result) -> facts.Side:
        hero = world.characters[self.who]
        ignored = (_("without {status}", status=name) for name in self.without)
        return facts.Side.of(
            hero,
            self.faces,
            result,
            dim=only_one(self.faces, min(self.faces)).dim if self.level < 0 else (),
            using=verbatim(spaced(self.skill, self.level)) if self.skill else _("one die"),
            tags=(*(verbatim(str(status)) for status in self.statuses), *ignored),
            total=self.total,
            after=tuple(filter(None, (self.price(hero.name), self.prize(hero.name)))),
        )


class Rolled(Event[Shoes], frozen=True, tag="shoes.rolled"):
    id: str
    actor: Side
    outcome: Outcome
    against: int  # the other side's total
    action: str = ""
    defender: Side | None = None
    opposition: Opposition | None = None
    faces: Faces = ()  # the opposition's
    forced: bool = False  # the GM made the last move for someone who is away

    def recognised(self, state: Shoes) -> Self:
        defender = self.defender and self.defender.recognised(state)
        return replace(self, actor=self.actor.recognised(state), defender=defender)

    def apply(self, state: Shoes) -> Shoes:
        who = self.actor.who
        world = state.without_roll(who).put(self.actor.mark(state.characters[who], self.id, self.action))
        if side := self.defender:
            world = world.put(side.mark(world.characters[side.who], self.id, self.action, state.name(who)))
        return world

    def rollers(self) -> tuple[str, ...]:
        return (self.actor.who, self.defender.who) if self.defender else (self.actor.who,)

    def facts(self, state: Shoes) -> facts.Roll:
        mine, theirs = _RESULTS[self.outcome]
        other = self.defender.facts(state, theirs) if self.defender else target_side(self._target(), theirs)
        other = replace(other, after=(*other.after, self._stood_in(state))) if self.forced else other
        ruling = joined((_TIES[self.outcome] if self.actor.total == self.against else NOTHING, self._verdict(state)))
        return facts.Roll((self.actor.facts(state, mine), other), self.id, unquoted(self.action), ruling)

    def tell(self, state: Shoes) -> Story:
        actor = self.actor
        skill = Name(spaced(actor.skill, actor.level)) if actor.skill else _("one die")
        yield from (rolls_to(self.action).fill(name=named(state, actor.who), skill=skill), BREAK)
        yield from (_("{mine} against {theirs}.", mine=actor.working(), theirs=self._other_side(state)), BREAK)
        if actor.total == self.against:
            yield _TIES[self.outcome]
        yield self._verdict(state)
        for side in filter(None, (actor, self.defender)):
            yield side.price(name := state.name(side.who))
            yield from (BREAK, side.prize(name)) if side.earned else ()
        if self.forced:
            yield self._stood_in(state)

    def _stood_in(self, state: Shoes) -> Message:
        if self.defender:
            return _("The GM chose the defence.")
        return _("The GM threw for {name}.", name=state.name(self.actor.who))

    def _other_side(self, state: Shoes) -> Message:
        if side := self.defender:
            # Translators: it follows "against", as in "against Orc's Biting 2 [4 2] = 6"
            said = _("{name}'s {skill} {dice}") if side.skill else _("{name}'s one die {dice}")
            return said.fill(
                name=named(state, side.who), skill=Name(spaced(side.skill, side.level)), dice=side.working()
            )
        return target_told(self._target())

    def _target(self) -> Target:
        return Target(self.opposition or Opposition(number=self.against), self.faces)

    def _verdict(self, state: Shoes) -> Message:
        if self.outcome == "twist":
            return verdict(_("Partial success, with a twist."), "mixed")
        won = self.outcome == "win"
        if not self.defender:
            return verdict(_("Success!"), "good") if won else verdict(_("Failure."), "bad")
        if self.outcome == "tie":
            return verdict(_("Both fail."), "bad")
        winner = state.name((self.actor if won else self.defender).who)
        return verdict(_("{name} wins!", name=winner), "good" if won else "bad")


def throw(dice: Dice, hero: Sheet, skill: Skill | None, without: Collection[str]) -> Side:
    level = skill.level if skill else 1
    faces = dice.roll(abs(level))
    statuses = applying(hero.statuses, without)
    left_out = tuple(status.name for status in hero.statuses if status.name in without)
    total = score(level, faces) + modifier(statuses)
    return Side(hero.id, skill.name if skill else None, level, faces, total, statuses, without=left_out)


def advancement_cost(faces: Faces) -> int:
    """XP needed to count every die as a six."""
    return len(faces) - faces.count(6)


def weakness_earned(world: Shoes, level: int, faces: Faces) -> int:
    """The level of the weakness that all ones earn, or 0."""
    if max(faces) > 1:
        return 0
    if level < 0:
        return level - 1 if world.on("getting-worse") and level > -limits.LEVEL else 0
    return -level if level > 1 and world.on("gaining-weaknesses") else 0


def _judged(world: Shoes, side: Side, result: facts.Result, against: int) -> Side:
    damage = max(0, against - side.total) if world.on("damage") else 0
    if world.characters[side.who].npc:
        return replace(side, damage=damage)
    earned = cost = 0
    if side.skill is not None:
        earned = weakness_earned(world, side.level, side.faces)
        if 0 < side.level < limits.LEVEL:
            cost = advancement_cost(side.faces)
            earned = earned if cost else side.level + 1
    return replace(side, xp=int(result == "lost"), earned=earned, cost=cost, damage=damage)


def judge(world: Shoes, id: str, action: str, actor: Side, target: Target, *, forced: bool = False) -> Rolled:
    result = outcome(actor.total, target.total, world.options["ties"])
    actor = _judged(world, actor, _RESULTS[result][0], target.total)
    return Rolled(id, actor, result, target.total, action, None, target.opposition, target.faces, forced)


def judge_against(world: Shoes, roll: Declared, actor: Side, defender: Side, *, forced: bool = False) -> Rolled:
    result = outcome(actor.total, defender.total, world.options["ties"])
    mine, theirs = _RESULTS[result]
    actor, defender = _judged(world, actor, mine, defender.total), _judged(world, defender, theirs, actor.total)
    return Rolled(roll.id, actor, result, defender.total, roll.action, defender, forced=forced)


def _throw_declared(move: ShoesMove, roll: Declared) -> Side:
    hero = move.world.characters[roll.who]
    return throw(move.dice, hero, hero.skills_by_name()[roll.skill], roll.without)


def settle(move: ShoesMove, roll: Declared, against: Opposition | Target, *, forced: bool = False) -> None:
    actor = _throw_declared(move, roll)
    target = against if isinstance(against, Target) else Target.thrown(move.dice, against)
    move.record(judge(move.world, roll.id, roll.action, actor, target, forced=forced))


def settle_against(move: ShoesMove, roll: Declared, hero: Sheet, skill: Skill | None, *, forced: bool = False) -> None:
    actor, defender = _throw_declared(move, roll), throw(move.dice, hero, skill, roll.defender_without)
    move.record(judge_against(move.world, roll, actor, defender, forced=forced))
