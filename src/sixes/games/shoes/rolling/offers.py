"""Offers around a roll: declaring it, answering it, defending against it."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from sixes import limits
from sixes.engine.actions import trying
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
    form,
    risky,
    upon,
)
from sixes.engine.world import GM
from sixes.games.shoes.rolling import declaring, throwing
from sixes.games.shoes.rolling.fields import (
    AMOUNT,
    OTHER,
    Rivals,
    against_in,
    amount_summary,
    attempt,
    difficulties_for,
    lapsing,
    leave_out_field,
    rival_choices,
    rivals_of,
    skill_choices,
    throw_of,
)
from sixes.games.shoes.scoring import (
    DIFFICULTIES,
    Throw,
    applying,
    chance_to_win,
)
from sixes.games.shoes.sheet import Sheet, Skill, Status
from sixes.games.shoes.state import Declared, Shoes, ShoesMove
from sixes.text.messages import NOTHING, _, joined, ngettext, pgettext, verbatim

_USUAL, _ELSE = "average", "else"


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
    side, other = throw_of(skill, statuses, answers.many("without")), answers.exact("against") == OTHER
    against: list[Choice] = [Unspoken("gm", _("Decide next") if by_gm else _("The GM decides"))]
    if by_gm or options["opposition"] == "anyone":
        against += (*difficulties_for(side, options["ties"], options["difficulty"]), Unspoken(OTHER, AMOUNT.label))
    return form(
        Field("skill", _("Skill"), "one", skill_choices(skills), skills[0].name, sticky=by_gm),
        Field("action", _("What do you try to do?"), required=False, hint=_("kick the door down"), most=limits.LINE),
        replace(leave_out, sticky_by="skill") if (leave_out := leave_out_field(statuses)) else None,
        Field("against", _("Against"), "one", (*against, *rival_choices(rivals)), "gm", tucked=not by_gm),
        AMOUNT if other else None,
        summary=amount_summary(side, options, answers) if other else NOTHING,
        waits=not other and answers.exact("against") not in DIFFICULTIES,
    )


def _beside_the_gm(usual: Callable[[Answers], Form], answers: Answers) -> Form:
    """With the GM at hand to say how hard it is, the difficulties are in sight and the rest is a tap away."""
    picked = answers.exact("against", _USUAL)
    asked = usual(answers.but(against=answers.exact(_ELSE, "gm") if picked == _ELSE else picked))
    fields: list[Field] = []
    for field in asked.fields:
        if field.name != "against":
            fields.append(field)
            continue
        levels = [choice for choice in field.choices if choice.value in DIFFICULTIES]
        fields.append(
            Field("against", _("How hard?"), "one", (*levels, Unspoken(_ELSE, pgettext("opposition", "Other"))), _USUAL)
        )
        if picked == _ELSE:
            others = tuple(choice for choice in field.choices if choice not in levels)
            fields.append(replace(field, name=_ELSE, choices=others, tucked=False))
    return replace(asked, fields=tuple(fields))


def _roll_offer(who: str, fields: AnyForm) -> Offer:
    def run(move: ShoesMove, answers: Answers) -> None:
        if answers.exact("against") == _ELSE:
            answers = answers.but(against=answers.exact(_ELSE))
        against = None if answers.exact("against") == "gm" else against_in(move, answers)
        hero = move.world.characters[who]
        declaring.declare(move, hero, answers.exact("skill"), against, answers.many("without"), answers.action())

    return Offer(f"roll:{who}", "roll", _("Roll"), "play", run, fields, about=who, rolls=True)


def _to_roll(
    who: str,
    skills: tuple[Skill, ...],
    statuses: tuple[Status, ...],
    rivals: Rivals,
    options: dict[str, str],
    beside_gm: bool,
) -> Iterator[Offer]:
    fields = partial(_roll_form, skills, statuses, rivals, options)
    yield _roll_offer(who, partial(_beside_the_gm, fields) if beside_gm and options["opposition"] != "gm" else fields)


def _to_roll_as_gm(who: str) -> Iterator[Offer]:
    def fields(world: Shoes, answers: Answers) -> Form:
        hero = world.characters[who]
        return _roll_form(hero.skills, hero.statuses, rivals_of(world, who), world.options, answers, by_gm=True)

    yield _roll_offer(who, Fetched(fields))


class _Ruling:
    """The GM's ways to set the opposition to a roll. What the player left out starts ticked, and can be put back."""

    def __init__(self, roll: Declared, hero: Sheet, options: dict[str, str]) -> None:
        self._hero, self._options, self._skill = hero, options, hero.skills_by_name()[roll.skill]
        self._left_out = tuple(status.name for status in hero.statuses if status.name in roll.without)
        self._statuses = (field := leave_out_field(hero.statuses)) and replace(field, default=self._left_out)

    def _throw(self, answers: Answers) -> Throw:
        return throw_of(self._skill, self._hero.statuses, answers.many("without", self._left_out))

    def difficulty(self, answers: Answers) -> Form:
        levels = difficulties_for(self._throw(answers), self._options["ties"], self._options["difficulty"])
        return form(self._statuses, Field("against", _("How hard?"), "one", levels, instant=True))

    def someone(self, world: Shoes, answers: Answers) -> Form:
        rivals = rival_choices(rivals_of(world, self._hero.id))
        return form(self._statuses, Field("against", _("Who?"), "one", rivals, instant=True))

    def amount(self, answers: Answers) -> Form:
        return form(self._statuses, AMOUNT, summary=amount_summary(self._throw(answers), self._options, answers))

    def run(self, move: ShoesMove, answers: Answers) -> None:
        declaring.overrule(move, self._hero.id, against_in(move, answers), answers.many("without"))


def _to_oppose(roll: Declared, hero: Sheet, has_rivals: bool, options: dict[str, str]) -> Iterator[Offer]:
    def other_skill(move: ShoesMove, answers: Answers) -> None:
        (declaring.switch if hero.seat == GM else declaring.suggest)(move, hero.id, answers.exact("skill"))

    ruling, prompt = _Ruling(roll, hero, options), joined((attempt(hero, roll), lapsing(options, hero)))
    id = f"oppose:{roll.id}:{roll.skill}"
    yield (main := Offer(id, "oppose", _("Roll"), "now", ruling.run, ruling.difficulty, prompt, hero.id, rolls=True))
    yield main.instead("allow", "allow", _("It simply happens"), upon(hero.id, declaring.allow))
    if others := skill_choices(tuple(skill for skill in hero.skills if skill.name != roll.skill)):
        verb, label = ("switch", _("Use another skill")) if hero.seat == GM else ("suggest", _("Suggest a skill"))
        yield main.instead(
            "skill", verb, label, other_skill, form(Field("skill", _("Skill"), "one", others, instant=True))
        )
    if has_rivals:
        yield main.instead("someone", "oppose", _("Against someone"), ruling.run, Fetched(ruling.someone))
    yield main.instead("amount", "oppose", AMOUNT.label, ruling.run, ruling.amount, rolls=True)
    yield main.instead("cancel", "withdraw", _("Cancel the roll"), upon(hero.id, declaring.withdraw))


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


def _to_defend(roll: Declared, actor: Sheet, hero: Sheet, options: dict[str, str]) -> Iterator[Offer]:
    attack, statuses = actor.skills_by_name()[roll.skill], applying(hero.statuses, roll.defender_without)
    theirs = throw_of(attack, actor.statuses, roll.without)

    def fields(answers: Answers) -> Form:
        sides = ((skill, throw_of(skill, statuses, answers.many("without"))) for skill in hero.skills)
        skills = tuple(risky(s.name, verbatim(str(s)), chance_to_win(side, theirs, False)) for s, side in sides)
        which = Field("skill", _("Defend with"), "one", skills, instant=True)
        return form(leave_out_field(statuses), which if skills else None)

    def run(move: ShoesMove, answers: Answers) -> None:
        declaring.defend(move, hero, hero.skills_by_name().get(answers.exact("skill")), answers.many("without"), roll)

    prompt = joined((attempt(actor, roll, hero.name), lapsing(options, hero, actor) if hero.seat == GM else NOTHING))
    yield (main := Offer(f"defend:{roll.id}", "defend", _("Defend"), "now", run, fields, prompt, hero.id, rolls=True))
    if hero.seat == GM:
        ruling, label = _Ruling(roll, actor, options), _("Set a difficulty instead")
        yield main.instead("difficulty", "oppose", label, ruling.run, ruling.difficulty, rolls=True)
        yield main.instead("cancel", "withdraw", _("Cancel the roll"), upon(actor.id, declaring.withdraw))


def _to_force(roll: Declared, actor: Sheet, hero: Sheet, options: dict[str, str]) -> Iterator[Offer]:
    def overlook(move: ShoesMove, answers: Answers) -> None:
        declaring.leave_out(move, hero, answers.many("without"))

    label, force = _("Defend for {name}", name=hero.name), upon(hero.id, declaring.force_defence)
    prompt = _("{name} is picking a defence against {rival}.", name=hero.name, rival=actor.name)
    prompt = joined((prompt, lapsing(options, hero, actor)))
    yield (main := Offer(f"force:{roll.id}", "force", label, "chance", force, Form(), prompt, hero.id, rolls=True))
    if statuses := leave_out_field(applying(hero.statuses, roll.defender_without), required=True):
        yield main.instead("without", "overlook", _("Leave out a status"), overlook, form(statuses))
    yield main.instead("cancel", "withdraw", _("Cancel the roll"), upon(actor.id, declaring.withdraw))


def _while_queued(roll: Declared, actor: Sheet, hero: Sheet) -> Iterator[Offer]:
    prompt = _("{rival}'s roll is in line for {name} to defend.", rival=actor.name, name=hero.name)
    cancel = upon(actor.id, declaring.withdraw)
    yield Offer(f"cancel:{roll.id}", "withdraw", _("Cancel the roll"), "chance", cancel, prompt=prompt, about=actor.id)


def for_gm(world: Shoes) -> Iterator[Offers]:
    for roll in world.rolls:
        actor = world.characters[roll.who]
        if roll.target:
            yield draft(throwing.for_gm, roll, roll.target, actor, world.options)
        elif roll.defender is None:
            yield draft(_to_oppose, roll, actor, len(world.characters) > 1, world.options)
        elif (hero := world.characters[roll.defender]).seat == GM:
            yield draft(_to_defend, roll, actor, hero, world.options)
        elif world.waiting_on(hero.id) is roll:
            yield draft(_to_force, roll, actor, hero, world.options)
        else:
            yield draft(_while_queued, roll, actor, hero)


def for_hero(world: Shoes, hero: Sheet) -> Iterator[Offers]:
    if hero.seat != GM and (attack := world.waiting_on(hero.id)):
        yield draft(_to_defend, attack, world.characters[attack.who], hero, world.options)
    if declared := world.declared_by(hero.id):
        if declared.target and hero.seat != GM:
            yield draft(throwing.for_player, declared, declared.target, hero, world.options)
        elif hero.seat != GM or declared.suggested:
            yield draft(_while_waiting, declared, hero)
    elif hero.skills and hero.seat == GM:
        yield draft(_to_roll_as_gm, hero.id)
    elif hero.skills:
        rivals, beside_gm = rivals_of(world, hero.id), hero.seat in world.beside_gm
        yield draft(_to_roll, hero.id, hero.skills, hero.statuses, rivals, world.options, beside_gm)


def waiting(world: Shoes) -> Iterator[Awaited]:
    if unanswered := [roll for roll in world.rolls if not (roll.defender or roll.suggested or roll.target)]:
        one = _("to answer {name}'s roll", name=world.name(unanswered[0].who))
        several = ngettext("to answer {n} roll", "to answer {n} rolls", len(unanswered))
        yield Awaited.gm(several if unanswered[1:] else one)
    for roll in world.rolls:
        actor = world.characters[roll.who]
        if roll.defender:
            yield Awaited.of(world.characters[roll.defender], _("to defend against {name}", name=actor.name))
        elif roll.suggested:
            yield Awaited.of(actor, _("to answer the GM's suggestion"))
        elif roll.target:
            yield Awaited.of(actor, _("to throw"))
