"""A gunfight, as a view shows it."""

from collections.abc import Iterator

from msgspec import Struct

from sixes.games.minimald6.gunfight.rules import FULL, HALF, VERSUS, Action, Gunfight
from sixes.games.minimald6.staging import SceneView, roster
from sixes.games.minimald6.state import Minimald6
from sixes.text.messages import Message, _, joined, ngettext, pgettext


class Fighter(Struct, frozen=True):
    id: str
    name: str
    action: Action | None  # this round's
    target: str | None
    hit: bool  # that shot will land
    hits: int  # taken last round
    cover: bool
    loaded: bool
    bullets: int | None  # where they are counted
    reloads: int  # turns of reloading still needed
    out: bool
    fled: bool
    side: int | None  # from 0, if the fight has sides

    def draw(self) -> Iterator[Message]:
        if self.bullets is not None:
            yield ngettext("{n} bullet", "{n} bullets", self.bullets)
        else:
            yield pgettext("a gun", "loaded") if self.loaded else pgettext("a gun", "empty")
        if self.cover:
            yield _("in cover")
        if self.out:
            yield (
                pgettext("a fighter, of any gender", "fled")
                if self.fled
                else pgettext("a fighter, of any gender", "out")
            )
        elif self.action in ("flee", "join"):
            yield pgettext("a fighter, of any gender", "fleeing") if self.action == "flee" else _("joins next round")


class GunfightView(SceneView, frozen=True, tag="gunfight", omit_defaults=True):
    round: int
    ammo: str
    loaded: dict[str, bool]
    fighters: list[Fighter]
    bullets: dict[str, int] | None = None

    def draw(self) -> Message:
        sides = (
            roster((fighter.name, fighter.draw()) for fighter in self.fighters if fighter.side == side)
            for side in dict.fromkeys(fighter.side for fighter in self.fighters)
        )
        return _("Gunfight, round {round}: {fighters}", round=self.round, fighters=joined(sides, VERSUS))


def view(world: Minimald6, fight: Gunfight, seat: str) -> GunfightView:
    counted = fight.ammo == "cylinder"

    def fighter(who: str) -> Fighter:
        gun, turn = fight.guns[who], fight.turns.get(who)
        return Fighter(
            id=who,
            name=world.name(who),
            action=turn.action if turn else None,
            target=turn.target if turn else None,
            hit=bool(turn and turn.hit),
            hits=fight.hits.get(who, 0),
            cover=who in fight.cover,
            loaded=gun.bullets > 0,
            bullets=gun.bullets if counted else None,
            reloads=-((gun.bullets - FULL) // HALF) if counted else gun.reloads,
            out=who in fight.out,
            fled=who in fight.fled,
            side=fight.sides.get(who),
        )

    guns = {world.name(who): gun.bullets for who, gun in fight.guns.items()}
    loaded, fighters = {name: bullets > 0 for name, bullets in guns.items()}, list(map(fighter, fight.members))
    return GunfightView(fight.id, fight.over, fight.round, fight.ammo, loaded, fighters, guns if counted else None)
