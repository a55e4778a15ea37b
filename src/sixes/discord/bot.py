"""Signing in to Discord, and running the bot."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable

import discord
from discord import app_commands

from sixes.discord import clicks, threads
from sixes.discord.channels import Channels
from sixes.discord.commands import add_commands
from sixes.discord.connection import Client
from sixes.discord.descriptions import Translator
from sixes.discord.interaction import Door
from sixes.discord.saved_forms import SavedForms
from sixes.discord.trouble import PORTAL, UNREACHABLE, why_unreachable
from sixes.errors import Refused
from sixes.host.host import Host
from sixes.text.messages import Language, _

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


async def _sign_in(client: discord.Client, tree: app_commands.CommandTree[discord.Client], token: str) -> None:
    try:
        await client.login(token)
        await tree.set_translator(Translator())
        await tree.sync()
    except discord.LoginFailure:
        # Translators: Reset Token and Bot are labels on Discord's site for developers.
        problem = _(
            "Discord does not accept DISCORD_TOKEN: press Reset Token on the Bot page at {url}, and use the new one."
        )
        raise Refused(problem.fill(url=PORTAL)) from None
    except discord.HTTPException as error:
        problem = _("Discord would not let the bot start (error {code}); try later.", code=error.code or error.status)
        raise Refused(problem) from None
    except UNREACHABLE as error:
        raise Refused(why_unreachable(error)) from None


@contextlib.asynccontextmanager
async def running(
    token: str, language: Language, host: Host, address: Callable[[], str | None]
) -> AsyncIterator[asyncio.Task[None]]:
    """The bot runs for as long as this is open. The task ends if Discord shuts it out.

    `language` is that of whoever runs it.
    """
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # it has no voice to miss
    client = Client(
        language,
        intents=discord.Intents(guilds=True),
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
    )
    tree = app_commands.CommandTree(client, allowed_contexts=app_commands.AppCommandContext(guild=True))
    door = Door(host, Channels(host, client), SavedForms(host.store), address)
    add_commands(tree, door)
    clicks.listen(client, door)
    threads.catch_up_when_let_in(client, door.channels)
    async with contextlib.AsyncExitStack() as stack:
        await stack.enter_async_context(client)
        await _sign_in(client, tree, token)
        stack.push_async_callback(door.channels.close)
        await door.channels.resume()
        stack.callback(asyncio.create_task(door.channels.keep_resuming()).cancel)
        connection = asyncio.create_task(client.stay_connected())
        stack.callback(connection.cancel)
        invite = discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)
        print(language.say(_("The Discord bot is signed in. Add it to your server with this link:")))
        print(f"\n  {invite}\n", flush=True)
        yield connection
