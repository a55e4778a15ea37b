"""minimald6, as a table sees it."""

from collections.abc import Iterator
from typing import Any

from sixes.engine.game import Awaited, Draft, Json, Offers, draft
from sixes.engine.move import Event
from sixes.engine.verbs.characters import basics
from sixes.engine.world import GM, Character, starting_options
from sixes.errors import Refused
from sixes.games.minimald6 import (
    checks,
    duel,
    gunfight,
    joining,
    joining_offers,
    lines,
    poker,
    scene_offers,
    scenes,
    sheet_offers,
    upkeep,
)
from sixes.games.minimald6.pack import PACKS
from sixes.games.minimald6.questions import QUESTIONS
from sixes.games.minimald6.scene_views import scene_view
from sixes.games.minimald6.setting import Setting, table_options
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.sheet_format import SHEETS
from sixes.games.minimald6.state import D6Move, Minimald6


def sheet_view(hero: Sheet, equipment: tuple[str, ...]) -> Json:
    return {
        **basics(hero),
        "class": hero.calling,
        "level": hero.level,
        "stats": hero.stats,
        "specials": hero.specials,
        "health": hero.health,
        "max_health": hero.max_health,
        "picks": hero.picks,
        "equipment": equipment,
        "tribe": hero.tribe,
    }


def _own_offers(world: Minimald6, hero: Sheet) -> Iterator[Offers]:
    scene = world.running()
    if scene and hero.id in scene.standing():
        yield draft(scene_offers.for_member, world, scene, hero)
    if not hero.calling:
        yield draft(joining_offers.to_become, hero, world.pack, joining.open_classes(world))
    if hero.picks and (hero.calling or hero.npc):
        yield draft(joining_offers.to_pick, hero, world.pack, joining.class_of(world, hero.calling))
    yield draft(sheet_offers.to_check, hero)


def _gm_offers(world: Minimald6) -> Iterator[Offers]:
    if scene := world.running():
        yield draft(scene_offers.to_direct, world, scene)
    else:
        kinds = tuple(kind for kind in ("duel", "poker", "gunfight") if getattr(world.pack, kind))
        up = tuple((hero.id, hero.name) for hero in world.characters.values() if hero.health)
        yield draft(scene_offers.to_start, kinds, up, world.options.get("ammo", ""))
    for hero in world.characters.values():
        if hero.asked and hero.seat != GM:
            yield draft(sheet_offers.while_asked, hero, hero.asked.id)
    yield draft(joining_offers.to_add_npcs, world.pack, joining.open_classes(world))
    yield draft(joining_offers.to_arrive, "tools")


class MinimalD6:
    packs = PACKS
    sheets = SHEETS
    questions = QUESTIONS
    verbs = lines.VERBS
    events = (
        *(
            joining.Arrived,
            joining.Became,
            joining.SheetProposed,
            duel.AimsLost,
            poker.HandsLost,
            checks.Asked,
            checks.Checked,
        ),
        *(upkeep.HealthChanged, upkeep.Levelled, upkeep.SpecialGained, upkeep.SpecialLost),
        *(upkeep.StatSet, upkeep.TribeNamed, scenes.DroppedOut, scenes.Ended, scenes.HitsLanded),
        *(
            duel.Aimed,
            duel.DuelBegan,
            duel.DuelChecked,
            duel.Revealed,
        ),
        *(duel.StepBegan, duel.TargetPicked),
        *(poker.Caught, poker.Closed, poker.HandRolled, poker.Played, poker.PokerBegan, poker.Rerolled),
        *(poker.TurnEnded, gunfight.Dodged, gunfight.Emptied, gunfight.GunfightBegan, gunfight.Reloaded),
        *(gunfight.RoundBegan, gunfight.Shot),
    )

    def start(self, pack: Setting) -> Minimald6:
        rules = table_options(pack)
        return Minimald6(pack=pack, rules=rules, options=starting_options(rules, pack), tables=pack.tables)

    def admit(self, world: Minimald6, sheet: Character, *, waiting: bool = False) -> Event[Any]:
        if not isinstance(sheet, Sheet):
            raise Refused(f"{sheet.name}'s sheet is for another game than {world.pack.name}.")
        fitted = joining.fitted(world.pack, sheet)
        return joining.SheetProposed(fitted) if waiting else joining.Arrived(fitted)

    def proceed(self, move: D6Move) -> None:
        scenes.proceed(move)

    def standing_offers(self, world: Minimald6, seat: str) -> Iterator[Offers]:
        mine = world.run_by(seat)
        if seat == GM:
            yield from _gm_offers(world)
        elif not mine:
            yield draft(joining_offers.to_arrive, "now")
        for hero in mine:
            yield from _own_offers(world, hero)
        for hero in world.characters.values() if seat == GM else mine:
            yield draft(sheet_offers.to_keep, hero, seat == GM, world.pack.id)

    def passing_offers(self, world: Minimald6, seat: str) -> tuple[()]:
        """A check leaves nothing behind."""
        return ()

    def waiting(self, world: Minimald6) -> list[Awaited]:
        scene = world.running()
        deeds = list(scene.awaited().items()) if scene else []
        deeds += [(hero.id, "to roll a check") for hero in world.characters.values() if hero.asked]
        return [Awaited(world.characters[who].seat, world.name(who), deed) for who, deed in deeds]

    def sheet(self, world: Minimald6, hero: Sheet) -> Draft[Json]:
        return draft(sheet_view, hero, world.pack.equipment)

    def tally(self, hero: Sheet, before: Sheet) -> Json:
        return {}

    def view(self, world: Minimald6, seat: str) -> Json:
        return {"scene": scene_view(world, seat)}
