"""Lines and offers to ask for checks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from sixes.engine.draft import draft
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, Offers, Unspoken, form, upon
from sixes.engine.verb import FIRST, Verb, any_character
from sixes.engine.verbs.characters import read_character, read_subject
from sixes.engine.world import GM, World
from sixes.games.minimald6 import forms, rolling, staging
from sixes.games.minimald6.asking import rules
from sixes.games.minimald6.forms import WITH_EDGES, read_either, short
from sixes.games.minimald6.rolling import NO_STAT, Terms
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.staging import Cast
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.messages import NOTHING, Message, _, ngettext, pgettext, verbatim
from sixes.text.phrases import all_of
from sixes.text.terms import derived

_EVERYONE = "everyone"
_ACTION = forms.action_field(_("To do what?"))


def _read_group(world: Minimald6, everyone: list[Sheet], line: Line) -> list[Sheet]:
    if not line.starts_with(world.by_name(), (",", "and")) and line.skip(_EVERYONE):
        return everyone
    heroes = [read_subject(world, line)]
    while line.skip(",", "and"):
        line.skip("and")
        heroes.append(read_subject(world, line))
    return heroes


def _read_edges(heroes: Sequence[Sheet], line: Line) -> list[str]:
    if len(heroes) == 1:
        return forms.read_edges(heroes[0], line, "to")
    specials = (special for hero in heroes[:1] for special in hero.specials)
    shared = [special for special in specials if all(special in hero.specials for hero in heroes)]
    return forms.read_edges_among(shared, pgettext("what is sought", "edge for them all"), line, "to")


def _read_ask(move: D6Move, line: Line) -> None:
    world = move.world

    def asked_of(heroes: list[Sheet], rest: Line) -> tuple[list[Sheet], Terms]:
        rest.skip("for")
        return heroes, rolling.read_terms(world, partial(_read_edges, heroes), rest)

    heroes, terms = read_either(
        line,
        lambda rest: asked_of([read_subject(world, rest)], rest),
        lambda rest: asked_of(_read_group(world, rules.everyone(world), rest), rest),
    )
    rules.ask(move, heroes, *terms)


def _read_excuse(move: D6Move, line: Line) -> None:
    world = move.world
    several = partial(_read_group, world, rules.yet_to_roll(world))
    rules.excuse(move, read_either(line, lambda rest: [read_character(world, rest)], several))


def _anyone(world: World[Any], rest: str) -> Mapping[str, Message]:
    return {**any_character(world, rest), _EVERYONE: NOTHING}


VERBS: tuple[Verb[D6Move], ...] = (
    Verb("ask", _("ask A, B or everyone [for STAT] [with EDGE, ...] [to ACTION]"), _("Ask for a check."), _read_ask,
         {FIRST: _anyone, "for": ("stat",), **WITH_EDGES, "to": ()}, gm=True),
    Verb("excuse", _("excuse A, B or everyone"), _("Take back a request for a check."), _read_excuse,
         {FIRST: _anyone}, gm=True),
)  # fmt: skip


def _about(hero: Sheet) -> Iterator[Offer]:
    def fields(answers: Answers) -> Form:
        return form(rolling.stat_field(hero, forms.edge_words(hero, answers)), forms.edge_field(tucked=False), _ACTION)

    def ask(move: D6Move, answers: Answers) -> None:
        rules.ask(move, [hero], *rolling.answered_terms(hero, answers))

    who, name = hero.id, short(hero.name)
    if hero.asked and hero.seat != GM:
        id, label = f"force:{who}:{hero.asked.id}", _("Roll for {name}", name=name)
        prompt = _("{name} has been asked for a check.", name=name)
        yield (main := Offer(id, "force", label, "chance", upon(who, rolling.force), Form(), prompt, who, rolls=True))
        yield main.instead("no", "excuse", _("Never mind"), lambda move, answers: rules.excuse(move, [hero]))
    elif not (hero.asked or hero.npc):
        prompt = _("What does {name} roll?", name=name)
        yield Offer(f"ask:{who}", "ask", _("Ask for a check"), "play", ask, fields, prompt, who)


def _to_ask_several(party: Cast, stats: tuple[str, ...]) -> Iterator[Offer]:
    def ask(move: D6Move, answers: Answers) -> None:
        heroes = staging.chosen(move, answers)
        rules.ask(move, heroes, *rolling.answered_terms(heroes[0], answers))

    who = Field("who", _("Who rolls?"), "many", staging.as_choices(party), tuple(each.id for each in party))
    named = (Choice(stat, verbatim(derived(str.capitalize, stat))) for stat in stats)
    stat = Field("stat", _("Stat"), "one", (*named, Unspoken(NO_STAT, _("Their choice"))), NO_STAT)
    yield Offer(
        "ask", "ask", _("Ask for checks"), "tools", ask, form(who, stat, forms.edge_field(tucked=True), _ACTION)
    )


def _to_call_off(request: str, awaited: tuple[str, ...]) -> Iterator[Offer]:
    def excuse(move: D6Move, answers: Answers) -> None:
        rules.excuse(move, rules.yet_to_roll(move.world))

    sure = ngettext("Excuse {names}, who has not rolled?", "Excuse {names}, who have not rolled?", len(awaited))
    sure = sure.fill(names=all_of(map(short, awaited)))
    yield Offer(f"excuse:{request}", "excuse", _("Call off the checks"), "scene", excuse, confirm=sure)


def for_gm(world: Minimald6) -> Iterator[Offers]:
    if party := tuple(each for each in staging.those_up(world) if not each.npc):
        yield draft(_to_ask_several, party, world.pack.stats)
    if (group := world.group_check) and any(map(world.group_awaiting, group.members)):
        yield draft(_to_call_off, group.request.id, tuple(hero.name for hero in rules.yet_to_roll(world)))
    yield from (draft(_about, hero) for hero in world.characters.values())
