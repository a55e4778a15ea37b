"""Learning a skill, suffering a weakness, and making room for either."""

from typing import Self

from msgspec.structs import replace

from sixes.engine.actions import trying
from sixes.engine.event import Event
from sixes.engine.facts import Gain
from sixes.engine.story import Name, Story, verdict
from sixes.engine.verbs.characters import named
from sixes.errors import Refused
from sixes.games.shoes.sheet import Advance, Sheet, Skill, check_new_skill
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.text.messages import Message, _
from sixes.text.terms import with_terms

SLOTS = {2: 4, 3: 3, 4: 2}


def _spent(hero: Sheet, advance: str, bought: bool) -> Sheet:
    if bought:
        return replace(hero, on_sale=None)
    return replace(hero, earned=tuple(item for item in hero.earned if item.id != advance))


class Learned(Event[Shoes], frozen=True, tag="shoes.learned"):
    who: str
    advance: str
    skill: Skill
    cost: int = 0
    slot_cost: int = 0
    replacing: str | None = None

    def recognised(self, state: Shoes) -> Self:
        held = state.skill_names(self.who)
        return with_terms(replace(self, skill=with_terms(self.skill, parent=held)), replacing=held)

    def apply(self, state: Shoes) -> Shoes:
        world = state.without_skill(self.who, self.replacing) if self.replacing else state
        hero = _spent(world.characters[self.who], self.advance, bool(self.cost))
        slots = (*hero.bought_slots, self.skill.level) if self.slot_cost else hero.bought_slots
        xp = hero.xp - self.cost - self.slot_cost
        return world.put(replace(hero, xp=xp, skills=(*hero.skills, self.skill), bought_slots=slots))

    def facts(self, state: Shoes) -> Gain:
        return Gain(self.who, state.name(self.who), str(self.skill), self.advance)

    def tell(self, state: Shoes) -> Story:
        skill, parent = verdict(str(self.skill), "good"), Name(self.skill.parent or "")
        yield self._learning().fill(name=named(state, self.who), skill=skill, parent=parent, xp=self.cost)
        if self.replacing:
            yield _("It replaces {skill}.", skill=Name(self.replacing))
        if self.slot_cost:
            yield _("A new slot for it costs {xp} XP.", xp=self.slot_cost)

    def _learning(self) -> Message:
        if not self.skill.parent:
            return _("{name} spends {xp} XP and learns {skill}.") if self.cost else _("{name} learns {skill}.")
        if self.cost:
            return trying(
                self.skill.deed(),
                _("{name} spends {xp} XP and learns {skill}, from rolling {parent} to {action}."),
                _("{name} spends {xp} XP and learns {skill}, from rolling {parent}."),
            )
        return trying(
            self.skill.deed(),
            _("{name} learns {skill}, from rolling {parent} to {action}."),
            _("{name} learns {skill}, from rolling {parent}."),
        )


class Suffered(Learned, frozen=True, tag="shoes.suffered"):
    def tell(self, state: Shoes) -> Story:
        yield _(
            "{name} now has the weakness {skill}.", name=named(state, self.who), skill=verdict(str(self.skill), "bad")
        )


class Declined(Event[Shoes], frozen=True, tag="shoes.declined"):
    who: str
    advance: str
    level: int

    def apply(self, state: Shoes) -> Shoes:
        return state.put(_spent(state.characters[self.who], self.advance, False))

    def tell(self, state: Shoes) -> Story:
        waived, passed = _("The GM waives {name}'s new weakness."), _("{name} passes up a skill of level {level}.")
        yield (waived if self.level < 0 else passed).fill(name=named(state, self.who), level=self.level)


def oldest_skill(hero: Sheet) -> Advance | None:
    return next((item for item in hero.earned if item.level > 0), None)


def oldest_weakness(hero: Sheet) -> Advance | None:
    return hero.earned[0] if hero.earned and hero.earned[0].level < 0 else None


def advances(hero: Sheet) -> list[Advance]:
    """In the order that `learn` takes them."""
    return [item for item in hero.earned if item.level > 0] + ([hero.on_sale] if hero.on_sale else [])


def slots(hero: Sheet, level: int) -> int:
    return SLOTS.get(level, 1) + hero.bought_slots.count(level)


def at_level(hero: Sheet, level: int) -> list[Skill]:
    return [skill for skill in hero.skills if skill.level == level]


def is_full(world: Shoes, hero: Sheet, level: int) -> bool:
    return world.on("slots") and len(at_level(hero, level)) >= slots(hero, level)


def slot_cost(level: int) -> int:
    return 2 * level


def next_advance(hero: Sheet, parent: str | None = None) -> Advance:
    if hero.npc:
        raise Refused(_("{name} is an NPC, and NPCs earn no skills; the GM can give one.", name=hero.name))
    for advance in advances(hero):
        if parent in (None, advance.parent):
            return advance
    problem = _("{name} has no skill to learn: that takes all sixes, or XP right after a skill roll.")
    if parent:
        problem = _("{name} has no skill to learn from {skill}: that takes all sixes, or XP right after a skill roll.")
    raise Refused(problem.fill(name=hero.name, skill=parent))


def learn(
    move: ShoesMove, hero: Sheet, advance: Advance, name: str, replacing: Skill | None = None, buying: bool = False
) -> None:
    level, full = advance.level, is_full(move.world, hero, advance.level)
    extra = slot_cost(level) if buying else 0
    if replacing and buying:
        raise Refused(_("Either replace a skill or buy a slot, not both."))
    if (replacing or buying) and not full:
        problem = _("{name} has room for a skill of level {level}, so there is no slot to free or buy.")
        raise Refused(problem.fill(name=hero.name, level=level))
    if (cost := advance.cost + extra) > hero.xp:
        raise Refused(_("That takes {cost} XP, and {name} has {xp}.", cost=cost, name=hero.name, xp=hero.xp))
    if full and not (replacing or buying):
        problem = _(
            "{name}'s level {level} slots are full: add “replacing” and a skill of that level, "
            "or “buying a slot” for {cost} XP."
        )
        raise Refused(problem.fill(name=hero.name, level=level, cost=slot_cost(level)))
    if replacing and replacing.level != level:
        raise Refused(_("The new skill is level {level}, so it cannot replace {old}.", level=level, old=str(replacing)))
    if replacing and move.world.bound_to(hero.id, replacing.name):
        raise Refused(_("{name} must throw {skill} before replacing it.", name=hero.name, skill=replacing.name))
    check_new_skill(hero.name, (skill for skill in hero.skills if skill is not replacing), name)
    parent = replacing.parent if replacing and replacing.name == advance.parent else advance.parent
    skill = replace(advance.named(name), parent=parent)
    move.record(Learned(hero.id, advance.id, skill, advance.cost, extra, replacing.name if replacing else None))


def _unnamed_weakness(hero: Sheet) -> Advance:
    if weakness := oldest_weakness(hero):
        return weakness
    raise Refused(_("{name} has no earned weakness waiting for a name.", name=hero.name))


def suffer(move: ShoesMove, hero: Sheet, name: str) -> None:
    weakness = _unnamed_weakness(hero)
    check_new_skill(hero.name, hero.skills, name)
    move.record(Suffered(hero.id, weakness.id, weakness.named(name)))


def decline(move: ShoesMove, hero: Sheet) -> None:
    if not (skill := oldest_skill(hero)):
        raise Refused(_("{name} has no earned skill waiting for a name.", name=hero.name))
    move.record(Declined(hero.id, skill.id, skill.level))


def waive(move: ShoesMove, hero: Sheet) -> None:
    weakness = _unnamed_weakness(hero)
    move.record(Declined(hero.id, weakness.id, weakness.level))
