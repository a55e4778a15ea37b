"""Table lines that declare, answer and defend against a roll, or call for several."""

import re
from collections.abc import Mapping
from typing import Any

from sixes.engine.line import Line, begun, shortened
from sixes.engine.verb import CHARACTER, FIRST, THEN, Verb
from sixes.engine.verbs.characters import for_named, for_speaker, read_character, read_subject
from sixes.engine.verbs.free_rolls import is_free_roll, read_free_roll
from sixes.engine.world import World
from sixes.errors import NotUnderstood, Refused
from sixes.games.shoes.calls import rules as calls
from sixes.games.shoes.rolling import declaring
from sixes.games.shoes.scoring import DIFFICULTIES, Opposition, dice_or_number, difficulty
from sixes.games.shoes.sheet import Sheet, Skill, read_skill
from sixes.games.shoes.state import ShoesMove
from sixes.text.messages import NOTHING, Message, _, pgettext
from sixes.text.names import fold
from sixes.text.phrases import quoted

VERSUS = ("vs", "vs.", "versus", "against")
_CLAUSES = (*VERSUS, "without", "to")
_EVERYONE = "everyone"
_OTHER_DICE = re.compile(r"[0-9]*d[0-9%]")


def _statuses(hero: Sheet, line: Line, *until: str) -> tuple[str, ...]:
    known = {status.name: status.name for status in hero.statuses}
    return tuple(
        line.pick_several(known, pgettext("what is sought", "status on {name}'s sheet", name=hero.name), until)
    )


def _without(hero: Sheet, line: Line, *until: str) -> tuple[str, ...]:
    return _statuses(hero, line, *until) if line.skip("without") else ()


def _opposition(move: ShoesMove, line: Line, *until: str, anyone: bool = True) -> Opposition | Sheet:
    characters = move.world.by_name() if anyone else {}
    if line.starts_with(characters, until):
        return read_character(move.world, line, *until)
    text = line.ahead(until)
    if fixed := dice_or_number(text):
        line.until(until)
        return fixed
    if _OTHER_DICE.match(fold(text)) and not shortened(text, characters):
        raise NotUnderstood(
            _("The opposition can be plain six-sided dice or a number, but not {text}.", text=quoted(text))
        )
    line.skip("nearly")
    known: dict[str, Opposition | Sheet] = {n: difficulty(n, move.world.options["difficulty"]) for n in DIFFICULTIES}
    return line.pick(
        known | characters,
        pgettext("what is sought", "difficulty or character") if anyone else pgettext("what is sought", "difficulty"),
        until,
    )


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
        raise line.confused(_("The opposition goes before the action"))
    if line.cut_clause("without", lambda tail: fold(tail) in statuses):
        raise line.confused(_("Statuses to leave out go before the action"))
    return line.rest()


def _roll(move: ShoesMove, line: Line) -> None:
    if is_free_roll(line) and not _names_own_skill(move, line):
        read_free_roll(move, line)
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


def _reply(hero: Sheet, line: Line) -> tuple[Skill | None, tuple[str, ...]]:
    if not line.starts_with(hero.skills_by_name(), ("without",)):
        line.skip("with")
    return read_skill(hero, line, "without") if hero.skills else None, _without(hero, line)


def _defend(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    declaring.defend(move, hero, *_reply(hero, line))


def _callable(world: World[Any], rest: str) -> Mapping[str, Message]:
    return dict.fromkeys((_EVERYONE, *(hero.name for hero in calls.party(world))), NOTHING)


def _several(move: ShoesMove, line: Line, *until: str) -> list[Sheet] | None:
    """None for everyone."""
    characters = move.world.by_name()
    if not line.starts_with(characters, (",", "and", *until)) and line.skip(_EVERYONE):
        return None
    return line.pick_several(characters, pgettext("what is sought", "character"), until)


def _call(move: ShoesMove, line: Line) -> None:
    heroes = _several(move, line, *VERSUS, "to") or calls.party(move.world)
    line.expect(*VERSUS)
    text = line.ahead(("to",))
    is_rival = not _is_difficulty(text) and line.starts_with(move.world.by_name(), ("to",))
    if is_rival or not isinstance(against := _opposition(move, line, "to", anyone=False), Opposition):
        raise Refused(_("A call is against a difficulty, dice or a number, and not a character."))
    calls.call(move, heroes, against, line.rest() if line.skip("to") else "")


def _answer(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    calls.answer(move, hero, *_reply(hero, line))


def _excuse(move: ShoesMove, line: Line) -> None:
    heroes = _several(move, line) if line else None
    calls.excuse(move, [hero.id for hero in heroes or ()])


def _force(move: ShoesMove, hero: Sheet) -> None:
    if move.world.waiting_on(hero.id):
        declaring.force_defence(move, hero)
    elif move.world.call_on(hero.id):
        calls.force(move, hero)
    elif (roll := move.world.declared_by(hero.id)) and roll.target:
        declaring.throw(move, hero, forced=True)
    else:
        raise Refused(_("No roll is waiting for {name} to defend, answer or throw.", name=hero.name))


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
    declaring.withdraw(move, move.hero(move.world, or_gm=True))


def _overlook(move: ShoesMove, line: Line) -> None:
    hero = read_subject(move.world, line)
    is_called = move.world.call_on(hero.id) and not move.world.waiting_on(hero.id)
    (calls.leave_out if is_called else declaring.leave_out)(move, hero, _statuses(hero, line))


VERBS: tuple[Verb[ShoesMove], ...] = (
    Verb("roll", _("roll SKILL [vs OPPOSITION] [without STATUS, ...] [to ACTION]"),
         _("Roll a skill. Also: roll 3d6+1, or roll on TABLE."), _roll,
         {FIRST: ("skill",), "vs": ("against",), "without": ("without",), "to": ()}),
    Verb("oppose", _("oppose CHARACTER with OPPOSITION [without STATUS, ...]"), _("Answer a roll."), _oppose,
         CHARACTER | {"with": ("against",), "without": ("without",)}, gm=True),
    Verb("defend", _("defend SKILL [without STATUS, ...]"), _("Answer the oldest roll against you."), _defend,
         {FIRST: ("skill",), "without": ("without",)}),
    Verb("throw", _("throw"), _("Throw your dice, once the opposition is thrown."), for_speaker(declaring.throw)),
    Verb("call", _("call CHARACTER, ... vs OPPOSITION [to ACTION]"),
         _("Have several characters, or everyone, roll against one total."), _call,
         {FIRST: _callable, "vs": ("against",), "to": ()}, gm=True),
    Verb("answer", _("answer SKILL [without STATUS, ...]"), _("Roll for the GM's call."), _answer,
         {FIRST: ("skill",), "without": ("without",)}),
    Verb("excuse", _("excuse [CHARACTER, ...]"), _("Call off some or all who have not answered a call."), _excuse,
         {FIRST: ("called",)}, gm=True),
    Verb("force", _("force CHARACTER"), _("Defend, answer a call or throw for someone who is away."), for_named(_force),
         CHARACTER, gm=True),
    Verb("suggest", _("suggest CHARACTER SKILL"), _("Suggest another skill for a waiting roll."), _suggest,
         CHARACTER | {THEN: ("skill",)}, gm=True),
    Verb("switch", _("switch to SKILL"), _("Use another skill for your waiting roll."), _switch, {"to": ()}),
    Verb("withdraw", _("withdraw [CHARACTER]"), _("Take back a waiting roll."), _withdraw, CHARACTER),
    Verb("allow", _("allow CHARACTER"), _("Let a declared action simply happen."), for_named(declaring.allow),
         CHARACTER, gm=True),
    Verb("overlook", _("overlook CHARACTER STATUS, ..."), _("Leave statuses out of a waiting roll, defence or call."),
         _overlook, CHARACTER | {THEN: ("without",)}, gm=True),
)  # fmt: skip
