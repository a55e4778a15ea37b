"""Running the web table."""

import asyncio
import contextlib
import signal
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import uvicorn

from sixes import limits
from sixes.errors import Refused
from sixes.host.host import Host
from sixes.host.pacing import let_threads_in
from sixes.store import open_store
from sixes.text.messages import Language, Message, _, joined
from sixes.web.access import Site
from sixes.web.addresses import EVERYWHERE, url
from sixes.web.app import make_app
from sixes.web.collecting import collect_in_lulls, collect_in_small_steps
from sixes.web.listening import listen, run
from sixes.web.logs import log, start_logging
from sixes.web.program import attending
from sixes.web.reach import Reach
from sixes.web.settings import Settings
from sixes.web.wire import Wire

FINISH_WITHIN = 8  # seconds for commands in flight at shutdown; Docker kills after ten
# Another door to keep open beside this one. It is given the tables, and a way to ask for the address for links.
Beside: TypeAlias = Callable[[Host, Callable[[], str]], contextlib.AbstractAsyncContextManager[object]]


def _tell(language: Language, news: Message) -> None:
    with contextlib.suppress(OSError, UnicodeError):  # a terminal that cannot show it is no reason to stop sharing
        print(language.say(news), flush=True)


async def _serve(settings: Settings, language: Language, beside: Beside | None) -> None:
    async with contextlib.AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port))
        port = listener.getsockname()[1]
        store = await open_store(settings.db)
        stack.push_async_callback(store.close)
        host = Host(store, rate=settings.rate_limit, most=settings.max_size)
        await stack.enter_async_context(host.keeping_house())

        reach = Reach(settings, port, partial(_tell, language))
        stack.callback(asyncio.create_task(reach.watch()).cancel)
        stack.push_async_callback(reach.tunnel.close)
        site = Site(host, settings, reach)
        here = settings.public_url or url("localhost" if settings.host in EVERYWHERE else settings.host, port)
        if beside:
            await stack.enter_async_context(beside(host, lambda: reach.address or here))
        config = uvicorn.Config(
            make_app(site),
            ws=Wire,
            ws_max_size=limits.BODY,
            ws_per_message_deflate=False,  # it costs more than it saves on updates this small
            lifespan="off",
            access_log=False,
            log_config=None,
            proxy_headers=False,  # by default it would believe any program on this machine
            server_header=False,
            timeout_graceful_shutdown=FINISH_WITHIN,
        )
        server = uvicorn.Server(config)
        reach.tunnel.leaving = lambda: server.should_exit
        # uvicorn raises the signal again once it has stopped, which by default would end us with the store open.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        await stack.enter_async_context(attending(site, here, partial(server.handle_exit, signal.SIGTERM, None)))

        start = f"{here}/#host="
        link = start + (settings.host_key or await host.new_host_key())
        shown = _("{url} followed by SIXES_HOST_KEY", url=start) if settings.host_key else link
        if settings.share:
            try:
                reach.tunnel.open()
            except Refused as refusal:  # the home network is still worth serving
                _tell(language, refusal.message)
        log.info("Listening on %s", url(settings.host, port))
        print(language.say(joined([_("Sixes is ready."), reach.describe()])), end="\n\n")
        print(" ", language.say(_("Your host link (keep it to yourself): {link}", link=shown)), end="\n\n")
        print(language.say(_("Games are saved in {database}\nPress Ctrl-C to stop.", database=store.where)), flush=True)
        if settings.browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        let_threads_in()
        collect_in_small_steps()
        stack.callback(asyncio.create_task(collect_in_lulls(host.idle)).cancel)
        await server.serve([listener])
    log.info("Stopped, and closed the database")


def serve(settings: Settings, language: Language, beside: Beside | None = None) -> None:
    start_logging(settings.log_level)
    with contextlib.suppress(KeyboardInterrupt):
        run(_serve(settings, language, beside))
