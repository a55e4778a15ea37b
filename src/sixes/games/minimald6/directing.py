"""The GM's hand on any scene: playing the NPCs, moving for someone who is away, and ending it."""

from collections.abc import Iterator

from sixes.engine.offers import Offer, upon
from sixes.engine.verb import CHARACTER, Verb
from sixes.engine.verbs.characters import for_named
from sixes.engine.world import GM
from sixes.games.minimald6 import scenes
from sixes.games.minimald6.forms import short
from sixes.games.minimald6.state import D6Move, Minimald6, Scene
from sixes.text.messages import _
from sixes.text.phrases import all_of

VERBS: tuple[Verb[D6Move], ...] = (
    Verb("npcs", _("npcs"), _("Make every awaited NPC's obvious move."), lambda move, line: scenes.play_npcs(move),
         gm=True),
    Verb("force", _("force CHARACTER"), _("Make the safe move for someone who is away."), for_named(scenes.force),
         CHARACTER, gm=True),
    Verb("end", _("end"), _("End the scene."), lambda move, line: scenes.end(move), gm=True),
)  # fmt: skip


def to_move_for_others(world: Minimald6, scene: Scene) -> Iterator[Offer]:
    awaited = scene.awaited()
    if (npcs := scenes.awaited_npcs(world, scene)) and not scenes.moving_unasked(world, scene):
        duty, *others = {awaited[npc.id] for npc in npcs}
        id = f"npcs:{scene.moment()}:{','.join(npc.id + awaited[npc.id].code[0] for npc in npcs)}"
        label = scene.says.mixed_npcs if others else duty.npcs
        prompt = _("You run {names}.", names=all_of(short(npc.name) for npc in npcs))
        yield Offer(
            id, "npcs", label, "now", lambda move, answers: scenes.play_npcs(move), prompt=prompt, rolls=duty.rolls
        )
    for who, duty in awaited.items():
        if world.characters[who].seat != GM:
            id, label = f"force:{scene.moment()}:{who}:{duty.code}", duty.force.fill(name=short(world.name(who)))
            yield Offer(id, "force", label, "scene", upon(who, scenes.force), about=who, rolls=duty.rolls)


def to_end(scene: Scene) -> Iterator[Offer]:
    # Translators: asks to confirm a button, whose label is {deed}
    label, sure = scene.says.end, _("{deed}?", deed=scene.says.end)
    yield Offer(f"end:{scene.id}", "end", label, "scene", lambda move, answers: scenes.end(move), confirm=sure)
