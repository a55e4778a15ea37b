"""Settling a roll: the dice, the outcome, and all that follows from it."""

from collections.abc import Collection, Iterator

from msgspec import Struct
from msgspec.structs import replace

from sixes import limits
from sixes.dice.sources import Faces
from sixes.engine.move import Event
from sixes.engine.statistics import Attempt, Deed
from sixes.engine.story import BREAK, Name, Piece, Pips, Story, Verdict, only_one, trying
from sixes.games.shoes.scoring import Opposition, Outcome, applying, modifier, outcome, score
from sixes.games.shoes.sheet import Advance, Damage, Sheet, Skill, Status
from sixes.games.shoes.state import Declared, Shoes, ShoesMove

_TIES = {"win": "A tie goes to the roller: ", "tie": "A tie is not enough: ", "twist": "A tie: "}


class Side(Struct, frozen=True, omit_defaults=True):
    """One character's dice, and what came of them."""

    who: str
    skill: str | None  # None for someone who has no skill to defend with
    level: int
    faces: Faces
    total: int
    statuses: tuple[Status, ...] = ()
    xp: int = 0
    earned: int = 0  # the level of a skill or weakness earned
    cost: int = 0  # the XP that would buy an advance
    damage: int = 0

    def mark(self, hero: Sheet, roll: str, action: str) -> Sheet:
        earned = (*hero.earned, Advance(roll, self.earned, self.skill, action)) if self.earned else hero.earned
        return replace(
            hero,
            xp=hero.xp + self.xp,
            earned=tuple(sorted(earned, key=lambda item: item.level > 0)) if self.earned < 0 else earned,
            on_sale=Advance(roll, self.level + 1, self.skill, action, self.cost) if self.cost else None,
            damage=Damage(roll, self.damage) if self.damage else None,
        )

    def working(self) -> Iterator[Piece]:
        yield Pips(self.faces) if self.level > 0 else only_one(self.faces, min(self.faces))
        if self.level < 0:
            yield f" lowest {min(self.faces)}"
        for status in self.statuses:
            yield f" {status}"
        yield f" = {self.total}"

    def aftermath(self, name: str) -> Iterator[Piece]:
        costs = [f"gains {self.xp} XP"] if self.xp else []
        if self.damage:
            costs.append(f"risks {self.damage} damage")
        if costs:
            yield f" {name} {' and '.join(costs)}."
        if self.earned > 0:
            yield from (BREAK, Verdict("All sixes!", "good"), f" {name} earns a skill of level {self.earned}.")
        if self.earned < 0:
            yield from (BREAK, Verdict("All ones!", "bad"), f" {name} earns a weakness of level {self.earned}.")


class Rolled(Event[Shoes], frozen=True, tag="shoes.rolled"):
    id: str
    actor: Side
    outcome: Outcome
    against: int  # the other side's total
    action: str = ""
    defender: Side | None = None
    opposition: Opposition | None = None
    faces: Faces = ()  # the opposition's
    forced: bool = False

    def apply(self, state: Shoes) -> Shoes:
        who = self.actor.who
        world = state.without_roll(who).put(self.actor.mark(state.characters[who], self.id, self.action))
        if side := self.defender:
            action = f"stop {state.name(who)}" + (f" trying to {self.action}" if self.action else "")
            world = world.put(side.mark(world.characters[side.who], self.id, action))
        return world

    def deeds(self) -> tuple[Deed, ...]:
        sides = ((self.actor, ("lose", "tie")), (self.defender, ("win", "tie")))
        return tuple(Attempt(side.who, side.faces, self.outcome in bad, self.id) for side, bad in sides if side)

    def tell(self, state: Shoes) -> Story:
        name = state.name(self.actor.who)
        story: list[Piece] = [Name(name), " rolls ", Name(f"{self.actor.skill} {self.actor.level}")]
        story += (trying(self.action), BREAK, *self.actor.working(), " against ", *self._other_side(state), ".", BREAK)
        if self.actor.total == self.against:
            story.append(_TIES[self.outcome])
        story += (self._verdict(state), *self.actor.aftermath(name))
        if self.defender:
            story += self.defender.aftermath(state.name(self.defender.who))
        if self.forced:
            story.append(" The GM chose the defence.")
        return story

    def _other_side(self, state: Shoes) -> Story:
        if side := self.defender:
            skill = Name(f"{side.skill} {side.level}") if side.skill else "one die"
            return [Name(state.name(side.who)), "'s ", skill, " ", *side.working()]
        label = f"{self.opposition.difficulty} " if self.opposition and self.opposition.difficulty else ""
        return [label, Pips(self.faces), f" = {self.against}"] if self.faces else [f"{label}{self.against}"]

    def _verdict(self, state: Shoes) -> Verdict:
        if self.outcome == "twist":
            return Verdict("Partial success, with a twist.", "mixed")
        if not self.defender:
            return Verdict("Success!", "good") if self.outcome == "win" else Verdict("Failure.", "bad")
        if self.outcome == "tie":
            return Verdict("Both fail.", "bad")
        won = self.outcome == "win"
        return Verdict(f"{state.name((self.actor if won else self.defender).who)} wins!", "good" if won else "bad")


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


def _throw(move: ShoesMove, hero: Sheet, skill: Skill | None, without: Collection[str]) -> Side:
    level = skill.level if skill else 1
    faces = move.dice.roll(abs(level))
    statuses = applying(hero.statuses, without)
    total = score(level, faces) + modifier(statuses)
    return Side(hero.id, skill.name if skill else None, level, faces, total, statuses)


def _judged(world: Shoes, side: Side, failed: bool, against: int) -> Side:
    damage = max(0, against - side.total) if world.on("damage") else 0
    if world.characters[side.who].npc:
        return replace(side, damage=damage)
    earned = cost = 0
    if side.skill is not None:
        earned = weakness_earned(world, side.level, side.faces)
        if 0 < side.level < limits.LEVEL:
            cost = advancement_cost(side.faces)
            earned = earned if cost else side.level + 1
    return replace(side, xp=int(failed), earned=earned, cost=cost, damage=damage)


def _actor(move: ShoesMove, roll: Declared) -> Side:
    hero = move.world.characters[roll.who]
    return _throw(move, hero, hero.skills_by_name()[roll.skill], roll.without)


def settle(move: ShoesMove, roll: Declared, opposition: Opposition) -> None:
    actor = _actor(move, roll)
    faces = move.dice.roll(opposition.dice) if opposition.dice else ()
    against = sum(faces) + opposition.number
    result = outcome(actor.total, against, move.world.options["ties"])
    actor = _judged(move.world, actor, result in ("lose", "tie"), against)
    move.record(Rolled(roll.id, actor, result, against, roll.action, opposition=opposition, faces=faces))


def settle_against(move: ShoesMove, roll: Declared, hero: Sheet, skill: Skill | None, *, forced: bool = False) -> None:
    actor = _actor(move, roll)
    defender = _throw(move, hero, skill, roll.defender_without)
    result = outcome(actor.total, defender.total, move.world.options["ties"])
    actor = _judged(move.world, actor, result in ("lose", "tie"), defender.total)
    defender = _judged(move.world, defender, result in ("win", "tie"), actor.total)
    move.record(Rolled(roll.id, actor, result, defender.total, roll.action, defender, forced=forced))
