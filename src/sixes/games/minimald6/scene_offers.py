"""Offers within scenes. Each is built from what its seat may know, and nothing more."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from sixes.engine.offers import Answers, Choice, Field, Form, Group, Offer, form, risky
from sixes.engine.verbs.options import set_option
from sixes.engine.world import GM
from sixes.games.minimald6 import checks, duel, gunfight, poker, scene_chances, scenes
from sixes.games.minimald6.duel import Duel
from sixes.games.minimald6.forms import edge_fields, edge_words, pool_summary, pool_text, short, upon
from sixes.games.minimald6.gunfight import FULL, Gunfight
from sixes.games.minimald6.poker import Poker
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6, Scene
from sixes.words import listed

_STARTS: dict[type[Scene], Callable[[D6Move, Sequence[Sheet]], None]] = {
    Duel: duel.start_duel,
    Poker: poker.start_poker,
    Gunfight: gunfight.start_gunfight,
}
_SMALL_PARTY = 6  # up to here, it is quicker to untick those who sit out
_AMMO = (
    Choice("free", "When I say so"),
    Choice("die", "On a 1", "Ammo Die"),
    Choice("cylinder", "After six bullets", "Cylinder Die"),
)
_DUEL_CHECKS = {
    "staredown": ("stare", "Stare them down", "hold steady"),
    "draw": ("draw", "Draw!", "draw clean"),
    "fire": ("fire", "Fire!", "hit"),
}


def _moment(scene: Scene) -> str:
    """Part of every id, so that a button left over from one step does nothing in the next."""
    if isinstance(scene, Duel):
        return f"{scene.id}:{scene.step}"
    return f"{scene.id}:{scene.turn if isinstance(scene, Poker) else scene.round if isinstance(scene, Gunfight) else 0}"


def _group(hero: Sheet) -> Group:
    return "chance" if hero.seat == GM else "now"


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _in_duel(world: Minimald6, scene: Duel, hero: Sheet, main: str) -> Iterator[Offer]:
    def aim(move: D6Move, answers: Answers) -> None:
        duel.aim(move, hero, answers.exact("target"))

    if scene.step == "targeting":
        others = tuple(Choice(who, short(world.name(who))) for who in scene.standing() if who != hero.id)
        ahead = scene_chances.of_a_hit(world, scene, hero, duel.duel_edges(world, scene, hero.id, ()))
        fields = form(Field("target", "Target", "one", others, instant=True), summary=ahead)
        if hero.id in scene.acted:
            prompt = f"{short(hero.name)} may still aim at someone else."
            yield Offer(f"{main}:again", "target", "Change target", "chance", aim, fields, prompt, hero.id)
        else:
            prompt = f"Who does {short(hero.name)} aim at? Nobody sees until all have picked."
            yield Offer(main, "target", "Take aim", _group(hero), aim, fields, prompt, hero.id)
    elif hero.id not in scene.acted:
        verb, label, goal = _DUEL_CHECKS[scene.step]

        def pool(answers: Answers) -> Form:
            edges = duel.duel_edges(world, scene, hero.id, edge_words(hero, answers))
            ahead = scene_chances.of_a_hit(world, scene, hero, edges)
            return form(*edge_fields(hero), summary=_joined(pool_summary(edges, goal), ahead))

        def roll(move: D6Move, answers: Answers) -> None:
            duel.duel_check(move, hero, scene.step, edge_words(hero, answers))

        prompt = f"{short(hero.name)}, it is time {duel.DEEDS[scene.step]}."
        yield Offer(main, verb, label, _group(hero), roll, pool, prompt, hero.id, rolls=True)


def _at_poker(world: Minimald6, scene: Poker, hero: Sheet, main: str) -> Iterator[Offer]:
    def cheating(answers: Answers) -> Form:
        odds = pool_summary(poker.cheat_edges(world, hero, edge_words(hero, answers)), "sneak an extra die")
        gain = scene_chances.with_a_cheat(world, scene, hero)
        return form(*edge_fields(hero), summary=f"{odds} {gain} If caught, you pay 1 and sit out.")

    def cheat(move: D6Move, answers: Answers) -> None:
        poker.deal(move, hero, edge_words(hero, answers))

    group, state = _group(hero), scene.states[hero.id]
    if state == "waiting":
        pool = f"Best of {pool_text(poker.hand_edges(world, hero))}."
        hand = form(summary=_joined(pool, scene_chances.of_winning(world, scene, hero)))
        prompt = f"Turn {scene.turn}: {short(hero.name)} has {scene.money[hero.id]} money."
        yield Offer(main, "deal", "Roll a hand", group, upon(hero, poker.deal), hand, prompt, hero.id)
        yield Offer(f"{main}:cheat", "deal", "Cheat", group, cheat, cheating, "", hero.id, main)
        leave, sure = upon(hero, poker.leave), "Leave the game for good?"
        yield Offer(f"{main}:leave", "leave", "Leave the table", group, leave, Form(), "", hero.id, main, sure)
    elif state == "dealt":
        stay, give_up = (upon(hero, partial(poker.choose, choice=choice)) for choice in ("stayed", "passed"))
        price = f"Losing costs {world.options['showdown-loss']}, passing 1."
        stakes = form(summary=_joined(scene_chances.of_winning(world, scene, hero), price))
        yield Offer(f"{main}:stay", "stay", "Stay", group, stay, stakes, f"Does {short(hero.name)} stay?", hero.id)
        yield Offer(f"{main}:pass", "pass", "Pass", group, give_up, about=hero.id, under=f"{main}:stay")


def _in_gunfight(world: Minimald6, scene: Gunfight, hero: Sheet, main: str) -> Iterator[Offer]:
    others = [who for who in scene.standing() if who != hero.id]
    foes = [who for who in others if (world.characters[who].seat == GM) != (hero.seat == GM)] or others

    def aiming(answers: Answers) -> Form:
        def edges(target: str) -> checks.Edges:
            return gunfight.shot_edges(world, scene, hero, target, edge_words(hero, answers))

        # Targets differ only in their cover, so a crowd needs two chances worked out, and not one each.
        samples = {who in scene.cover: who for who in others}
        shots = {cover: risky("", "", checks.chance(checks.pool_size(edges(who)))) for cover, who in samples.items()}
        foes_first = dict.fromkeys(foes + others)
        targets = tuple(
            replace(shots[who in scene.cover], value=who, label=short(world.name(who))) for who in foes_first
        )
        default = foes[0] if len(foes) == 1 else ""
        picked = answers.exact("target", default)
        hit = pool_summary(edges(picked), "hit") if picked in others else ""
        summary = _joined(hit, scene_chances.of_running_dry(scene, hero, edges(picked)))
        return form(Field("target", "Shoot at", "one", targets, default), *edge_fields(hero), summary=summary)

    def shoot(move: D6Move, answers: Answers) -> None:
        gunfight.shoot(move, hero, answers.exact("target"), edge_words(hero, answers))

    if hero.id in scene.turns:
        return
    group, bullets, prompt = (
        _group(hero),
        scene.guns[hero.id].bullets,
        f"Round {scene.round}: {short(hero.name)}'s turn.",
    )
    first, reload = main if bullets else f"{main}:reload", upon(hero, gunfight.reload)
    if not bullets:
        yield Offer(first, "reload", "Reload", group, reload, prompt=f"{prompt} The gun is empty.", about=hero.id)
    else:
        yield Offer(first, "shoot", "Shoot", group, shoot, aiming, prompt, hero.id, rolls=True)
        if bullets < FULL:
            yield Offer(f"{main}:reload", "reload", "Reload", group, reload, about=hero.id, under=first)
    yield Offer(f"{main}:dodge", "dodge", "Dodge", group, upon(hero, gunfight.dodge), about=hero.id, under=first)


def for_member(world: Minimald6, scene: Scene, hero: Sheet) -> Iterator[Offer]:
    main = f"scene:{_moment(scene)}:{hero.id}"
    if isinstance(scene, Duel):
        yield from _in_duel(world, scene, hero, main)
    elif isinstance(scene, Poker):
        yield from _at_poker(world, scene, hero, main)
    elif isinstance(scene, Gunfight):
        yield from _in_gunfight(world, scene, hero, main)


def to_direct(world: Minimald6, scene: Scene) -> Iterator[Offer]:
    moment, awaited = _moment(scene), scene.awaited()
    rolls = isinstance(scene, Duel) and scene.step != "targeting"
    if npcs := scenes.awaited_npcs(world, scene):
        prompt = f"You run {listed(short(npc.name) for npc in npcs)}."
        id = f"npcs:{moment}:{','.join(npc.id + awaited[npc.id][3] for npc in npcs)}"
        label = _npc_label(scene, {awaited[npc.id] for npc in npcs})
        yield Offer(id, "npcs", label, "now", lambda move, _: scenes.play_npcs(move), prompt=prompt, rolls=rolls)
    for who, deed in awaited.items():
        hero = world.characters[who]
        if hero.seat != GM:
            force, label = upon(hero, scenes.force), _force_label(scene, deed, short(hero.name))
            yield Offer(f"force:{moment}:{who}:{deed[3]}", "force", label, "scene", force, about=who, rolls=rolls)
    if isinstance(scene, Gunfight):
        yield from _to_direct_gunfight(world, scene, moment)
    label = f"End the {scene.title}"
    yield Offer(f"end:{scene.id}", "end", label, "scene", lambda move, _: scenes.end(move), confirm=f"{label}?")


def _force_label(scene: Scene, deed: str, name: str) -> str:
    """It names the move, as the next one takes this button's place."""
    if isinstance(scene, Gunfight):
        return f"Dodge for {name}"
    return {"to pick a target": f"Aim {name} at random", "to stay or pass": f"Stay for {name}"}.get(
        deed, f"Roll for {name}"
    )


def _npc_label(scene: Scene, deeds: set[str]) -> str:
    if isinstance(scene, Gunfight):
        return "My NPCs open fire"
    if deeds == {"to pick a target"}:
        return "Aim my NPCs at random"
    return "My NPCs stay" if deeds == {"to stay or pass"} else "Roll for my NPCs"


def _to_direct_gunfight(world: Minimald6, scene: Gunfight, moment: str) -> Iterator[Offer]:
    def empty(move: D6Move, answers: Answers) -> None:
        gunfight.empty(move, world.characters[answers.exact("who")], answers.number("turns"))

    yield Offer(f"next:{moment}", "next", "Next round", "scene", lambda move, _: gunfight.end_round(move))
    loaded = tuple(Choice(who, short(world.name(who))) for who in scene.standing() if scene.guns[who].bullets)
    if scene.ammo == "free" and loaded:
        turns = Field("turns", "Reloading takes", "one", (Choice("1", "One turn"), Choice("2", "Two turns")), "2")
        fields = form(turns, Field("who", "Whose gun?", "one", loaded, instant=True))
        yield Offer(f"empty:{scene.id}", "empty", "Empty a gun", "scene", empty, fields)


def _start(kind: type[Scene], move: D6Move, answers: Answers) -> None:
    for option in move.world.rules:
        if option.name == "ammo" and answers.exact("ammo") not in ("", move.world.options["ammo"]):
            set_option(move, option, answers.exact("ammo"))
    _STARTS[kind](move, [move.world.characters[who] for who in answers.many("who")])


def to_start(kinds: tuple[str, ...], up: tuple[tuple[str, str], ...], ammo: str) -> Iterator[Offer]:
    cast, everyone = tuple(Choice(who, short(name)) for who, name in up), tuple(who for who, _ in up)
    for kind in _STARTS if len(up) > 1 else ():
        if kind.kind in kinds:
            ticked = everyone if len(up) <= (2 if kind is Duel else _SMALL_PARTY) else ()
            who = Field("who", "Who is in it?", "many", cast, ticked, least=2)
            # Asked here, as it cannot change once the fight is on.
            bullets = Field("ammo", "Guns run dry", "one", _AMMO, ammo) if kind is Gunfight else None
            yield Offer(
                kind.kind, kind.kind, f"Start a {kind.title}", "tools", partial(_start, kind), form(who, bullets)
            )
