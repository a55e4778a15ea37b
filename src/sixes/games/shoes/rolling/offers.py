"""Offers around a roll: declaring it, answering it, defending against it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, partial
from typing import TypeAlias

from msgspec.structs import replace

from sixes import limits
from sixes.engine.draft import draft
from sixes.engine.game import Awaited
from sixes.engine.offers import (
    Answers,
    AnyForm,
    Choice,
    Fetched,
    Field,
    Form,
    Offer,
    Offers,
    Unspoken,
    chance_text,
    form,
    risky,
    upon,
)
from sixes.engine.story import trying
from sixes.engine.world import GM
from sixes.errors import NotUnderstood, Refused
from sixes.games.shoes.rolling import declaring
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
from sixes.games.shoes.state import Declared, Shoes, ShoesMove
from sixes.text.messages import NOTHING, Message, _, joined, ngettext, verbatim
from sixes.text.phrases import all_of, quoted

Rivals: TypeAlias = tuple[tuple[str, str], ...]  # each one's id and name
_OTHER = "other"
_AMOUNT = Field("amount", _("Dice or a number"), hint=_("5d6, or 14"), most=20)
_HOW_HARD = dict(zip(DIFFICULTIES, (_("Easy"), _("Average"), _("Hard"), _("Impossible")), strict=True))


def _skill_choices(skills: tuple[Skill, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(s.name, verbatim(str(s)), _("lowest die") if s.level < 0 else NOTHING) for s in skills)


def _leave_out(statuses: tuple[Status, ...], *, required: bool = False) -> Field | None:
    options = tuple(Choice(status.name, verbatim(str(status))) for status in statuses)
    return Field("without", _("Statuses to ignore for this roll"), "many", options, (), required) if options else None


def _side(skill: Skill, statuses: tuple[Status, ...], without: tuple[str, ...]) -> Throw:
    return Throw(skill.level, modifier(applying(statuses, without)))


def _chance(side: Throw, against: Opposition, ties: str) -> Fraction:
    return chance_to_win(side, Throw(against.dice, against.number), ties == "succeed")


@lru_cache(maxsize=1024)
def _difficulties(side: Throw, ties: str, style: str) -> tuple[Choice, ...]:
    return tuple(risky(name, label, _chance(side, difficulty(name, style), ties)) for name, label in _HOW_HARD.items())


def _rivals(world: Shoes, who: str) -> Rivals:
    return tuple([(hero.id, hero.name) for hero in world.characters.values() if hero.id != who])


def _rival_choices(rivals: Rivals) -> tuple[Choice, ...]:
    return tuple(Choice(who, verbatim(name)) for who, name in rivals)


def _amount(answers: Answers) -> Opposition:
    if against := dice_or_number(answers.text("amount")):
        return against
    raise NotUnderstood(_("{text} is neither dice, like 5d6, nor a number.", text=quoted(answers.text("amount"))))


def _amount_summary(side: Throw, options: dict[str, str], answers: Answers) -> Message:
    try:
        against = _amount(answers)
        return _(
            "Against {amount}: {chance}.",
            amount=str(against),
            chance=chance_text(_chance(side, against, options["ties"])),
        )
    except Refused:  # half typed, or too many dice to work out quickly
        return NOTHING


def _against(move: ShoesMove, answers: Answers) -> Opposition | Sheet:
    picked = answers.exact("against", _OTHER)
    if picked in DIFFICULTIES:
        return difficulty(picked, move.world.options["difficulty"])
    return _amount(answers) if picked == _OTHER else move.world.characters[picked]


def _roll_form(
    skills: tuple[Skill, ...],
    statuses: tuple[Status, ...],
    rivals: Rivals,
    options: dict[str, str],
    answers: Answers,
    *,
    by_gm: bool = False,
) -> Form:
    skill = next((skill for skill in skills if skill.name == answers.exact("skill")), skills[0])
    side, other = _side(skill, statuses, answers.many("without")), answers.exact("against") == _OTHER
    against: list[Choice] = [Unspoken("gm", _("Decide next") if by_gm else _("The GM decides"))]
    if by_gm or options["opposition"] == "anyone":
        against += (*_difficulties(side, options["ties"], options["difficulty"]), Unspoken(_OTHER, _AMOUNT.label))
    return form(
        Field("skill", _("Skill"), "one", _skill_choices(skills), skills[0].name),
        Field("action", _("What do you try to do?"), required=False, hint=_("kick the door down"), most=limits.LINE),
        replace(leave_out, sticky_by="skill") if (leave_out := _leave_out(statuses)) else None,
        Field("against", _("Against"), "one", (*against, *_rival_choices(rivals)), "gm", tucked=not by_gm),
        _AMOUNT if other else None,
        summary=_amount_summary(side, options, answers) if other else NOTHING,
    )


def _roll_offer(who: str, fields: AnyForm) -> Offer:
    def run(move: ShoesMove, answers: Answers) -> None:
        against = None if answers.exact("against") == "gm" else _against(move, answers)
        hero = move.world.characters[who]
        declaring.declare(move, hero, answers.exact("skill"), against, answers.many("without"), answers.action())

    return Offer(f"roll:{who}", "roll", _("Roll"), "play", run, fields, about=who, rolls=True)


def _to_roll(
    who: str, skills: tuple[Skill, ...], statuses: tuple[Status, ...], rivals: Rivals, options: dict[str, str]
) -> Iterator[Offer]:
    yield _roll_offer(who, partial(_roll_form, skills, statuses, rivals, options))


def _to_roll_as_gm(who: str) -> Iterator[Offer]:
    def fields(world: Shoes, answers: Answers) -> Form:
        hero = world.characters[who]
        return _roll_form(hero.skills, hero.statuses, _rivals(world, who), world.options, answers, by_gm=True)

    yield _roll_offer(who, Fetched(fields))


def _to_oppose(roll: Declared, hero: Sheet, has_rivals: bool, options: dict[str, str]) -> Iterator[Offer]:
    skill, statuses = hero.skills_by_name()[roll.skill], applying(hero.statuses, roll.without)
    leave_out = _leave_out(statuses)

    def side(answers: Answers) -> Throw:
        return _side(skill, statuses, answers.many("without"))

    def difficulties(answers: Answers) -> Form:
        return form(
            leave_out,
            Field(
                "against",
                _("How hard?"),
                "one",
                _difficulties(side(answers), options["ties"], options["difficulty"]),
                instant=True,
            ),
        )

    def someone(world: Shoes, answers: Answers) -> Form:
        return form(
            leave_out, Field("against", _("Who?"), "one", _rival_choices(_rivals(world, hero.id)), instant=True)
        )

    def amount(answers: Answers) -> Form:
        return form(leave_out, _AMOUNT, summary=_amount_summary(side(answers), options, answers))

    def oppose(move: ShoesMove, answers: Answers) -> None:
        declaring.oppose(move, hero.id, _against(move, answers), answers.many("without"))

    def suggest(move: ShoesMove, answers: Answers) -> None:
        declaring.suggest(move, hero.id, answers.exact("skill"))

    attempt = trying(roll.action, _("{name} rolls {skill} to {action}."), _("{name} rolls {skill}."))
    prompt = attempt.fill(name=hero.name, skill=str(skill))
    if statuses:
        held = ngettext("Status: {all}.", "Statuses: {all}.", len(statuses), all=all_of(map(str, statuses)))
        prompt = joined((prompt, held))
    id = f"oppose:{roll.id}:{roll.skill}"
    yield (main := Offer(id, "oppose", _("Roll"), "now", oppose, difficulties, prompt, hero.id, rolls=True))
    yield main.instead("allow", "allow", _("It simply happens"), upon(hero.id, declaring.allow))
    if others := _skill_choices(tuple(other for other in hero.skills if other is not skill)):
        which = form(Field("skill", _("Skill"), "one", others, instant=True))
        yield main.instead("suggest", "suggest", _("Suggest a skill"), suggest, which)
    if has_rivals:
        yield main.instead("someone", "oppose", _("Against someone"), oppose, Fetched(someone))
    yield main.instead("amount", "oppose", _AMOUNT.label, oppose, amount, rolls=True)
    yield main.instead("cancel", "withdraw", _("Cancel"), upon(hero.id, declaring.withdraw))


def _while_waiting(roll: Declared, hero: Sheet) -> Iterator[Offer]:
    def switch(name: str, move: ShoesMove, answers: Answers) -> None:
        declaring.switch(move, hero.id, name)

    skills = hero.skills_by_name()
    if new := roll.suggested:
        prompt = _("The GM suggests that {name} roll {skill} instead.", name=hero.name, skill=str(skills[new]))
        id, label = f"switch:{roll.id}:{new}", _("Use {skill}", skill=new)
        yield (main := Offer(id, "switch", label, "now", partial(switch, new), prompt=prompt, about=hero.id))
        yield main.instead("no", "switch", _("Keep {skill}", skill=roll.skill), partial(switch, roll.skill))
    said = trying(roll.action, _("{name} is about to roll {skill} to {action}."), _("{name} is about to roll {skill}."))
    prompt, withdraw = said.fill(name=hero.name, skill=str(skills[roll.skill])), upon(hero.id, declaring.withdraw)
    yield Offer(f"withdraw:{roll.id}", "withdraw", _("Take it back"), "chance", withdraw, prompt=prompt, about=hero.id)


def _to_defend(roll: Declared, actor: Sheet, hero: Sheet) -> Iterator[Offer]:
    attack, statuses = actor.skills_by_name()[roll.skill], applying(hero.statuses, roll.defender_without)
    theirs = _side(attack, actor.statuses, roll.without)

    def fields(answers: Answers) -> Form:
        sides = ((skill, _side(skill, statuses, answers.many("without"))) for skill in hero.skills)
        skills = tuple(risky(s.name, verbatim(str(s)), chance_to_win(side, theirs, False)) for s, side in sides)
        which = Field("skill", _("Defend with"), "one", skills, instant=True)
        return form(_leave_out(statuses), which if skills else None)

    def run(move: ShoesMove, answers: Answers) -> None:
        declaring.defend(move, hero, hero.skills_by_name().get(answers.exact("skill")), answers.many("without"))

    prompt = trying(
        roll.action, _("{name} rolls {skill} against {rival} to {action}."), _("{name} rolls {skill} against {rival}.")
    ).fill(name=actor.name, skill=str(attack), rival=hero.name)
    yield Offer(f"defend:{roll.id}", "defend", _("Defend"), "now", run, fields, prompt, hero.id, rolls=True)


def _to_force(roll: Declared, actor: Sheet, hero: Sheet) -> Iterator[Offer]:
    def overlook(move: ShoesMove, answers: Answers) -> None:
        declaring.leave_out(move, hero, answers.many("without"))

    label, force = _("Defend for {name}", name=hero.name), upon(hero.id, declaring.force)
    prompt = _("{name} is picking a defence against {rival}.", name=hero.name, rival=actor.name)
    yield (main := Offer(f"force:{roll.id}", "force", label, "chance", force, Form(), prompt, hero.id, rolls=True))
    if statuses := _leave_out(applying(hero.statuses, roll.defender_without), required=True):
        yield main.instead("without", "overlook", _("Leave out a status"), overlook, form(statuses))
    yield main.instead("cancel", "withdraw", _("Cancel the roll"), upon(actor.id, declaring.withdraw))


def for_gm(world: Shoes) -> Iterator[Offers]:
    for roll in world.rolls:
        actor = world.characters[roll.who]
        if roll.defender is None:
            yield draft(_to_oppose, roll, actor, len(world.characters) > 1, world.options)
        elif world.characters[roll.defender].seat != GM and world.waiting_on(roll.defender) is roll:
            yield draft(_to_force, roll, actor, world.characters[roll.defender])


def for_hero(world: Shoes, hero: Sheet) -> Iterator[Offers]:
    if attack := world.waiting_on(hero.id):
        yield draft(_to_defend, attack, world.characters[attack.who], hero)
    if declared := world.declared_by(hero.id):
        if hero.seat != GM:
            yield draft(_while_waiting, declared, hero)
    elif hero.skills and hero.seat == GM:
        yield draft(_to_roll_as_gm, hero.id)
    elif hero.skills:
        yield draft(_to_roll, hero.id, hero.skills, hero.statuses, _rivals(world, hero.id), world.options)


def waiting(world: Shoes) -> Iterator[Awaited]:
    if unanswered := [roll for roll in world.rolls if not (roll.defender or roll.suggested)]:
        one = _("to answer {name}'s roll", name=world.name(unanswered[0].who))
        several = ngettext("to answer {n} roll", "to answer {n} rolls", len(unanswered))
        yield Awaited(GM, _("GM"), several if unanswered[1:] else one)
    for roll in world.rolls:
        actor = world.characters[roll.who]
        if roll.defender:
            yield Awaited.of(world.characters[roll.defender], _("to defend against {name}", name=actor.name))
        elif roll.suggested:
            yield Awaited.of(actor, _("to answer the GM's suggestion"))
