"""Table lines for Roll for Shoes: each reads its words, then calls the rule."""

import re

from sixes.errors import NotUnderstood
from sixes.games.common.characters import Erased
from sixes.games.common.free_rolls import read_free_roll, tables_by_name
from sixes.games.line import Line, find, shortened
from sixes.games.protocol import Verb
from sixes.games.shoes import advancement, corrections, damage, declaring, joining
from sixes.games.shoes.scoring import DIFFICULTIES, Opposition, dice_or_number, difficulty
from sixes.games.shoes.sheet import Sheet, Shoes, ShoesMove, Skill, Status
from sixes.words import as_name, fold, quoted, whole_number

VERSUS = ("vs", "vs.", "versus", "against")
_XP = re.compile(r"([+-]?[0-9]+) ?xp")
_SIGNED = re.compile(r"[+-][0-9]+ .")
_ENDS_IN_LEVEL = re.compile(r"[^,]* [+-]?[0-9]+ ?(,|$)")
_LISTS_SKILLS = re.compile(r"[^,]* [+-]?[0-9]+ ?,")
_OTHER_DICE = re.compile(r"[0-9]*d[0-9%]")


def _character(move: ShoesMove, line: Line, *until: str) -> Sheet:
    return line.pick(move.world.by_name(), "character", until)


def _skill(hero: Sheet, line: Line, *until: str) -> Skill:
    return line.pick(hero.skills_by_name(), f"skill on {hero.name}'s sheet", until)


def _statuses(hero: Sheet, line: Line, *until: str) -> tuple[str, ...]:
    known = {status.name: status.name for status in hero.statuses}
    return tuple(line.pick_several(known, f"status on {hero.name}'s sheet", until))


def _without(hero: Sheet, line: Line, *until: str) -> tuple[str, ...]:
    return _statuses(hero, line, *until) if line.skip("without") else ()


def _opposition(move: ShoesMove, line: Line, *until: str) -> Opposition | Sheet:
    characters = move.world.by_name()
    if line.starts_with(characters, until):
        return _character(move, line, *until)
    text = line.ahead(until)
    if fixed := dice_or_number(text):
        line.until(until)
        return fixed
    if _OTHER_DICE.match(fold(text)) and not shortened(text, characters):
        raise NotUnderstood(f"The opposition can be plain six-sided dice or a number, but not {quoted(text)}.")
    line.skip("nearly")
    known: dict[str, Opposition | Sheet] = {n: difficulty(n, move.world.options["difficulty"]) for n in DIFFICULTIES}
    return line.pick(known | characters, "difficulty or character", until)


def _names_own_skill(move: ShoesMove, line: Line, until: tuple[str, ...]) -> bool:
    heroes = [move.world.characters[move.speaker]] if move.speaker else move.world.run_by(move.seat)
    return len(heroes) == 1 and line.starts_with(heroes[0].skills_by_name(), until)


def _roll(move: ShoesMove, line: Line) -> None:
    until = (*VERSUS, "without", "to")
    if not _names_own_skill(move, line, until) and read_free_roll(move, line):
        return
    hero = move.hero(move.world)
    skill = _skill(hero, line, *until)
    without = _without(hero, line, *VERSUS, "to")
    against = _opposition(move, line, "without", "to") if line.skip(*VERSUS) else None
    without += _without(hero, line, "to")
    action = line.rest() if line.skip("to") else ""
    line.finish()
    declaring.declare(move, hero, skill.name, against, without, action)


def _oppose(move: ShoesMove, line: Line) -> None:
    hero = _character(move, line, "with")
    line.expect("with")
    declaring.oppose(move, hero.id, _opposition(move, line, "without"), _without(hero, line))


def _defend(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    if not line.starts_with(hero.skills_by_name(), ("without",)):
        line.skip("with")
    skill = _skill(hero, line, "without") if hero.skills else None
    declaring.defend(move, hero, skill, _without(hero, line))


def _suggest(move: ShoesMove, line: Line) -> None:
    hero = line.pick_first(move.world.by_name(), "character")
    declaring.suggest(move, hero.id, _skill(hero, line).name)


def _switch(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    if not line.starts_with(hero.skills_by_name()):
        line.skip("to")
    declaring.switch(move, hero.id, _skill(hero, line).name)


def _withdraw(move: ShoesMove, line: Line) -> None:
    if line:
        move.speaker = _character(move, line).id
    declaring.drop(move, move.hero(move.world, or_gm=True).id)


def _allow(move: ShoesMove, line: Line) -> None:
    declaring.drop(move, _character(move, line).id, happens=True)


def _overlook(move: ShoesMove, line: Line) -> None:
    hero = line.pick_first(move.world.by_name(), "character")
    declaring.leave_out(move, hero, _statuses(hero, line))


def _learn(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    skills = hero.skills_by_name()
    rolled = [advance.parent for advance in advancement.advances(hero) if advance.parent]
    whole = {fold(name) for name in skills}
    buying = line.cut_ending("buying a slot")
    # With slots on, a mistyped skill after "replacing" must not slip into the new name.
    old = line.cut_clause("replacing", lambda tail: shortened(tail, skills)) or (
        line.cut_clause("replacing", bool) if move.world.on("slots") else None
    )
    source = line.cut_clause("from", lambda tail: fold(tail) in whole or shortened(tail, rolled))
    parent = None
    if source:
        parent = find(source.ahead(), {n: n for n in (skills if fold(source.ahead()) in whole else rolled)}, "skill")
    advance = advancement.next_advance(hero, parent)
    advancement.learn(move, hero, advance, line.name("skill's name"), _skill(hero, old) if old else None, buying)


def _wound(move: ShoesMove, line: Line) -> None:
    hero = _character(move, line, "with", "on")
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
        skills.append(_skill_and_level(Line(line.until((",",)), line.usage)))
        line.skip(",")
    return skills


def _npc(move: ShoesMove, line: Line) -> None:
    # Skills follow the last "with" that has a level after it, so `Dances with Wolves` needs no quotes.
    skills = line.cut_clause("with", lambda tail: _ENDS_IN_LEVEL.match(fold(tail)), last=True)
    while skills and (earlier := line.cut_clause("with", lambda tail: _LISTS_SKILLS.match(fold(tail)), last=True)):
        skills = Line(f"{earlier.verbatim()} with {skills.verbatim()}", line.usage)
    joining.add_npc(move, line.name(), read_skills(skills) if skills else ())


def _quick(move: ShoesMove, line: Line) -> None:
    line.skip("npc")
    joining.quick_npc(move, line.name() if line else None)


def _give(move: ShoesMove, line: Line) -> None:
    hero = line.pick_first(move.world.by_name(), "character")
    gift = fold(line.ahead())
    if xp := _XP.fullmatch(gift):
        corrections.give_xp(move, hero, whole_number(xp[1]) or 0)
    elif _SIGNED.match(gift):
        modifier, name = line.verbatim().split(" ", 1)
        corrections.give_status(move, hero, Line(name).name(), whole_number(modifier) or 0)
    else:
        skill = _skill_and_level(line)
        corrections.give_skill(move, hero, skill.name, skill.level)


def _take(move: ShoesMove, line: Line) -> None:
    characters = move.world.by_name()
    owner = line.cut_clause("from", lambda tail: shortened(tail, characters)) or line.cut_clause(
        "from", bool, last=True
    )
    if not owner:
        raise line.confused("It does not say who from")
    hero = _character(move, owner)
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
    hero = line.pick_first(move.world.by_name(), "character")
    skill = _skill(hero, line, "to")
    line.expect("to")
    level = line.cut_number()
    name = as_name(line.rest() or skill.name)
    corrections.correct(move, hero, skill, name, skill.level if level is None else level)


VERBS: tuple[Verb[Shoes], ...] = (
    Verb("join", "join NAME", "Make a character.", lambda move, line: joining.join(move, line.name()), seats=True),
    Verb("npc", "npc NAME [with SKILL 3, SKILL 2]", "Add an NPC.", _npc, gm=True),
    Verb("quick", "quick [npc] [NAME]", "Add an NPC with a rolled look and manner.", _quick, gm=True),
    Verb("roll", "roll SKILL [vs OPPOSITION] [without STATUS, ...] [to ACTION]",
         "Roll a skill. Also: roll 3d6+1, or roll on TABLE.", _roll),
    Verb("oppose", "oppose CHARACTER with OPPOSITION [without STATUS, ...]", "Answer a roll.", _oppose, gm=True),
    Verb("defend", "defend SKILL [without STATUS, ...]", "Answer the oldest roll against you.", _defend),
    Verb("force", "force CHARACTER", "Defend for someone who is away.",
         lambda move, line: declaring.force(move, _character(move, line)), gm=True),
    Verb("suggest", "suggest CHARACTER SKILL", "Suggest another skill for a waiting roll.", _suggest, gm=True),
    Verb("switch", "switch to SKILL", "Use another skill for your waiting roll.", _switch),
    Verb("withdraw", "withdraw [CHARACTER]", "Take back a waiting roll.", _withdraw),
    Verb("allow", "allow CHARACTER", "Let a declared action simply happen.", _allow, gm=True),
    Verb("overlook", "overlook CHARACTER STATUS, ...", "Leave statuses out of a waiting roll or defence.", _overlook,
         gm=True),
    Verb("learn", "learn NAME [from SKILL] [replacing SKILL] [buying a slot]", "Name a new skill.", _learn),
    Verb("decline", "decline", "Pass up the oldest earned skill.",
         lambda move, _: advancement.decline(move, move.hero(move.world))),
    Verb("suffer", "suffer NAME", "Name the oldest earned weakness.",
         lambda move, line: advancement.suffer(move, move.hero(move.world), line.name("weakness's name"))),
    Verb("waive", "waive CHARACTER", "Let someone off their oldest earned weakness.",
         lambda move, line: advancement.waive(move, _character(move, line)), gm=True),
    Verb("wound", "wound CHARACTER with NAME, or wound CHARACTER on TABLE", "Turn damage into a status.", _wound,
         gm=True),
    Verb("spare", "spare CHARACTER", "Let damage go.", lambda move, line: damage.spare(move, _character(move, line)),
         gm=True),
    Verb("give", "give CHARACTER Climbing 2, or Running -2, or -3 On Fire, or 2 XP",
         "Add a skill, weakness, status or XP.", _give, gm=True),
    Verb("take", "take THING from CHARACTER", "Remove a status, skill, weakness, gear or XP.", _take, gm=True),
    Verb("correct", "correct CHARACTER SKILL to [NAME] [LEVEL]", "Rename a skill, or change its level.", _correct,
         gm=True),
)  # fmt: skip
