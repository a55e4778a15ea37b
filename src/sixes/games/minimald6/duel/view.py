"""A duel, as a view shows it."""

from collections.abc import Iterator

from msgspec import Struct

from sixes.dice.sources import Faces
from sixes.games.minimald6.duel.rules import Duel, Step, step_edges
from sixes.games.minimald6.staging import SceneView, lineup, runs
from sixes.games.minimald6.state import Minimald6
from sixes.text.messages import Message, _, ngettext, pgettext

_TITLES: dict[Step, Message] = {
    "staredown": _("Duel, staredown"),
    "targeting": _("Duel, targeting"),
    "draw": _("Duel, draw"),
    "fire": _("Duel, fire"),
}


class DuelCheck(Struct, frozen=True):
    step: Step
    faces: Faces
    success: bool


class Duelist(Struct, frozen=True):
    id: str
    name: str
    acted: bool  # in this step
    shaken: bool
    edge: bool  # has this step's best stat
    check: DuelCheck | None  # the latest
    target: str | None
    hits: int
    out: bool

    def draw(self, names: dict[str, str]) -> Iterator[Message]:
        if self.target:
            yield _("aims at {name}", name=names[self.target])
        if self.hits:
            yield ngettext("hit {n} time", "hit {n} times", self.hits)
        if self.shaken:
            yield pgettext("a fighter, of any gender", "shaken")
        if self.out:
            yield pgettext("a fighter, of any gender", "out")


class DuelView(SceneView, frozen=True, tag="duel"):
    step: Step
    steps: list[Step]
    duelists: list[Duelist]

    def draw(self) -> Message:
        names = {duelist.id: duelist.name for duelist in self.duelists}
        return lineup(_TITLES[self.step], ((duelist.name, duelist.draw(names)) for duelist in self.duelists))


def view(world: Minimald6, duel: Duel, seat: str) -> DuelView:
    favoured, acted = {} if duel.over else step_edges(world, duel, duel.step), set(duel.acted)

    def duelist(who: str) -> Duelist:
        aim, latest = duel.aims.get(who), duel.checks.get(who)
        return Duelist(
            id=who,
            name=world.name(who),
            acted=who in acted,
            shaken=duel.is_shaken(who),
            edge=who in favoured,
            check=DuelCheck(latest[0], latest[1].faces, latest[1].success) if latest else None,
            target=aim.target if aim and (not aim.secret or runs(world, seat, who)) else None,
            hits=duel.hits.get(who, 0),
            out=who in duel.out,
        )

    steps = [step for step in _TITLES if step != "targeting" or len(duel.members) > 2]
    return DuelView(duel.id, duel.over, duel.step, steps, list(map(duelist, duel.members)))
