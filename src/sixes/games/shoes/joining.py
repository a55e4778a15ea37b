"""New characters and NPCs."""

import re
from collections.abc import Iterable, Iterator
from typing import Self

from msgspec.structs import replace

from sixes import limits
from sixes.engine.adventure import Stocked
from sixes.engine.event import Event
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Field, Offer, form
from sixes.engine.pack import RandomTable
from sixes.engine.story import Name, Story, names, prose
from sixes.engine.verb import FIRST, Verb
from sixes.engine.verbs.bringing import Proposed
from sixes.engine.verbs.characters import NAME, make_room, numbered
from sixes.engine.verbs.npcs import Add
from sixes.engine.verbs.table_rolls import look_up
from sixes.errors import NotUnderstood, Refused
from sixes.games.shoes.sheet import Sheet, Skill, check_level, check_new_skill
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.games.shoes.terms import as_rolled, note_on_stranger
from sixes.text.messages import _, ngettext, pgettext
from sixes.text.names import fold
from sixes.text.phrases import quoted

QUICK_TABLES = ("Description", "Personality")
# Translators: an example to type; keep the comma and each number after its skill
_SKILLS = Field("skills", _("Skills"), required=False, hint=_("Stone Club 3, Bellowing 2"), most=limits.LINE)
_ENDS_IN_LEVEL = re.compile(r"[^,]* [+-]?[0-9]+ ?(,|$)")
_LISTS_SKILLS = re.compile(r"[^,]* [+-]?[0-9]+(?: ?,| and )")
_HAS_LEVEL = re.compile(r" [+-]?[0-9]+ ?(,|$)")
_LAST_IS_LEVEL = re.compile(r" [+-]?[0-9]+$")


class Joined(Event[Shoes], frozen=True, tag="shoes.joined"):
    sheet: Sheet

    def recognised(self, state: Shoes) -> Self:
        hero, tables = state.arriving(self.sheet), state.tables_by_name()
        if hero.npc and len(hero.notes) == 1 and all(name in tables for name in QUICK_TABLES):
            hero = replace(hero, notes=(as_rolled(hero.notes[0], *(tables[name].results for name in QUICK_TABLES)),))
        return replace(self, sheet=hero)

    def apply(self, state: Shoes) -> Shoes:
        return state.put(self.sheet)

    def tell(self, state: Shoes) -> Story:
        hero, few = self.sheet, len(self.sheet.skills) <= 6
        if hero.is_secret:
            said = _("{name} is ready, with {skills}.") if hero.skills else _("{name} is ready.")
        elif hero.npc:
            said = _("{name} enters the story, with {skills}.") if hero.skills else _("{name} enters the story.")
        else:
            said = _("{name} joins the game, with {skills}.") if hero.skills else _("{name} joins the game.")
        skills = names(map(str, hero.skills)) if few else ngettext("{n} skill", "{n} skills", len(hero.skills))
        yield said.fill(name=Name(hero.name), skills=skills)
        if few and hero.npc and hero.notes:
            yield _("{note}.", note=prose(hero.notes[0]))


class SheetProposed(Proposed[Sheet], frozen=True, tag="shoes.proposed"):
    pass


class SheetsStocked(Stocked[Sheet], frozen=True, tag="shoes.stocked"):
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
    tables = move.world.tables_by_name()
    if not all(table in tables for table in QUICK_TABLES):
        raise Refused(_("A quick NPC needs the Description and Personality tables, which this table lacks."))
    looks, manner = (look_up(tables[table], move.dice)[1] for table in QUICK_TABLES)
    name = name or numbered(f"{looks} Stranger"[: limits.NAME], move.world.by_name())
    add_npc(move, name, notes=(note_on_stranger(looks, manner),))


def read_skill_and_level(line: Line) -> Skill:
    level = line.cut_number()
    if level is None:
        problem = _("{text} needs a level after it", text=quoted(line.ahead())) if line else _("Something is missing")
        raise line.confused(problem)
    return Skill(line.name(pgettext("what is asked for", "skill's name")), level)


def _read_skills(line: Line) -> list[Skill]:
    """`Stone Club 3, Bellowing 2`."""
    skills = []
    while line:
        entry = line.until((",", "and"))
        # Only after a level does "and" start another skill: `Hide and Seek 2 and Biting 3`.
        while not _LAST_IS_LEVEL.search(fold(entry)) and line.skip("and"):
            entry = f"{entry} and {line.until((',', 'and'))}"
        skills.append(read_skill_and_level(Line(entry, line.usage)))
        line.skip(",")
        line.skip("and")
    return skills


def _read_join(move: ShoesMove, line: Line) -> None:
    if line.cut_clause("with", lambda tail: _HAS_LEVEL.search(fold(tail))):
        raise NotUnderstood(_("Join with just a name; the GM can then give you skills."))
    join(move, line.name())


def _cut_skills(line: Line) -> list[Skill]:
    # Skills follow the last "with" that has a level after it, so `Dances with Wolves` needs no quotes.
    skills = line.cut_clause("with", lambda tail: _ENDS_IN_LEVEL.match(fold(tail)), last=True)
    skills = skills or line.cut_clause("with", lambda tail: _HAS_LEVEL.search(fold(tail)), last=True)
    while skills and (earlier := line.cut_clause("with", lambda tail: _LISTS_SKILLS.match(fold(tail)), last=True)):
        skills = Line(f"{earlier.verbatim()} with {skills.verbatim()}", line.usage)
    return _read_skills(skills) if skills else []


class Npcs:
    def read(self, move: ShoesMove, line: Line, in_gang: bool) -> Add:
        skills = _cut_skills(line)
        return lambda name: add_npc(move, name, skills)

    def fields(self, world: Shoes, answers: Answers) -> Iterator[Field]:
        yield _SKILLS

    def answered(self, move: ShoesMove, answers: Answers, in_gang: bool) -> Add:
        skills = _read_skills(Line(answers.text("skills"), _SKILLS.hint))
        return lambda name: add_npc(move, name, skills)


NPCS = Npcs()


def _read_npc(move: ShoesMove, line: Line) -> None:
    NPCS.read(move, line, False)(line.name())


def _read_quick(move: ShoesMove, line: Line) -> None:
    line.skip("npc")
    quick_npc(move, line.name() if line else None)


VERBS: tuple[Verb[ShoesMove], ...] = (
    Verb("join", _("join NAME"), _("Make a character."), _read_join, seats=True),
    Verb("npc", _("npc NAME [with SKILL 3, SKILL 2]"), _("Add an NPC."), _read_npc, {FIRST: (), "with": ()}, gm=True),
    Verb("quick", _("quick [npc] [NAME]"), _("Add an NPC with a rolled look and manner."), _read_quick, gm=True),
)


def _join(move: ShoesMove, answers: Answers) -> None:
    join(move, answers.name())


def for_newcomer() -> Iterator[Offer]:
    yield Offer("join", "join", _("Join the game"), "now", _join, form(NAME), _("What is your character called?"))


def for_gm(tables: tuple[RandomTable, ...]) -> Iterator[Offer]:
    def npc(move: ShoesMove, answers: Answers) -> None:
        NPCS.answered(move, answers, False)(answers.name())

    yield Offer("npc", "npc", _("Add an NPC"), "tools", npc, form(NAME, _SKILLS))
    if set(QUICK_TABLES) <= {table.name for table in tables}:
        yield Offer("quick", "quick", _("Quick NPC"), "tools", lambda move, answers: quick_npc(move, None))
    yield Offer("join", "join", _("Play a character myself"), "tools", _join, form(NAME))
