"""Answering an interaction: always privately, and always within Discord's three seconds."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

import discord

from sixes.discord import seating
from sixes.discord.controls import Reply, Screen, view
from sixes.discord.interaction import Door, TableInteraction, Unseated
from sixes.discord.text import MESSAGE, brief, clip
from sixes.discord.threads import how_to_let_in
from sixes.discord.trouble import UNREACHABLE, why_not_posted
from sixes.errors import Refused
from sixes.text.messages import _

PATIENCE = 1.5  # seconds until Discord is asked for more time, which rules out a modal
Work: TypeAlias = Callable[[TableInteraction], Reply | Awaitable[Reply]]
log = logging.getLogger("sixes")


async def _attempt(interaction: TableInteraction, work: Work) -> tuple[Reply, bool]:
    """The reply, and whether it may replace the message that was clicked."""
    try:
        await interaction.arrive()
        begun = work(interaction)
        reply = await begun if inspect.isawaitable(begun) else begun
        await interaction.note_language()
        return reply, True
    except Unseated:
        return seating.welcome(interaction), True
    except Refused as refusal:
        return Screen(f"⚠ {brief(interaction.say(refusal.message), 1500)}"), False
    except Exception:
        log.exception("A Discord command failed")
        fault = _("Something went wrong in Sixes; /status shows how the game stands.")
        return Screen(f"⚠ {interaction.say(fault)}"), False


def _with_warning(interaction: TableInteraction, text: str) -> str:
    relay = interaction.door.channels.of(interaction.channel)
    if relay and (problem := how_to_let_in(interaction.raw, relay.trouble) or relay.trouble):
        relay.retry()  # someone is here, and may have just put it right
        trouble = brief(interaction.say(problem), 220)
        comfort = interaction.say(_("The game is saved, and I will catch up."))
        text = f"⚠ {trouble} {comfort}\n\n{text}"
    return clip(text, MESSAGE)


async def _deliver(interaction: TableInteraction, attempt: asyncio.Task[tuple[Reply, bool]]) -> None:
    raw, response = interaction.raw, interaction.raw.response
    private = bool(raw.message and raw.message.flags.ephemeral)
    await asyncio.wait([attempt], timeout=PATIENCE)
    if late := not attempt.done():
        await response.defer(ephemeral=True, thinking=not private)
    reply, replaces = await attempt
    if not isinstance(reply, Screen):
        if not late:
            await response.send_modal(reply)
            return
        reply, replaces = Screen(interaction.say(_("That took too long to open; please try it again."))), False
    text, controls = _with_warning(interaction, reply.text), view(reply.rows)
    if not late and private and replaces:
        await response.edit_message(content=text, view=controls)
    elif not late:
        await response.send_message(text, view=controls, ephemeral=True)
    elif replaces or not private:
        await raw.edit_original_response(content=text, view=controls)
    else:
        await raw.followup.send(text, ephemeral=True)
    for more in reply.more:
        await raw.followup.send(more, ephemeral=True)
    if reply.picture:
        await raw.followup.send(file=reply.picture, ephemeral=True)


async def answer(door: Door, raw: discord.Interaction[Any], work: Work) -> None:
    interaction = TableInteraction(door, raw)
    attempt = asyncio.create_task(_attempt(interaction, work))
    try:
        await _deliver(interaction, attempt)
    except UNREACHABLE as error:
        log.warning("A reply was lost. %s", why_not_posted(error))
        await attempt
