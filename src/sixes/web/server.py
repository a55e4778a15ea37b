"""Running the web table."""

import asyncio
import contextlib
import gc
import logging
import signal
import threading
import webbrowser
from dataclasses import dataclass

import uvicorn

from sixes import limits
from sixes.host.host import Host
from sixes.store import open_store
from sixes.web.access import Site
from sixes.web.addresses import EVERYWHERE, describe_reach, lan_url, listen, url
from sixes.web.app import make_app


@dataclass(frozen=True)
class Settings:
    host: str
    port: int | None
    db: str | None
    open: bool
    rate_limit: float
    browser: bool


async def _serve(settings: Settings) -> None:
    async with contextlib.AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port))
        port = listener.getsockname()[1]
        store = await open_store(settings.db)
        stack.push_async_callback(store.close)
        host = Host(store, rate=settings.rate_limit)
        stack.callback(asyncio.create_task(host.keep_house()).cancel)

        for_phones = lan_url(settings.host, port)
        config = uvicorn.Config(
            make_app(Site(host, settings.open, for_phones)),
            ws="websockets-sansio",
            ws_max_size=limits.BODY,
            ws_per_message_deflate=False,  # it costs more than it saves on updates this small
            lifespan="off",
            access_log=False,
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        server = uvicorn.Server(config)
        # uvicorn raises the signal again once it has stopped, which by default would end us with the store open.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)

        here = url("localhost" if settings.host in EVERYWHERE else settings.host, port)
        link = f"{here}/#host={await host.new_host_key()}"
        print(f"Sixes is ready. {describe_reach(settings.host, for_phones)}\n")
        print(f"  Your host link (keep it to yourself): {link}\n")
        print(f"Games are saved in {store.where}\nPress Ctrl-C to stop.", flush=True)
        if settings.browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        # A table's history is long-lived and has no cycles, so collecting often would only add pauses.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        await server.serve([listener])


def serve(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.INFO)
    try:
        from uvloop import run
    except ImportError:  # there is none for Windows
        from asyncio import run  # type: ignore[assignment]
    with contextlib.suppress(KeyboardInterrupt):
        run(_serve(settings))
