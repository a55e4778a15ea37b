"""Commits as the store's rows, and what is said when those cannot be read."""

import logging
import secrets
import time
from collections.abc import AsyncIterator

from sixes.errors import OUT_OF_MEMORY, Unavailable
from sixes.store.protocol import Row, Store
from sixes.table import commit as commits
from sixes.table.commit import Commit, Unreadable
from sixes.text.messages import _

CHUNK = 200  # commits read at a time, so that a long table lets others play while it loads
# Translators: it follows “This table cannot be opened:”.
MISSING = _("a saved move is missing")
NO_ROWS = _("There is no such table; it may have been deleted.")
log = logging.getLogger("sixes")


class Damaged(Unavailable):
    """What is stored of a table does not open, and waiting will not help."""


def now() -> int:
    return time.time_ns() // 1_000_000


def to_row(table: str, seq: int, commit: Commit) -> Row:
    key = commit.key or f"#{secrets.token_hex(8)}"
    return Row(table, seq, commit.seat, key, commit.at, commits.FORMAT, commits.encode(commit))


def from_row(row: Row) -> Commit:
    return commits.decode(row.body, row.format, row.seat, row.at, row.key)


async def chunks_of(store: Store, table: str) -> AsyncIterator[list[Row]]:
    """All that is stored, gaps or no."""
    seen = 0
    while rows := await store.read(table, seen, CHUNK):
        yield rows
        seen = rows[-1].seq


def unreadable(id: str, error: Exception) -> Unavailable:
    if isinstance(error, MemoryError):
        log.error("There is too little memory for table %s", id)
        return Unavailable(OUT_OF_MEMORY)
    log.error("table %s cannot be read", id, exc_info=error)
    # Translators: it follows “This table cannot be opened:”.
    why = error.why if isinstance(error, Unreadable) else _("its saved moves do not add up")
    if why == commits.NEWER:
        return Damaged(_("This table cannot be opened: {why}.", why=why))
    advice = _(
        "This table cannot be opened: {why}. The host can repair it on the home page, or with “sixes repair {id}”."
    )
    return Damaged(advice.fill(why=why, id=id))
