"""New characters and NPCs."""

from collections.abc import Iterable

from sixes import limits
from sixes.engine.move import Event
from sixes.engine.story import Name, Piece, Story, names, sentence
from sixes.engine.verbs.bringing import Proposed
from sixes.engine.verbs.characters import make_room, numbered
from sixes.engine.verbs.free_rolls import look_up, tables_by_name
from sixes.errors import Refused
from sixes.games.shoes.sheet import Sheet, Skill, check_level, check_new_skill
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.text.names import fold

QUICK_TABLES = ("Description", "Personality")


class Joined(Event[Shoes], frozen=True, tag="shoes.joined"):
    sheet: Sheet

    def apply(self, state: Shoes) -> Shoes:
        return state.put(self.sheet)

    def tell(self, state: Shoes) -> Story:
        hero = self.sheet
        story: list[Piece] = [Name(hero.name), " enters the story" if hero.npc else " joins the game"]
        if len(hero.skills) > 6:
            return [*story, f", with {len(hero.skills)} skills."]
        story += (", with ", *names(map(str, hero.skills)), ".") if hero.skills else (".",)
        return [*story, f" {sentence(hero.notes[0])}"] if hero.npc and hero.notes else story


class SheetProposed(Proposed[Sheet], frozen=True, tag="shoes.proposed"):
    pass


def join(move: ShoesMove, name: str) -> None:
    make_room(move.world, name)
    skills = move.world.pack.first_skills()
    move.record(Joined(Sheet(id=move.new_id(), name=name, seat=move.seat, skills=skills)))


def add_npc(move: ShoesMove, name: str, given: Iterable[Skill] = (), notes: tuple[str, ...] = ()) -> None:
    make_room(move.world, name)
    skills: list[Skill] = []
    for skill in given:
        check_level(skill.level)
        check_new_skill(name, skills, skill.name)
        skills.append(skill)
    first = move.world.pack.first_skill
    if not any(fold(skill.name) == fold(first) for skill in skills):
        check_new_skill(name, skills, first)
        skills.insert(0, Skill(first, 1))
    move.record(Joined(Sheet(id=move.new_id(), name=name, seat=move.seat, npc=True, skills=tuple(skills), notes=notes)))


def quick_npc(move: ShoesMove, name: str | None) -> None:
    tables = tables_by_name(move)
    if not all(table in tables for table in QUICK_TABLES):
        raise Refused("A quick NPC needs the Description and Personality tables, which this table lacks.")
    looks, manner = (look_up(tables[table], move.dice)[1] for table in QUICK_TABLES)
    name = name or numbered(f"{looks} Stranger"[: limits.NAME], move.world.by_name())
    add_npc(move, name, notes=(f"{looks} and {manner.lower()}",))
