"""The verbs, events and offers that a table adds to any game's own."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sixes.engine.game import Offers, Verb, draft
from sixes.engine.verbs import bringing, characters, free_rolls, options, random_tables
from sixes.engine.verbs.characters import read_erase, read_write
from sixes.engine.world import GM, World

EVENTS = (
    bringing.Answered,
    characters.Erased,
    characters.HandedOver,
    characters.Removed,
    characters.Renamed,
    characters.Written,
    free_rolls.FreeRolled,
    free_rolls.TableRolled,
    options.Ruled,
    random_tables.TableAdded,
    random_tables.TableRemoved,
)

VERBS: tuple[Verb[Any], ...] = (
    Verb("rule", "rule OPTION VALUE", "Set a table option.", options.read_rule, gm=True),
    Verb("carry", "carry GEAR", "Add gear to a sheet.", partial(read_write, "gear"), all_text=True),
    Verb("drop", "drop GEAR", "Take gear off a sheet.", partial(read_erase, "gear"), all_text=True),
    Verb("note", "note TEXT", "Add a note to a sheet.", partial(read_write, "notes"), all_text=True),
    Verb("erase", "erase NOTE", "Erase a note, named by its first words.", partial(read_erase, "notes"), all_text=True),
    Verb("rename", "rename CHARACTER to NAME", "Rename a character.", characters.read_rename),
    Verb("remove", "remove CHARACTER", "Remove a character.", characters.read_remove, gm=True),
    Verb("table", "table NAME with RESULT, ...", "Add a random table.", random_tables.read_add, gm=True, all_text=True),
    Verb("scrap", "scrap TABLE", "Remove a random table.", random_tables.read_remove, gm=True, all_text=True),
)


def offers(world: World[Any], seat: str) -> Iterator[Offers]:
    by_gm = seat == GM
    yield draft(free_rolls.offers, by_gm, world.tables)
    for hero in world.characters.values():
        if by_gm or hero.seat == seat:
            yield draft(characters.offers, hero.id, hero.name, hero.gear, hero.notes, by_gm)
    if by_gm:
        yield draft(random_tables.offers, world.tables)
        yield draft(options.offers, world.rules, world.options, tuple(world.locked()))
