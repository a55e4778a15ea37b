"""`sixes serve`."""

import math
import os
import re
from typing import Annotated, Literal

import typer

from sixes import limits
from sixes.cli.commands.discord import ready_bot
from sixes.cli.commands.flags import Database, ServerLang
from sixes.cli.language import spoken
from sixes.errors import Refused
from sixes.text.messages import _


def _fixed_host_key() -> str | None:
    """It has no flag, since other users of a machine can read a command line."""
    key = os.environ.get("SIXES_HOST_KEY", "").strip()
    if key and not re.fullmatch(r"[A-Za-z0-9_-]{16,200}", key):
        raise Refused(_("SIXES_HOST_KEY must be 16 to 200 letters, digits, hyphens or underscores."))
    return key or None


def serve(
    host: Annotated[str, typer.Option(envvar="SIXES_HOST", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(envvar="SIXES_PORT", min=0, max=65535, help="The port.", show_default="6336, or the next free"),
    ] = None,
    db: Database = None,
    open: Annotated[bool, typer.Option("--open", envvar="SIXES_OPEN", help="Let anyone create a table.")] = False,
    max_size: Annotated[
        int | None,
        typer.Option(
            envvar="SIXES_MAX_SIZE",
            min=0,
            metavar="MIB",
            help="The most that the database may hold; 0 for no limit.",
            show_default=f"{limits.OPEN_DATABASE // 2**20} with --open",
        ),
    ] = None,
    rate_limit: Annotated[
        float,
        typer.Option(envvar="SIXES_RATE_LIMIT", min=0, help="Commands a second for one seat; 0 lifts all rate limits."),
    ] = limits.RATE,
    browser: Annotated[bool, typer.Option(envvar="SIXES_BROWSER", help="Open the host link in a browser.")] = True,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="SIXES_PUBLIC_URL", metavar="URL", help="The address to put in links and QR codes."),
    ] = None,
    share: Annotated[
        bool,
        typer.Option("--share", envvar="SIXES_SHARE", help="Let friends elsewhere join, through a Cloudflare tunnel."),
    ] = False,
    trust_proxy: Annotated[
        str | None,
        typer.Option(envvar="SIXES_TRUST_PROXY", metavar="ADDRESSES", help="Believe these proxies' headers."),
    ] = None,
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"],
        typer.Option(envvar="SIXES_LOG_LEVEL", metavar="LEVEL", case_sensitive=False, help="info, warning or error."),
    ] = "info",
    discord: Annotated[
        bool, typer.Option("--discord", envvar="SIXES_DISCORD", help="Run the Discord bot too.")
    ] = False,
    _lang: ServerLang = "en",
) -> None:
    """Run the web table. This is what `sixes` alone does.

    Example: sixes serve --port 8000
    """
    from sixes.web import server
    from sixes.web.protection import proxies
    from sixes.web.settings import Settings

    if not math.isfinite(rate_limit):
        raise Refused(_("--rate-limit takes a number of commands a second, or 0 for no limit."))
    most = limits.OPEN_DATABASE if open and max_size is None else (max_size or 0) * 2**20
    server.serve(
        Settings(
            host=host,
            port=port,
            db=db,
            open=open,
            rate_limit=rate_limit,
            browser=browser,
            public_url=proxies.public_origin(public_url) if public_url else None,
            proxies=proxies.proxy_networks(trust_proxy or ""),
            log_level=log_level,
            host_key=_fixed_host_key(),
            share=share,
            max_size=most or math.inf,
        ),
        spoken(),
        ready_bot() if discord else None,
    )
