"""The parts that the forms around a roll share."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from sixes.engine.actions import trying
from sixes.engine.offers import (
    Answers,
    Choice,
    Field,
    chance_text,
    risky,
)
from sixes.errors import NotUnderstood, Refused
from sixes.games.shoes.rolling.settling import rolls_to
from sixes.games.shoes.scoring import (
    DIFFICULTIES,
    Opposition,
    Target,
    Throw,
    applying,
    chance_to_win,
    dice_or_number,
    difficulty,
    modifier,
)
from sixes.games.shoes.sheet import Sheet, Skill, Status
from sixes.games.shoes.state import Declared, Shoes, ShoesMove
from sixes.text.messages import NOTHING, Message, _, joined, ngettext, pgettext, verbatim
from sixes.text.phrases import all_of, quoted

Rivals: TypeAlias = tuple[tuple[str, str], ...]  # each one's id and name
OTHER = "other"
AMOUNT = Field("amount", _("Dice or a number"), hint=_("5d6, or 14"), most=20)
HOW_HARD = {
    "easy": pgettext("difficulty", "Easy"),
    "average": pgettext("difficulty", "Average"),
    "hard": pgettext("difficulty", "Hard"),
    "impossible": pgettext("difficulty", "Impossible"),
}


def skill_choices(skills: tuple[Skill, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(s.name, verbatim(str(s)), _("lowest die") if s.level < 0 else NOTHING) for s in skills)


def leave_out_field(statuses: tuple[Status, ...], *, required: bool = False) -> Field | None:
    options = tuple(Choice(status.name, verbatim(str(status))) for status in statuses)
    return Field("without", _("Statuses to ignore for this roll"), "many", options, (), required) if options else None


def throw_of(skill: Skill, statuses: tuple[Status, ...], without: tuple[str, ...]) -> Throw:
    return Throw(skill.level, modifier(applying(statuses, without)))


def _chance(side: Throw, against: Opposition, ties: str) -> Fraction:
    return chance_to_win(side, Throw(against.dice, against.number), ties == "succeed")


def chance_against(side: Throw, target: Target, ties: str) -> Fraction:
    return _chance(side, Opposition(number=target.total), ties)


@lru_cache(maxsize=1024)
def difficulties_for(side: Throw, ties: str, style: str) -> tuple[Choice, ...]:
    return tuple(risky(name, label, _chance(side, difficulty(name, style), ties)) for name, label in HOW_HARD.items())


def rivals_of(world: Shoes, who: str) -> Rivals:
    return tuple([(hero.id, hero.name) for hero in world.characters.values() if hero.id != who])


def rival_choices(rivals: Rivals) -> tuple[Choice, ...]:
    return tuple(Choice(who, verbatim(name)) for who, name in rivals)


def _amount(answers: Answers) -> Opposition:
    if against := dice_or_number(answers.text("amount")):
        return against
    raise NotUnderstood(_("{text} is neither dice, like 5d6, nor a number.", text=quoted(answers.text("amount"))))


def amount_summary(side: Throw, options: dict[str, str], answers: Answers) -> Message:
    try:
        against = _amount(answers)
        return _(
            "Against {amount}: {chance}.",
            amount=str(against),
            chance=chance_text(_chance(side, against, options["ties"])),
        )
    except Refused:  # half typed, or too many dice to work out quickly
        return NOTHING


def opposition_in(move: ShoesMove, answers: Answers) -> Opposition:
    picked = answers.exact("against")
    return difficulty(picked, move.world.options["difficulty"]) if picked in DIFFICULTIES else _amount(answers)


def against_in(move: ShoesMove, answers: Answers) -> Opposition | Sheet:
    picked = answers.exact("against", OTHER)
    return opposition_in(move, answers) if picked in (*DIFFICULTIES, OTHER) else move.world.characters[picked]


def attempt(hero: Sheet, roll: Declared, rival: str | None = None) -> Message:
    """What was declared, with the statuses that bear on it and those that were left out."""
    said = rolls_to(roll.action)
    if rival:
        said = trying(
            roll.action,
            _("{name} rolls {skill} against {rival} to {action}."),
            _("{name} rolls {skill} against {rival}."),
        )
    sentences = [said.fill(name=hero.name, skill=str(hero.skills_by_name()[roll.skill]), rival=rival)]
    if kept := applying(hero.statuses, roll.without):
        sentences.append(ngettext("Status: {all}.", "Statuses: {all}.", len(kept), all=all_of(map(str, kept))))
    if left_out := [str(status) for status in hero.statuses if status not in kept]:
        sentences.append(_("Left out: {all}.", all=all_of(left_out)))
    return joined(sentences)


def lapsing(options: dict[str, str], *heroes: Sheet) -> Message:
    """For the GM, who could still turn an earlier roll's damage into a wound."""
    warning = _("Settling this ends the chance to wound {name} for -{amount}.")
    hurt = (warning.fill(name=hero.name, amount=hero.damage.amount) for hero in heroes if hero.damage)
    return joined(hurt) if options["damage"] == "on" else NOTHING
