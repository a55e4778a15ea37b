"""All the tables in one database."""

import asyncio
import contextlib
import math
import secrets
import time
from collections.abc import AsyncIterator, Collection, Sequence
from copy import copy

from sixes import limits
from sixes.dice.sources import Dice, DiceInBulk
from sixes.engine.adventure import Adventure
from sixes.engine.pack import Pack
from sixes.engine.world import GM
from sixes.errors import NotFound, OverLimit, Refused, Unauthorized, Unavailable
from sixes.formats.pictures import ART, Picture
from sixes.host import bin
from sixes.host.catalogue import Catalogue, Found, Listed
from sixes.host.following import Follower
from sixes.host.gallery import check_room
from sixes.host.live import LiveTable
from sixes.host.replica import WentBack
from sixes.host.rows import MISSING, NO_ROWS, log, now, to_row, unreadable
from sixes.host.seating import new_invite
from sixes.host.space import Space, weight
from sixes.host.tokens import digest, new_token
from sixes.store.protocol import DELETED, Listing, Row, Store
from sixes.table.commit import Commit, Unreadable, opening
from sixes.table.room import NOBODY, KeyIssued
from sixes.table.table import Table
from sixes.text.messages import _
from sixes.text.names import as_name

IDLE = 600  # seconds until a table that nobody watches is dropped from memory
SWEEP = 3600  # seconds between rounds of emptying old tables from the bin, and of copying the database
HOST_KEYS = 20  # each start prints a new host link, and this many stay good
_NO_SUCH_TABLE = _("There is no such table.")
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Host:
    def __init__(
        self, store: Store, *, rate: float = limits.RATE, dice: Dice | None = None, most: float = math.inf
    ) -> None:
        """`most` bounds the database, in bytes."""
        self.store = store
        self.space = Space(store, most)
        self._rate = rate
        self._dice = dice or DiceInBulk()
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._lost: dict[str, Row] = {}  # the latest row that a table had before the database went back
        self._reloading: set[asyncio.Task[None]] = set()
        self._follower = Follower(store, self._live)
        self._catalogue = Catalogue(self._live, self._replay)

    async def new_host_key(self) -> str:
        key = new_token()
        await self.store.add_host_key(digest(key), HOST_KEYS)
        return key

    async def check_host_key(self, key: str) -> None:
        if digest(key) not in await self.store.host_keys():
            raise Unauthorized(_("That takes the host link, which Sixes prints when it starts."))

    async def create(
        self, pack: Pack, title: str = "", adventure: Adventure | None = None, pictures: Sequence[Picture] = ()
    ) -> tuple[LiveTable, str]:
        """A new table, and its GM's token."""
        title = as_name(title) if title.strip() else pack.name
        return await self.adopt([opening(pack, title, adventure, now())], pictures)

    async def adopt(self, history: list[Commit], pictures: Sequence[Picture] = ()) -> tuple[LiveTable, str]:
        """A new table with that history, and its GM's token."""
        own = {picture.id: picture for picture in pictures if not picture.id.startswith(ART)}.values()
        check_room([len(picture.data) for picture in own])
        token = new_token()
        id = "".join(secrets.choice(_ID_LETTERS) for _letter in range(10))
        keys = Commit(GM, (KeyIssued(GM, digest(token), only=NOBODY), new_invite()), at=now())
        table = Table(id, history[0])
        rows = await asyncio.to_thread(lambda: [to_row(id, *numbered) for numbered in enumerate([*history, keys], 1)])
        await self.space.take_for_table(sum(map(weight, rows)) + sum(len(picture.data) for picture in own))
        await self.store.create(Listing(id, table.title, table.known(GM).world.pack.id, keys.at), rows, list(own))
        return await self.open_to_write(id), token

    async def open(self, id: str) -> LiveTable:
        """The table, with all that any process has stored so far."""
        live = await self.open_to_write(id)
        try:
            await live.catch_up()
        except WentBack:
            return await self.open_to_write(id)
        return live

    async def open_to_write(self, id: str) -> LiveTable:
        """The table, perhaps a little behind. That saves a command a query, since it catches up when it must."""
        if live := self._live.get(id):
            live.used = time.monotonic()
            return live
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
            self._loading[id].add_done_callback(lambda task: self._loading.pop(id))
        return await asyncio.shield(self._loading[id])

    def idle(self) -> float:
        """Seconds since any open table was used."""
        return time.monotonic() - max((live.used for live in self._live.values()), default=-math.inf)

    async def tables(self, patience: float | None = None) -> list[Listed]:
        """Latest played first. Any whose summary takes longer than so many seconds is listed as pending."""
        found = await self._catalogue.look_up(await self.store.tables(), patience)
        return sorted((each.listed() for each in found), key=lambda table: -table.at)

    async def find(self, ids: Collection[str], patience: float) -> dict[str, Found]:
        listings = await self.store.tables([*filter(bin.could_be_id, ids)])
        return {each.listing.id: each for each in await self._catalogue.look_up(listings, patience)}

    async def summary(self, id: str) -> Listed:
        """It does not wait its turn."""
        if not (bin.could_be_id(id) and (listings := await self.store.tables([id]))):
            raise NotFound(_NO_SUCH_TABLE)
        return (await self._catalogue.look_up_now(listings[0])).listed()

    async def binned(self) -> list[Listed]:
        """Latest deleted first."""
        return [each.listed() for each in await self._catalogue.look_up(await self.store.binned(), None)]

    async def delete(self, id: str) -> None:
        """Move it to the bin."""
        await self.summary(id)  # which stores its label, while it can still be read
        if not await self.store.put_in_bin(id, now()):
            raise NotFound(_NO_SUCH_TABLE)
        if live := self._live.get(id):
            live.close(NotFound(DELETED))

    @contextlib.asynccontextmanager
    async def keeping_house(self) -> AsyncIterator[None]:
        """For as long as people play. Without it, watchers hear only of what this process does."""
        chores = (self._follower.run, self._tend_open_tables, self._sweep, self.space.keep_measuring)
        tasks = [asyncio.create_task(chore()) for chore in chores]
        try:
            yield
        finally:
            self._catalogue.stop()
            for task in (*tasks, *self._reloading):
                task.cancel()
            await asyncio.wait(tasks)
            with contextlib.suppress(Unavailable):
                await self.store.keep_house()

    def _changed(self, live: LiveTable) -> None:
        if not live.closed:
            self._follower.watchers_changed(live.id)
        elif self._live.get(live.id) is live:
            del self._live[live.id]
            if isinstance(live.closed, WentBack):
                log.error("The database has gone back in time: table %s has lost its latest moves", live.id)
                self._lost[live.id] = live.latest
                self._reloading.add(task := asyncio.create_task(self._reload(live.id)))
                task.add_done_callback(self._reloading.discard)

    async def _reload(self, id: str) -> None:
        """At once, since only this process knows of the loss, and it may be stopped before anyone comes back."""
        with contextlib.suppress(Refused):
            await self.open_to_write(id)

    async def _tell_of_loss(self, live: LiveTable) -> None:
        if lost := self._lost.get(live.id):
            with contextlib.suppress(Unavailable, OverLimit):  # a standby takes no writes until it is promoted
                await live.tell_of_loss(lost)
                self._lost.pop(live.id, None)

    async def _sweep(self) -> None:
        while True:
            with contextlib.suppress(Unavailable):
                await self.store.keep_house()
                for id in await bin.empty_of_old(self.store):
                    log.info("Emptied table %s from the bin, after %d days", id, bin.DAYS)
            await asyncio.sleep(SWEEP)

    async def _tend_open_tables(self) -> None:
        """Label those that have changed, which saves replaying them later, and drop those that are idle."""
        while True:
            await asyncio.sleep(IDLE / 10)
            for live in list(self._live.values()):
                with contextlib.suppress(NotFound):
                    await self._tell_of_loss(live)
                await live.keep_label()
            for id, live in list(self._live.items()):
                if not live.watchers and time.monotonic() - live.used > IDLE:
                    del self._live[id]

    async def _load(self, id: str) -> LiveTable:
        live = await self._replay(id)
        await self._tell_of_loss(live)
        if live.closed:
            raise copy(live.closed)
        self._live[id] = live
        return live

    async def _replay(self, id: str) -> LiveTable:
        rows = await self.store.read(id, 0, 1) if bin.could_be_id(id) else []
        if not rows:
            raise NotFound(NO_ROWS)
        try:
            if rows[0].seq != 1:
                raise Unreadable(MISSING)
            live = LiveTable(rows[0], self.store, self.space, self._dice, self._rate, self._changed)
            await live.catch_up()
        except Refused as refusal:
            self._catalogue.note_opening(id, refusal)
            raise
        except Exception as error:  # whatever is wrong with one table, the others play on
            self._catalogue.note_opening(id, why := unreadable(id, error))
            raise why from error
        self._catalogue.note_opening(id, None)
        return live
