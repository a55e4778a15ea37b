"""Sending each click, and each modal that comes back, to whatever its tag names."""

import re
from collections.abc import Awaitable, Iterator, Sequence
from typing import Any, Self

import discord
from discord import ui

from sixes.discord import handouts, moves, reading, seating, tying
from sixes.discord.controls import TAG, Reply, Tag
from sixes.discord.interaction import Door, TableInteraction
from sixes.discord.panel import panel
from sixes.discord.replies import answer
from sixes.errors import Conflict
from sixes.text.messages import _


def _typed(components: Sequence[Any]) -> Iterator[tuple[str, str]]:
    for part in components:
        if "value" in part:
            yield part["custom_id"], part["value"] or ""
        yield from _typed([part["component"]] if "component" in part else part.get("components", ()))


def _act(interaction: TableInteraction) -> Reply | Awaitable[Reply]:
    data: Any = interaction.raw.data
    tag, values, typed = Tag.read(data["custom_id"]), data.get("values", ()), dict(_typed(data.get("components", ())))
    interaction.check(tag)
    match tag.action:
        case "move":
            return panel(interaction)
        case "choose":
            return moves.choose(interaction, tag, values)
        case action if action in moves.ACTIONS:
            return moves.fill_in(interaction, tag, values, typed)
        case "sheet":
            return reading.sheet(interaction, tag.offer, int(tag.detail or 0))
        case "sheets":
            return reading.sheet_picked(interaction, tag.offer, values)
        case "handout":
            return handouts.show(interaction)
        case "handouts":
            return handouts.show_picked(interaction, tag.offer, values)
        case "log":
            return reading.log(interaction, tag.detail)
        case "status":
            return reading.status(interaction)
        case "join":
            return seating.join(interaction)
        case "claim":
            return seating.claim(interaction)
        case "claimed":
            return seating.claim_by_link(interaction, typed)
        case "tied":
            return tying.tie_by_link(interaction, typed)
    raise Conflict(_("That button is from another version of Sixes; use /move."))


def listen(client: discord.Client, door: Door) -> None:
    """Nothing is remembered about what was sent, so a control works for as long as its message lasts."""

    class Clicked(ui.DynamicItem[ui.Item[Any]], template=TAG):
        @classmethod
        async def from_custom_id(
            cls, _raw: discord.Interaction[Any], item: ui.Item[Any], _tag: re.Match[str], /
        ) -> Self:
            return cls(item)

        async def callback(self, raw: discord.Interaction[Any]) -> None:
            await answer(door, raw, _act)

    async def on_interaction(raw: discord.Interaction[Any]) -> None:
        # The library has no dynamic modals, and would forget an open one at a restart.
        data: Any = raw.data
        if raw.type is discord.InteractionType.modal_submit and TAG.fullmatch(data["custom_id"]):
            await answer(door, raw, _act)

    client.add_dynamic_items(Clicked)
    client.event(on_interaction)
