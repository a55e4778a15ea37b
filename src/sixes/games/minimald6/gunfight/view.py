"""A gunfight, as a view shows it."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from sixes.games.minimald6.gunfight.rules import FULL, HALF, Gunfight
from sixes.games.minimald6.staging import SceneView, lineup
from sixes.games.minimald6.state import Minimald6
from sixes.text.messages import Message, _, ngettext


class Fighter(Struct, frozen=True):
    id: str
    name: str
    action: Literal["shoot", "reload", "dodge"] | None  # this round's
    target: str | None
    hit: bool  # that shot will land
    hits: int  # taken last round
    cover: bool
    loaded: bool
    bullets: int | None  # where they are counted
    reloads: int  # turns of reloading still needed
    out: bool

    def draw(self) -> Iterator[Message]:
        if self.bullets is not None:
            yield ngettext("{n} bullet", "{n} bullets", self.bullets)
        else:
            yield _("loaded") if self.loaded else _("empty")
        if self.cover:
            yield _("in cover")
        if self.out:
            yield _("out")


class GunfightView(SceneView, frozen=True, tag="gunfight", omit_defaults=True):
    round: int
    ammo: str
    loaded: dict[str, bool]
    fighters: list[Fighter]
    bullets: dict[str, int] | None = None

    def draw(self) -> Message:
        title = _("Gunfight, round {round}", round=self.round)
        return lineup(title, ((fighter.name, fighter.draw()) for fighter in self.fighters))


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
        )

    guns = {world.name(who): gun.bullets for who, gun in fight.guns.items()}
    loaded, fighters = {name: bullets > 0 for name, bullets in guns.items()}, list(map(fighter, fight.members))
    return GunfightView(fight.id, fight.over, fight.round, fight.ammo, loaded, fighters, guns if counted else None)
