"""The verbs and offers that a table adds to any game's own."""

from collections.abc import Iterator
from typing import Any

from sixes import limits
from sixes.engine import adventure
from sixes.engine.draft import draft
from sixes.engine.game import Game
from sixes.engine.move import Move
from sixes.engine.offers import Offer, Offers
from sixes.engine.verb import Verb
from sixes.engine.verbs import bringing, characters, free_rolls, npcs, options, portraits, random_tables
from sixes.engine.verbs.handouts import lines as handout_lines
from sixes.engine.verbs.handouts import offers as handouts
from sixes.engine.verbs.solo import journal, oracle, prompts
from sixes.engine.verbs.things import lines as thing_lines
from sixes.engine.verbs.things import offers as things
from sixes.engine.world import GM, Character, World


def verbs(game: Game[Any]) -> Iterator[Verb[Move[Any]]]:
    yield from (*bringing.verbs(game), options.VERB, *characters.VERBS, *thing_lines.VERBS, portraits.VERB)
    yield from (*random_tables.VERBS, free_rolls.VERB, *handout_lines.verbs(game.admit))
    yield from (oracle.VERB, prompts.verb(game.unsuited_to_prompts), journal.VERB)
    yield from npcs.verbs(game.npcs) if game.npcs else ()
    yield from [adventure.verb(game.admit)] if game.stocked else ()


def offers(game: Game[Any], world: World[Any], seat: str) -> Iterator[Offers]:
    yield draft(free_rolls.offers, seat == GM, tuple(world.tables_by_name()))
    if world.stash:
        yield draft(things.for_stash, world.stash, seat, bool(things.takers(world, seat)))
    if seat == GM:
        yield draft(things.to_award)
        yield from [draft(npcs.offers, game.npcs)] if game.npcs else ()
        yield draft(handouts.to_write, len(world.prepared.handouts) < limits.HANDOUTS)
        yield draft(random_tables.offers, tuple(world.tables_by_name()))
        yield draft(options.offers, world.rules, world.options, tuple(world.locked()))
    yield draft(oracle.offers)
    yield draft(prompts.offers, world.tables, game.unsuited_to_prompts)
    yield draft(journal.offers)


def upkeep(world: World[Any], seat: str, hero: Character) -> Iterator[Offer]:
    yield portraits.to_change(hero.id)
    yield from things.upkeep(world, hero)
    yield from characters.upkeep(hero, seat == GM)
