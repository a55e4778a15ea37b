"""Roll for Shoes, as a table sees it."""

from collections.abc import Iterable, Iterator
from typing import Any

from sixes.engine.draft import Draft, draft
from sixes.engine.event import Event
from sixes.engine.game import Awaited, Game
from sixes.engine.offers import Offer, Offers
from sixes.engine.verbs.bringing import of_this_game
from sixes.engine.world import GM, Character
from sixes.games.shoes import corrections, damage, joining, striking
from sixes.games.shoes.advancement import moves as advancement
from sixes.games.shoes.calls import offers as calls
from sixes.games.shoes.pack import PACKS
from sixes.games.shoes.questions import QUESTIONS
from sixes.games.shoes.rolling import lines as roll_lines
from sixes.games.shoes.rolling import offers as rolling
from sixes.games.shoes.setting import RULES, ShoesPack
from sixes.games.shoes.sheet import Sheet
from sixes.games.shoes.sheet_format import SHEETS
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.games.shoes.view import ShoesSheet, ShoesStage, sheet_view, stage_text, stage_view
from sixes.text.messages import Message, _


class RollForShoes(Game[Shoes]):
    packs = PACKS
    sheets = SHEETS
    npcs = joining.NPCS
    stocked = joining.SheetsStocked
    questions = QUESTIONS
    unsuited_to_prompts = damage.BODY_TABLES
    on_striking = _("Its XP is taken back, and whatever it earned that still waits lapses. Later rolls stand.")
    verbs = (*joining.VERBS, *roll_lines.VERBS, *advancement.VERBS, *damage.VERBS, *corrections.VERBS, *striking.VERBS)

    def start(self, pack: ShoesPack) -> Shoes:
        return Shoes.starting(pack, RULES)

    def admit(self, world: Shoes, sheet: Character, *, waiting: bool = False) -> Event[Any]:
        hero = of_this_game(world, sheet, Sheet)
        return joining.SheetProposed(hero) if waiting else joining.Joined(hero)

    def strike(self, move: ShoesMove, roll: Event[Shoes], since: Iterable[Event[Shoes]]) -> None:
        striking.take_back(move, roll, list(since))

    def offers(self, world: Shoes, seat: str) -> Iterator[Offers]:
        mine = world.run_by(seat)
        if seat == GM:
            yield from rolling.for_gm(world)
            yield from calls.for_gm(world)
            yield from striking.offers(world)
            yield draft(joining.for_gm, world.tables)
        elif not mine:
            yield draft(joining.for_newcomer)
        for hero in mine:
            yield from calls.for_hero(world, hero)
            yield from rolling.for_hero(world, hero)
        for hero in world.characters.values() if seat == GM else mine:
            if hero.damage and seat == GM and world.on("damage"):
                yield draft(damage.offers, hero.id, hero.name, hero.damage, world.tables)
            yield from advancement.offers(world, seat, hero)

    def upkeep(self, world: Shoes, seat: str, hero: Sheet) -> Iterable[Offer]:
        return corrections.upkeep(world, hero) if seat == GM else ()

    def waiting(self, world: Shoes) -> Iterable[Awaited]:
        return (*calls.waiting(world), *rolling.waiting(world), *advancement.waiting(world), *striking.waiting(world))

    def sheet(self, world: Shoes, hero: Sheet) -> Draft[ShoesSheet]:
        return draft(sheet_view, hero, world.on("slots"))

    def stage(self, world: Shoes, seat: str) -> ShoesStage:
        return stage_view(world)

    def draw_stage(self, world: Shoes, seat: str) -> Message:
        return stage_text(world)
