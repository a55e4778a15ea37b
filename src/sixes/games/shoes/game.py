"""Roll for Shoes, as a table sees it."""

from collections.abc import Iterator
from typing import Any

from sixes import limits
from sixes.engine.game import Awaited, Draft, Json, Offers, draft
from sixes.engine.move import Event
from sixes.engine.verbs.characters import basics
from sixes.engine.world import GM, Character, starting_options
from sixes.errors import Refused
from sixes.games.shoes import (
    advancement,
    corrections,
    damage,
    declaring,
    joining,
    lines,
    roll_offers,
    rolls,
    sheet_offers,
)
from sixes.games.shoes.pack import PACKS
from sixes.games.shoes.questions import QUESTIONS
from sixes.games.shoes.setting import RULES, ShoesPack
from sixes.games.shoes.sheet import Sheet
from sixes.games.shoes.sheet_format import SHEETS
from sixes.games.shoes.state import Declared, Shoes, ShoesMove


def sheet_view(hero: Sheet, with_slots: bool) -> Json:
    return {
        **basics(hero),
        "xp": hero.xp,
        "skills": [{"name": s.name, "level": s.level, "parent": s.parent, "origin": s.origin} for s in hero.skills],
        "statuses": [{"name": status.name, "modifier": status.modifier} for status in hero.statuses],
        "earned": _earned_view(hero),
        "slots": _slots_view(hero) if with_slots else [],
    }


def _earned_view(hero: Sheet) -> list[Json]:
    return [{"level": item.level, "parent": item.parent, "action": item.action} for item in hero.earned[:3]]


def _slots_view(hero: Sheet) -> list[Json]:
    return [
        {"level": level, "used": len(advancement.at_level(hero, level)), "of": advancement.slots(hero, level)}
        for level in sorted({2, 3, 4} | {skill.level for skill in hero.skills if skill.level > 1})
    ]


def _roll_view(world: Shoes, roll: Declared) -> Json:
    hero = world.characters[roll.who]
    return {
        "id": roll.id,
        "character": hero.id,
        "name": hero.name,
        "skill": roll.skill,
        "level": hero.skills_by_name()[roll.skill].level,
        "action": roll.action,
        "against": world.name(roll.defender) if roll.defender else None,
        "suggested": roll.suggested,
    }


def _own_offers(world: Shoes, hero: Sheet, cast: roll_offers.Cast) -> Iterator[Offers]:
    if attack := world.waiting_on(hero.id):
        yield draft(roll_offers.to_defend, attack, world.characters[attack.who], hero)
    if declared := world.declared_by(hero.id):
        if hero.seat != GM:
            yield draft(roll_offers.while_waiting, declared, hero)
    elif hero.skills:
        yield draft(roll_offers.to_roll, hero.id, hero.skills, hero.statuses, cast, world.options, hero.seat == GM)


def _gm_offers(world: Shoes, cast: roll_offers.Cast) -> Iterator[Offers]:
    for roll in world.rolls:
        actor = world.characters[roll.who]
        if roll.defender is None:
            yield draft(roll_offers.to_oppose, roll, actor, cast, world.options)
        elif world.characters[roll.defender].seat != GM and world.waiting_on(roll.defender) is roll:
            yield draft(roll_offers.to_force, roll, actor, world.characters[roll.defender])
    for hero in world.characters.values():
        yield draft(sheet_offers.to_correct, hero.id, hero.skills, hero.statuses)
    yield draft(sheet_offers.to_add_characters, world.tables)


def _advances(world: Shoes, hero: Sheet) -> Iterator[Offers]:
    if hero.earned:
        if weakness := advancement.oldest_weakness(hero):
            yield draft(sheet_offers.to_suffer, hero, weakness)
        if skill := advancement.oldest_skill(hero):
            yield draft(sheet_offers.to_learn, hero.id, hero.name, skill, sheet_offers.room_for(world, hero, skill))
    if (sale := hero.on_sale) and sale.cost <= hero.xp and len(hero.skills) < limits.SKILLS:
        yield draft(sheet_offers.to_buy, hero, sale, sheet_offers.room_for(world, hero, sale))


class RollForShoes:
    packs = PACKS
    sheets = SHEETS
    questions = QUESTIONS
    verbs = lines.VERBS
    events = (
        advancement.Declined,
        advancement.Learned,
        advancement.Suffered,
        corrections.SkillCorrected,
        corrections.SkillGiven,
        corrections.SkillTaken,
        corrections.StatusChanged,
        corrections.XpChanged,
        damage.Spared,
        damage.Wounded,
        declaring.RollDeclared,
        declaring.RollDropped,
        joining.Joined,
        joining.SheetProposed,
        rolls.Rolled,
    )

    def start(self, pack: ShoesPack) -> Shoes:
        return Shoes(pack=pack, rules=RULES, options=starting_options(RULES, pack), tables=pack.tables)

    def admit(self, world: Shoes, sheet: Character, *, waiting: bool = False) -> Event[Any]:
        if not isinstance(sheet, Sheet):
            raise Refused(f"{sheet.name}'s sheet is for another game than {world.pack.name}.")
        return joining.SheetProposed(sheet) if waiting else joining.Joined(sheet)

    def proceed(self, move: ShoesMove) -> None:
        """Nothing here happens by itself."""

    def standing_offers(self, world: Shoes, seat: str) -> Iterator[Offers]:
        mine = world.run_by(seat)
        cast = tuple([(hero.id, hero.name) for hero in world.characters.values()])
        if seat == GM:
            yield from _gm_offers(world, cast)
        elif not mine:
            yield draft(sheet_offers.to_join)
        for hero in mine:
            yield from _own_offers(world, hero, cast)

    def passing_offers(self, world: Shoes, seat: str) -> Iterator[Offers]:
        for hero in world.characters.values():
            if seat == GM:
                if hero.damage and world.on("damage"):
                    yield draft(sheet_offers.to_wound, hero.id, hero.name, hero.damage, world.tables)
                if hero.earned and (weakness := advancement.oldest_weakness(hero)):
                    yield draft(sheet_offers.to_waive, hero.id, hero.name, weakness)
            if hero.seat == seat:
                yield from _advances(world, hero)

    def waiting(self, world: Shoes) -> list[Awaited]:
        awaited, unanswered = [], []
        for roll in world.rolls:
            actor = world.characters[roll.who]
            if roll.defender:
                defender = world.characters[roll.defender]
                awaited.append(Awaited(defender.seat, defender.name, f"to defend against {actor.name}"))
            elif roll.suggested:
                awaited.append(Awaited(actor.seat, actor.name, "to answer the GM's suggestion"))
            else:
                unanswered.append(actor.name)
        if unanswered:
            which = f"{len(unanswered)} rolls" if len(unanswered) > 1 else f"{unanswered[0]}'s roll"
            awaited.insert(0, Awaited(GM, "GM", f"to answer {which}"))
        for hero in world.characters.values():
            if hero.earned:
                what = "a weakness" if hero.earned[0].level < 0 else "a new skill"
                awaited.append(Awaited(hero.seat, hero.name, f"to name {what}"))
        return awaited

    def sheet(self, world: Shoes, hero: Sheet) -> Draft[Json]:
        return draft(sheet_view, hero, world.on("slots"))

    def tally(self, hero: Sheet, before: Sheet) -> Json:
        changed: Json = {} if hero.xp == before.xp else {"xp": hero.xp}
        if hero.earned != before.earned:
            changed["earned"] = _earned_view(hero)
        return changed

    def view(self, world: Shoes, seat: str) -> Json:
        return {"rolls": [_roll_view(world, roll) for roll in world.rolls]}
