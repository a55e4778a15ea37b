"""A round of a gunfight: shooting, reloading, dodging and fleeing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from sixes.dice.sources import Faces
from sixes.engine.event import Event
from sixes.engine.facts import Roll
from sixes.engine.story import BREAK, Pips, Story, names, verdict
from sixes.engine.verbs.characters import named
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.games.minimald6 import checks
from sixes.games.minimald6.checks import Check, Dilemma, Edge, Edges
from sixes.games.minimald6.gunfight import tactics
from sixes.games.minimald6.scenes import Ended, cast, land, not_now, running, scene_of, taking_part, with_scene
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Duty, Minimald6, Scene, Wording
from sixes.text.messages import NOTHING, Message, _, joined, ngettext, pgettext

Action: TypeAlias = Literal["shoot", "reload", "dodge", "flee", "join"]
FULL, HALF = 6, 3
# Translators: between the sides of a fight; keep the spaces
VERSUS = _(" vs ")
_VERDICTS = _("A hit!"), _("A miss.")
_LANDS, _EMPTY = _("It lands when the round ends."), _("The gun is empty.")
_TURN = Duty("turn", _("to shoot, reload or dodge"), _("Dodge for {name}"), _("My NPCs open fire"))
_DRY_TURN = replace(_TURN, code="dry", npcs=_("My NPCs reload"))


class Gun(Struct, frozen=True, omit_defaults=True):
    bullets: int = FULL  # full or empty, unless the cylinder is counted
    reloads: int = 0  # turns of reloading still needed, where it is not


class Turn(Struct, frozen=True):
    action: Action
    target: str | None = None
    hit: bool = False


class Gunfight(Scene, frozen=True, kw_only=True):
    kind = "gunfight"
    says = Wording(
        start=_("Start a gunfight"),
        too_few=_("A gunfight takes at least two characters."),
        not_in_setting=_("{setting} has no gunfights."),
        none_running=_("There is no gunfight going on."),
        other_running=_("This is not a gunfight"),
        # Translators: {why} is a sentence without its stop, and {awaited} is as in "Doc to shoot, reload or dodge"
        waiting=_("{why}; the gunfight is waiting for {awaited}."),
        not_in=_("{name} is not in the gunfight"),
        out_of=_("{name} is out of the gunfight"),
        dropped_out=_("{name} is out of the gunfight."),
        mixed_npcs=_("My NPCs shoot, or reload"),
        end=_("End the gunfight"),
        ended_by_gm=_("The GM ends the gunfight."),
        over=_("The gunfight is over."),
    )

    ammo: str
    guns: dict[str, Gun]
    round: int = 1
    turns: dict[str, Turn] = field(default_factory=dict)  # this round's
    cover: frozenset[str] = frozenset()
    hits: dict[str, int] = field(default_factory=dict)  # last round's
    sides: dict[str, int] = field(default_factory=dict)  # each fighter's, from 0, if the fight has any
    fled: frozenset[str] = frozenset()

    def is_decided(self) -> bool:
        return len({self.sides.get(who, who) for who in self.standing()}) < 2

    def foes(self, world: Minimald6, hero: Sheet) -> list[str]:
        """The obvious targets. Without sides, the GM's characters and the players' are taken to be at odds."""
        others = [who for who in self.standing() if who != hero.id]
        if self.sides:
            return [who for who in others if self.sides[who] != self.sides[hero.id]]
        return [who for who in others if _is_gms(world, world.characters[who]) != _is_gms(world, hero)] or others

    def _loses_nerve(self, world: Minimald6, npc: Sheet, foes: list[str]) -> bool:
        if self.sides:
            side = [who for who in self.members if self.sides[who] == self.sides[npc.id]]
        elif _is_gms(world, world.characters[foes[0]]):  # only NPCs are left, and it is each for themselves
            side = [npc.id]
        else:
            side = [who for who in self.members if who in world.characters and _is_gms(world, world.characters[who])]
        up, loaded = len(set(side) - self.out), self.guns[npc.id].bullets > 0
        return tactics.flees(npc, loaded=loaded, side=len(side), up=up, foes=len(foes))

    def doing(self, *actions: Action) -> tuple[str, ...]:
        """Those who are up, and have spent this round on one of these."""
        return tuple(who for who in self.standing() if who in self.turns and self.turns[who].action in actions)

    def moment(self) -> str:
        return f"{self.id}:{self.round}"

    def awaited(self) -> dict[str, Duty]:
        return {who: _TURN if self.guns[who].bullets else _DRY_TURN for who in self.standing() if who not in self.turns}

    def proceed(self, move: D6Move) -> None:
        if not self.awaited() or self.is_decided():
            end_round(move)

    def force(self, move: D6Move, hero: Sheet) -> None:
        dodge(move, hero, forced=hero.seat != GM)

    def play_npc(self, move: D6Move, hero: Sheet) -> None:
        world = move.public
        foes, independent = self.foes(world, hero), world.is_independent(hero)
        if independent and self._loses_nerve(world, hero, foes):
            flee(move, hero)
        elif not self.guns[hero.id].bullets:
            reload(move, hero)
        else:
            targets = [who for who in foes if independent and who not in self.cover] or foes
            shoot(move, hero, targets[move.pick(len(targets))], ())

    def end(self, move: D6Move) -> None:
        _close_round(move, self)
        move.record(Ended(by_gm=True))

    def locked(self) -> dict[str, Message]:
        return {"ammo": _("The way that ammunition is counted cannot change during a gunfight.")}


def _is_gms(world: Minimald6, hero: Sheet) -> bool:
    """Someone who plays alone may run their own hero from the GM's seat."""
    return world.is_independent(hero) if world.has_independent_npcs() else hero.seat == GM


def by_side(fighters: Iterable[str], sides: Mapping[str, int]) -> dict[int, list[str]]:
    """Where there are no sides, all are together."""
    groups: dict[int, list[str]] = {}
    for who in fighters:
        groups.setdefault(sides.get(who, 0), []).append(who)
    return groups


def _took_turn(state: Minimald6, who: str, turn: Turn, gun: Gun | None = None) -> Minimald6:
    fight = scene_of(state, Gunfight)
    return with_scene(state, fight, turns={**fight.turns, who: turn}, guns={**fight.guns, who: gun or fight.guns[who]})


class GunfightBegan(Event[Minimald6], frozen=True, tag="gunfight.began"):
    id: str
    members: tuple[str, ...]
    ammo: str
    sides: dict[str, int] = field(default_factory=dict)

    def apply(self, state: Minimald6) -> Minimald6:
        guns = dict.fromkeys(self.members, Gun())
        fight = Gunfight(id=self.id, members=self.members, ammo=self.ammo, guns=guns, sides=self.sides)
        return with_scene(state, fight)

    def tell(self, state: Minimald6) -> Story:
        yield verdict(_("A gunfight!"), "mixed")
        if self.sides:
            each = (names(map(state.name, side)) for side in by_side(self.members, self.sides).values())
            yield _("The sides: {sides}.", sides=joined(each, VERSUS))
        else:
            yield _("{names} reach for their guns.", names=names(map(state.name, self.members)))


class Shot(Event[Minimald6], frozen=True, tag="gunfight.shot"):
    who: str
    target: str
    check: Check
    gun: Gun
    ammo_die: int | None = None
    dilemma: Dilemma | None = None

    def recognised(self, state: Minimald6) -> Self:
        return replace(self, check=self.check.recognised(state.characters[self.who]))

    def apply(self, state: Minimald6) -> Minimald6:
        return _took_turn(state, self.who, Turn("shoot", self.target, self.check.success), self.gun)

    def facts(self, state: Minimald6) -> Roll:
        after = (
            _LANDS if self.check.success else NOTHING,
            NOTHING if self.gun.bullets else _EMPTY,
            checks.trouble(self.dilemma),
        )
        return self.check.facts(
            state.characters[self.who], _VERDICTS, pgettext("kind of roll", "Shot"), *after, target=self.target
        )

    def tell(self, state: Minimald6) -> Story:
        yield _("{name} shoots at {target}.", name=named(state, self.who), target=named(state, self.target))
        yield from self.check.story(_VERDICTS)
        if self.check.success:
            yield _LANDS
        if self.ammo_die:
            yield from (BREAK, _("Ammo Die {die}", die=Pips((self.ammo_die,))))
        if not self.gun.bullets:
            yield verdict(_EMPTY, "mixed")
        elif scene_of(state, Gunfight).ammo == "cylinder":
            yield ngettext("{n} bullet left.", "{n} bullets left.", self.gun.bullets)
        yield from self.dilemma.story() if self.dilemma else ()


class Reloaded(Event[Minimald6], frozen=True, tag="gunfight.reloaded"):
    who: str
    gun: Gun

    def apply(self, state: Minimald6) -> Minimald6:
        return _took_turn(state, self.who, Turn("reload"), self.gun)

    def tell(self, state: Minimald6) -> Story:
        if self.gun.reloads:
            said = _("{name} reloads, and it will take one more turn.")
        elif self.gun.bullets == FULL:
            said = _("{name} reloads, and the gun is full.")
        else:
            said = _("{name} reloads, and the gun holds {bullets}.", bullets=self.gun.bullets)
        return said.fill(name=named(state, self.who)), _("They are in cover next round.")


class Dodged(Event[Minimald6], frozen=True, tag="gunfight.dodged"):
    who: str
    forced: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        return _took_turn(state, self.who, Turn("dodge"))

    def tell(self, state: Minimald6) -> Story:
        yield _("{name} dodges, and is in cover next round.", name=named(state, self.who))
        yield checks.by_the_gm(self.forced)


class Bolted(Event[Minimald6], frozen=True, tag="gunfight.bolted"):
    who: str

    def apply(self, state: Minimald6) -> Minimald6:
        return _took_turn(state, self.who, Turn("flee"))

    def tell(self, state: Minimald6) -> Story:
        yield _("{name} turns to flee, and can be hit until the round ends.", name=named(state, self.who))


class Fled(Event[Minimald6], frozen=True, tag="gunfight.fled"):
    who: tuple[str, ...]

    def apply(self, state: Minimald6) -> Minimald6:
        fight = scene_of(state, Gunfight)
        return with_scene(state, fight, out=fight.out.union(self.who), fled=fight.fled.union(self.who))

    def tell(self, state: Minimald6) -> Story:
        yield ngettext("{names} gets away.", "{names} get away.", len(self.who), names=names(map(state.name, self.who)))


class Emptied(Event[Minimald6], frozen=True, tag="gunfight.emptied"):
    who: str
    reloads: int

    def apply(self, state: Minimald6) -> Minimald6:
        fight = scene_of(state, Gunfight)
        return with_scene(state, fight, guns={**fight.guns, self.who: Gun(0, self.reloads)})

    def tell(self, state: Minimald6) -> Story:
        yield ngettext(
            "{name}'s gun is empty, and takes {n} turn to reload.",
            "{name}'s gun is empty, and takes {n} turns to reload.",
            self.reloads,
            name=named(state, self.who),
        )


class RoundBegan(Event[Minimald6], frozen=True, tag="gunfight.round"):
    routine = True

    round: int
    cover: tuple[str, ...]

    def apply(self, state: Minimald6) -> Minimald6:
        return with_scene(state, scene_of(state, Gunfight), round=self.round, turns={}, cover=frozenset(self.cover))

    def tell(self, state: Minimald6) -> Story:
        yield verdict(_("Round {round}.", round=self.round), "mixed")
        if self.cover:
            yield _("In cover: {names}.", names=names(map(state.name, self.cover)))


def bullets_spent(faces: Faces) -> int:
    return 2 if max(faces) == 1 else 1


def shot_edges(world: Minimald6, fight: Gunfight, hero: Sheet, target: str, words: Sequence[str]) -> Edges:
    cover = (Edge(-1, "cover"),) if target in fight.cover else ()
    stat = world.pack.gunfight.shot if world.pack.gunfight else None
    return checks.stat_edge(hero, stat) + cover + checks.claimed(words)


def start_gunfight(move: D6Move, groups: Sequence[Sequence[Sheet]]) -> None:
    """Each group is a side, unless there is only one."""
    members = cast(move.world, Gunfight, [hero for group in groups for hero in group])
    sides = {hero.id: side for side, group in enumerate(groups) for hero in group} if len(groups) > 1 else {}
    move.record(GunfightBegan(move.new_id(), members, move.world.options["ammo"], sides))


def _turn_of(world: Minimald6, hero: Sheet) -> Gunfight:
    fight = taking_part(world, Gunfight, hero)
    if hero.id in fight.doing("join"):
        raise not_now(world, fight, _("{name} acts from the next round", name=hero.name))
    if hero.id in fight.turns:
        raise not_now(world, fight, _("{name} has had their turn this round", name=hero.name))
    return fight


def shoot(move: D6Move, hero: Sheet, target: str, words: Sequence[str]) -> None:
    world = move.world
    fight = _turn_of(world, hero)
    gun = fight.guns[hero.id]
    if not gun.bullets:
        raise Refused(
            _("{name}'s gun is empty, so the gunfight is waiting for them to reload or dodge.", name=hero.name)
        )
    if target == hero.id or target not in fight.standing():
        raise not_now(world, fight, _("{name} can shoot only at another fighter who is up", name=hero.name))
    check = checks.roll_check(move, shot_edges(world, fight, hero, target, words))
    ammo_die = move.dice.roll(1)[0] if fight.ammo == "die" else None
    if ammo_die == 1:
        gun = Gun(0, reloads=2)
    if fight.ammo == "cylinder":
        gun = Gun(max(0, gun.bullets - bullets_spent(check.faces)))
    move.record(Shot(hero.id, target, check, gun, ammo_die, checks.roll_dilemma(move)))


def reload(move: D6Move, hero: Sheet) -> None:
    fight = _turn_of(move.world, hero)
    gun = fight.guns[hero.id]
    if gun.bullets == FULL:
        raise Refused(_("{name}'s gun is full, so the gunfight is waiting for them to shoot or dodge.", name=hero.name))
    if fight.ammo == "cylinder":
        move.record(Reloaded(hero.id, Gun(min(FULL, gun.bullets + HALF))))
    else:
        move.record(Reloaded(hero.id, Gun(0, gun.reloads - 1) if gun.reloads > 1 else Gun()))


def dodge(move: D6Move, hero: Sheet, *, forced: bool = False) -> None:
    _turn_of(move.world, hero)
    move.record(Dodged(hero.id, forced))


def flee(move: D6Move, hero: Sheet) -> None:
    _turn_of(move.world, hero)
    move.record(Bolted(hero.id))


def empty(move: D6Move, hero: Sheet, reloads: int) -> None:
    fight = taking_part(move.world, Gunfight, hero)
    if fight.ammo == "die":
        raise Refused(_("This fight counts ammunition by the die, so the GM does not empty guns."))
    if fight.ammo == "cylinder":
        raise Refused(_("This fight counts ammunition by the cylinder, so the GM does not empty guns."))
    if reloads not in (1, 2):
        raise Refused(_("Reloading takes 1 turn or 2."))
    move.record(Emptied(hero.id, reloads))


def _close_round(move: D6Move, fight: Gunfight) -> None:
    land(move, (turn.target for turn in fight.turns.values() if turn.hit and turn.target))
    if fleeing := scene_of(move.world, Gunfight).doing("flee"):
        move.record(Fled(fleeing))


def end_round(move: D6Move) -> None:
    _close_round(move, running(move.world, Gunfight))
    fight = scene_of(move.world, Gunfight)
    move.record(Ended() if fight.is_decided() else RoundBegan(fight.round + 1, fight.doing("reload", "dodge")))
