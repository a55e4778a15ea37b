"""What duels, poker and gunfights share: starting, taking turns, hits, dropping out and ending."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from sixes.engine.event import Audience, Event, audience
from sixes.engine.game import owing
from sixes.engine.story import BREAK, Story, stressed
from sixes.engine.verbs.characters import named
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.games.minimald6 import rolling
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6, Scene
from sixes.text.messages import Message, _, joined, ngettext
from sixes.text.phrases import all_of

K = TypeVar("K", bound=Scene)


def scene_of(world: Minimald6, kind: type[K]) -> K:
    if not isinstance(world.scene, kind):
        raise TypeError(f"there is no {kind.__name__}")
    return world.scene


def with_scene(world: Minimald6, scene: Scene, **changes: Any) -> Minimald6:
    return replace(world, scene=replace(scene, **changes))


class DroppedOut(Event[Minimald6], frozen=True, tag="scene.dropped-out"):
    who: str

    def apply(self, state: Minimald6) -> Minimald6:
        return with_scene(state, scene_of(state, Scene).without(self.who))

    def tell(self, state: Minimald6) -> Story:
        yield scene_of(state, Scene).says.dropped_out.fill(name=named(state, self.who))


class HitsLanded(Event[Minimald6], frozen=True, tag="scene.hits"):
    hits: dict[str, int]
    health: dict[str, int]

    def apply(self, state: Minimald6) -> Minimald6:
        scene = scene_of(state, Scene)
        for who, health in self.health.items():
            state = state.amend(who, health=health)
        down = {who for who, health in self.health.items() if not health}
        return with_scene(state, scene, out=scene.out | down, hits=self.hits)

    def tell(self, state: Minimald6) -> Story:
        yield _("The smoke clears.") if self.hits else _("The smoke clears, and nobody is hit.")
        for who, hits in self.hits.items():
            said = stressed(_hit(hits, self.health[who]), "bad")
            yield from (BREAK, said.fill(name=named(state, who), health=self.health[who]))


def _hit(times: int, health: int) -> Message:
    if times == 2:
        # Translators: here and elsewhere, the words from {start} to {end} are shown in colour
        hurt = _("{name} is hit twice, and {start}has {health} health left.{end}")
        return hurt if health else _("{name} is hit twice, and {start}goes down.{end}")
    if health:
        return ngettext(
            "{name} is hit, and {start}has {health} health left.{end}",
            "{name} is hit {n} times, and {start}has {health} health left.{end}",
            times,
        )
    return ngettext(
        "{name} is hit, and {start}goes down.{end}", "{name} is hit {n} times, and {start}goes down.{end}", times
    )


class Ended(Event[Minimald6], frozen=True, tag="scene.ended"):
    by_gm: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        return with_scene(state, scene_of(state, Scene), over=True)

    def tell(self, state: Minimald6) -> Story:
        says = scene_of(state, Scene).says
        yield says.ended_by_gm if self.by_gm else says.over


def land(move: D6Move, targets: Iterable[str], *, deadly: bool = False) -> None:
    """Hits land together, on those who are still there to be hit."""
    standing = scene_of(move.world, Scene).standing()
    hits = dict(Counter(who for who in targets if who in standing))
    health = {who: 0 if deadly else max(0, move.world.characters[who].health - count) for who, count in hits.items()}
    move.record(HitsLanded(hits, health))


def keepers(hero: Sheet, unseen: bool) -> Audience:
    """Who knows a character's secret: their seat, or for an NPC that moved by itself, no seat at all."""
    return audience() if unseen else audience(hero.seat)


def not_now(world: Minimald6, scene: Scene, why: Message) -> Refused:
    """`why` is a sentence without its stop."""
    groups: dict[Message, list[str]] = {}
    for who, duty in scene.awaited().items():
        groups.setdefault(duty.text, []).append(world.name(who))
    duties = (owing(all_of(who), text) for text, who in groups.items())
    # Translators: between the groups that a scene is waiting for; keep the spaces
    awaited = joined(duties, _(", and "))
    return Refused(scene.says.waiting.fill(why=why, awaited=awaited))


def running(world: Minimald6, kind: type[K]) -> K:
    scene = world.running()
    if scene is None:
        raise Refused(_("There is no scene going on.") if kind is Scene else kind.says.none_running)
    if not isinstance(scene, kind):
        raise not_now(world, scene, kind.says.other_running)
    return scene


def taking_part(world: Minimald6, kind: type[K], hero: Sheet) -> K:
    scene = running(world, kind)
    if hero.id not in scene.standing():
        raise not_now(
            world, scene, (kind.says.out_of if hero.id in scene.out else kind.says.not_in).fill(name=hero.name)
        )
    return scene


def fit_to_join(heroes: Sequence[Sheet]) -> tuple[str, ...]:
    ids = tuple(hero.id for hero in heroes)
    for hero in heroes:
        if not hero.health:
            raise Refused(_("{name} is down, and cannot join a scene until the GM heals them.", name=hero.name))
        if ids.count(hero.id) > 1:
            raise Refused(_("{name} is named twice.", name=hero.name))
    return ids


def cast(world: Minimald6, kind: type[Scene], heroes: Sequence[Sheet]) -> tuple[str, ...]:
    """The members of a new scene."""
    if getattr(world.pack, kind.kind) is None:
        raise Refused(kind.says.not_in_setting.fill(setting=world.pack.name))
    if scene := world.running():
        raise not_now(world, scene, _("A table runs one scene at a time"))
    members = fit_to_join(heroes)
    if len(members) < 2:
        raise Refused(kind.says.too_few)
    return members


def proceed(move: D6Move) -> None:
    if scene := move.world.running():
        for who in scene.standing():
            if who not in move.world.characters or not move.world.characters[who].health:
                move.record(DroppedOut(who))
        scene_of(move.world, Scene).proceed(move)
    if _npcs_due(move.world):
        with move.unbidden():
            while npcs := _npcs_due(move.world):
                _play(npcs, move)
                scene_of(move.world, Scene).proceed(move)


def force(move: D6Move, hero: Sheet) -> None:
    scene = move.world.running()
    if scene and hero.id in scene.awaited():
        scene.force(move, hero)
    elif hero.asked:
        rolling.force(move, hero)
    elif scene:
        raise not_now(move.world, scene, _("{name} is not awaited", name=hero.name))
    else:
        raise Refused(_("Nobody is waiting for {name}.", name=hero.name))


def awaited_npcs(world: Minimald6, scene: Scene) -> list[Sheet]:
    """With independent NPCs, a hero that the GM runs is someone's own, and is left for them to play."""
    mine = [world.characters[who] for who in scene.awaited() if world.characters[who].seat == GM]
    return [hero for hero in mine if hero.npc] if world.has_independent_npcs() else mine


def moving_unasked(world: Minimald6, scene: Scene) -> set[str]:
    """The awaited NPCs that need no asking. With only NPCs left it is nobody, or they might play on for ever."""
    if not world.has_independent_npcs() or all(world.is_independent(world.characters[who]) for who in scene.in_play()):
        return set()
    return {npc.id for npc in awaited_npcs(world, scene)}


def _npcs_due(world: Minimald6) -> list[Sheet]:
    """Each waits until no player still has the same move to make."""
    if not (scene := world.running()) or not (npcs := moving_unasked(world, scene)):
        return []
    awaited = scene.awaited()
    unmade = {duty.text for who, duty in awaited.items() if who not in npcs}
    return [world.characters[who] for who, duty in awaited.items() if duty.text not in unmade]


def _play(npcs: Iterable[Sheet], move: D6Move) -> None:
    for npc in npcs:
        scene_of(move.public, Scene).play_npc(move, npc)


def play_npcs(move: D6Move) -> None:
    scene = running(move.world, Scene)
    npcs = awaited_npcs(move.world, scene)
    if not npcs:
        raise not_now(move.world, scene, _("No NPC is awaited"))
    move.referee(partial(_play, npcs))  # only the referee has an independent NPC's hand


def end(move: D6Move) -> None:
    running(move.world, Scene)
    move.referee(lambda move: scene_of(move.world, Scene).end(move))
