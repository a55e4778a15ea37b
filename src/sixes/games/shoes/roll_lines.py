"""Table lines that declare, answer and defend against a roll."""

import re

from sixes.engine.game import Verb
from sixes.engine.line import Line, begun, shortened
from sixes.engine.verbs.characters import read_character, read_subject
from sixes.engine.verbs.free_rolls import read_free_roll
from sixes.errors import NotUnderstood
from sixes.games.shoes import declaring
from sixes.games.shoes.scoring import DIFFICULTIES, Opposition, dice_or_number, difficulty
from sixes.games.shoes.sheet import Sheet, Skill
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.text.names import fold
from sixes.words import quoted

VERSUS = ("vs", "vs.", "versus", "against")
_CLAUSES = (*VERSUS, "without", "to")
_OTHER_DICE = re.compile(r"[0-9]*d[0-9%]")


def read_skill(hero: Sheet, line: Line, *until: str) -> Skill:
    return line.pick(hero.skills_by_name(), f"skill on {hero.name}'s sheet", until)


def _statuses(hero: Sheet, line: Line, *until: str) -> tuple[str, ...]:
    known = {status.name: status.name for status in hero.statuses}
    return tuple(line.pick_several(known, f"status on {hero.name}'s sheet", until))


def _without(hero: Sheet, line: Line, *until: str) -> tuple[str, ...]:
    return _statuses(hero, line, *until) if line.skip("without") else ()


def _opposition(move: ShoesMove, line: Line, *until: str) -> Opposition | Sheet:
    characters = move.world.by_name()
    if line.starts_with(characters, until):
        return read_character(move.world, line, *until)
    text = line.ahead(until)
    if fixed := dice_or_number(text):
        line.until(until)
        return fixed
    if _OTHER_DICE.match(fold(text)) and not shortened(text, characters):
        raise NotUnderstood(f"The opposition can be plain six-sided dice or a number, but not {quoted(text)}.")
    line.skip("nearly")
    known: dict[str, Opposition | Sheet] = {n: difficulty(n, move.world.options["difficulty"]) for n in DIFFICULTIES}
    return line.pick(known | characters, "difficulty or character", until)


def _names_own_skill(move: ShoesMove, line: Line) -> bool:
    """A skill may be called `On Guard` or `d20 Lore`. Shortened to one bare word, it gives way to a free roll."""
    heroes = [move.world.characters[move.speaker]] if move.speaker else move.world.run_by(move.seat)
    if len(heroes) != 1:
        return False
    skills = heroes[0].skills_by_name()
    return line.starts_with(skills, _CLAUSES) or (" " in line.ahead() and bool(begun(line.ahead(_CLAUSES), skills)))


def _is_difficulty(text: str) -> bool:
    return fold(text) in DIFFICULTIES or dice_or_number(text) is not None


def _action(hero: Sheet, line: Line, opposed: bool) -> str:
    """A clause typed after the action must not vanish into it."""
    statuses = {fold(status.name) for status in hero.statuses}
    if not opposed and line.cut_clause("vs", _is_difficulty):
        raise line.confused("The opposition goes before the action")
    if line.cut_clause("without", lambda tail: fold(tail) in statuses):
        raise line.confused("Statuses to leave out go before the action")
    return line.rest()


def _roll(move: ShoesMove, line: Line) -> None:
    if not _names_own_skill(move, line) and read_free_roll(move, line):
        return
    hero = move.hero(move.world)
    skill = read_skill(hero, line, *_CLAUSES)
    without = _without(hero, line, *VERSUS, "to")
    against = _opposition(move, line, "without", "to") if line.skip(*VERSUS) else None
    without += _without(hero, line, "to")
    action = _action(hero, line, against is not None) if line.skip("to") else ""
    line.finish()
    declaring.declare(move, hero, skill.name, against, without, action)


def _oppose(move: ShoesMove, line: Line) -> None:
    hero = read_character(move.world, line, "with")
    line.expect("with")
    declaring.oppose(move, hero.id, _opposition(move, line, "without"), _without(hero, line))


def _defend(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    if not line.starts_with(hero.skills_by_name(), ("without",)):
        line.skip("with")
    skill = read_skill(hero, line, "without") if hero.skills else None
    declaring.defend(move, hero, skill, _without(hero, line))


def _suggest(move: ShoesMove, line: Line) -> None:
    hero = read_subject(move.world, line)
    declaring.suggest(move, hero.id, read_skill(hero, line).name)


def _switch(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    if not line.starts_with(hero.skills_by_name()):
        line.skip("to")
    declaring.switch(move, hero.id, read_skill(hero, line).name)


def _withdraw(move: ShoesMove, line: Line) -> None:
    if line:
        move.speaker = read_character(move.world, line).id
    declaring.drop(move, move.hero(move.world, or_gm=True).id)


def _allow(move: ShoesMove, line: Line) -> None:
    declaring.drop(move, read_character(move.world, line).id, happens=True)


def _overlook(move: ShoesMove, line: Line) -> None:
    hero = read_subject(move.world, line)
    declaring.leave_out(move, hero, _statuses(hero, line))


VERBS: tuple[Verb[Shoes], ...] = (
    Verb("roll", "roll SKILL [vs OPPOSITION] [without STATUS, ...] [to ACTION]",
         "Roll a skill. Also: roll 3d6+1, or roll on TABLE.", _roll),
    Verb("oppose", "oppose CHARACTER with OPPOSITION [without STATUS, ...]", "Answer a roll.", _oppose, gm=True),
    Verb("defend", "defend SKILL [without STATUS, ...]", "Answer the oldest roll against you.", _defend),
    Verb("force", "force CHARACTER", "Defend for someone who is away.",
         lambda move, line: declaring.force(move, read_character(move.world, line)), gm=True),
    Verb("suggest", "suggest CHARACTER SKILL", "Suggest another skill for a waiting roll.", _suggest, gm=True),
    Verb("switch", "switch to SKILL", "Use another skill for your waiting roll.", _switch),
    Verb("withdraw", "withdraw [CHARACTER]", "Take back a waiting roll.", _withdraw),
    Verb("allow", "allow CHARACTER", "Let a declared action simply happen.", _allow, gm=True),
    Verb("overlook", "overlook CHARACTER STATUS, ...", "Leave statuses out of a waiting roll or defence.", _overlook,
         gm=True),
)  # fmt: skip
