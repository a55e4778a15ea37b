"""Running the web table."""

import asyncio
import contextlib
import logging
import threading
import webbrowser
from dataclasses import dataclass

import uvicorn

from sixes import limits
from sixes.host.host import Host
from sixes.store import open_store
from sixes.web.access import Site
from sixes.web.addresses import EVERYWHERE, is_loopback, lan_addresses, listen, url
from sixes.web.app import make_app


@dataclass(frozen=True)
class Settings:
    host: str
    port: int | None
    db: str | None
    open: bool
    rate_limit: float
    browser: bool


def _reach(settings: Settings, lan_url: str | None) -> str:
    if is_loopback(settings.host):
        return "Only this computer can reach it."
    if lan_url:
        return f"It is listening on your home network, so phones on the same Wi-Fi can reach it at {lan_url}"
    return "It is listening on your home network, but this computer does not seem to be on one."


async def _serve(settings: Settings) -> None:
    async with contextlib.AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port))
        port = listener.getsockname()[1]
        store = await open_store(settings.db)
        stack.push_async_callback(store.close)
        host = Host(store, rate=settings.rate_limit)
        stack.callback(asyncio.create_task(host.keep_house()).cancel)

        everywhere = settings.host in EVERYWHERE
        reachable = lan_addresses() if everywhere else [] if is_loopback(settings.host) else [settings.host]
        lan_url = url(reachable[0], port) if reachable else None
        link = f"{url('localhost' if everywhere else settings.host, port)}/#host={await host.new_host_key()}"
        print(f"Sixes is ready. {_reach(settings, lan_url)}\n\n  Your host link (keep it to yourself): {link}\n")
        print(f"Games are saved in {store.where}\nPress Ctrl-C to stop.", flush=True)
        if settings.browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        config = uvicorn.Config(
            make_app(Site(host, settings.open, lan_url)),
            ws="websockets-sansio",
            ws_max_size=limits.BODY,
            ws_per_message_deflate=False,  # it costs more than it saves on updates this small
            lifespan="off",
            access_log=False,
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        await uvicorn.Server(config).serve([listener])


def serve(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.INFO)
    try:
        from uvloop import run
    except ImportError:  # there is none for Windows
        from asyncio import run  # type: ignore[assignment]
    with contextlib.suppress(KeyboardInterrupt):
        run(_serve(settings))
