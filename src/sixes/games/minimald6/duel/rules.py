"""The steps of a duel, and who may know whom a duelist aims at."""

from collections.abc import Sequence
from typing import Literal, Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from sixes.engine.event import Event
from sixes.engine.facts import Roll
from sixes.engine.story import BREAK, Story, names, verdict
from sixes.engine.verbs.characters import named
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.games.minimald6.checks import Check, Edge, Edges, by_the_gm, claimed, roll_check
from sixes.games.minimald6.scenes import Ended, cast, keepers, land, not_now, scene_of, taking_part, with_scene
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Duty, Minimald6, Scene, Wording
from sixes.text.messages import _, pgettext
from sixes.text.terms import as_in

Step: TypeAlias = Literal["staredown", "targeting", "draw", "fire"]
_ROLL = _("Roll for {name}"), _("Roll for my NPCs")
DUTIES = {
    "staredown": Duty("staredown", _("to stare"), *_ROLL, rolls=True),
    "targeting": Duty("targeting", _("to pick a target"), _("Aim {name} at random"), _("Aim my NPCs at random")),
    "draw": Duty("draw", _("to draw"), *_ROLL, rolls=True),
    "fire": Duty("fire", _("to fire"), *_ROLL, rolls=True),
}
_NOT_THE_TIME = {
    "staredown": _("It is not the time to stare"),
    "targeting": _("It is not the time to pick a target"),
    "draw": _("It is not the time to draw"),
    "fire": _("It is not the time to fire"),
}
_CALLS = {"targeting": _("Pick your targets, in secret."), "draw": _("Draw!"), "fire": _("Fire!")}
_STEPS = {
    "staredown": _("Staredown"),
    "draw": pgettext("step of a duel", "Draw"),
    "fire": pgettext("step of a duel", "Fire"),
}
_TOLD = {
    "staredown": (_("{name} stares them down."), _("Steady."), _("Flinches, and will be slow on the draw.")),
    "draw": (_("{name} goes for the gun."), _("A clean draw."), _("A fumble, which will spoil the shot.")),
    "fire": (_("{name} fires at {target}."), _("On target!"), _("A miss.")),
}


class Aim(Struct, frozen=True):
    target: str
    secret: bool = False


class Duel(Scene, frozen=True, kw_only=True):
    kind = "duel"
    says = Wording(
        start=_("Start a duel"),
        too_few=_("A duel takes at least two characters."),
        not_in_setting=_("{setting} has no duels."),
        none_running=_("There is no duel going on."),
        other_running=_("This is not a duel"),
        # Translators: {why} is a sentence without its stop, and {awaited} is as in "Doc and Bart to draw"
        waiting=_("{why}; the duel is waiting for {awaited}."),
        not_in=_("{name} is not in the duel"),
        out_of=_("{name} is out of the duel"),
        dropped_out=_("{name} is out of the duel."),
        mixed_npcs=_ROLL[1],
        end=_("End the duel"),
        ended_by_gm=_("The GM ends the duel."),
        over=_("The duel is over."),
    )

    step: Step = "staredown"
    acted: tuple[str, ...] = ()  # in this step
    checks: dict[str, tuple[Step, Check]] = field(default_factory=dict)  # each duelist's latest
    aims: dict[str, Aim] = field(default_factory=dict)
    hits: dict[str, int] = field(default_factory=dict)

    def without(self, who: str) -> Self:
        # Everyone picks again. Asking only those who aimed at the leaver would give their targets away.
        duel = super().without(who)
        return replace(duel, acted=(), aims={}) if self.step == "targeting" else duel

    def is_shaken(self, who: str) -> bool:
        return who in self.checks and self.checks[who][0] != "fire" and not self.checks[who][1].success

    def moment(self) -> str:
        return f"{self.id}:{self.step}"

    def awaited(self) -> dict[str, Duty]:
        acted = set(self.acted)
        return {who: DUTIES[self.step] for who in self.standing() if who not in acted}

    def proceed(self, move: D6Move) -> None:
        standing = self.standing()
        if self.step == "targeting" and (lost := set(self.acted).difference(self.aims)):
            move.record(AimsLost(tuple(sorted(lost))))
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

    def play_npc(self, move: D6Move, hero: Sheet) -> None:
        if self.step != "targeting" or not move.public.is_independent(hero):
            self.force(move, hero)
            return
        others = [who for who in self.standing() if who != hero.id]
        threats = [who for who in others if not self.is_shaken(who)] or others
        aim(move, hero, threats[move.pick(len(threats))], unseen=True)

    def end(self, move: D6Move) -> None:
        move.record(Ended(by_gm=True))


class DuelBegan(Event[Minimald6], frozen=True, tag="duel.began"):
    id: str
    members: tuple[str, ...]

    def apply(self, state: Minimald6) -> Minimald6:
        return with_scene(state, Duel(id=self.id, members=self.members))

    def tell(self, state: Minimald6) -> Story:
        yield verdict(_("A duel!"), "mixed")
        yield _("{names} face off for the Staredown.", names=names(map(state.name, self.members)))


class StepBegan(Event[Minimald6], frozen=True, tag="duel.step"):
    routine = True

    step: Step
    targets: dict[str, str] = field(default_factory=dict)

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        aims = {who: Aim(target) for who, target in self.targets.items()}
        aims = aims or ({} if self.step == "targeting" else duel.aims)
        return with_scene(state, duel, step=self.step, acted=(), aims=aims)

    def tell(self, state: Minimald6) -> Story:
        yield verdict(_CALLS[self.step], "mixed")


class Revealed(StepBegan, frozen=True, tag="duel.revealed"):
    routine = False

    def tell(self, state: Minimald6) -> Story:
        yield _("The targets are shown.")
        for who, target in self.targets.items():
            yield from (BREAK, _("{name} aims at {target}.", name=named(state, who), target=named(state, target)))
        yield from (BREAK, *super().tell(state))


class DuelChecked(Event[Minimald6], frozen=True, tag="duel.checked"):
    who: str
    check: Check
    forced: bool = False

    def recognised(self, state: Minimald6) -> Self:
        return replace(self, check=self.check.recognised(state.characters[self.who]))

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        checks = {**duel.checks, self.who: (duel.step, self.check)}
        return with_scene(state, duel, acted=(*duel.acted, self.who), checks=checks)

    def facts(self, state: Minimald6) -> Roll:
        duel = scene_of(state, Duel)
        target = duel.aims[self.who].target if duel.step == "fire" else None
        hero, forced = state.characters[self.who], by_the_gm(self.forced)
        return self.check.facts(hero, _TOLD[duel.step][1:], _STEPS[duel.step], forced, target=target)

    def tell(self, state: Minimald6) -> Story:
        duel = scene_of(state, Duel)
        deed, good, bad = _TOLD[duel.step]
        if duel.step == "fire":
            deed = deed.fill(target=named(state, duel.aims[self.who].target))
        return deed.fill(name=named(state, self.who)), *self.check.story((good, bad)), by_the_gm(self.forced)


class Aimed(Event[Minimald6], frozen=True, tag="duel.aimed"):
    """All that the others learn."""

    bookkeeping = True
    undo = "final"
    who: str
    forced: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        return with_scene(state, duel, acted=(*duel.acted, self.who))

    def tell(self, state: Minimald6) -> Story:
        return _("{name} has picked a target.", name=named(state, self.who)), by_the_gm(self.forced)


class TargetPicked(Event[Minimald6], frozen=True, tag="duel.target"):
    routine = True
    undo = "final"
    who: str
    target: str

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        return with_scene(state, duel, aims={**duel.aims, self.who: Aim(self.target, secret=True)})

    def tell(self, state: Minimald6) -> Story:
        yield _("{name} secretly aims at {target}.", name=named(state, self.who), target=named(state, self.target))


class AimsLost(Event[Minimald6], frozen=True, tag="duel.aims-lost"):
    """An export leaves out players' secret targets."""

    bookkeeping = True
    undo = "final"
    lost: tuple[str, ...] | None = None  # format 1 did not say whose, so there it is every player's

    def apply(self, state: Minimald6) -> Minimald6:
        duel = scene_of(state, Duel)
        lost = self.lost or [hero.id for hero in state.characters.values() if hero.seat != GM]
        return with_scene(state, duel, acted=tuple(who for who in duel.acted if who not in lost))

    def tell(self, state: Minimald6) -> Story:
        yield _("Secret targets do not travel with a table, so the players pick again.")


def has_the_edge(score: int, scores: Sequence[int]) -> bool:
    """The highest have it, unless all are the same."""
    return score == max(scores) != min(scores)


def step_edges(world: Minimald6, duel: Duel, step: Step) -> dict[str, Edges]:
    """The advantage that a step gives, for those with the highest stat."""
    if world.pack.duel is None or step in ("targeting", "fire"):
        return {}
    stat = as_in(world.pack.duel.staredown if step == "staredown" else world.pack.duel.draw, world.pack.stats)
    scores = {who: world.characters[who].stats[stat] for who in duel.standing()}
    distinct = list(set(scores.values()))
    edges = {score: (Edge(1, "highest", stat),) for score in distinct if has_the_edge(score, distinct)}
    return {who: edges[score] for who, score in scores.items() if score in edges}


def duel_edges(world: Minimald6, duel: Duel, who: str, words: Sequence[str]) -> Edges:
    edges = step_edges(world, duel, duel.step).get(who, ())
    if duel.is_shaken(who):
        edges += (Edge(-1, "failed-draw" if duel.checks[who][0] == "draw" else "failed-staredown"),)
    return edges + claimed(words)


def start_duel(move: D6Move, heroes: Sequence[Sheet]) -> None:
    move.record(DuelBegan(move.new_id(), cast(move.world, Duel, heroes)))


def at_step(world: Minimald6, hero: Sheet, step: Step) -> Duel:
    duel = taking_part(world, Duel, hero)
    if duel.step != step:
        raise not_now(world, duel, _NOT_THE_TIME[step])
    return duel


def duel_check(move: D6Move, hero: Sheet, step: Step, words: Sequence[str], *, forced: bool = False) -> None:
    duel = at_step(move.world, hero, step)
    if hero.id in duel.acted:
        raise not_now(move.world, duel, _("{name} has already rolled in this step", name=hero.name))
    move.record(DuelChecked(hero.id, roll_check(move, duel_edges(move.world, duel, hero.id, words)), forced))


def aim(move: D6Move, hero: Sheet, target: str, *, forced: bool = False, unseen: bool = False) -> None:
    duel = at_step(move.world, hero, "targeting")
    if target == hero.id:
        raise Refused(_("{name} must aim at another duelist.", name=hero.name))
    if target not in duel.standing():
        raise not_now(move.world, duel, duel.says.not_in.fill(name=move.world.name(target)))
    if hero.id not in duel.acted:
        move.record(Aimed(hero.id, forced))
    move.record(TargetPicked(hero.id, target, only=keepers(hero, unseen)))
