"""Autocomplete. Only the one who types sees it, and they may still send anything."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from itertools import islice
from typing import Any, TypeAlias

import discord
from discord import app_commands

from sixes.discord import seating
from sixes.discord.controls import OPTIONS, short
from sixes.discord.interaction import Door, Visit
from sixes.discord.panel import as_choices
from sixes.discord.text import label, size
from sixes.errors import Refused
from sixes.formats.odds_report import EXAMPLES
from sixes.table.completion import Hints
from sixes.text.names import fold

Found: TypeAlias = Iterable[tuple[str, str]]  # what is sent, and what is shown
Source: TypeAlias = Callable[[Visit, str], Awaitable[Found]]
Choices: TypeAlias = list[app_commands.Choice[str]]
_LONGEST = 100
_PATIENCE = 2  # seconds; suggestions cannot be deferred


def suggest(door: Door, source: Source) -> Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, Choices]]:
    async def complete(interaction: discord.Interaction[Any], typed: str) -> Choices:
        visit = Visit(door, interaction)
        try:
            async with asyncio.timeout(_PATIENCE):
                await asyncio.shield(visit.arrive())
                found = await source(visit, typed)
            fitting = ((value, shown) for value, shown in found if 0 < size(value) <= _LONGEST)
            return [
                app_commands.Choice(name=label(shown, _LONGEST), value=value)
                for value, shown in islice(fitting, OPTIONS)
            ]
        except (Refused, TimeoutError):
            return []

    return complete


def _holding(typed: str, known: Found) -> Found:
    return [(value, shown) for value, shown in known if fold(typed) in fold(shown)]


def _finished(visit: Visit, lead: str, typed: str) -> Found:
    """Nothing is shown but the line itself, since Discord sends what is shown if the line is then edited."""
    text = lead + typed
    hints = Hints(visit.table, visit.seat, {}).following(text)
    lines = ((text[: len(text) - hint.replaces] + hint.text)[len(lead) :].strip() for hint in hints)
    return [(line, line) for line in dict.fromkeys([typed.strip(), *lines])]


def roll_lead(character: str) -> str:
    return f"{character}: roll " if character.strip() else "roll "


async def lines(visit: Visit, typed: str) -> Found:
    return _finished(visit, "", typed)


async def rolls(visit: Visit, typed: str) -> Found:
    return _finished(visit, roll_lead(visit.interaction.namespace.character or ""), typed)


async def offers(visit: Visit, typed: str) -> Found:
    choices = as_choices(visit.table, visit.offers())
    return _holding(typed, ((short(each.value), f"{each.label} — {each.hint}".removesuffix(" — ")) for each in choices))


async def characters(visit: Visit, typed: str) -> Found:
    return _holding(typed, ((name, name) for name in visit.table.world.by_name()))


async def own_characters(visit: Visit, typed: str) -> Found:
    heroes = visit.table.world.characters.values()
    return _holding(typed, ((hero.name, hero.name) for hero in heroes if hero.seat == visit.seat))


async def random_tables(visit: Visit, typed: str) -> Found:
    return _holding(typed, ((table.name, table.name) for table in visit.table.world.tables))


async def own_tables(visit: Visit, typed: str) -> Found:
    return _holding(typed, ((id, f"{title} ({id})") for id, title in (await seating.tables_run(visit)).items()))


async def questions(_: Visit, typed: str) -> Found:
    return _holding(typed, ((text, text) for text in dict.fromkeys([typed.strip(), "3d6 vs hard", *EXAMPLES])))
