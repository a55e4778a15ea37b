"""Lines and offers in a gunfight."""

from collections.abc import Iterator
from functools import partial

from sixes.dice.odds import percent
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Fetched, Field, Form, Offer, form, risky, upon
from sixes.engine.verb import FIRST, Verb
from sixes.engine.verbs.characters import for_speaker, read_character, read_subject
from sixes.engine.world import GM
from sixes.games.minimald6 import forms, odds, staging
from sixes.games.minimald6.checks import Edges, chance, pool_size
from sixes.games.minimald6.forms import WITH_EDGES, edge_words, short
from sixes.games.minimald6.gunfight import enlisting, rules
from sixes.games.minimald6.gunfight.rules import FULL, Gunfight
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.games.minimald6.upkeep import read_amount
from sixes.text.messages import NOTHING, Message, _, joined, ngettext, verbatim
from sixes.text.phrases import all_of

_GANG_ROOM = 8


def _read_shoot(move: D6Move, line: Line) -> None:
    hero = move.hero(move.world)
    if not line.starts_with(move.world.by_name(), ("with",)):
        line.skip("at")
    rules.shoot(move, hero, read_character(move.world, line, "with").id, forms.read_edges(hero, line))


def _read_empty(move: D6Move, line: Line) -> None:
    rules.empty(move, read_subject(move.world, line), read_amount(line, 2))


VERBS: tuple[Verb[D6Move], ...] = (
    Verb("shoot", _("shoot CHARACTER [with EDGE, ...]"), _("Take a shot."), _read_shoot,
         {FIRST: ("target",), **WITH_EDGES}),
    Verb("reload", _("reload"), _("Spend a turn reloading."), for_speaker(rules.reload)),
    Verb("dodge", _("dodge"), _("Spend a turn taking cover."), for_speaker(rules.dodge)),
    Verb("flee", _("flee"), _("Spend a turn leaving the fight."), for_speaker(rules.flee)),
    Verb("next", _("next"), _("End the round."), lambda move, line: rules.end_round(move), gm=True),
    Verb("empty", _("empty CHARACTER [1]"), _("Empty a gun, for two turns of reloading or one."), _read_empty,
         {FIRST: ("who",)}, gm=True),
)  # fmt: skip


def _chance_of_running_dry(fight: Gunfight, hero: Sheet, edges: Edges) -> Message:
    if fight.ammo not in odds.COUNTED:
        return NOTHING
    empties = 1 - odds.lasts(fight.ammo, 2, pool_size(edges), fight.guns[hero.id].bullets)
    if empties == 1:
        return _("This is the last bullet.")
    return _("{chance} that this shot empties the gun.", chance=percent(empties)) if empties else NOTHING


def _target(name: str) -> Message:
    """A phone cuts the end off a long label, and only the end tells one of a gang from the next."""
    gang, _space, number = name.rpartition(" ")
    return verbatim(f"{short(gang, _GANG_ROOM)} {number}" if gang and number.isdigit() else short(name))


def _aiming(world: Minimald6, fight: Gunfight, hero: Sheet, answers: Answers) -> Form:
    def edges(target: str) -> Edges:
        return rules.shot_edges(world, fight, hero, target, edge_words(hero, answers))

    others = [who for who in fight.standing() if who != hero.id]
    foes = fight.foes(world, hero)
    foes_first = dict.fromkeys(foes + others)
    targets = tuple(risky(who, _target(world.name(who)), chance(pool_size(edges(who)))) for who in foes_first)
    default = foes[0] if len(foes) == 1 else ""
    picked = answers.exact("target", default)
    hit = forms.pool_summary(_("{chance} to hit, on {pool}."), edges(picked)) if picked in others else NOTHING
    summary = joined((hit, _chance_of_running_dry(fight, hero, edges(picked))))
    return form(Field("target", _("Shoot at"), "one", targets, default), *forms.edge_fields(hero), summary=summary)


def _to_take_a_turn(world: Minimald6, fight: Gunfight, hero: Sheet) -> Iterator[Offer]:
    def shoot(move: D6Move, answers: Answers) -> None:
        rules.shoot(move, hero, answers.exact("target"), edge_words(hero, answers))

    id, group, bullets = staging.offer_id(fight, hero), staging.group_for(world, hero), fight.guns[hero.id].bullets
    prompt = _("Round {round}: {name}'s turn.", round=fight.round, name=short(hero.name))
    reload = upon(hero.id, rules.reload)
    if bullets:
        aiming = forms.fetched_if(staging.is_crowded(fight, hero), partial(_aiming, world, fight, hero))
        yield (main := Offer(id, "shoot", _("Shoot"), group, shoot, aiming, prompt, hero.id, rolls=True))
        if bullets < FULL:
            yield main.instead("reload", "reload", _("Reload"), reload)
    else:
        prompt = joined((prompt, _("The gun is empty.")))
        yield (main := Offer(f"{id}:reload", "reload", _("Reload"), group, reload, prompt=prompt, about=hero.id))
    yield main.instead("dodge", "dodge", _("Dodge"), upon(hero.id, rules.dodge))
    if not staging.is_crowded(fight, hero):
        sure = _("Flee? This round's hits still land, and then {name} is out of the fight.", name=short(hero.name))
        yield main.instead("flee", "flee", _("Flee"), upon(hero.id, rules.flee), confirm=sure)


def _to_rout(fight: Gunfight, crowd: list[Sheet]) -> Offer:
    """One form for a crowd, in place of a button for each."""

    def flee(move: D6Move, answers: Answers) -> None:
        for who in answers.many("who"):
            rules.flee(move, move.world.characters[who])

    def fields(world: Minimald6, answers: Answers) -> Form:
        who = Field("who", _("Who flees?"), "many", tuple(Choice(hero.id, _target(hero.name)) for hero in crowd))
        return form(who, summary=_("This round's hits still land, and then they are out of the fight."))

    return Offer(f"rout:{fight.moment()}", "flee", _("Have NPCs flee"), "scene", flee, Fetched(fields))


def _for_gm(world: Minimald6, fight: Gunfight) -> Iterator[Offer]:
    def empty(move: D6Move, answers: Answers) -> None:
        rules.empty(move, world.characters[answers.exact("who")], answers.number("turns"))

    skipped = [short(world.name(who)) for who in fight.awaited()]
    sure = ngettext(
        "Skip {names}, who has not acted?", "Skip {names}, who have not acted?", len(skipped), names=all_of(skipped)
    )
    id = f"next:{fight.moment()}"
    yield Offer(id, "next", _("Next round"), "scene", lambda move, answers: rules.end_round(move), confirm=sure)
    loaded = tuple(Choice(who, verbatim(short(world.name(who)))) for who in fight.standing() if fight.guns[who].bullets)
    if fight.ammo == "free" and loaded:
        turns = Field(
            "turns", _("Reloading takes"), "one", (Choice("1", _("One turn")), Choice("2", _("Two turns"))), "2"
        )
        fields = form(turns, Field("who", _("Whose gun?"), "one", loaded, instant=True))
        yield Offer(f"empty:{fight.id}", "empty", _("Empty a gun"), "scene", empty, fields)


def offers(world: Minimald6, fight: Gunfight, seat: str, heroes: list[Sheet]) -> Iterator[Offer]:
    to_act = [hero for hero in heroes if hero.id not in fight.turns]
    for hero in to_act:
        yield from _to_take_a_turn(world, fight, hero)
    if crowd := [hero for hero in to_act if staging.is_crowded(fight, hero)]:
        yield _to_rout(fight, crowd)
    if seat == GM:
        yield from _for_gm(world, fight)
        yield from enlisting.offers(world, fight)
