"""A question in words, answered as a report. The first word says what is asked, unless it is plain dice."""

import re
from collections.abc import Callable
from fractions import Fraction

from sixes.dice.expression import Constant, Expression, Pool
from sixes.dice.notation import looks_like_dice, parse
from sixes.dice.odds import distribution, versus
from sixes.dice.totals import totals
from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.formats.odds_charts import Exact, Report, bar_chart, grid, spread
from sixes.games.minimald6 import odds as d6
from sixes.games.minimald6.duel import has_the_edge
from sixes.games.minimald6.gunfight import FULL
from sixes.games.shoes import odds as shoes
from sixes.games.shoes.scoring import DIFFICULTIES, Throw, difficulty
from sixes.text.names import as_name, fold, nearest, tidy, unknown, whole_number, within_line
from sixes.words import dice_count, listed, quoted

MOST_TOTALS = 20_000
GRID_LEVELS = (-3, -2, *range(1, 11))
_SHOTS_SHOWN = 12
_VS = r" (?:vs\.?|versus|against) "
_NAMED_SIDE = re.compile(
    rf"(?P<kind>skill|level|weakness) (?P<level>-?\d+)\b|(?P<static>static )?(?:nearly )?({'|'.join(DIFFICULTIES)})\b"
)
_DUELIST = re.compile(r"(.+?)((?: (?:intense|nimble|deft) \d+){2})(?: (?:aiming )?at (.+))?", re.IGNORECASE)


def ask(question: str) -> Report:
    text = tidy(within_line(question))
    word, _, rest = text.partition(" ")
    if (topic := _ALIASES.get(fold(word), fold(word))) in _TOPICS:
        return _TOPICS[topic][0](rest if topic == "duel" else fold(rest))
    text = fold(text)
    if not text:
        raise NotUnderstood("Ask about some dice, as in 3d6 vs hard.")
    if word.isalpha() and not (looks_like_dice(text) or _NAMED_SIDE.match(text)):
        hint = f"try {_TOPICS[near][1]}" if (near := nearest(word, _TOPICS)) else f"try dice, or {', '.join(_TOPICS)}"
        raise NotUnderstood(f"There are no odds for {quoted(word)}: {hint}.")
    if re.search(_VS, f" {text} "):
        return _versus(text)
    dice = _side(text)
    return _spread(str(dice), "Total", dice, lambda: distribution(dice))


def _words(pattern: str, text: str, topic: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text):
        return found
    raise NotUnderstood(f"Ask it like this: {_TOPICS[topic][1]}.")


def _number(digits: str | None, default: int = 0) -> int:
    number = whole_number(digits) if digits else default
    if number is None:
        raise NotUnderstood(f"{quoted(digits or '')} is not a whole number.")
    return number


def _side(text: str) -> Expression:
    """Dice notation, which may start with `skill 3`, `weakness 2`, `hard` or `static hard`."""
    if not (named := _NAMED_SIDE.match(text)):
        return parse(text)
    if named["kind"]:
        level = _number(named["level"])
        level = -abs(level) if named["kind"] == "weakness" else level
        dice = Throw(shoes.real_level(level), 0).notation()
    else:
        dice = str(difficulty(named[4], "static" if named["static"] else "dice"))
    return parse(dice + text[named.end() :])


def _sides(text: str) -> tuple[Expression, Expression]:
    sides = [side.strip() for side in re.split(_VS, f" {text} ")]
    if len(sides) != 2 or not all(sides):
        raise NotUnderstood("That takes two sides, as in 3d6 vs 2d6.")
    return _side(sides[0]), _side(sides[1])


def _tie_rule(text: str) -> tuple[str, str | None]:
    """The text without a closing `ties RULE`, and that rule."""
    found = re.search(r",? ?\bties (\w+)$", text)
    return (text[: found.start()], shoes.tie_rule(found[1])) if found else (text, None)


def _about(number: Fraction) -> str:
    return f"{float(number):z.2f}".rstrip("0").rstrip(".")


def _spread(title: str, heading: str, dice: Expression, chances: Callable[[], dict[int, Fraction]]) -> Report:
    if totals(dice.terms).length > MOST_TOTALS:
        raise OverLimit(f"Those odds are too large to chart: they have more than {MOST_TOTALS:,} possible totals.")
    counted = chances()
    chart, average = spread(heading, counted, zero_apart=heading == "Damage")
    exact = {str(total): chance for total, chance in counted.items()}
    return Report(title, chart, f"The average is {_about(average)}.", {"distribution": exact, "average": average})


def _versus(text: str) -> Report:
    text, ties = _tie_rule(text)
    mine, theirs = _sides(text)
    odds = versus(mine, theirs)
    chances = shoes.results(odds, ties) if ties else odds._asdict()
    chart = bar_chart("Result", {result.title(): chance for result, chance in chances.items()})
    note = "" if ties else "To win is to roll higher. In Roll for Shoes a tie fails, unless the table says otherwise."
    return Report(f"{mine} vs {theirs}{f', ties {ties}' if ties else ''}", chart, note, chances)


def _ties(text: str) -> Report:
    mine, theirs = _sides(text)
    odds = versus(mine, theirs)
    rules = {ties: shoes.results(odds, ties) for ties in shoes.TIES}
    chart = grid("Ties", map(str.title, rules["fail"]), {ties: row.values() for ties, row in rules.items()})
    return Report(f"{mine} vs {theirs}, under each tie rule", chart, "", rules)


def _grid(text: str) -> Report:
    text, ties = _tie_rule(text)
    static, bonus = _words(r"(static)? ?([-+]?\d+)?", text, "grid").groups()
    modifier, ties = _number(bonus), ties or "fail"
    against = {name: str(difficulty(name, static or "dice")) for name in DIFFICULTIES}
    exact = {
        str(level): {
            name: shoes.results(versus(f"{Throw(level, 0).notation()}{modifier:+}", dice), ties)["success"]
            for name, dice in against.items()
        }
        for level in GRID_LEVELS
    }
    chart = grid("Level", map(str.title, against), {level: row.values() for level, row in exact.items()})
    title = f"The chance of success{f' at {modifier:+}' if modifier else ''}, ties {ties}"
    note = f"Easy to impossible are {', '.join(against.values())}. A level below zero is a weakness."
    return Report(title, chart, note, exact)


def _damage(text: str) -> Report:
    mine, theirs = _sides(text)
    title = f"Damage to whoever rolls {mine} vs {theirs}"
    return _spread(title, "Damage", shoes.gap(mine, theirs), lambda: shoes.damage(mine, theirs))


def _skill(text: str) -> tuple[int, int]:
    """The level and modifier in `3`, `3 -1`, `skill 3 -1` or `3d6-1`."""
    first, *rest = _side(f"skill {text}" if re.match(r"-?\d+\b", text) else text).terms
    numbers = [term.sign * term.number for term in rest if isinstance(term, Constant)]
    if isinstance(first, Pool) and (first.sign, first.sides) == (1, 6) and len(numbers) == len(rest):
        if not first.keep:
            return first.size, sum(numbers)
        if (first.keep, first.kept) == ("kl", 1):
            return -first.size, sum(numbers)
    raise NotUnderstood(f"Only a skill advances: try {_TOPICS['advance'][1]}.")


def _advance(text: str) -> Report:
    text, ties = _tie_rule(text)
    if in_hand := re.search(r" (?:with )?(-?\d+) ?xp\b", text):
        text = text.replace(in_hand[0], "", 1)
    skill, opposition = _words(rf"(.+?)(?:{_VS}(.+))?", text, "advance").groups()
    (level, bonus), xp = _skill(skill), _number(in_hand[1]) if in_hand else 0
    against = _side(opposition) if opposition else None
    chance = shoes.advancing(level, xp, against, bonus, ties or "fail")
    title = f"Advancing from level {level} with {xp} XP{f', against {against}' if against else ''}"
    chart = bar_chart("New skill", {"All sixes": shoes.advancing(level, 0), "Spending XP too": chance})
    note = "The XP for failing this roll counts." if against else "Add vs hard, say, to count the XP for failing too."
    return Report(title, chart, "A weakness never advances." if level < 0 else note, {"advance": chance})


def _check(text: str) -> Report:
    pool = _number(_words(r"(-?\d+)(?: dice| die|d6)?", text, "check")[1])
    chance = d6.check(pool)
    chart = bar_chart("Result", {"Success": chance, "Failure": 1 - chance})
    return Report(f"A check with {dice_count(pool)}", chart, "Any 5 or 6 is a success.", {"success": chance})


def _duelist(text: str) -> tuple[str, dict[str, int], str | None]:
    found = _DUELIST.fullmatch(text.strip())
    words = fold(found[2]).replace("deft", "nimble").split() if found else []
    stats = dict(zip(words[::2], map(_number, words[1::2]), strict=True))
    if not found or len(stats) != 2:
        raise NotUnderstood(f"Give each duelist a name and both stats: {_TOPICS['duel'][1]}.")
    if not all(1 <= score <= 6 for score in stats.values()):
        raise Refused("A stat is from 1 to 6.")
    return as_name(found[1]), stats, found[3]


def _duel(text: str) -> Report:
    names, stats, aims = zip(*map(_duelist, re.split(f",|(?i:{_VS})", text)), strict=True)
    seats = {fold(name): at for at, name in enumerate(names)}
    if len(seats) < max(2, len(names)):
        raise Refused("A duel takes at least two duelists, each with a name of their own.")
    for name, aim in zip(names, aims, strict=True):
        if aim and (fold(aim) not in seats or fold(aim) == fold(name)):
            raise unknown(aim, (other for other in names if other != name), "other duelist")

    def best(own: dict[str, int], stat: str) -> bool:
        return has_the_edge(own[stat], [each[stat] for each in stats])

    hits = [d6.duelist_hits(best(own, "intense"), best(own, "nimble")) for own in stats]
    taken = d6.duelists_hit(hits, [seats[fold(aim)] if aim else None for aim in aims])
    exact = {name: {"hits": hits[at], "is hit": taken[at]} for at, name in enumerate(names)}
    chart = grid("Duelist", ["Hits", "Is hit"], {name: row.values() for name, row in exact.items()})
    guessed = " Whoever is given no target (at NAME) aims at random." if len(names) > 2 and not all(aims) else ""
    return Report("A duel", chart, f"No specials or other edges are counted.{guessed}", exact)


def _poker(text: str) -> Report:
    if holding := re.search(r",? holding (?:a )?(\d+)\b", text):
        text = text.replace(holding[0], "", 1)
    _words(rf"\d+(?:(?:{_VS}|, ?)\d+)+", text, "poker")
    mine, *others = map(_number, re.findall(r"\d+", text))
    highest = _number(holding[1]) if holding else None
    odds = d6.showdown(d6.Holding(mine, highest), d6.unseen(others))
    chances = {"win": odds.win, "no winner": odds.tie, "lose": odds.lose}
    title = f"A showdown: {dice_count(mine)}{f', holding a {highest},' if highest else ''} against "
    chart = bar_chart("Result", {result.capitalize(): chance for result, chance in chances.items()})
    return Report(title + listed(map(str, others)), chart, "The reroll after a tie is counted.", chances)


def _ammo(text: str) -> Report:
    method, dice = _words(r"(die|cylinder)? ?(?:(?:with )?(\d+)(?: dice| die)?)?", text, "ammo").groups()
    pool, methods = _number(dice, 2), [method] if method else d6.COUNTED
    shots = range(1, (FULL if method == "cylinder" else _SHOTS_SHOWN) + 1)
    lasts = {ammo: {str(shot): d6.lasts(ammo, shot, pool) for shot in shots} for ammo in methods}
    averages = {ammo: d6.average_shots(ammo, pool) for ammo in methods}
    rows = {str(shot): [lasts[ammo][str(shot)] for ammo in methods] for shot in shots}
    title = f"The chance of at least so many shots before a reload, shooting with {dice_count(pool)}"
    note = f"On average: {listed(f'{_about(mean)} shots by the {ammo}' for ammo, mean in averages.items())}."
    exact: dict[str, Exact] = {ammo: {"at least": lasts[ammo], "average": averages[ammo]} for ammo in methods}
    return Report(title, grid("Shots", map(str.title, methods), rows, bars=bool(method)), note, exact)


_TOPICS: dict[str, tuple[Callable[[str], Report], str]] = {
    "grid": (_grid, "grid static +1 ties succeed"),
    "ties": (_ties, "ties 3d6 vs hard"),
    "damage": (_damage, "damage 2d6 vs hard"),
    "advance": (_advance, "advance 3 with 1 xp vs hard"),
    "check": (_check, "check 2"),
    "duel": (_duel, "duel Doc intense 5 nimble 3, Bart intense 2 nimble 4"),
    "poker": (_poker, "poker 3 vs 2 holding 5"),
    "ammo": (_ammo, "ammo cylinder with 2 dice"),
}
EXAMPLES = tuple(example for _, example in _TOPICS.values())
_ALIASES = {"advancing": "advance", "ammunition": "ammo", "showdown": "poker"}
