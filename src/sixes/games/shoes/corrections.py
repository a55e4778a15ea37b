"""What the GM gives to a sheet, takes from it, and puts right."""

from msgspec.structs import replace

from sixes.engine.move import Event
from sixes.engine.story import Name, Story
from sixes.errors import Refused
from sixes.games.shoes.sheet import Sheet, Skill, Status, check_level, check_new_skill, check_new_status
from sixes.games.shoes.state import Shoes, ShoesMove


class SkillGiven(Event[Shoes], frozen=True, tag="shoes.skill-given"):
    who: str
    skill: Skill

    def apply(self, state: Shoes) -> Shoes:
        return state.amend(self.who, skills=(*state.characters[self.who].skills, self.skill))

    def tell(self, state: Shoes) -> Story:
        what = " the skill " if self.skill.level > 0 else " the weakness "
        return ["The GM gives ", Name(state.name(self.who)), what, Name(str(self.skill)), "."]


class SkillTaken(Event[Shoes], frozen=True, tag="shoes.skill-taken"):
    who: str
    name: str

    def apply(self, state: Shoes) -> Shoes:
        return state.without_skill(self.who, self.name)

    def tell(self, state: Shoes) -> Story:
        return ["The GM takes ", Name(self.name), " from ", Name(state.name(self.who)), "."]


class SkillCorrected(Event[Shoes], frozen=True, tag="shoes.skill-corrected"):
    bookkeeping = True

    who: str
    old: str
    name: str
    level: int

    def apply(self, state: Shoes) -> Shoes:
        hero = state.characters[self.who].reparented(self.old, self.name)
        skills = (replace(s, name=self.name, level=self.level) if s.name == self.old else s for s in hero.skills)
        world = state.put(replace(hero, skills=tuple(skills)))
        roll = world.declared_by(self.who)
        if roll and roll.skill == self.old:
            return world.with_roll(replace(roll, skill=self.name))
        return world.with_roll(replace(roll, suggested=self.name)) if roll and roll.suggested == self.old else world

    def tell(self, state: Shoes) -> Story:
        hero = state.characters[self.who]
        old = Name(str(hero.skills_by_name()[self.old]))
        return ["The GM corrects ", Name(hero.name), "'s ", old, " to ", Name(f"{self.name} {self.level}"), "."]


class StatusChanged(Event[Shoes], frozen=True, tag="shoes.status"):
    who: str
    status: Status  # added to any of the same name

    def apply(self, state: Shoes) -> Shoes:
        return state.put(state.characters[self.who].with_status(self.status.name, self.status.modifier))

    def tell(self, state: Shoes) -> Story:
        before, after = state.characters[self.who], self.apply(state).characters[self.who]
        for status in after.statuses:
            if status not in before.statuses:
                return [Name(before.name), " now has ", Name(str(status)), "."]
        return [Name(before.name), " is rid of ", Name(self.status.name), "."]


class XpChanged(Event[Shoes], frozen=True, tag="shoes.xp"):
    bookkeeping = True

    who: str
    amount: int

    def apply(self, state: Shoes) -> Shoes:
        return state.amend(self.who, xp=state.characters[self.who].xp + self.amount)

    def tell(self, state: Shoes) -> Story:
        name = Name(state.name(self.who))
        if self.amount < 0:
            return [f"The GM takes {-self.amount} XP from ", name, "."]
        return ["The GM gives ", name, f" {self.amount} XP."]


def give_skill(move: ShoesMove, hero: Sheet, name: str, level: int) -> None:
    check_new_skill(hero.name, hero.skills, name)
    move.record(SkillGiven(hero.id, Skill(name, check_level(level))))


def give_status(move: ShoesMove, hero: Sheet, name: str, modifier: int) -> None:
    check_new_status(hero, name, modifier)
    move.record(StatusChanged(hero.id, Status(name, modifier)))


def give_xp(move: ShoesMove, hero: Sheet, amount: int) -> None:
    if hero.xp + amount < 0:
        raise Refused(f"{hero.name} has only {hero.xp} XP.")
    move.record(XpChanged(hero.id, amount))


def take(move: ShoesMove, hero: Sheet, item: Skill | Status) -> None:
    if isinstance(item, Skill):
        move.record(SkillTaken(hero.id, item.name))
    else:
        move.record(StatusChanged(hero.id, Status(item.name, -item.modifier)))


def correct(move: ShoesMove, hero: Sheet, skill: Skill, name: str, level: int) -> None:
    check_new_skill(hero.name, (other for other in hero.skills if other is not skill), name)
    move.record(SkillCorrected(hero.id, skill.name, name, check_level(level)))
