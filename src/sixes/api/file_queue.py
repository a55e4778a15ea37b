"""Sharing out the work on files, so that live tables keep most of the processor and none waits for another's queue."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from sixes.errors import Refused
from sixes.text.messages import _

P = ParamSpec("P")
T = TypeVar("T")


class Job:
    """One request's work. It stops between steps if whoever asked has gone."""

    def __init__(self, turns: asyncio.Lock, abandoned: Callable[[], Awaitable[bool]]) -> None:
        self._turns = turns
        self._abandoned = abandoned

    async def check_wanted(self) -> None:
        if await self._abandoned():
            raise Refused(_("Nobody is waiting for that file any more."))

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._turns:
            await self.check_wanted()
            yield

    async def step(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In its turn, and off the event loop."""
        async with self.turn():
            return await asyncio.to_thread(work, *args, **kwargs)


class FileQueue:
    """Each lane runs one job at a time, and the lanes take turns, a step each."""

    def __init__(self) -> None:
        self._lanes: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._turns = asyncio.Lock()

    @asynccontextmanager
    async def job(self, lane: str, abandoned: Callable[[], Awaitable[bool]]) -> AsyncIterator[Job]:
        async with self._lanes.setdefault(lane, asyncio.Lock()):
            job = Job(self._turns, abandoned)
            await job.check_wanted()
            yield job
