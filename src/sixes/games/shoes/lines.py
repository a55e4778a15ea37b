"""Table lines for Roll for Shoes: each reads its words, then calls the rule."""

import re

from sixes.engine.game import Verb
from sixes.engine.line import Line, begun, find, shortened
from sixes.engine.verbs.characters import Erased, cut_owner, read_character, read_subject
from sixes.engine.verbs.free_rolls import tables_by_name
from sixes.errors import NotUnderstood
from sixes.games.shoes import advancement, corrections, damage, joining, roll_lines
from sixes.games.shoes.roll_lines import read_skill
from sixes.games.shoes.sheet import Skill, Status
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.text.names import as_name, fold, nearest, whole_number
from sixes.words import quoted

_XP = re.compile(r"([+-]?[0-9]+) ?xp")
_SIGNED = re.compile(r"[+-][0-9]+ .")
_ENDS_IN_LEVEL = re.compile(r"[^,]* [+-]?[0-9]+ ?(,|$)")
_LISTS_SKILLS = re.compile(r"[^,]* [+-]?[0-9]+(?: ?,| and )")
_HAS_LEVEL = re.compile(r" [+-]?[0-9]+ ?(,|$)")
_LAST_IS_LEVEL = re.compile(r" [+-]?[0-9]+$")
_BUYING = "buying a slot"
_TYPO = 0.85  # how alike two texts are when one is a slip for the other


def _learn(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    skills = hero.skills_by_name()
    advances = advancement.advances(hero)
    buying = line.cut_ending(_BUYING)
    if not buying and any(nearest(line.ending(count), (_BUYING,), _TYPO) for count in (2, 3)):
        raise NotUnderstood(f"To pay for room, end the line with {quoted(_BUYING)}; put any such name in quotes.")
    # At a full level something must be replaced, so whatever follows the word was meant as a skill.
    full = not buying and any(advancement.is_full(move.world, hero, advance.level) for advance in advances[:1])
    old = line.cut_clause("replacing", lambda tail: shortened(tail, skills)) or line.cut_clause(
        "replacing", lambda tail: full or nearest(tail, skills, _TYPO)
    )
    parent = None
    # Only a skill's first words count here, or `Hiding from Bears` could never come of `Running from Bears`.
    if source := line.cut_clause("from", lambda tail: begun(tail, skills)):
        meant = begun(source.ahead(), skills)
        rolled = [name for name in meant if any(advance.parent == name for advance in advances)]
        parent = find(source.ahead(), {name: name for name in rolled or meant}, "skill")
    advance = advancement.next_advance(hero, parent)
    advancement.learn(move, hero, advance, line.name("skill's name"), read_skill(hero, old) if old else None, buying)


def _wound(move: ShoesMove, line: Line) -> None:
    hero = read_character(move.world, line, "with", "on")
    if line.skip("on"):
        damage.wound_at_random(move, hero, line.pick(tables_by_name(move), "random table"))
    else:
        line.expect("with")
        damage.wound(move, hero, line.name("wound's name"))


def _skill_and_level(line: Line) -> Skill:
    level = line.cut_number()
    if level is None:
        raise line.confused(f"{quoted(line.ahead())} needs a level after it" if line else "Something is missing")
    return Skill(line.name("skill's name"), level)


def read_skills(line: Line) -> list[Skill]:
    """`Stone Club 3, Bellowing 2`."""
    skills = []
    while line:
        entry = line.until((",", "and"))
        # Only after a level does "and" start another skill: `Hide and Seek 2 and Biting 3`.
        while not _LAST_IS_LEVEL.search(fold(entry)) and line.skip("and"):
            entry = f"{entry} and {line.until((',', 'and'))}"
        skills.append(_skill_and_level(Line(entry, line.usage)))
        line.skip(",")
        line.skip("and")
    return skills


def _join(move: ShoesMove, line: Line) -> None:
    if line.cut_clause("with", lambda tail: _HAS_LEVEL.search(fold(tail))):
        raise NotUnderstood("Join with just a name; the GM can then give you skills.")
    joining.join(move, line.name())


def _npc(move: ShoesMove, line: Line) -> None:
    # Skills follow the last "with" that has a level after it, so `Dances with Wolves` needs no quotes.
    skills = line.cut_clause("with", lambda tail: _ENDS_IN_LEVEL.match(fold(tail)), last=True)
    skills = skills or line.cut_clause("with", lambda tail: _HAS_LEVEL.search(fold(tail)), last=True)
    while skills and (earlier := line.cut_clause("with", lambda tail: _LISTS_SKILLS.match(fold(tail)), last=True)):
        skills = Line(f"{earlier.verbatim()} with {skills.verbatim()}", line.usage)
    joining.add_npc(move, line.name(), read_skills(skills) if skills else ())


def _quick(move: ShoesMove, line: Line) -> None:
    line.skip("npc")
    joining.quick_npc(move, line.name() if line else None)


def _give(move: ShoesMove, line: Line) -> None:
    # XP comes off the end first, so that `give Orc 2 XP` is not read as a gift to Orc 2.
    for ending in (line.ending(1), line.ending(2)):
        if (xp := _XP.fullmatch(fold(ending))) and line.cut_ending(ending):
            corrections.give_xp(move, read_character(move.world, line), whole_number(xp[1]) or 0)
            return
    hero = read_subject(move.world, line)
    if _SIGNED.match(fold(line.ahead())) and (modifier := line.read_number()) is not None:
        corrections.give_status(move, hero, line.name("status's name"), modifier)
    elif line.ahead().lower().split()[:-1] == ["xp"]:
        raise line.confused("The amount goes before “XP”")
    else:
        skill = _skill_and_level(line)
        corrections.give_skill(move, hero, skill.name, skill.level)


def _take(move: ShoesMove, line: Line) -> None:
    hero = cut_owner(move.world, line)
    text = line.rest()
    if xp := _XP.fullmatch(fold(text)):
        corrections.give_xp(move, hero, -(whole_number(xp[1]) or 0))
        return
    things: list[Status | Skill] = [*hero.statuses, *hero.skills]
    exact = [item for item in things if fold(text) in (fold(item.name), fold(str(item)))]
    known: dict[str, Status | Skill | str] = {item: item for item in hero.gear} | {i.name: i for i in reversed(things)}
    item = exact[0] if exact else find(text, known, f"status, skill or gear on {hero.name}'s sheet")
    if isinstance(item, str):
        move.record(Erased(hero.id, "gear", item))
    else:
        corrections.take(move, hero, item)


def _correct(move: ShoesMove, line: Line) -> None:
    hero = read_subject(move.world, line)
    skill = read_skill(hero, line, "to")
    line.expect("to")
    level = line.cut_number()
    name = as_name(line.rest() or skill.name)
    corrections.correct(move, hero, skill, name, skill.level if level is None else level)


VERBS: tuple[Verb[Shoes], ...] = (
    Verb("join", "join NAME", "Make a character.", _join, seats=True),
    Verb("npc", "npc NAME [with SKILL 3, SKILL 2]", "Add an NPC.", _npc, gm=True),
    Verb("quick", "quick [npc] [NAME]", "Add an NPC with a rolled look and manner.", _quick, gm=True),
    *roll_lines.VERBS,
    Verb("learn", "learn NAME [from SKILL] [replacing SKILL] [buying a slot]", "Name a new skill.", _learn),
    Verb("decline", "decline", "Pass up the oldest earned skill.",
         lambda move, _: advancement.decline(move, move.hero(move.world))),
    Verb("suffer", "suffer NAME", "Name the oldest earned weakness.",
         lambda move, line: advancement.suffer(move, move.hero(move.world), line.name("weakness's name"))),
    Verb("waive", "waive CHARACTER", "Let someone off their oldest earned weakness.",
         lambda move, line: advancement.waive(move, read_character(move.world, line)), gm=True),
    Verb("wound", "wound CHARACTER with NAME, or wound CHARACTER on TABLE", "Turn damage into a status.", _wound,
         gm=True),
    Verb("spare", "spare CHARACTER", "Let damage go.",
         lambda move, line: damage.spare(move, read_character(move.world, line)), gm=True),
    Verb("give", "give CHARACTER Climbing 2, or Running -2, or -3 On Fire, or 2 XP",
         "Add a skill, weakness, status or XP.", _give, gm=True),
    Verb("take", "take THING from CHARACTER", "Remove a status, skill, weakness, gear or XP.", _take, gm=True),
    Verb("correct", "correct CHARACTER SKILL to [NAME] [LEVEL]", "Rename a skill, or change its level.", _correct,
         gm=True),
)  # fmt: skip
