"""New skills and weaknesses: earned, bought, fitted into slots, or turned down."""

from msgspec.structs import replace

from sixes.engine.move import Event
from sixes.engine.statistics import Deed, Gain
from sixes.engine.story import Name, Piece, Story, Verdict, trying
from sixes.errors import Refused
from sixes.games.shoes.sheet import Advance, Sheet, Skill, check_new_skill
from sixes.games.shoes.state import Shoes, ShoesMove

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

    def apply(self, state: Shoes) -> Shoes:
        world = state.without_skill(self.who, self.replacing) if self.replacing else state
        hero = _spent(world.characters[self.who], self.advance, bool(self.cost))
        slots = (*hero.bought_slots, self.skill.level) if self.slot_cost else hero.bought_slots
        xp = hero.xp - self.cost - self.slot_cost
        return world.put(replace(hero, xp=xp, skills=(*hero.skills, self.skill), bought_slots=slots))

    def deeds(self) -> tuple[Deed, ...]:
        return (Gain(self.who, str(self.skill), self.advance),)

    def tell(self, state: Shoes) -> Story:
        story: list[Piece] = [Name(state.name(self.who))]
        story += (f" spends {self.cost} XP and learns " if self.cost else " learns ", Verdict(str(self.skill), "good"))
        if self.skill.parent:
            story += (", from rolling ", Name(self.skill.parent))
        story.append(trying(self.skill.origin) if self.skill.parent else ".")
        if self.replacing:
            story += (" It replaces ", Name(self.replacing), ".")
        if self.slot_cost:
            story.append(f" A new slot for it costs {self.slot_cost} XP.")
        return story


class Suffered(Learned, frozen=True, tag="shoes.suffered"):
    def tell(self, state: Shoes) -> Story:
        return [Name(state.name(self.who)), " now has the weakness ", Verdict(str(self.skill), "bad"), "."]


class Declined(Event[Shoes], frozen=True, tag="shoes.declined"):
    who: str
    advance: str
    level: int

    def apply(self, state: Shoes) -> Shoes:
        return state.put(_spent(state.characters[self.who], self.advance, False))

    def tell(self, state: Shoes) -> Story:
        name = Name(state.name(self.who))
        if self.level < 0:
            return ["The GM waives ", name, "'s new weakness."]
        return [name, f" passes up a skill of level {self.level}."]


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
        raise Refused(f"{hero.name} is an NPC, and NPCs earn no skills; the GM can give one.")
    for advance in advances(hero):
        if parent in (None, advance.parent):
            return advance
    source = f" from {parent}" if parent else ""
    raise Refused(f"{hero.name} has no skill to learn{source}: that takes all sixes, or XP right after a skill roll.")


def learn(
    move: ShoesMove, hero: Sheet, advance: Advance, name: str, replacing: Skill | None = None, buying: bool = False
) -> None:
    level = advance.level
    extra = slot_cost(level) if buying else 0
    if replacing and buying:
        raise Refused("Either replace a skill or buy a slot, not both.")
    if (replacing or buying) and not is_full(move.world, hero, level):
        raise Refused(f"{hero.name} has room for a skill of level {level}, so there is no slot to free or buy.")
    if advance.cost + extra > hero.xp:
        raise Refused(f"That takes {advance.cost + extra} XP, and {hero.name} has {hero.xp}.")
    if not (replacing or buying) and is_full(move.world, hero, level):
        raise Refused(
            f"{hero.name}'s level {level} slots are full: add “replacing” and a skill of that level, "
            f"or “buying a slot” for {slot_cost(level)} XP."
        )
    if replacing and replacing.level != level:
        raise Refused(f"The new skill is level {level}, so it cannot replace {replacing}.")
    check_new_skill(hero.name, (skill for skill in hero.skills if skill is not replacing), name)
    parent = replacing.parent if replacing and replacing.name == advance.parent else advance.parent
    skill = Skill(name, level, parent, advance.action)
    move.record(Learned(hero.id, advance.id, skill, advance.cost, extra, replacing.name if replacing else None))


def _waiting(hero: Sheet, earned: Advance | None, what: str) -> Advance:
    if not earned:
        raise Refused(f"{hero.name} has no earned {what} waiting for a name.")
    return earned


def suffer(move: ShoesMove, hero: Sheet, name: str) -> None:
    weakness = _waiting(hero, oldest_weakness(hero), "weakness")
    check_new_skill(hero.name, hero.skills, name)
    move.record(Suffered(hero.id, weakness.id, Skill(name, weakness.level, weakness.parent, weakness.action)))


def decline(move: ShoesMove, hero: Sheet) -> None:
    skill = _waiting(hero, oldest_skill(hero), "skill")
    move.record(Declined(hero.id, skill.id, skill.level))


def waive(move: ShoesMove, hero: Sheet) -> None:
    weakness = _waiting(hero, oldest_weakness(hero), "weakness")
    move.record(Declined(hero.id, weakness.id, weakness.level))
