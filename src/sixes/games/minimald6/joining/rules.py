"""Rolling stats, and taking a class with its specials."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from sixes.engine.adventure import Stocked
from sixes.engine.event import Event
from sixes.engine.story import BREAK, Name, Pips, Story, names
from sixes.engine.verbs.bringing import Proposed
from sixes.engine.verbs.characters import make_room, named, numbered
from sixes.errors import Refused
from sixes.games.minimald6 import specials
from sixes.games.minimald6.setting import Calling, Setting
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.games.minimald6.terms import listed
from sixes.games.minimald6.upkeep import SpecialGained
from sixes.text.messages import Message, _, ngettext, verbatim
from sixes.text.names import fold
from sixes.text.phrases import all_of
from sixes.text.terms import as_in


def _as(calling: str, picked: tuple[str, ...]) -> Message | Name:
    return _("{calling}, with {specials}", calling=Name(calling), specials=names(picked)) if picked else Name(calling)


class Arrived(Event[Minimald6], frozen=True, tag="d6.arrived"):
    sheet: Sheet
    rolled: bool = True  # false if its stats were written or thrown beforehand

    def recognised(self, state: Minimald6) -> Self:
        return replace(self, sheet=state.arriving(self.sheet))

    def apply(self, state: Minimald6) -> Minimald6:
        return state.put(self.sheet)

    def tell(self, state: Minimald6) -> Story:
        hero = self.sheet
        if hero.is_secret:
            # Translators: {calling} is a class, perhaps followed by ", with" and its specials. {name} is of any gender
            said = _("{name} is ready, as {calling}.") if hero.calling else _("{name} is ready.")
        elif hero.npc:
            said = _("{name} enters the story as {calling}.") if hero.calling else _("{name} enters the story.")
        else:
            said = _("{name} joins the game as {calling}.") if hero.calling else _("{name} joins the game.")
        if hero.calling:
            said = said.fill(calling=_as(hero.calling, hero.specials))
        dice = (Pips(tuple(hero.stats.values())),) if self.rolled else ()
        return said.fill(name=Name(hero.name)), BREAK, *dice, verbatim(hero.scores(), ".")


class Became(Event[Minimald6], frozen=True, tag="d6.became"):
    who: str
    calling: str
    specials: tuple[str, ...]
    health: int = 0  # the class's own, if it has one

    def recognised(self, state: Minimald6) -> Self:
        calling = as_in(self.calling, (each.name for each in state.pack.classes))
        return replace(self, calling=calling, specials=listed(state.pack, calling, self.specials))

    def apply(self, state: Minimald6) -> Minimald6:
        hero = state.characters[self.who]
        if self.health:  # hits taken so far still count, but taking a class neither downs nor raises anyone
            left = max(1, self.health - (hero.max_health - hero.health)) if hero.health else 0
            hero = replace(hero, health=left, max_health=self.health)
        return state.put(replace(hero, calling=self.calling, specials=hero.specials + self.specials))

    def tell(self, state: Minimald6) -> Story:
        yield _(
            "{name} takes the class {calling}.", name=named(state, self.who), calling=_as(self.calling, self.specials)
        )


class SheetProposed(Proposed[Sheet], frozen=True, tag="d6.proposed"):
    pass


class SheetsStocked(Stocked[Sheet], frozen=True, tag="d6.stocked"):
    pass


def fitted(setting: Setting, hero: Sheet) -> Sheet:
    """A sheet from elsewhere, with its stats as this setting names them."""
    known = {fold(name): stat for name, stat in setting.stats_by_name().items()}
    scores = {known.get(fold(stat), stat): score for stat, score in hero.stats.items()}
    if set(scores) != set(setting.stats) or len(scores) != len(hero.stats):
        problem = _("{name} has {stats}, but {setting} uses {others}.", name=hero.name, setting=setting.name)
        raise Refused(problem.fill(stats=all_of(hero.stats), others=all_of(setting.stats)))
    return replace(hero, stats={stat: scores[stat] for stat in setting.stats})


def open_classes(world: Minimald6) -> list[Calling]:
    return [calling for calling in world.pack.classes if not calling.option or world.on(calling.option)]


def class_of(world: Minimald6, name: str | None) -> Calling | None:
    return next((calling for calling in world.pack.classes if fold(calling.name) == fold(name or "")), None)


def _picks(world: Minimald6, hero: Sheet, calling: Calling, texts: Sequence[str]) -> tuple[str, ...]:
    if calling not in open_classes(world):
        problem = _("{calling} is an optional class; the GM can allow it with “rule {option} on”.")
        raise Refused(problem.fill(calling=calling.name, option=calling.option))
    picked = specials.pick(world.pack, calling, hero.specials, texts)
    if len(picked) != calling.picks and not hero.npc:
        problem = ngettext(
            "A new {calling} picks {n} special, not {picked}.",
            "A new {calling} picks {n} specials, not {picked}.",
            calling.picks,
        )
        raise Refused(problem.fill(calling=calling.name, picked=len(picked)))
    return picked


def arrive(
    move: D6Move,
    name: str,
    calling: Calling | None = None,
    texts: Sequence[str] = (),
    *,
    npc: bool = False,
    health: int = 0,
) -> Sheet:
    world = move.world
    make_room(world, name)
    health = health or (calling.health if calling else 0) or int(world.options["health"])
    stats = dict(zip(world.pack.stats, move.dice.roll(len(world.pack.stats)), strict=True))
    hero = Sheet(id=move.new_id(), name=name, seat=move.seat, npc=npc, stats=stats, health=health, max_health=health)
    if calling:
        hero = replace(hero, calling=calling.name, specials=_picks(world, hero, calling, texts))
    move.record(Arrived(hero))
    return hero


def _check_classless(hero: Sheet) -> None:
    if hero.calling:
        raise Refused(_("{name} already has the class {calling}.", name=hero.name, calling=hero.calling))


def _health(hero: Sheet, calling: Calling) -> int:
    """An NPC keeps the health that the GM gave it."""
    return 0 if hero.npc else calling.health


def become(move: D6Move, hero: Sheet, calling: Calling, texts: Sequence[str]) -> None:
    _check_classless(hero)
    move.record(Became(hero.id, calling.name, _picks(move.world, hero, calling, texts), _health(hero, calling)))


def surprise(move: D6Move, hero: Sheet) -> None:
    """A class and specials at random. Those with a blank are left for last, and keep the blank's own word."""
    _check_classless(hero)
    setting, classes = move.world.pack, open_classes(move.world)
    calling = classes[move.pick(len(classes))]
    left = specials.available(setting, calling, hero.specials)
    picked: list[str] = []
    while left and len(picked) < calling.picks:
        pool = [item for item in left if not specials.BLANK.search(item)] or left
        left.remove(item := pool[move.pick(len(pool))])
        picked.append(specials.BLANK.sub(r"\1", item))
    move.record(Became(hero.id, calling.name, tuple(picked), _health(hero, calling)))


def pick(move: D6Move, hero: Sheet, text: str) -> None:
    if not hero.picks:
        raise Refused(_("{name} has no pick to make: each new level brings one.", name=hero.name))
    (special,) = specials.pick(move.world.pack, class_of(move.world, hero.calling), hero.specials, [text])
    move.record(SpecialGained(hero.id, special, picked=True))


def quick_npc(move: D6Move, name: str | None) -> None:
    arrive(move, name or numbered("Stranger", move.world.by_name()), npc=True)
