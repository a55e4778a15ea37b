"""What the host needs from a database. A method that cannot reach it raises `Unavailable`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from sixes.formats.pictures import Picture
from sixes.text.messages import _

# What every store says.
DELETED = _("This table has been deleted.")
# Translators: {database} is a file's name or an address.
TOO_NEW = _("{database} was made by a newer version of Sixes, so it was left untouched; upgrade to open it.")
# Translators: here and elsewhere, {cause} is in the system's own words, which may be English.
CANNOT_OPEN = _("The database {database} cannot be opened: {cause}.")


class Row(NamedTuple):
    table: str
    seq: int  # from 1, with no gaps
    seat: str
    key: str
    at: int
    format: int
    body: str

    def is_same(self, other: "Row") -> bool:
        """A command that is sent again keeps its key, so only the time tells its two outcomes apart."""
        return (self.seq, self.key, self.at) == (other.seq, other.key, other.at)


class Listing(NamedTuple):
    id: str
    title: str
    game: str
    at: int  # its latest commit's
    length: int = 0  # in commits
    label: str = ""
    deleted: int | None = None  # when it was put in the bin


class Head(NamedTuple):
    seq: int  # the latest commit's
    at: int
    seats: frozenset[str]  # connected to other processes


class Record(NamedTuple):
    """A small fact kept beside a table. Keys are unique across tables, and no text holds NUL.

    It is out of sight while its table is in the bin, and its key may be taken meanwhile.
    """

    key: str
    table: str
    value: str


class Behind(Exception):
    """The commit does not follow the latest stored one, or its key is taken: read again, and decide again."""


class Store(Protocol):
    """A table in the bin keeps all that is its own, but cannot be listed, read or written, as if it were gone."""

    @property
    def where(self) -> str:
        """Where the data is, fit to print."""

    async def create(self, listing: Listing, rows: Sequence[Row], pictures: Sequence[Picture] = ()) -> None:
        """Store a new table with its first commits and its pictures: all of it, or nothing."""

    async def append(self, row: Row, after: Row) -> None:
        """Return only once the row is on disk. Raises `Behind`, or `NotFound` if its table has been deleted.

        The database checks that `after` is the very row before it, since a database can go back in time.
        After `Unavailable` the row may have been stored even so.
        """

    async def append_with_picture(self, row: Row, after: Row, picture: Picture, keep: Collection[str]) -> None:
        """Like `append`. With the row, or not at all, it stores the picture and deletes those not in `keep`."""

    async def mend(self, rows: Sequence[Row], new: Row) -> None:
        """Put rows in the place of any with their numbers, and add one: all or nothing. Raises as `append` does."""

    async def picture(self, table: str, id: str) -> Picture | None: ...

    async def picture_sizes(self, table: str) -> dict[str, int]:
        """In bytes, by id."""

    async def read(self, table: str, after: int, limit: int) -> list[Row]: ...

    async def tables(self, among: Sequence[str] | None = None) -> list[Listing]:
        """Latest changed first."""

    async def put_label(self, table: str, length: int, title: str, label: str) -> None:
        """What it is listed with, as of so many commits. It does nothing if there is a later one, or no such table."""

    async def put_in_bin(self, table: str, at: int) -> bool: ...

    async def binned(self) -> list[Listing]:
        """Latest deleted first."""

    async def take_back(self, table: str) -> bool: ...

    async def purge(self, table: str, until: int) -> bool:
        """Destroy it and all that is its own, provided that it has been in the bin since that time or earlier."""

    async def heads(self, tables: Sequence[str], process: str) -> dict[str, Head]:
        """How far each table has got, in one query, as seen from that process. Deleted tables are left out."""

    async def announce(self, process: str, seats: Mapping[str, Sequence[str]], seconds: float) -> None:
        """Say which seats are connected to that process, by table. It holds for so many seconds."""

    async def listen(self, changed: Callable[[str], None]) -> None:
        """Until cancelled, pass on the ids of tables that others change. It may miss some, or return at once."""

    async def get_record(self, key: str) -> Record | None: ...

    async def put_record(self, record: Record) -> None:
        """Replaces any with the same key. Raises `NotFound` if its table has been deleted."""

    async def delete_record(self, key: str) -> bool: ...

    async def list_records(self, prefix: str) -> list[Record]:
        """In order of key."""

    async def add_host_key(self, digest: str, keep: int) -> None:
        """Remember a host key, and forget all but the latest `keep`."""

    async def host_keys(self) -> list[str]: ...

    async def size(self, most: int) -> int:
        """The bytes that its tables take. Below `most`, it may count room that has been freed."""

    async def keep_house(self) -> None:
        """Tidy up, and copy what has changed. Call it at the start of play, now and then, and at the end."""

    async def check(self) -> None:
        """Raise `Unavailable` unless a move could be stored now."""

    async def close(self) -> None: ...
