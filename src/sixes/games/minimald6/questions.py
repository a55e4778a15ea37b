"""Questions about odds in minimald6: checks, duels, poker and ammunition."""

import re

from sixes.engine.questions import VS, Exact, Grid, Question, Report, bar_chart, number, rounded
from sixes.errors import NotUnderstood, Refused
from sixes.games.minimald6 import odds
from sixes.games.minimald6.duel.rules import has_the_edge
from sixes.games.minimald6.gunfight.rules import FULL
from sixes.text.messages import _, joined, pgettext
from sixes.text.names import as_name, fold, unknown
from sixes.text.phrases import all_of, dice_count

_SHOTS_SHOWN = 12
_DUELIST = re.compile(r"(.+?)((?: [^\W\d]+ \d+){2})(?: (?:aiming )?at (.+))?", re.IGNORECASE)
_IN_ANY_ORDER = (["intense", "nimble"], ["staredown", "draw"])
_METHODS = {
    "die": pgettext("way to count ammunition", "Die"),
    "cylinder": pgettext("way to count ammunition", "Cylinder"),
}
_AVERAGES = {
    "die": _("On average: {die} shots by the die."),
    "cylinder": _("On average: {cylinder} shots by the cylinder."),
    None: _("On average: {die} shots by the die and {cylinder} shots by the cylinder."),
}


def _check(text: str) -> Report:
    pool = number(_CHECK.read(r"(-?\d+)(?: dice| die|d6)?", fold(text))[1])
    chance = odds.check(pool)
    chart = bar_chart(_("Result"), [_("Success"), _("Failure")], [chance, 1 - chance])
    title = _("A check with {dice}", dice=dice_count(pool))
    return Report(title, chart, _("Any 5 or 6 is a success."), {"success": chance})


def _duelist(text: str) -> tuple[str, dict[str, int], str | None]:
    found = _DUELIST.fullmatch(text.strip())
    words = ["nimble" if word == "deft" else word for word in fold(found[2]).split()] if found else []
    stats = dict(zip(words[::2], map(number, words[1::2]), strict=True))
    if not found or len(stats) != 2:
        raise NotUnderstood(_("Give each duelist a name and both stats: {example}.", example=_DUEL.example))
    if not all(1 <= score <= 6 for score in stats.values()):
        raise Refused(_("A stat is from 1 to 6."))
    return as_name(found[1]), stats, found[3]


def _steps(stats: tuple[dict[str, int], ...]) -> list[str]:
    """The stats for the staredown and the draw. A pack's own are in that order for the first duelist."""
    if any(own.keys() != stats[0].keys() for own in stats):
        raise NotUnderstood(_("Give every duelist the same two stats: {example}.", example=_DUEL.example))
    return next((pair for pair in _IN_ANY_ORDER if set(pair) == stats[0].keys()), list(stats[0]))


def _duel(text: str) -> Report:
    names, stats, aims = zip(*map(_duelist, re.split(f",|(?i:{VS})", text)), strict=True)
    seats = {fold(name): at for at, name in enumerate(names)}
    if len(seats) < max(2, len(names)):
        raise Refused(_("A duel takes at least two duelists, each with a name of their own."))
    for name, aim in zip(names, aims, strict=True):
        if aim and (fold(aim) not in seats or fold(aim) == fold(name)):
            raise unknown(aim, (other for other in names if other != name), pgettext("what is sought", "other duelist"))

    def best(own: dict[str, int], stat: str) -> bool:
        return has_the_edge(own[stat], [each[stat] for each in stats])

    staredown, draw = steps = _steps(stats)
    hits = [odds.duelist_hits(best(own, staredown), best(own, draw)) for own in stats]
    taken = odds.duelists_hit(hits, [seats[fold(aim)] if aim else None for aim in aims])
    exact = {name: {"hits": hits[at], "is hit": taken[at]} for at, name in enumerate(names)}
    grid = Grid(
        _("Duelist"),
        [pgettext("chance that a duelist", "Hits"), pgettext("chance that a duelist", "Is hit")],
        {name: list(row.values()) for name, row in exact.items()},
    )
    notes = [_("No specials or other edges are counted.")]
    if steps not in _IN_ANY_ORDER:
        notes.append(_("The staredown uses {staredown}, and the draw {draw}.", staredown=staredown, draw=draw))
    if len(names) > 2 and not all(aims):
        notes.append(_("Whoever is given no target (at NAME) aims at random."))
    return Report(_("A duel"), grid, joined(notes), exact)


def _poker(text: str) -> Report:
    text = fold(text)
    if holding := re.search(r",? holding (?:a )?(\d+)\b", text):
        text = text.replace(holding[0], "", 1)
    _POKER.read(rf"\d+(?:(?:{VS}|, ?)\d+)+", text)
    mine, *others = map(number, re.findall(r"\d+", text))
    highest = number(holding[1]) if holding else None
    showdown = odds.showdown(odds.Holding(mine, highest), odds.unseen(others))
    if highest:
        title = _("A showdown: {dice}, holding a {highest}, against {others}", highest=highest)
    else:
        title = _("A showdown: {dice} against {others}")
    return Report(
        title.fill(dice=dice_count(mine), others=all_of(map(str, others))),
        bar_chart(_("Result"), [_("Win"), _("No winner"), _("Lose")], showdown),
        _("The reroll after a tie is counted."),
        {"win": showdown.win, "no winner": showdown.tie, "lose": showdown.lose},
    )


def _ammo(text: str) -> Report:
    method, dice = _AMMO.read(r"(die|cylinder)? ?(?:(?:with )?(\d+)(?: dice| die)?)?", fold(text)).groups()
    pool, methods = number(dice, 2), [method] if method else odds.COUNTED
    shots = range(1, (FULL if method == "cylinder" else _SHOTS_SHOWN) + 1)
    lasts = {ammo: {str(shot): odds.lasts(ammo, shot, pool) for shot in shots} for ammo in methods}
    averages = {ammo: odds.average_shots(ammo, pool) for ammo in methods}
    columns = [_METHODS[ammo] for ammo in methods]
    exact: dict[str, Exact] = {ammo: {"at least": lasts[ammo], "average": averages[ammo]} for ammo in methods}
    return Report(
        _("The chance of at least so many shots before a reload, shooting with {dice}", dice=dice_count(pool)),
        Grid(_("Shots"), columns, {n: [lasts[ammo][n] for ammo in methods] for n in map(str, shots)}, bool(method)),
        _AVERAGES[method].fill(**{ammo: rounded(average) for ammo, average in averages.items()}),
        exact,
    )


_CHECK = Question(_check, "check 2")
_DUEL = Question(_duel, "duel Doc intense 5 nimble 3, Bart intense 2 nimble 4")
_POKER = Question(_poker, "poker 3 vs 2 holding 5", ("showdown",))
_AMMO = Question(_ammo, "ammo cylinder with 2 dice", ("ammunition",))
QUESTIONS = (_CHECK, _DUEL, _POKER, _AMMO)
