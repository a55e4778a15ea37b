"""What duels, poker and gunfights share: starting, taking turns, hits, dropping out and ending."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from sixes.engine.move import Event
from sixes.engine.story import BREAK, Name, Piece, Story, Verdict
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.games.minimald6.checks import check
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6, Scene
from sixes.words import listed

K = TypeVar("K", bound=Scene)


def scene_of(world: Minimald6, kind: type[K]) -> K:
    if not isinstance(world.scene, kind):
        raise TypeError(f"there is no {kind.title}")
    return world.scene


def with_scene(world: Minimald6, scene: Scene, **changes: Any) -> Minimald6:
    return replace(world, scene=replace(scene, **changes))


class DroppedOut(Event[Minimald6], frozen=True, tag="scene.dropped-out"):
    who: str

    def apply(self, state: Minimald6) -> Minimald6:
        return with_scene(state, scene_of(state, Scene).without(self.who))

    def tell(self, state: Minimald6) -> Story:
        return [Name(state.name(self.who)), f" is out of the {scene_of(state, Scene).title}."]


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
        story: list[Piece] = ["The smoke clears." if self.hits else "The smoke clears, and nobody is hit."]
        for who, hits in self.hits.items():
            times = {1: "", 2: " twice"}.get(hits, f" {hits} times")
            result = f"has {self.health[who]} health left." if self.health[who] else "goes down."
            story += (BREAK, Name(state.name(who)), f" is hit{times}, and ", Verdict(result, "bad"))
        return story


class Ended(Event[Minimald6], frozen=True, tag="scene.ended"):
    by_gm: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        return with_scene(state, scene_of(state, Scene), over=True)

    def tell(self, state: Minimald6) -> Story:
        title = scene_of(state, Scene).title
        return [f"The GM ends the {title}." if self.by_gm else f"The {title} is over."]


def land(move: D6Move, targets: Iterable[str], *, deadly: bool = False) -> None:
    """Hits land together, on those who are still there to be hit."""
    standing = scene_of(move.world, Scene).standing()
    hits = dict(Counter(who for who in targets if who in standing))
    health = {who: 0 if deadly else max(0, move.world.characters[who].health - count) for who, count in hits.items()}
    move.record(HitsLanded(hits, health))


def waiting_for(world: Minimald6, scene: Scene) -> str:
    groups: dict[str, list[str]] = {}
    for who, deed in scene.awaited().items():
        groups.setdefault(deed, []).append(world.name(who))
    return f"the {scene.title} is waiting for {', and '.join(f'{listed(who)} {deed}' for deed, who in groups.items())}"


def not_now(world: Minimald6, scene: Scene, why: str) -> Refused:
    return Refused(f"{why}; {waiting_for(world, scene)}.")


def running(world: Minimald6, kind: type[K]) -> K:
    scene = world.running()
    if scene is None:
        raise Refused(f"There is no {kind.title if kind is not Scene else 'scene'} going on.")
    if not isinstance(scene, kind):
        raise not_now(world, scene, f"This is not a {kind.title}")
    return scene


def taking_part(world: Minimald6, kind: type[K], hero: Sheet) -> K:
    scene = running(world, kind)
    if hero.id not in scene.standing():
        raise not_now(world, scene, f"{hero.name} is {'out of' if hero.id in scene.out else 'not in'} the {kind.title}")
    return scene


def cast(world: Minimald6, kind: type[Scene], heroes: Sequence[Sheet]) -> tuple[str, ...]:
    """The members of a new scene."""
    if getattr(world.pack, kind.kind) is None:
        raise Refused(f"{world.pack.name} has no {kind.title}s.")
    if scene := world.running():
        raise not_now(world, scene, "A table runs one scene at a time")
    members = tuple(hero.id for hero in heroes)
    for hero in heroes:
        if not hero.health:
            raise Refused(f"{hero.name} is down, and cannot join a scene until the GM heals them.")
        if members.count(hero.id) > 1:
            raise Refused(f"{hero.name} is named twice.")
    if len(members) < 2:
        raise Refused(f"A {kind.title} takes at least two characters.")
    return members


def proceed(move: D6Move) -> None:
    if scene := move.world.running():
        for who in scene.standing():
            if who not in move.world.characters or not move.world.characters[who].health:
                move.record(DroppedOut(who))
        scene_of(move.world, Scene).proceed(move)


def force(move: D6Move, hero: Sheet) -> None:
    scene = move.world.running()
    if scene and hero.id in scene.awaited():
        scene.force(move, hero)
    elif hero.asked:
        check(move, hero, None, (), "", forced=True)
    elif scene:
        raise not_now(move.world, scene, f"{hero.name} is not awaited")
    else:
        raise Refused(f"Nobody is waiting for {hero.name}.")


def awaited_npcs(world: Minimald6, scene: Scene) -> list[Sheet]:
    return [world.characters[who] for who in scene.awaited() if world.characters[who].seat == GM]


def play_npcs(move: D6Move) -> None:
    scene = running(move.world, Scene)
    npcs = awaited_npcs(move.world, scene)
    if not npcs:
        raise not_now(move.world, scene, "No NPC is awaited")
    for npc in npcs:
        scene_of(move.world, Scene).play_npc(move, npc)


def end(move: D6Move) -> None:
    running(move.world, Scene).end(move)
