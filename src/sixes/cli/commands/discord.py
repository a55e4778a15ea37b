"""`sixes discord`."""

import contextlib
import os
from collections.abc import Awaitable, Callable
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from sixes.cli.commands.flags import Database, Lang
from sixes.cli.language import say, spoken
from sixes.errors import Refused
from sixes.text.messages import _

if TYPE_CHECKING:
    from sixes.host.host import Host

Bot: TypeAlias = Callable[["Host", Callable[[], str | None]], contextlib.AbstractAsyncContextManager[Awaitable[None]]]


def ready_bot() -> Bot:
    """The token has no flag, since other users of a machine can read a command line."""
    if not find_spec("discord"):
        raise Refused(_('The bot needs the discord extra: in the Sixes folder, run uv tool install ".[discord]".'))
    token = os.environ.get("DISCORD_TOKEN", "").strip()
    if not token:
        raise Refused(
            _("Set DISCORD_TOKEN to your bot's token; docs/discord.md shows how to create a bot and get one.")
        )
    if not (token.isascii() and token.isprintable()):
        raise Refused(_("DISCORD_TOKEN holds characters that no token has, such as curly quotes; copy it again."))
    from sixes.discord.bot import running

    return partial(running, token, spoken())


async def _run(bot: Bot, address: str | None, host: "Host") -> None:
    import asyncio
    import signal

    async with host.keeping_house(), bot(host, lambda: address) as connecting:
        # Shielded, since the library can swallow a cancellation that comes just as it connects.
        connection = asyncio.shield(connecting)
        with contextlib.suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
        print(say(_("Games are saved in {database}\nPress Ctrl-C to stop.", database=host.store.where)), flush=True)
        await asyncio.wait([connection])
        if not connection.cancelled():
            connection.result()
            raise Refused(_("The bot has stopped; every game is saved."))


def discord(
    db: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="SIXES_PUBLIC_URL", metavar="URL", help="The web table's address, for players' links."),
    ] = None,
    _lang: Lang = "en",
) -> None:
    """Run the Discord bot, whose token is in DISCORD_TOKEN.

    Example: sixes discord, or sixes serve --discord for the web table as well
    """
    from sixes.cli.hosting import with_host
    from sixes.web.logs import start_logging
    from sixes.web.protection.proxies import public_origin

    bot, address = ready_bot(), public_origin(public_url) if public_url else None
    start_logging("info")
    with contextlib.suppress(KeyboardInterrupt):
        with_host(db, partial(_run, bot, address))
