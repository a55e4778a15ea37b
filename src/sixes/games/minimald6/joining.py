"""Making characters, all at once or a step at a time."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixes.engine.move import Event
from sixes.engine.story import BREAK, Name, Piece, Pips, Story, names
from sixes.engine.verbs.bringing import Proposed
from sixes.engine.verbs.characters import make_room, numbered
from sixes.errors import Refused
from sixes.games.minimald6 import specials
from sixes.games.minimald6.setting import Calling, Setting
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.names import fold
from sixes.words import counted, listed


def _as(calling: str, picked: tuple[str, ...]) -> list[Piece]:
    return [Name(calling), *((", with ", *names(picked)) if picked else ())]


class Arrived(Event[Minimald6], frozen=True, tag="d6.arrived"):
    sheet: Sheet

    def apply(self, state: Minimald6) -> Minimald6:
        return state.put(self.sheet)

    def tell(self, state: Minimald6) -> Story:
        hero = self.sheet
        story: list[Piece] = [Name(hero.name), " enters the story" if hero.npc else " joins the game"]
        if hero.calling:
            story += (" as ", *_as(hero.calling, hero.specials))
        stats = ", ".join(f"{stat} {score}" for stat, score in hero.stats.items())
        return [*story, ".", BREAK, Pips(tuple(hero.stats.values())), f" {stats}."]


class Became(Event[Minimald6], frozen=True, tag="d6.became"):
    who: str
    calling: str
    specials: tuple[str, ...]

    def apply(self, state: Minimald6) -> Minimald6:
        hero = state.characters[self.who]
        return state.put(replace(hero, calling=self.calling, specials=hero.specials + self.specials))

    def tell(self, state: Minimald6) -> Story:
        return [Name(state.name(self.who)), " takes the class ", *_as(self.calling, self.specials), "."]


class SheetProposed(Proposed[Sheet], frozen=True, tag="d6.proposed"):
    pass


def fitted(setting: Setting, hero: Sheet) -> Sheet:
    """A sheet from elsewhere, with its stats as this setting names them."""
    known = {fold(name): stat for name, stat in setting.stats_by_name().items()}
    scores = {known.get(fold(stat), stat): score for stat, score in hero.stats.items()}
    if set(scores) != set(setting.stats) or len(scores) != len(hero.stats):
        raise Refused(f"{hero.name} has {listed(hero.stats)}, but {setting.name} uses {listed(setting.stats)}.")
    return replace(hero, stats={stat: scores[stat] for stat in setting.stats})


def open_classes(world: Minimald6) -> list[Calling]:
    return [calling for calling in world.pack.classes if not calling.option or world.on(calling.option)]


def class_of(world: Minimald6, name: str | None) -> Calling | None:
    return next((calling for calling in world.pack.classes if calling.name == name), None)


def _picks(world: Minimald6, hero: Sheet, calling: Calling, texts: Sequence[str]) -> tuple[str, ...]:
    if calling not in open_classes(world):
        raise Refused(f"{calling.name} is an optional class; the GM can allow it with “rule {calling.option} on”.")
    picked = specials.pick(world.pack, calling, hero.specials, texts)
    if len(picked) != calling.picks and not hero.npc:
        raise Refused(f"A new {calling.name} picks {counted(calling.picks, 'special')}, not {len(picked)}.")
    return picked


def arrive(
    move: D6Move, name: str, calling: Calling | None = None, texts: Sequence[str] = (), *, npc: bool = False
) -> Sheet:
    world = move.world
    make_room(world, name)
    health = int(world.options["health"])
    stats = dict(zip(world.pack.stats, move.dice.roll(len(world.pack.stats)), strict=True))
    hero = Sheet(id=move.new_id(), name=name, seat=move.seat, npc=npc, stats=stats, health=health, max_health=health)
    if calling:
        hero = replace(hero, calling=calling.name, specials=_picks(world, hero, calling, texts))
    move.record(Arrived(hero))
    return hero


def _check_classless(hero: Sheet) -> None:
    if hero.calling:
        raise Refused(f"{hero.name} already has the class {hero.calling}.")


def become(move: D6Move, hero: Sheet, calling: Calling, texts: Sequence[str]) -> None:
    _check_classless(hero)
    move.record(Became(hero.id, calling.name, _picks(move.world, hero, calling, texts)))


def surprise(move: D6Move, hero: Sheet) -> None:
    """A class and specials at random. Those with a blank are left for last, and keep the blank's own word."""
    _check_classless(hero)
    setting, classes = move.world.pack, open_classes(move.world)
    calling = classes[move.pick(len(classes))]
    left = [item for item in specials.open_to(setting, calling) if not specials.is_spent(setting, item, hero.specials)]
    picked = []
    for _ in range(min(calling.picks, len(left))):
        pool = [item for item in left if not specials.BLANK.search(item)] or left
        left.remove(item := pool[move.pick(len(pool))])
        picked.append(specials.BLANK.sub(r"\1", item))
    move.record(Became(hero.id, calling.name, tuple(picked)))


def quick_npc(move: D6Move, name: str | None) -> None:
    arrive(move, name or numbered("Stranger", move.world.by_name()), npc=True)
