"""The part of a view that depends on a seat's world alone. Seats that know the very same world share the work."""

from msgspec import Struct

from sixes.engine.draft import Built, rebuilt
from sixes.engine.game import Awaited, SheetView
from sixes.engine.recap import Recap
from sixes.engine.things import Thing, things_in
from sixes.table.edits import Edit, edits
from sixes.table.known import Known
from sixes.text.terms import Legend


class Retiree(Struct, frozen=True):
    id: str
    name: str
    seat: str
    portrait: int


class CastView(Struct, frozen=True):
    options: dict[str, str]
    characters: list[SheetView]
    waiting: list[Awaited]
    stash: tuple[Thing, ...]
    retired: list[Retiree]
    recap: Recap | None
    beside_gm: tuple[str, ...]
    alone: bool
    labels: Legend


class Cast:
    _latest: "Cast | None" = None  # one is enough, since a table's seats are told in a row

    def __init__(self, known: Known, before: "Cast | None") -> None:
        self.world = world = known.world
        last = before.sheets if before else {}
        self.sheets: dict[str, Built[SheetView]] = {
            who: rebuilt(known.game.sheet(world, hero), last.get(who)) for who, hero in known.cast().items()
        }
        sheets = [sheet for _draft, sheet in self.sheets.values()]
        retired = [Retiree(hero.id, hero.name, hero.seat, hero.portrait) for hero in world.retired.values()]
        stash = things_in(world.stash)
        labels = Legend(stash=[thing.name for thing in stash])
        self.view = CastView(
            world.options, sheets, known.waiting(), stash, retired, world.recap, world.beside_gm, world.alone, labels
        )
        self._since: tuple[CastView, list[Edit]] = self.view, []

    @classmethod
    def of(cls, known: Known, before: "Cast | None" = None) -> "Cast":
        if before and before.world is known.world:
            return before
        cast = cls._latest
        if not cast or cast.world is not known.world:
            cast = cls._latest = cls(known, before)
        return cast

    def edits_since(self, before: "Cast") -> list[Edit]:
        since = self._since
        if since[0] is not before.view:
            since = self._since = before.view, edits(before.view, self.view)
        return since[1]
