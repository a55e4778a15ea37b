"""The stand-in itself: a server in a background thread, and the test's handle on it."""

import asyncio
import ssl
import sys
import threading
from pathlib import Path

from aiohttp import web

from tests.support.server import HOST

from .channels import Channel
from .gateway import Gateway
from .people import User
from .rest import Rest
from .world import PATIENCE, World


class Discord(World):
    """`violations` lists each limit that the bot broke, and `requests` each (method, path, status).

    `history` holds every version of every message, ephemeral ones too. Given a certificate and its key, it speaks TLS.
    """

    def __init__(self, certificate=None):
        super().__init__()
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER) if certificate else None
        if certificate:
            self._tls.load_cert_chain(*certificate)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self.gateway, self._rest = Gateway(self, self._loop), Rest(self)

    def __enter__(self):
        self._thread.start()
        self._run(self._listen())
        return self

    def __exit__(self, *_):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def program(self):
        """The `sixes` command, pointed at this stand-in."""
        return (sys.executable, "-P", str(Path(__file__).with_name("launcher.py")), self.url)

    @property
    def env(self):
        return {"DISCORD_TOKEN": self.token, "PYTHONUNBUFFERED": "1"}

    @property
    def ready(self):
        return self.gateway.connected and any(self.commands.values())

    def wait_until_ready(self):
        self.wait_until(lambda: self.ready, "No bot has connected and synced its commands.")

    def user(self, name, admin=False, locale="en-US"):
        with self.changed:
            user = User(self, name, admin, locale)
            self.users[user.id] = user
            return user

    def channel(self, name="table", *, thread=False, parent=None, private=False):
        with self.changed:
            channel = Channel(self, name, parent or (self.channel() if thread else None), private)
            self.channels[channel.id] = channel
            channel.announce("CREATE")
            return channel

    def rate_limit(self, times=1, retry_after=0.1):
        """Answers the next requests about channels with 429."""
        with self.changed:
            self._rest.rate_limits += [retry_after] * times

    def lose_answer(self):
        """Keeps the next channel post but answers 502, so that the bot sends it again."""
        with self.changed:
            self._rest.answers_to_lose += 1

    def disconnect(self):
        """Drops the gateway. The bot may resume."""
        with self.changed:
            self.gateway.close(4000)

    def fail_connections(self, *faults):
        """One for each of the next connections to the gateway: "refuse", "hang up" or "invalidate"."""
        with self.changed:
            self.gateway.faults += faults

    def advance(self, seconds):
        """Moves Discord's clock on, past the life of interaction tokens and nonces. The bot's stays put."""
        with self.changed:
            self.skipped_seconds += seconds

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    async def _listen(self):
        app = web.Application(client_max_size=128 * 1024 * 1024)
        app.add_routes([web.get("/gateway", self.gateway.serve), *self._rest.routes()])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, ssl_context=self._tls).start()
        self.url = f"{'https' if self._tls else 'http'}://{HOST}:{self._runner.addresses[0][1]}"
