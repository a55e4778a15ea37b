"""The list of tables. Each has its summary stored beside it, and is replayed only if that is missing or behind."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from sixes.errors import OUT_OF_MEMORY, Refused
from sixes.formats.packs.shelf import name_for_readers
from sixes.host.label import Label, stored_label
from sixes.host.replica import Replica
from sixes.host.rows import Damaged
from sixes.store.protocol import Listing
from sixes.text.terms import as_in, for_reading

REMEMBER = 60  # seconds until a table is replayed again, if it could not be read or its label could not be stored
State = Literal["ready", "pending", "unreadable"]


class Listed(Struct, frozen=True, kw_only=True):
    """Unless it is ready, its summary is an earlier one, or blank."""

    id: str
    title: str
    game: str
    at: int
    game_name: str
    characters: tuple[str, ...] = ()
    evenings: int = 0
    rolls: int = 0
    state: State
    deleted: int | None


class Found(NamedTuple):
    listing: Listing
    label: Label | None
    state: State

    def listed(self) -> Listed:
        id, title, game, at, *_rest = self.listing
        summary = asdict(self.label.summary) if self.label else {"title": title, "game_name": game, "at": at}
        if not summary.pop("own_pack", True):
            name = for_reading(name_for_readers(str(summary["game_name"])))
            summary |= {"game_name": name, "title": as_in(summary["title"], [name])}
        return Listed(id=id, game=game, state=self.state, deleted=self.listing.deleted, **summary)


class Catalogue:
    def __init__(self, live: Mapping[str, Replica], replay: Callable[[str], Awaitable[Replica]]) -> None:
        """`replay` makes a copy of a table that nobody keeps."""
        self._live = live
        self._replay = replay
        self._turn = asyncio.Lock()  # one replay at a time bounds the memory, and leaves room for play
        self._jobs: dict[tuple[str, int], asyncio.Task[Label | None]] = {}
        self._shut: dict[str, State] = {}  # those that failed to open, which their labels cannot know

    async def look_up(self, listings: Sequence[Listing], patience: float | None) -> list[Found]:
        """Whatever is not ready within so many seconds is pending, and the work on it goes on."""
        labels = [stored_label(listing) for listing in listings]
        jobs = {
            listing.id: self._job(listing)
            for listing, label in zip(listings, labels, strict=True)
            if not (self._is_fresh(listing, label) or listing.deleted)
        }
        if jobs:
            await asyncio.wait(jobs.values(), timeout=patience)
        found = []
        for listing, label in zip(listings, labels, strict=True):
            job = jobs.get(listing.id)
            if job and not job.done():
                found.append(Found(listing, label, "pending"))
            else:
                found.append(self._settled(listing, (job.result() if job else None) or label))
        return found

    async def look_up_now(self, listing: Listing) -> Found:
        """Ahead of any that are waiting their turn."""
        label = stored_label(listing)
        if not self._is_fresh(listing, label):
            label = await self._label(listing.id) or label
        return self._settled(listing, label)

    def note_opening(self, id: str, refusal: Refused | None) -> None:
        if not refusal:
            self._shut.pop(id, None)
        elif isinstance(refusal, Damaged):
            self._shut[id] = "unreadable"
        elif refusal.message == OUT_OF_MEMORY:  # nothing is wrong with it, so nobody should be led to delete it
            self._shut[id] = "pending"

    def stop(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs.clear()

    def _job(self, listing: Listing) -> asyncio.Task[Label | None]:
        key = listing.id, listing.length
        if key not in self._jobs:
            job = self._jobs[key] = asyncio.create_task(self._label_in_turn(listing.id))
            job.add_done_callback(lambda done: done.get_loop().call_later(REMEMBER, self._jobs.pop, key, None))
        return self._jobs[key]

    async def _label_in_turn(self, id: str) -> Label | None:
        if id in self._live:
            return await self._label(id)
        async with self._turn:
            return await self._label(id)

    async def _label(self, id: str) -> Label | None:
        try:
            table = self._live.get(id) or await self._replay(id)
            await table.catch_up()
            return await table.label()
        except Refused:
            return None

    def _is_fresh(self, listing: Listing, label: Label | None) -> bool:
        return label is not None and label.length >= listing.length and listing.id not in self._shut

    def _settled(self, listing: Listing, label: Label | None) -> Found:
        # In the bin nothing can be read, so a move that slipped in as the table was deleted goes uncounted.
        ready = self._is_fresh(listing, label) or (label and listing.deleted)
        return Found(listing, label, "ready" if ready else self._shut.get(listing.id, "unreadable"))
