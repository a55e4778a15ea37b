"""The store, in a browser's IndexedDB. Each tab counts as a process.

A transaction there ends as soon as its thread is idle, which it is at every `await` of Python's. So each method is one
transaction in `pocket/workers/database.js`, asked for by name, with JSON both ways.
"""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec import Raw, Struct

from sixes.errors import NotFound, Unavailable
from sixes.formats.pictures import Picture
from sixes.store.protocol import DELETED, Behind, Head, Listing, Record, Row
from sixes.text.messages import _

T = TypeVar("T")
Ask: TypeAlias = Callable[[str, str], Awaitable[str]]
_FULL = _("This browser has no room left for Sixes, so nothing was changed. Free some space on the device.")
_TOO_NEW = _(
    "This browser’s list of tables was made by a newer version of Sixes, so it was left untouched; upgrade to open it."
)
_BROKEN = _("This browser’s storage cannot be used just now ({cause}), so nothing was changed.")


class _Outcome(Struct):
    value: Raw = Raw(b"null")
    fault: str = ""


def _raised(fault: str) -> Exception:
    known = {
        "Behind": Behind(),
        "Deleted": NotFound(DELETED),
        "QuotaExceededError": Unavailable(_FULL),
        "VersionError": Unavailable(_TOO_NEW),
    }
    return known.get(fault) or Unavailable(_BROKEN.fill(cause=fault))


def _sized(picture: Picture) -> tuple[Picture, int]:
    return picture, len(picture.data)


class IndexedDbStore:
    where = "IndexedDB"

    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    async def create(self, listing: Listing, rows: Sequence[Row], pictures: Sequence[Picture] = ()) -> None:
        await self._do("create", listing, rows, [*map(_sized, pictures)])

    async def append(self, row: Row, after: Row) -> None:
        await self._do("append", row, after)

    async def append_with_picture(self, row: Row, after: Row, picture: Picture, keep: Collection[str]) -> None:
        await self._do("appendWithPicture", row, after, _sized(picture), list(keep))

    async def mend(self, rows: Sequence[Row], new: Row) -> None:
        await self._do("mend", rows, new)

    async def picture(self, table: str, id: str) -> Picture | None:
        return next(iter(await self._get(list[Picture], "picture", table, id)), None)

    async def picture_sizes(self, table: str) -> dict[str, int]:
        return await self._get(dict[str, int], "pictureSizes", table)

    async def read(self, table: str, after: int, limit: int) -> list[Row]:
        return await self._get(list[Row], "read", table, after, limit)

    async def tables(self, among: Sequence[str] | None = None) -> list[Listing]:
        found = await self._get(list[Listing], "listings", among)
        return sorted((each for each in found if each.deleted is None), key=lambda each: -each.at)

    async def put_label(self, table: str, length: int, title: str, label: str) -> None:
        await self._do("putLabel", table, length, title, label)

    async def put_in_bin(self, table: str, at: int) -> bool:
        return await self._get(bool, "putInBin", table, at)

    async def binned(self) -> list[Listing]:
        found = await self._get(list[Listing], "listings", None)
        return sorted((each for each in found if each.deleted is not None), key=lambda each: -(each.deleted or 0))

    async def take_back(self, table: str) -> bool:
        return await self._get(bool, "takeBack", table)

    async def purge(self, table: str, until: int) -> bool:
        return await self._get(bool, "purge", table, until)

    async def heads(self, tables: Sequence[str], process: str) -> dict[str, Head]:
        return await self._get(dict[str, Head], "heads", tables, process)

    async def announce(self, process: str, seats: Mapping[str, Sequence[str]], seconds: float) -> None:
        await self._do("announce", process, dict(seats), seconds)

    async def listen(self, changed: Callable[[str], None]) -> None:
        while True:
            changed(await self._get(str, "news"))

    async def get_record(self, key: str) -> Record | None:
        return next((each for each in await self.list_records(key) if each.key == key), None)

    async def put_record(self, record: Record) -> None:
        await self._do("putRecord", record)

    async def delete_record(self, key: str) -> bool:
        return await self._get(bool, "deleteRecord", key)

    async def list_records(self, prefix: str) -> list[Record]:
        return sorted(await self._get(list[Record], "records", prefix))

    async def add_host_key(self, digest: str, keep: int) -> None:
        await self._do("addHostKey", digest, keep)

    async def host_keys(self) -> list[str]:
        return await self._get(list[str], "hostKeys")

    async def size(self, most: int) -> int:
        return await self._get(int, "size")

    async def keep_house(self) -> None:
        """Every transaction is whole, so nothing is left to tidy."""

    async def check(self) -> None:
        await self._do("check")

    async def close(self) -> None:
        await self._do("close")

    async def _get(self, kind: type[T], name: str, *values: Any) -> T:
        return msgspec.json.decode(await self._do(name, *values), type=kind)

    async def _do(self, name: str, *values: Any) -> Raw:
        outcome = msgspec.json.decode(await self._ask(name, msgspec.json.encode(values).decode()), type=_Outcome)
        if outcome.fault:
            raise _raised(outcome.fault)
        return outcome.value
