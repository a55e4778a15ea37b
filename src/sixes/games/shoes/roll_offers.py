"""Offers around a roll: declaring it, answering it, defending against it."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from sixes import limits
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, Run, chance_text, form, risky
from sixes.engine.story import trying
from sixes.errors import NotUnderstood, Refused
from sixes.games.shoes import declaring
from sixes.games.shoes.scoring import (
    DIFFICULTIES,
    Opposition,
    Throw,
    applying,
    chance_to_win,
    dice_or_number,
    difficulty,
    modifier,
)
from sixes.games.shoes.sheet import Sheet, Skill, Status
from sixes.games.shoes.state import Declared, ShoesMove
from sixes.words import listed, quoted

Cast: TypeAlias = tuple[tuple[str, str], ...]  # each character's id and name
_OTHER = "other"
_AMOUNT = Field("amount", "Dice or a number", hint="5d6, or 14", most=20)


def _skill_choices(skills: tuple[Skill, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(skill.name, str(skill), "lowest die" if skill.level < 0 else "") for skill in skills)


def _leave_out(statuses: tuple[Status, ...], *, required: bool = False) -> Field | None:
    options = tuple(Choice(status.name, str(status)) for status in statuses)
    return Field("without", "Statuses to ignore for this roll", "many", options, (), required) if options else None


def _side(skill: Skill, statuses: tuple[Status, ...], without: tuple[str, ...]) -> Throw:
    return Throw(skill.level, modifier(applying(statuses, without)))


def _chance(side: Throw, against: Opposition, ties: str) -> Fraction:
    return chance_to_win(side, Throw(against.dice, against.number), ties == "succeed")


@lru_cache(maxsize=1024)
def _difficulties(side: Throw, ties: str, style: str) -> tuple[Choice, ...]:
    return tuple(risky(name, name.title(), _chance(side, difficulty(name, style), ties)) for name in DIFFICULTIES)


def _rivals(cast: Cast, who: str) -> tuple[Choice, ...]:
    return tuple(Choice(f"@{other}", name) for other, name in cast if other != who)


def _amount(answers: Answers) -> Opposition:
    if against := dice_or_number(answers.text("amount")):
        return against
    raise NotUnderstood(f"{quoted(answers.text('amount'))} is neither dice, like 5d6, nor a number.")


def _amount_summary(side: Throw, ties: str, answers: Answers) -> str:
    try:
        against = _amount(answers)
        return f"Against {against}: {chance_text(_chance(side, against, ties))}."
    except Refused:  # half typed, or too many dice to work out quickly
        return ""


def _against(move: ShoesMove, answers: Answers) -> Opposition | Sheet:
    picked = answers.exact("against", _OTHER)
    if picked in DIFFICULTIES:
        return difficulty(picked, move.world.options["difficulty"])
    return _amount(answers) if picked == _OTHER else move.world.characters[picked[1:]]


def to_roll(
    who: str, skills: tuple[Skill, ...], statuses: tuple[Status, ...], cast: Cast, options: dict[str, str], by_gm: bool
) -> Iterator[Offer]:
    def fields(answers: Answers) -> Form:
        skill = next((skill for skill in skills if skill.name == answers.exact("skill")), skills[0])
        side, ties = _side(skill, statuses, answers.many("without")), options["ties"]
        against = [Choice("gm", "Decide next" if by_gm else "The GM decides")]
        if by_gm or options["opposition"] == "anyone":
            against += (*_difficulties(side, ties, options["difficulty"]), Choice(_OTHER, "Dice or a number"))
        other = answers.exact("against") == _OTHER
        return form(
            Field("skill", "Skill", "one", _skill_choices(skills), skills[0].name),
            Field("action", "What do you try to do?", required=False, hint="kick the door down", most=limits.LINE),
            _leave_out(statuses),
            Field("against", "Against", "one", (*against, *_rivals(cast, who)), "gm", tucked=not by_gm),
            _AMOUNT if other else None,
            summary=_amount_summary(side, ties, answers) if other else "",
        )

    def run(move: ShoesMove, answers: Answers) -> None:
        against = None if answers.exact("against") == "gm" else _against(move, answers)
        hero = move.world.characters[who]
        declaring.declare(move, hero, answers.exact("skill"), against, answers.many("without"), answers.action())

    yield Offer(f"roll:{who}", "roll", "Roll", "play", run, fields, about=who, rolls=True)


def _attempt(hero: Sheet, roll: Declared) -> str:
    return f"{hero.name} rolls {hero.skills_by_name()[roll.skill]}"


def _withdraw(who: str) -> Run:
    return lambda move, _: declaring.drop(move, who)


def to_oppose(roll: Declared, hero: Sheet, cast: Cast, options: dict[str, str]) -> Iterator[Offer]:
    skill, statuses = hero.skills_by_name()[roll.skill], applying(hero.statuses, roll.without)
    main, leave_out = f"oppose:{roll.id}:{roll.skill}", _leave_out(statuses)

    def side(answers: Answers) -> Throw:
        return _side(skill, statuses, answers.many("without"))

    def difficulties(answers: Answers) -> Form:
        levels = _difficulties(side(answers), options["ties"], options["difficulty"])
        return form(leave_out, Field("against", "How hard?", "one", levels, instant=True))

    def amount(answers: Answers) -> Form:
        return form(leave_out, _AMOUNT, summary=_amount_summary(side(answers), options["ties"], answers))

    def oppose(move: ShoesMove, answers: Answers) -> None:
        declaring.oppose(move, hero.id, _against(move, answers), answers.many("without"))

    def suggest(move: ShoesMove, answers: Answers) -> None:
        declaring.suggest(move, hero.id, answers.exact("skill"))

    def instead(verb: str, label: str, run: Run, fields: Form | Callable[[Answers], Form]) -> Offer:
        return Offer(f"{main}:{label}", verb, label, "now", run, fields, "", hero.id, main, rolls=fields is amount)

    prompt = f"{_attempt(hero, roll)}{trying(roll.action)}"
    if statuses:
        prompt += f" {'Statuses' if len(statuses) > 1 else 'Status'}: {listed(map(str, statuses))}."
    yield Offer(main, "oppose", "Roll", "now", oppose, difficulties, prompt, hero.id, rolls=True)
    yield instead("allow", "It simply happens", lambda move, _: declaring.drop(move, hero.id, happens=True), Form())
    if others := _skill_choices(tuple(other for other in hero.skills if other is not skill)):
        yield instead("suggest", "Suggest a skill", suggest, form(Field("skill", "Skill", "one", others, instant=True)))
    if rivals := _rivals(cast, hero.id):
        yield instead(
            "oppose", "Against someone", oppose, form(leave_out, Field("against", "Who?", "one", rivals, instant=True))
        )
    yield instead("oppose", "Dice or a number", oppose, amount)
    yield instead("withdraw", "Cancel", _withdraw(hero.id), Form())


def while_waiting(roll: Declared, hero: Sheet) -> Iterator[Offer]:
    if suggested := roll.suggested:
        skill = hero.skills_by_name()[suggested]
        main = f"switch:{roll.id}:{suggested}"
        prompt = f"The GM suggests that {hero.name} roll {skill} instead."

        def switch(name: str) -> Run:
            return lambda move, _: declaring.switch(move, hero.id, name)

        yield Offer(main, "switch", f"Use {skill.name}", "now", switch(suggested), prompt=prompt, about=hero.id)
        yield Offer(f"{main}:no", "switch", f"Keep {roll.skill}", "now", switch(roll.skill), about=hero.id, under=main)
    prompt = f"{hero.name} is about to roll {hero.skills_by_name()[roll.skill]}{trying(roll.action)}"
    withdraw = _withdraw(hero.id)
    yield Offer(f"withdraw:{roll.id}", "withdraw", "Take it back", "chance", withdraw, prompt=prompt, about=hero.id)


def to_defend(roll: Declared, actor: Sheet, hero: Sheet) -> Iterator[Offer]:
    theirs = _side(actor.skills_by_name()[roll.skill], actor.statuses, roll.without)
    statuses = applying(hero.statuses, roll.defender_without)

    def fields(answers: Answers) -> Form:
        sides = ((skill, _side(skill, statuses, answers.many("without"))) for skill in hero.skills)
        skills = tuple(risky(skill.name, str(skill), chance_to_win(side, theirs, False)) for skill, side in sides)
        return form(
            _leave_out(statuses), Field("skill", "Defend with", "one", skills, instant=True) if skills else None
        )

    def run(move: ShoesMove, answers: Answers) -> None:
        declaring.defend(move, hero, hero.skills_by_name().get(answers.exact("skill")), answers.many("without"))

    prompt = f"{_attempt(actor, roll)} against {hero.name}{trying(roll.action)}"
    yield Offer(f"defend:{roll.id}", "defend", "Defend", "now", run, fields, prompt, hero.id, rolls=True)


def to_force(roll: Declared, actor: Sheet, hero: Sheet) -> Iterator[Offer]:
    def force(move: ShoesMove, _: Answers) -> None:
        declaring.force(move, hero)

    def overlook(move: ShoesMove, answers: Answers) -> None:
        declaring.leave_out(move, hero, answers.many("without"))

    main, prompt = f"force:{roll.id}", f"{hero.name} is picking a defence against {actor.name}."
    yield Offer(main, "force", f"Defend for {hero.name}", "chance", force, Form(), prompt, hero.id, rolls=True)
    if statuses := _leave_out(applying(hero.statuses, roll.defender_without), required=True):
        yield Offer(
            f"{main}:without", "overlook", "Leave out a status", "chance", overlook, form(statuses), "", hero.id, main
        )
    yield Offer(
        f"{main}:cancel", "withdraw", "Cancel the roll", "chance", _withdraw(actor.id), about=hero.id, under=main
    )
