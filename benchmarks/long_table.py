"""What a long history costs: `python -m benchmarks.long_table`. Real SQLite, five seats watching, no sockets."""

import asyncio
import itertools
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from sixes.formats.packs.built_in import built_in_pack
from sixes.host.host import Host
from sixes.host.live import LiveTable
from sixes.store import open_store
from sixes.table.view import Viewer, encoder
from sixes.text.messages import ENGLISH

LENGTHS = (100, 10_000)
SAMPLES = 30
ROLL = "roll Do Anything vs 2d6"
keys = map(str, itertools.count())
encode = encoder(ENGLISH)


class Evening:
    def __init__(self, live: LiveTable, gm: str) -> None:
        self.live, self.gm = live, gm
        self.players: list[str] = []
        self.viewers: dict[str, Viewer] = {}
        self.commits = 2  # opening it, and the GM's key
        self.watch(gm)

    def watch(self, token: str) -> None:
        seat, viewer = self.live.seat_for(token), Viewer(ENGLISH)
        encode(viewer.view(self.live.known(seat)))
        if len(self.viewers) < 5:
            self.viewers[seat] = viewer

    async def join(self) -> None:
        token = await self.live.take_seat(self.live.known("gm").invite, "Guest")
        self.commits += 1
        self.watch(token)
        await self.send(token, f"join Guest {len(self.players)}")
        self.players.append(token)

    async def roll(self) -> None:
        await self.send(self.players[self.commits % 4], ROLL)

    async def undo(self) -> None:
        await self.send(self.gm, "undo")

    async def send(self, token: str, text: str) -> None:
        await self.live.send_line(token, next(keys), text)
        self.commits += 1
        for seat, viewer in self.viewers.items():
            encode(viewer.update(self.live.known(seat)))


async def played(host: Host, length: int) -> Evening:
    evening = Evening(*await host.create(built_in_pack("shoes")))
    for _ in range(4):
        await evening.join()
    while evening.commits < length:
        await evening.roll()
    return evening


async def milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    start = time.perf_counter()
    await work()
    return (time.perf_counter() - start) * 1000


async def open_cold(database: str, table: str) -> tuple[float, list[float]]:
    """How long it takes, and each roll made at another table meanwhile."""
    store = await open_store(database)
    host = Host(store, rate=0)
    other = await played(host, 0)
    opening = asyncio.create_task(milliseconds(lambda: host.open(table)))
    rolls = []
    while not opening.done():
        rolls.append(await milliseconds(other.roll))
    await store.close()
    return opening.result(), rolls


async def main(database: str) -> None:
    store = await open_store(database)
    host = Host(store, rate=0)
    evenings = [await played(host, length) for length in LENGTHS]
    print("| Median, ms | At 100 commits | At 10,000 | Ratio |\n|---|---|---|---|")
    for name in ("roll", "undo", "join"):
        times = [[await milliseconds(getattr(evening, name)) for evening in evenings] for _ in range(SAMPLES)]
        short, long = map(statistics.median, zip(*times, strict=True))
        print(f"| {name.title()} | {short:.2f} | {long:.2f} | {long / short:.2f} |")
    print(
        "\n| Commits | Opening cold, ms | Rolls at another table meanwhile | Slowest of them, ms |\n|---|---|---|---|"
    )
    for evening in (await played(host, 1_000), evenings[1]):
        took, rolls = await open_cold(database, evening.live.id)
        print(f"| {evening.commits:,} | {took:.0f} | {len(rolls)} | {max(rolls):.0f} |")
    await store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        asyncio.run(main(f"{folder}/long.db"))
