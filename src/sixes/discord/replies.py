"""Answering an interaction: always privately, and always within Discord's three seconds."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

import discord

from sixes.discord import seating
from sixes.discord.controls import Reply, Screen, view
from sixes.discord.interaction import Door, Unseated, Visit
from sixes.discord.relay import UNREACHABLE, why_not_posted
from sixes.discord.text import MESSAGE, brief, clip
from sixes.errors import Refused

PATIENCE = 1.5  # seconds until Discord is asked for more time, which rules out a modal
Work: TypeAlias = Callable[[Visit], Reply | Awaitable[Reply]]
log = logging.getLogger("sixes")


async def _attempt(visit: Visit, work: Work) -> tuple[Reply, bool]:
    """The reply, and whether it may replace the message that was clicked."""
    try:
        await visit.arrive()
        reply = work(visit)
        return await reply if inspect.isawaitable(reply) else reply, True
    except Unseated:
        return seating.welcome(visit), True
    except Refused as refusal:
        return Screen(f"⚠ {brief(str(refusal), 1500)}"), False
    except Exception:
        log.exception("A Discord command failed")
        return Screen("⚠ Something went wrong in Sixes; /status shows how the game stands."), False


def _with_warning(visit: Visit, text: str) -> str:
    relay = visit.door.ties.of(visit.channel)
    if relay and relay.trouble:
        relay.retry()  # someone is here, and may have just put it right
        text = f"⚠ {brief(relay.trouble, 130)} The game is saved, and I will catch up.\n\n{text}"
    return clip(text, MESSAGE)


async def _deliver(visit: Visit, attempt: asyncio.Task[tuple[Reply, bool]]) -> None:
    interaction, response = visit.interaction, visit.interaction.response
    private = bool(interaction.message and interaction.message.flags.ephemeral)
    await asyncio.wait([attempt], timeout=PATIENCE)
    if late := not attempt.done():
        await response.defer(ephemeral=True, thinking=not private)
    reply, replaces = await attempt
    if not isinstance(reply, Screen):
        if not late:
            await response.send_modal(reply)
            return
        reply, replaces = Screen("That took too long to open; please try it again."), False
    text, controls = _with_warning(visit, reply.text), view(reply.rows)
    if not late and private and replaces:
        await response.edit_message(content=text, view=controls)
    elif not late:
        await response.send_message(text, view=controls, ephemeral=True)
    elif replaces or not private:
        await interaction.edit_original_response(content=text, view=controls)
    else:
        await interaction.followup.send(text, ephemeral=True)
    for more in reply.more:
        await interaction.followup.send(more, ephemeral=True)


async def answer(door: Door, interaction: discord.Interaction[Any], work: Work) -> None:
    visit = Visit(door, interaction)
    attempt = asyncio.create_task(_attempt(visit, work))
    try:
        await _deliver(visit, attempt)
    except UNREACHABLE as error:
        log.warning("A reply was lost. %s", why_not_posted(error))
        await attempt
