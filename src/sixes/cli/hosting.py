"""Opening the database for one piece of work."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from sixes import limits
from sixes.dice.sources import Dice
from sixes.host.host import Host
from sixes.store import open_store

T = TypeVar("T")


def with_host(
    db: str | None, work: Callable[[Host], Awaitable[T]], *, rate: float = limits.RATE, dice: Dice | None = None
) -> T:
    async def run() -> T:
        store = await open_store(db)
        try:
            return await work(Host(store, rate=rate, dice=dice))
        finally:
            await store.close()

    return asyncio.run(run())
