"""Sending each click, and each modal that comes back, to whatever its tag names."""

import re
from collections.abc import Awaitable, Iterator, Sequence
from typing import Any, Self

import discord
from discord import ui

from sixes.discord import moves, reading, seating
from sixes.discord.controls import TAG, Reply, Tag
from sixes.discord.interaction import Door, Visit
from sixes.discord.panel import panel
from sixes.discord.replies import answer
from sixes.errors import Conflict


def _typed(components: Sequence[Any]) -> Iterator[tuple[str, str]]:
    for part in components:
        if "value" in part:
            yield part["custom_id"], part["value"] or ""
        yield from _typed([part["component"]] if "component" in part else part.get("components", ()))


def _act(visit: Visit) -> Reply | Awaitable[Reply]:
    data: Any = visit.interaction.data
    tag, values, typed = Tag.read(data["custom_id"]), data.get("values", ()), dict(_typed(data.get("components", ())))
    visit.check(tag)
    match tag.action:
        case "move":
            return panel(visit)
        case "choose":
            return moves.choose(visit, tag, values)
        case action if action in moves.ACTIONS:
            return moves.fill_in(visit, tag, values, typed)
        case "sheet":
            return reading.sheet(visit, tag.offer, int(tag.detail or 0))
        case "sheets":
            return reading.sheet_picked(visit, tag.offer, values)
        case "log":
            return reading.log(visit, tag.detail)
        case "status":
            return reading.status(visit)
        case "join":
            return seating.join(visit)
        case "claim":
            return seating.claim(visit)
        case "claimed":
            return seating.claim_by_link(visit, typed)
        case "tied":
            return seating.tie_by_link(visit, typed)
    raise Conflict("That button is from another version of Sixes; use /move.")


def listen(client: discord.Client, door: Door) -> None:
    """Nothing is remembered about what was sent, so a control works for as long as its message lasts."""

    class Clicked(ui.DynamicItem[ui.Item[Any]], template=TAG):
        @classmethod
        async def from_custom_id(cls, _: discord.Interaction[Any], item: ui.Item[Any], __: re.Match[str], /) -> Self:
            return cls(item)

        async def callback(self, interaction: discord.Interaction[Any]) -> None:
            await answer(door, interaction, _act)

    async def on_interaction(interaction: discord.Interaction[Any]) -> None:
        # The library has no dynamic modals, and would forget an open one at a restart.
        data: Any = interaction.data
        if interaction.type is discord.InteractionType.modal_submit and TAG.fullmatch(data["custom_id"]):
            await answer(door, interaction, _act)

    client.add_dynamic_items(Clicked)
    client.event(on_interaction)
