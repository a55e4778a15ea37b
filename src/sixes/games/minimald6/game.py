"""minimald6, as a table sees it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import field

from sixes.engine.draft import Draft, draft
from sixes.engine.event import Event
from sixes.engine.game import Awaited, Game, SheetView, Stage, basics
from sixes.engine.offers import Offer, Offers
from sixes.engine.verbs.bringing import of_this_game
from sixes.engine.world import GM, Character
from sixes.games.minimald6 import checks, directing, rolling, scenes, upkeep
from sixes.games.minimald6.asking import moves as asking
from sixes.games.minimald6.asking import view as asking_view
from sixes.games.minimald6.duel import moves as duel
from sixes.games.minimald6.duel import view as duel_view
from sixes.games.minimald6.gunfight import enlisting, starting
from sixes.games.minimald6.gunfight import moves as gunfight
from sixes.games.minimald6.gunfight import view as gunfight_view
from sixes.games.minimald6.joining import moves as joining
from sixes.games.minimald6.joining.rules import Arrived, SheetProposed, SheetsStocked, fitted, open_classes
from sixes.games.minimald6.joining.strangers import suggested
from sixes.games.minimald6.pack import PACKS
from sixes.games.minimald6.poker import moves as poker
from sixes.games.minimald6.poker import view as poker_view
from sixes.games.minimald6.questions import QUESTIONS
from sixes.games.minimald6.setting import Calling, DuelStats, Setting, table_options
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.sheet_format import SHEETS
from sixes.games.minimald6.staging import Cast, those_up
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.messages import Message, _, joined

AnyScene = duel_view.DuelView | poker_view.PokerView | gunfight_view.GunfightView
_HAS_TRIBES = "d6ringer"
_WITH_A_CHECK = ("d6.checked", "duel.checked", "poker.caught", "poker.hand", "gunfight.shot")


class _Kind(NamedTuple):
    to_start: Callable[[Cast, dict[str, str]], Iterable[Offer]]
    offers: Callable[[Minimald6, Any, str, list[Sheet]], Iterable[Offer]]
    view: Callable[[Minimald6, Any, str], AnyScene]


_SCENES = {
    "duel": _Kind(duel.to_start, duel.offers, duel_view.view),
    "poker": _Kind(poker.to_start, poker.offers, poker_view.view),
    "gunfight": _Kind(starting.offers, gunfight.offers, gunfight_view.view),
}


class D6Sheet(SheetView, frozen=True):
    calling: str | None = field(name="class")
    level: int
    stats: dict[str, int]
    specials: tuple[str, ...]
    health: int
    max_health: int
    picks: int  # specials still to choose
    equipment: tuple[str, ...]  # the kit of the setting and the class, for a player's character
    tribe: str


class D6Stage(Stage, frozen=True):
    scene: AnyScene | None  # the latest, even if it is over
    group_check: asking_view.GroupCheckView | None  # likewise
    # The page's examples are made of these.
    stat_names: tuple[str, ...]
    duel_stats: DuelStats | None
    first_class: Calling


def _sheet_view(hero: Sheet, equipment: tuple[str, ...]) -> D6Sheet:
    return D6Sheet(
        *basics(hero, equipment=equipment),
        calling=hero.calling,
        level=hero.level,
        stats=hero.stats,
        specials=hero.specials,
        health=hero.health,
        max_health=hero.max_health,
        picks=hero.picks,
        equipment=equipment,
        tribe=hero.tribe,
    )


def _scene_offers(world: Minimald6, seat: str, mine: list[Sheet]) -> Iterator[Offers]:
    if scene := world.running():
        if seat == GM:
            yield draft(directing.to_move_for_others, world, scene)
        standing = set(scene.standing())
        heroes = [hero for hero in mine if hero.id in standing and not world.is_independent(hero)]
        yield draft(_SCENES[scene.kind].offers, world, scene, seat, heroes)
        if seat == GM:
            yield draft(directing.to_end, scene)
    elif seat == GM and len(up := those_up(world)) > 1:
        yield from (
            draft(kind.to_start, up, world.options) for name, kind in _SCENES.items() if getattr(world.pack, name)
        )


class MinimalD6(Game[Minimald6]):
    packs = PACKS
    sheets = SHEETS
    npcs = joining.NPCS
    stocked = SheetsStocked
    questions = QUESTIONS
    past_undoing = _("Undo cannot reach a deal, stay, pass, leave or target, or anything before one.")
    verbs = (
        *joining.VERBS,
        *rolling.VERBS,
        *asking.VERBS,
        *upkeep.VERBS,
        *duel.VERBS,
        *poker.VERBS,
        starting.VERB,
        *gunfight.VERBS,
        enlisting.VERB,
        *directing.VERBS,
    )

    def start(self, pack: Setting) -> Minimald6:
        return Minimald6.starting(pack, table_options(pack))

    def admit(self, world: Minimald6, sheet: Character, *, waiting: bool = False) -> Event[Any]:
        hero = fitted(world.pack, of_this_game(world, sheet, Sheet))
        return SheetProposed(hero) if waiting else Arrived(hero, rolled=False)

    def proceed(self, move: D6Move) -> None:
        scenes.proceed(move)

    def offers(self, world: Minimald6, seat: str) -> Iterator[Offers]:
        mine = world.run_by(seat)
        yield from _scene_offers(world, seat, mine)
        if seat == GM:
            yield draft(joining.to_add_npcs, world.pack, open_classes(world), suggested(world.by_name()))
            yield draft(joining.to_arrive, "tools")
        elif not mine:
            yield draft(joining.to_arrive, "now")
        for hero in mine:
            yield from joining.for_hero(world, hero)
            yield draft(rolling.to_check, hero)
        if seat == GM:
            yield from asking.for_gm(world)

    def upkeep(self, world: Minimald6, seat: str, hero: Sheet) -> Iterator[Offer]:
        if hero.npc and not hero.calling:
            yield from joining.to_become(hero, world.pack, open_classes(world))
        if seat == GM:
            yield from upkeep.for_gm(hero)
        if hero.tribe or world.pack.id == _HAS_TRIBES:
            yield upkeep.to_note_tribe(hero)

    def waiting(self, world: Minimald6) -> Iterator[Awaited]:
        if scene := world.running():
            unasked = scenes.moving_unasked(world, scene)
            for who, duty in scene.awaited().items():
                if who not in unasked:
                    yield Awaited.of(world.characters[who], duty.text)
        yield from (Awaited.of(hero, _("to roll a check")) for hero in world.characters.values() if hero.asked)

    def sheet(self, world: Minimald6, hero: Sheet) -> Draft[D6Sheet]:
        return draft(_sheet_view, hero, world.equipment_of(hero))

    def stage(self, world: Minimald6, seat: str) -> D6Stage:
        scene = _SCENES[world.scene.kind].view(world, world.scene, seat) if world.scene else None
        return D6Stage(scene, asking_view.view(world), world.pack.stats, world.pack.duel, world.pack.classes[0])

    def draw_stage(self, world: Minimald6, seat: str) -> Message:
        stage = self.stage(world, seat)
        return joined((part.draw() for part in (stage.scene, stage.group_check) if part and not part.over), " | ")

    def upcast(self, event: dict[str, Any], format: int) -> None:
        if format < 2 and event["type"] in _WITH_A_CHECK:
            checks.upcast_edges((event.get("check") or {}).get("edges", []))
