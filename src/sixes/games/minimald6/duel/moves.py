"""Lines and offers in a duel."""

from collections.abc import Iterator
from functools import partial

from sixes.dice.odds import percent
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, form
from sixes.engine.verb import FIRST, Verb
from sixes.engine.verbs.characters import read_character
from sixes.games.minimald6 import forms, odds, staging
from sixes.games.minimald6.checks import Edges, pool_size
from sixes.games.minimald6.duel import rules
from sixes.games.minimald6.duel.rules import Duel, Step
from sixes.games.minimald6.forms import WITH_EDGES, edge_words, short
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.messages import NOTHING, Message, _, joined, pgettext, verbatim

_CHECKS = {
    "staredown": ("stare", _("Stare them down"), _("{chance} to hold steady, on {pool}.")),
    "draw": ("draw", _("Draw!"), _("{chance} to draw clean, on {pool}.")),
    "fire": ("fire", _("Fire!"), _("{chance} to hit, on {pool}.")),
}
_PROMPTS = {
    "staredown": _("{name}, it is time to stare."),
    "draw": _("{name}, it is time to draw."),
    "fire": _("{name}, it is time to fire."),
}


def _read_check(step: Step, move: D6Move, line: Line) -> None:
    hero = move.hero(move.world)
    rules.duel_check(move, hero, step, forms.read_edges(hero, line))


def _read_target(move: D6Move, line: Line) -> None:
    rules.aim(move, move.hero(move.world), read_character(move.world, line).id)


VERBS: tuple[Verb[D6Move], ...] = (
    Verb("duel", _("duel A, B, C"), _("Start a duel."), partial(staging.read_start, rules.start_duel),
         {FIRST: ("who",)}, gm=True),
    Verb("stare", _("stare [with EDGE, ...]"), _("Roll for the Staredown."), partial(_read_check, "staredown"),
         WITH_EDGES),
    Verb("target", _("target CHARACTER"), _("Pick a target, in secret."), _read_target, {FIRST: ("target",)},
         secret=True),
    Verb("draw", _("draw [with EDGE, ...]"), _("Roll for the Draw."), partial(_read_check, "draw"), WITH_EDGES),
    Verb("fire", _("fire [with EDGE, ...]"), _("Fire at your target."), partial(_read_check, "fire"), WITH_EDGES),
)  # fmt: skip


def _chance_of_a_hit(world: Minimald6, duel: Duel, hero: Sheet, edges: Edges) -> Message:
    """`edges` are for the next check, and the later ones are taken to be plain."""
    if duel.step == "fire":
        return NOTHING
    draw = rules.step_edges(world, duel, "draw").get(hero.id, ())
    if duel.step == "targeting":
        edges += draw
    ahead = (sum(edge.dice for edge in draw), 0) if duel.step == "staredown" else (0,)
    return _("{chance} to hit when you fire.", chance=percent(odds.duel_hit(pool_size(edges), ahead)))


def _to_aim(world: Minimald6, duel: Duel, hero: Sheet) -> Offer:
    def fields(answers: Answers) -> Form:
        others = tuple(Choice(who, verbatim(short(world.name(who)))) for who in duel.standing() if who != hero.id)
        ahead = _chance_of_a_hit(world, duel, hero, rules.duel_edges(world, duel, hero.id, ()))
        return form(Field("target", pgettext("whom to aim at", "Target"), "one", others, instant=True), summary=ahead)

    def aim(move: D6Move, answers: Answers) -> None:
        rules.aim(move, hero, answers.exact("target"))

    id, name = staging.offer_id(duel, hero), short(hero.name)
    targets = forms.fetched_if(staging.is_crowded(duel, hero), fields, live=False)
    if hero.id in duel.acted:
        prompt = _("{name} may still aim at someone else.", name=name)
        return Offer(f"{id}:again", "target", _("Change target"), "chance", aim, targets, prompt, hero.id, secret=True)
    prompt = _("Who does {name} aim at? Nobody sees until all have picked.", name=name)
    return Offer(
        id, "target", _("Take aim"), staging.group_for(world, hero), aim, targets, prompt, hero.id, secret=True
    )


def _to_check(world: Minimald6, duel: Duel, hero: Sheet) -> Offer:
    verb, label, chance = _CHECKS[duel.step]

    def fields(answers: Answers) -> Form:
        edges = rules.duel_edges(world, duel, hero.id, edge_words(hero, answers))
        summary = joined((forms.pool_summary(chance, edges), _chance_of_a_hit(world, duel, hero, edges)))
        return form(*forms.edge_fields(hero), summary=summary)

    def roll(move: D6Move, answers: Answers) -> None:
        rules.duel_check(move, hero, duel.step, edge_words(hero, answers))

    prompt = _PROMPTS[duel.step].fill(name=short(hero.name))
    id, pool = staging.offer_id(duel, hero), forms.fetched_if(staging.is_crowded(duel, hero), fields)
    return Offer(id, verb, label, staging.group_for(world, hero), roll, pool, prompt, hero.id, rolls=True)


def offers(world: Minimald6, duel: Duel, seat: str, heroes: list[Sheet]) -> Iterator[Offer]:
    for hero in heroes:
        if duel.step == "targeting":
            yield _to_aim(world, duel, hero)
        elif hero.id not in duel.acted:
            yield _to_check(world, duel, hero)


def to_start(up: staging.Cast, options: dict[str, str]) -> Iterator[Offer]:
    def start(move: D6Move, answers: Answers) -> None:
        rules.start_duel(move, staging.chosen(move, answers))

    yield staging.to_start(Duel, start, up, usual=3)
