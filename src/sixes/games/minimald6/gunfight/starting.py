"""Starting a gunfight, with sides or without."""

from collections.abc import Iterator
from functools import partial

from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, form
from sixes.engine.verb import FIRST, Verb
from sixes.engine.verbs.options import Ruled
from sixes.games.minimald6 import staging
from sixes.games.minimald6.forms import read_either, short
from sixes.games.minimald6.gunfight.rules import Gunfight, start_gunfight
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.staging import Cast
from sixes.games.minimald6.state import D6Move
from sixes.text.messages import _, pgettext

_VS = ("vs", "vs.", "versus", "against")
_PARTY = Choice("party", _("The party against the NPCs"))
_NO_SIDES = Choice("none", _("No sides"))
_PICKED = Choice("picked", _("Other sides"))
_AMMO = (
    Choice("free", _("When I say so")),
    Choice("die", _("On a 1"), _("Ammo Die")),
    Choice("cylinder", _("After six bullets"), _("Cylinder Die")),
)


def _read(move: D6Move, line: Line) -> None:
    def groups(parted_by: tuple[str, ...], rest: Line) -> list[list[Sheet]]:
        found: list[list[Sheet]] = []
        while not found or rest.skip(*parted_by):
            found.append(rest.pick_several(move.world.by_name(), pgettext("what is sought", "character"), parted_by))
        return found

    start_gunfight(move, read_either(line, partial(groups, ()), partial(groups, _VS)))


VERB: Verb[D6Move] = Verb(
    "gunfight",
    _("gunfight A, B [vs C, D]"),
    _("Start a gunfight, with sides or without."),
    _read,
    {FIRST: ("who",), "vs": ("who",)},
    gm=True,
)


def _among(cast: Cast, ids: tuple[str, ...]) -> Cast:
    return tuple(each for each in cast if each.id in ids)


def _splits(cast: Cast, answers: Answers) -> Iterator[tuple[Field, Cast]]:
    """Each question parts the first of those who are left from their foes, so that any answers make proper sides."""
    depth = 0
    while len(cast) > 1:
        label = _("Of those, is anyone against {name} as well?") if depth else _("Who is against {name}?")
        name, choices = f"against:{depth}", staging.as_choices(cast[1:])
        field = Field(name, label.fill(name=short(cast[0].name)), "many", choices, (), required=not depth)
        cast, depth = _among(cast[1:], answers.many(name)), depth + 1
        yield field, cast


def _groups(cast: Cast, answers: Answers) -> list[Cast]:
    if answers.exact("sides") == _PARTY.value:
        return [tuple(each for each in cast if each.npc == npc) for npc in (False, True)]
    groups = []
    if answers.exact("sides") == _PICKED.value:
        for _field, foes in _splits(cast, answers):
            groups.append(tuple(each for each in cast if each not in foes))
            cast = foes
    return [*groups, cast] if cast else groups


def offers(up: Cast, options: dict[str, str]) -> Iterator[Offer]:
    who = staging.who_field(up, tuple(each for each in up if len(up) <= staging.CROWD or not each.npc))
    # Asked here, as it cannot change once the fight is on.
    ammo = Field("ammo", _("Guns run dry"), "one", _AMMO, options["ammo"])

    def fields(answers: Answers) -> Form:
        cast = _among(up, answers.many("who", tuple(who.default)))
        ways = (_PARTY, _NO_SIDES, _PICKED) if len({each.npc for each in cast}) > 1 else (_NO_SIDES, _PICKED)
        splits = _splits(cast, answers) if answers.exact("sides") == _PICKED.value else ()
        return form(who, Field("sides", _("Sides"), "one", ways, ways[0].value), *(ask for ask, _foes in splits), ammo)

    def start(move: D6Move, answers: Answers) -> None:
        if answers.exact("ammo") != options["ammo"]:
            move.record(Ruled("ammo", answers.exact("ammo")))
        groups = _groups(_among(up, answers.many("who")), answers)
        start_gunfight(move, [[move.world.characters[each.id] for each in group] for group in groups])

    yield Offer(Gunfight.kind, Gunfight.kind, Gunfight.says.start, "tools", start, fields)
