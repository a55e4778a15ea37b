"""Starting a game in a channel, bringing one there, and freeing the channel."""

from collections.abc import Mapping

import discord

from sixes.discord.controls import Reply, Screen, Tag
from sixes.discord.interaction import TableInteraction
from sixes.discord.languages import Languages, for_new_channel
from sixes.discord.links import ask_for_link, read_link
from sixes.discord.panel import panel
from sixes.discord.text import brief
from sixes.discord.threads import how_to_let_in
from sixes.discord.trouble import MAY_NOT_POST
from sixes.engine.line import find
from sixes.engine.world import GM
from sixes.errors import Forbidden, Refused
from sixes.formats.packs.shelf import from_shelf
from sixes.host.live import LiveTable
from sixes.store.protocol import Record
from sixes.text.messages import _, joined

_PATIENCE = 1  # seconds; a table that is still being summed up goes by its stored title


def _tables_key(interaction: TableInteraction) -> str:
    return f"discord:gm:{interaction.account.id}:"


async def tables_run(interaction: TableInteraction) -> dict[str, str]:
    """The ids and titles of the tables that this user has been the GM of, in Discord."""
    host = interaction.door.host
    ids = [record.table for record in await host.store.list_records(_tables_key(interaction))]
    return {id: interaction.say(found.listed().title) for id, found in (await host.find(ids, _PATIENCE)).items()}


async def remember_gm(interaction: TableInteraction, live: LiveTable) -> None:
    await interaction.door.host.store.put_record(
        Record(_tables_key(interaction) + live.id, live.id, live.known(GM).title)
    )


def _check_channel(interaction: TableInteraction) -> None:
    if interaction.door.channels.of(interaction.channel):
        raise Refused(_("This channel already has a game: use another channel or a thread, or the GM can /untie it."))
    may, in_thread = interaction.raw.app_permissions, isinstance(interaction.raw.channel, discord.Thread)
    if not (may.view_channel and (may.send_messages_in_threads if in_thread else may.send_messages)):
        raise Forbidden(joined([MAY_NOT_POST, how_to_let_in(interaction.raw)]))


async def _bring_here(interaction: TableInteraction, live: LiveTable) -> Screen:
    await remember_gm(interaction, live)
    await Languages(interaction.door.host.store, live.id).set_channel(for_new_channel(interaction.raw))
    await interaction.door.channels.tie(interaction.channel, live, interaction.stamp)
    await interaction.arrive()
    # Translators: keep the ** marks, which make words bold. “My move” is a button.
    note = _("You are the GM of **{title}**. Anyone in this channel can press **My move** to play.")
    return panel(interaction, note.fill(title=brief(interaction.say(live.known(GM).heading()))))


async def start(interaction: TableInteraction, game: str, title: str) -> Screen:
    chosen = from_shelf(game)
    async with interaction.door.channels.changing:
        _check_channel(interaction)
        live, token = await interaction.door.host.create(chosen.pack, title, chosen.adventure)
        await live.bind(token, interaction.account)
        return await _bring_here(interaction, live)


async def tie(interaction: TableInteraction, table: str) -> Reply:
    async with interaction.door.channels.changing:
        _check_channel(interaction)
        if not table.strip():
            return ask_for_link(interaction, _("Bring a table to this channel"), Tag("tied"), _("Your GM link"))
        mine = await tables_run(interaction)
        # Translators: a saved game, as in “There is no table of yours called …”.
        id = table if table in mine else find(table, {title: id for id, title in mine.items()}, _("table of yours"))
        live = await interaction.door.host.open(id)
        if live.holder(interaction.account) != GM:
            raise Forbidden(_("You are no longer that table's GM."))
        return await _bring_here(interaction, live)


async def tie_by_link(interaction: TableInteraction, typed: Mapping[str, str]) -> Screen:
    id, token = read_link(typed)
    async with interaction.door.channels.changing:
        _check_channel(interaction)
        live = await interaction.door.host.open(id)
        if live.seat_for(token) != GM:
            raise Forbidden(_("Only the GM's link can bring a table to a channel, and that is a player's."))
        await live.bind(token, interaction.account)
        return await _bring_here(interaction, live)


async def untie(interaction: TableInteraction) -> Screen:
    if interaction.reader != GM and not interaction.raw.permissions.manage_channels:
        raise Forbidden(_("Only the GM, or someone who can manage this channel, can untie it."))
    async with interaction.door.channels.changing:
        await interaction.door.channels.untie(interaction.channel)
    freed = _("This channel is free. The game is saved, and its GM can bring it to any channel with /tie.")
    return Screen(interaction.say(freed))
