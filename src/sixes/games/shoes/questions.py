"""Questions about odds in Roll for Shoes: rolls against an opposition, ties, damage and advancing."""

import re

from sixes.dice.expression import Constant, Expression
from sixes.dice.notation import parse
from sixes.dice.odds import versus
from sixes.dice.pools import Pool
from sixes.engine.questions import (
    MOST_TOTALS,
    VS,
    Grid,
    Question,
    Report,
    bar_chart,
    each_total,
    number,
    spread,
    starts_with_dice,
)
from sixes.errors import NotUnderstood
from sixes.games.shoes import odds
from sixes.games.shoes.rolling.fields import HOW_HARD
from sixes.games.shoes.scoring import DIFFICULTIES, Throw, difficulty
from sixes.text.messages import NOTHING, _
from sixes.text.names import fold

GRID_LEVELS = (-3, -2, *range(1, 11))
_RESULTS = [_("Success"), _("Twist"), _("Failure")]
_NAMED_SIDE = re.compile(
    rf"(?P<kind>skill|level|weakness) (?P<level>-?\d+)\b|(?P<static>static )?(?:nearly )?({'|'.join(DIFFICULTIES)})\b"
)


def _side(text: str) -> Expression:
    """Dice notation, which may start with `skill 3`, `weakness 2`, `hard` or `static hard`."""
    if not (named := _NAMED_SIDE.match(text)):
        return parse(text)
    if named["kind"]:
        level = number(named["level"])
        level = -abs(level) if named["kind"] == "weakness" else level
        dice = Throw(odds.real_level(level), 0).notation()
    else:
        dice = str(difficulty(named[4], "static" if named["static"] else "dice"))
    return parse(dice + text[named.end() :])


def _sides(text: str) -> tuple[Expression, Expression]:
    sides = [side.strip() for side in re.split(VS, f" {text} ")]
    if len(sides) != 2 or not all(sides):
        raise NotUnderstood(_("That takes two sides, as in {example}.", example="3d6 vs 2d6"))
    return _side(sides[0]), _side(sides[1])


def _tie_rule(text: str) -> tuple[str, str | None]:
    """The text without a closing `ties RULE`, and that rule."""
    found = re.search(r",? ?\bties (\w+)$", text)
    return (text[: found.start()], odds.tie_rule(found[1])) if found else (text, None)


def _is_opposed(text: str) -> bool:
    return bool(re.search(VS, f" {fold(text)} "))


def _is_a_roll(text: str) -> bool:
    return bool(_NAMED_SIDE.match(fold(text))) or (starts_with_dice(text) and _is_opposed(text))


def _roll(text: str) -> Report:
    if not _is_opposed(text):
        return each_total(_side(fold(text)))
    text, ties = _tie_rule(fold(text))
    mine, theirs = _sides(text)
    if ties:
        chances, labels = odds.results(versus(mine, theirs), ties), _RESULTS
        # Translators: here and nearby, {ties} is the table option's value: fail, twist or succeed
        title, note = _("{mine} vs {theirs}, ties {ties}", ties=ties), NOTHING
    else:
        chances, labels = versus(mine, theirs)._asdict(), [_("Win"), _("Tie"), _("Lose")]
        title = _("{mine} vs {theirs}")
        note = _("To win is to roll higher. In Roll for Shoes a tie fails, unless the table says otherwise.")
    chart = bar_chart(_("Result"), labels, chances.values())
    return Report(title.fill(mine=str(mine), theirs=str(theirs)), chart, note, chances)


def _ties(text: str) -> Report:
    mine, theirs = _sides(fold(text))
    chances = versus(mine, theirs)
    rules = {ties: odds.results(chances, ties) for ties in odds.TIES}
    grid = Grid(_("Ties"), _RESULTS, {ties: list(row.values()) for ties, row in rules.items()})
    return Report(
        _("{mine} vs {theirs}, under each tie rule", mine=str(mine), theirs=str(theirs)), grid, NOTHING, rules
    )


def _grid(text: str) -> Report:
    text, ties = _tie_rule(fold(text))
    static, bonus = _GRID.read(r"(static)? ?([-+]?\d+)?", text).groups()
    modifier, ties = number(bonus), ties or odds.tie_rule("fail")
    against = {name: str(difficulty(name, static or "dice")) for name in DIFFICULTIES}
    exact = {
        str(level): {
            name: odds.results(versus(f"{Throw(level, 0).notation()}{modifier:+}", dice), ties)["success"]
            for name, dice in against.items()
        }
        for level in GRID_LEVELS
    }
    grid = Grid(_("Level"), [*HOW_HARD.values()], {level: list(row.values()) for level, row in exact.items()})
    title = (
        _("The chance of success at {modifier:+}, ties {ties}") if modifier else _("The chance of success, ties {ties}")
    )
    note = _("Easy to impossible are {dice}. A level below zero is a weakness.", dice=", ".join(against.values()))
    return Report(title.fill(modifier=modifier, ties=ties), grid, note, exact)


def _damage(text: str) -> Report:
    mine, theirs = _sides(fold(text))
    title = _("Damage to whoever rolls {mine} vs {theirs}", mine=str(mine), theirs=str(theirs))
    return spread(title, _("Damage"), odds.damage(mine, theirs, MOST_TOTALS), zero_apart=True)


def _skill(text: str) -> tuple[int, int]:
    """The level and modifier in `3`, `3 -1`, `skill 3 -1` or `3d6-1`."""
    first, *rest = _side(f"skill {text}" if re.match(r"-?\d+\b", text) else text).terms
    numbers = [term.sign * term.number for term in rest if isinstance(term, Constant)]
    if (
        isinstance(first, Pool)
        and first.is_ordinary
        and (first.sign, first.sides) == (1, 6)
        and len(numbers) == len(rest)
    ):
        if not first.keep:
            return first.size, sum(numbers)
        if (first.keep, first.kept) == ("kl", 1):
            return -first.size, sum(numbers)
    raise NotUnderstood(_("Only a skill advances: try {example}.", example=_ADVANCE.example))


def _advance(text: str) -> Report:
    text, ties = _tie_rule(fold(text))
    if in_hand := re.search(r" (?:with )?(-?\d+) ?xp\b", text):
        text = text.replace(in_hand[0], "", 1)
    skill, opposition = _ADVANCE.read(rf"(.+?)(?:{VS}(.+))?", text).groups()
    (level, bonus), xp = _skill(skill), number(in_hand[1]) if in_hand else 0
    against = _side(opposition) if opposition else None
    chance = odds.advancing(level, xp, against, bonus, ties or "fail")
    if against:
        title = _("Advancing from level {level} with {xp} XP, against {against}", against=str(against))
        note = _("The XP for failing this roll counts.")
    else:
        title = _("Advancing from level {level} with {xp} XP")
        note = _("Add {example}, say, to count the XP for failing too.", example="vs hard")
    if level < 0:
        note = _("A weakness never advances.")
    chart = bar_chart(_("New skill"), [_("All sixes"), _("Spending XP too")], [odds.advancing(level, 0), chance])
    return Report(title.fill(level=level, xp=xp), chart, note, {"advance": chance})


_GRID = Question(_grid, "grid static +1 ties succeed")
_ADVANCE = Question(_advance, "advance 3 with 1 xp vs hard", ("advancing",))
QUESTIONS = (
    _GRID,
    Question(_ties, "ties 3d6 vs hard"),
    Question(_damage, "damage 2d6 vs hard"),
    _ADVANCE,
    Question(_roll, fits=_is_a_roll),
)
