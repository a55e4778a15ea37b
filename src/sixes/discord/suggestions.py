"""Autocomplete. Only the one who types sees it, and they may still send anything."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from itertools import islice
from typing import Any, TypeAlias

import discord
from discord import app_commands

from sixes.discord import tying
from sixes.discord.controls import OPTIONS, short
from sixes.discord.interaction import Door, TableInteraction
from sixes.discord.panel import as_choices
from sixes.discord.text import label, size
from sixes.errors import Refused
from sixes.formats.odds.asking import examples
from sixes.table.completion import Hints
from sixes.text.messages import joined
from sixes.text.names import fold

Found: TypeAlias = Iterable[tuple[str, str]]  # what is sent, and what is shown
Source: TypeAlias = Callable[[TableInteraction, str], Awaitable[Found]]
Choices: TypeAlias = list[app_commands.Choice[str]]
_LONGEST = 100
_PATIENCE = 2  # seconds; suggestions cannot be deferred


def suggest(door: Door, source: Source) -> Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, Choices]]:
    async def complete(raw: discord.Interaction[Any], typed: str) -> Choices:
        interaction = TableInteraction(door, raw)
        try:
            async with asyncio.timeout(_PATIENCE):
                await asyncio.shield(interaction.arrive())
                found = await source(interaction, typed)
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


def _named(interaction: TableInteraction, typed: str, names: Iterable[str]) -> Found:
    return _holding(typed, ((str(name), interaction.say(name)) for name in names))


def _finished(interaction: TableInteraction, lead: str, typed: str) -> Found:
    """Nothing is shown but the line itself, since Discord sends what is shown if the line is then edited."""
    text = lead + typed
    hints = Hints(interaction.live.known(interaction.seat), {}, interaction.language).following(text)
    lines = ((text[: len(text) - hint.replaces] + hint.text)[len(lead) :].strip() for hint in hints)
    return [(line, line) for line in dict.fromkeys([typed.strip(), *lines])]


def roll_lead(character: str) -> str:
    return f"{character}: roll " if character.strip() else "roll "


async def lines(interaction: TableInteraction, typed: str) -> Found:
    return _finished(interaction, "", typed)


async def rolls(interaction: TableInteraction, typed: str) -> Found:
    return _finished(interaction, roll_lead(interaction.raw.namespace.character or ""), typed)


async def offers(interaction: TableInteraction, typed: str) -> Found:
    choices = as_choices(interaction, interaction.offers())
    shown = {short(each.value): interaction.say(joined([each.label, each.hint], " — ")) for each in choices}
    return _holding(typed, shown.items())


async def characters(interaction: TableInteraction, typed: str) -> Found:
    return _named(interaction, typed, interaction.known.world.with_prepared().by_name())


async def own_characters(interaction: TableInteraction, typed: str) -> Found:
    heroes = interaction.known.world.characters.values()
    return _named(interaction, typed, (hero.name for hero in heroes if hero.seat == interaction.seat))


async def random_tables(interaction: TableInteraction, typed: str) -> Found:
    return _named(interaction, typed, interaction.known.world.tables_by_name())


async def handouts(interaction: TableInteraction, typed: str) -> Found:
    return _named(interaction, typed, (each.title for each in interaction.known.papers().build()[0]))


async def own_tables(interaction: TableInteraction, typed: str) -> Found:
    return _holding(typed, ((id, f"{title} ({id})") for id, title in (await tying.tables_run(interaction)).items()))


async def questions(_interaction: TableInteraction, typed: str) -> Found:
    return _holding(
        typed, ((text, text) for text in dict.fromkeys([typed.strip(), "3d6 vs 2d6", *examples().values()]))
    )
