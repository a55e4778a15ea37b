"""Duels: Staredown, Targeting from three up, Draw, Fire."""

from collections.abc import Sequence
from typing import Literal, Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from sixes.engine.move import Event
from sixes.engine.statistics import Deed
from sixes.engine.story import BREAK, Name, Piece, Story, Verdict, names
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.games.minimald6.checks import Check, Edge, Edges, by_the_gm, claimed, roll_check
from sixes.games.minimald6.scenes import Ended, cast, land, not_now, scene_of, taking_part, with_scene
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6, Scene

Step: TypeAlias = Literal["staredown", "targeting", "draw", "fire"]
DEEDS = {"staredown": "to stare", "targeting": "to pick a target", "draw": "to draw", "fire": "to fire"}
_TOLD = {
    "staredown": (" stares them down.", "Steady.", "Flinches, and will be slow on the draw."),
    "draw": (" goes for the gun.", "A clean draw.", "A fumble, which will spoil the shot."),
    "fire": (" fires", "On target!", "A miss."),
}


class Aim(Struct, frozen=True):
    target: str
    seat: str | None  # the only one that may know


class Duel(Scene, frozen=True, kw_only=True):
    kind = "duel"
    title = "duel"

    step: Step = "staredown"
    acted: frozenset[str] = frozenset()  # in this step
    checks: dict[str, tuple[Step, Check]] = field(default_factory=dict)  # each duelist's latest
    aims: dict[str, Aim] = field(default_factory=dict)
    hits: dict[str, int] = field(default_factory=dict)

    def without(self, who: str) -> Self:
        # Everyone picks again. Asking only those who aimed at the leaver would give their targets away.
        duel = super().without(who)
        return replace(duel, acted=frozenset(), aims={}) if self.step == "targeting" else duel

    def is_shaken(self, who: str) -> bool:
        return who in self.checks and self.checks[who][0] != "fire" and not self.checks[who][1].success

    def awaited(self) -> dict[str, str]:
        return {who: DEEDS[self.step] for who in self.standing() if who not in self.acted}

    def proceed(self, move: D6Move) -> None:
        standing = self.standing()
        if self.step == "targeting" and self.acted - self.aims.keys():
            move.record(AimsLost())
        elif self.step == "fire" and (len(standing) < 2 or not self.awaited()):
            hitters = [who for who in self.members if who in self.acted and self.checks[who][1].success]
            land(move, (self.aims[who].target for who in hitters), deadly=move.world.on("deadly-duels"))
            move.record(Ended())
        elif len(standing) < 2:
            move.record(Ended())
        elif len(standing) == 2 and (self.step == "targeting" or (self.step == "staredown" and not self.awaited())):
            move.record(StepBegan("draw", dict(zip(standing, reversed(standing), strict=True))))
        elif self.awaited():
            return
        elif self.step == "targeting":
            move.record(Revealed("draw", {who: self.aims[who].target for who in standing}))
        else:
            move.record(StepBegan("targeting" if self.step == "staredown" else "fire"))

    def force(self, move: D6Move, hero: Sheet) -> None:
        if self.step == "targeting":
            others = [who for who in self.standing() if who != hero.id]
            aim(move, hero, others[move.pick(len(others))], forced=hero.seat != GM)
        else:
            duel_check(move, hero, self.step, (), forced=hero.seat != GM)

    def end(self, move: D6Move) -> None:
        move.record(Ended(by_gm=True))


class DuelBegan(Event[Minimald6], frozen=True, tag="duel.began"):
    id: str
    members: tuple[str, ...]

    def apply(self, state: Minimald6) -> Minimald6:
        return with_scene(state, Duel(id=self.id, members=self.members))

    def tell(self, state: Minimald6) -> Story:
        return [Verdict("A duel!", "mixed"), " ", *names(map(state.name, self.members)), " face off for the Staredown."]


class StepBegan(Event[Minimald6], frozen=True, tag="duel.step"):
    step: Step
    targets: dict[str, str] = field(default_factory=dict)

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        aims = {who: Aim(target, None) for who, target in self.targets.items()}
        aims = aims or ({} if self.step == "targeting" else duel.aims)
        return with_scene(state, duel, step=self.step, acted=frozenset(), aims=aims)

    def tell(self, state: Minimald6) -> Story:
        return [
            Verdict("Pick your targets, in secret." if self.step == "targeting" else f"{self.step.title()}!", "mixed")
        ]


class Revealed(StepBegan, frozen=True, tag="duel.revealed"):
    def tell(self, state: Minimald6) -> Story:
        story: list[Piece] = ["The targets are shown."]
        for who, target in self.targets.items():
            story += (BREAK, Name(state.name(who)), " aims at ", Name(state.name(target)), ".")
        return [*story, BREAK, Verdict("Draw!", "mixed")]


class DuelChecked(Event[Minimald6], frozen=True, tag="duel.checked"):
    who: str
    check: Check
    forced: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        checks = {**duel.checks, self.who: (duel.step, self.check)}
        return with_scene(state, duel, acted=duel.acted | {self.who}, checks=checks)

    def deeds(self) -> tuple[Deed, ...]:
        return (self.check.attempt(self.who),)

    def tell(self, state: Minimald6) -> Story:
        duel = scene_of(state, Duel)
        deed, good, bad = _TOLD[duel.step]
        at = (" at ", Name(state.name(duel.aims[self.who].target)), ".") if duel.step == "fire" else ()
        verdict = Verdict(good, "good") if self.check.success else Verdict(bad, "bad")
        return [Name(state.name(self.who)), deed, *at, *self.check.working(), verdict, by_the_gm(self.forced)]


class Aimed(Event[Minimald6], frozen=True, tag="duel.aimed"):
    """All that the others learn."""

    bookkeeping = True
    undo = "final"
    who: str
    forced: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        return with_scene(state, duel, acted=duel.acted | {self.who})

    def tell(self, state: Minimald6) -> Story:
        return [Name(state.name(self.who)), " has picked a target.", by_the_gm(self.forced)]


class TargetPicked(Event[Minimald6], frozen=True, tag="duel.target"):
    undo = "final"
    who: str
    target: str

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        return with_scene(state, duel, aims={**duel.aims, self.who: Aim(self.target, self.only)})

    def tell(self, state: Minimald6) -> Story:
        return [Name(state.name(self.who)), " secretly aims at ", Name(state.name(self.target)), "."]


class AimsLost(Event[Minimald6], frozen=True, tag="duel.aims-lost"):
    """An export leaves out players' secret targets."""

    bookkeeping = True
    undo = "final"

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        return with_scene(state, duel, acted=frozenset(duel.aims))

    def tell(self, state: Minimald6) -> Story:
        return ["Secret targets do not travel with a table, so the players pick again."]


def has_the_edge(score: int, scores: Sequence[int]) -> bool:
    """The highest have it, unless all are the same."""
    return score == max(scores) != min(scores)


def step_edges(world: Minimald6, duel: Duel, who: str, step: Step) -> Edges:
    """The advantage that a step gives for the highest stat."""
    if world.pack.duel is None or step in ("targeting", "fire") or who in duel.out:
        return ()
    stat = world.pack.duel.staredown if step == "staredown" else world.pack.duel.draw
    scores = {other: world.characters[other].stats[stat] for other in duel.standing()}
    return (Edge(f"highest {stat}", 1),) if has_the_edge(scores[who], list(scores.values())) else ()


def duel_edges(world: Minimald6, duel: Duel, who: str, words: Sequence[str]) -> Edges:
    shaken = (Edge(f"failed {duel.checks[who][0]}", -1),) if duel.is_shaken(who) else ()
    return step_edges(world, duel, who, duel.step) + shaken + claimed(words)


def start_duel(move: D6Move, heroes: Sequence[Sheet]) -> None:
    move.record(DuelBegan(move.new_id(), cast(move.world, Duel, heroes)))


def at_step(world: Minimald6, hero: Sheet, step: Step) -> Duel:
    duel = taking_part(world, Duel, hero)
    if duel.step != step:
        raise not_now(world, duel, f"It is not the time {DEEDS[step]}")
    return duel


def duel_check(move: D6Move, hero: Sheet, step: Step, words: Sequence[str], *, forced: bool = False) -> None:
    duel = at_step(move.world, hero, step)
    if hero.id in duel.acted:
        raise not_now(move.world, duel, f"{hero.name} has already rolled in this step")
    move.record(DuelChecked(hero.id, roll_check(move, duel_edges(move.world, duel, hero.id, words)), forced))


def aim(move: D6Move, hero: Sheet, target: str, *, forced: bool = False) -> None:
    duel = at_step(move.world, hero, "targeting")
    if target == hero.id:
        raise Refused(f"{hero.name} must aim at another duelist.")
    if target not in duel.standing():
        raise not_now(move.world, duel, f"{move.world.name(target)} is not in the duel")
    if hero.id not in duel.acted:
        move.record(Aimed(hero.id, forced))
    move.record(TargetPicked(hero.id, target, only=hero.seat))
