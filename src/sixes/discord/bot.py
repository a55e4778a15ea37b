"""Signing in to Discord, and staying connected."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

import discord
from discord import app_commands

from sixes.discord import clicks
from sixes.discord.channels import Ties
from sixes.discord.commands import add_commands
from sixes.discord.drafts import Drafts
from sixes.discord.interaction import Door
from sixes.discord.relay import UNREACHABLE
from sixes.errors import Refused
from sixes.host.host import Host

PERMISSIONS = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)
_NEW_TOKEN = "press Reset Token on the Bot page at https://discord.com/developers/applications, and use the new one"
log = logging.getLogger("sixes")


async def _sign_in(client: discord.Client, tree: app_commands.CommandTree[discord.Client], token: str) -> None:
    try:
        await client.login(token)
        await tree.sync()
    except discord.LoginFailure:
        raise Refused(f"Discord does not accept DISCORD_TOKEN: {_NEW_TOKEN}.") from None
    except discord.HTTPException as error:
        raise Refused(f"Discord would not let the bot start (error {error.code or error.status}); try later.") from None
    except UNREACHABLE:
        raise Refused("Discord cannot be reached: check this computer's internet connection.") from None


async def _stay_connected(client: discord.Client) -> None:
    """The library reconnects by itself, backing off, and gives up only when Discord tells it to."""
    try:
        await client.connect()
    except discord.DiscordException as error:
        log.error("Discord has shut the bot out (%s). Start it again; if that fails, %s.", error, _NEW_TOKEN)


@contextlib.asynccontextmanager
async def running(token: str, host: Host, address: str | None) -> AsyncIterator[asyncio.Task[None]]:
    """The bot runs for as long as this is open. The task ends if Discord shuts it out."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # it has no voice to miss
    client = discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none(), max_messages=None
    )
    tree = app_commands.CommandTree(client, allowed_contexts=app_commands.AppCommandContext(guild=True))
    door = Door(host, Ties(host, client), Drafts(host.store), address)
    add_commands(tree, door)
    clicks.listen(client, door)
    async with contextlib.AsyncExitStack() as stack:
        await stack.enter_async_context(client)
        await _sign_in(client, tree, token)
        stack.push_async_callback(door.ties.close)
        await door.ties.resume()
        connection = asyncio.create_task(_stay_connected(client))
        stack.callback(connection.cancel)
        invite = discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)
        print(f"The Discord bot is signed in. Add it to your server with this link:\n\n  {invite}\n", flush=True)
        yield connection
