"""What the host needs from a database. A method that cannot reach it raises `Unavailable`."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Row(NamedTuple):
    table: str
    seq: int  # from 1, with no gaps
    seat: str
    key: str
    at: int
    format: int
    body: str


class Listing(NamedTuple):
    id: str
    title: str
    game: str
    at: int  # its latest commit's


class Behind(Exception):
    """That place in the sequence, or that key, is taken: read what is missing, and decide again."""


class Store(Protocol):
    @property
    def where(self) -> str:
        """Where the data is, fit to print."""

    async def create(self, listing: Listing, rows: Sequence[Row]) -> None:
        """Store a new table with its first commits: all of it, or nothing."""

    async def append(self, row: Row) -> None:
        """Return only once the row is on disk. Raises `Behind`, or `NotFound` if its table has been deleted."""

    async def read(self, table: str, after: int, limit: int) -> list[Row]: ...

    async def tables(self) -> list[Listing]:
        """Latest played first."""

    async def delete(self, table: str) -> bool: ...

    async def add_host_key(self, digest: str, keep: int) -> None:
        """Remember a host key, and forget all but the latest `keep`."""

    async def host_keys(self) -> list[str]: ...

    async def close(self) -> None: ...
