"""Repairing a table whose stored moves have a gap, or do not add up."""

from contextlib import suppress
from typing import NamedTuple

from sixes.engine.world import GM
from sixes.errors import NotFound, Refused
from sixes.host import bin
from sixes.host.export_import import prove_views
from sixes.host.host import Host
from sixes.host.pacing import paced
from sixes.host.rows import NO_ROWS, chunks_of, from_row, now, to_row
from sixes.host.seating import new_invite
from sixes.store.protocol import Behind, Row
from sixes.table import commit as commits
from sixes.table.commit import Commit, Unreadable
from sixes.table.mending import Trial, gaps, lost_seats, set_aside
from sixes.table.notices import Notice
from sixes.table.table import Table
from sixes.text.messages import Message, _
from sixes.text.names import tidy

WIDEST = 100_000  # missing moves; past that, it is a row's number that is damaged
GUESSES = 8  # at how many of the missing moves were secret
_BEYOND_REPAIR = _("That table is beyond repair, and was left as it is; restore a backup.")


class Repair(NamedTuple):
    table: Table
    changed: dict[int, Row]
    missing: int
    set_aside: int


def _readable(row: Row) -> Commit | None:
    with suppress(Unreadable):
        return from_row(row)
    return None


async def _rebuild(rows: list[Row], secrets: int) -> Repair:
    """So many of the missing moves are taken to have been secret."""
    table, changed, missing = Table(rows[0].table, from_row(rows[0])), {}, 0
    trial = Trial(table)
    async for row in paced(rows[1:]):
        while table.length + 1 < row.seq:
            missing += 1
            table.apply(filler := Commit(GM, gaps(table, public=missing > secrets), at=row.at))
            changed[table.length] = to_row(table.id, table.length, filler)
        if not ((commit := _readable(row)) and trial.passes(commit)):
            commit = Commit(row.seat, set_aside(table, commit, row.body, row.format), at=row.at, key=row.key)
            changed[row.seq] = to_row(table.id, row.seq, commit)
        table.apply(commit)
    return Repair(table, changed, missing, len(changed) - missing)


async def _best_repair(rows: list[Row]) -> Repair:
    """An undo names its change by counting public moves, so the right guess is the one under which most moves fit."""
    best = await _rebuild(rows, 0)
    for secrets in range(1, min(best.missing, GUESSES) + 1):
        if best.set_aside:
            best = min(best, await _rebuild(rows, secrets), key=lambda repair: repair.set_aside)
    return best


async def repair(host: Host, id: str) -> Message:
    """Says what was lost."""
    rows = [row async for chunk in chunks_of(host.store, id) for row in chunk] if bin.could_be_id(id) else []
    if not rows:
        raise NotFound(NO_ROWS)
    if any(row.format > commits.FORMAT for row in rows):
        raise Refused(_("That table was saved by a newer version of Sixes, so it was left as it is; upgrade."))
    last = rows[-1]
    if rows[0].seq != 1 or last.seq - len(rows) > WIDEST:
        raise Refused(_BEYOND_REPAIR)
    try:
        table, changed, missing, aside = await _best_repair(rows)
        invite = [] if table.room.invite else [new_invite()]
        closing = Commit(GM, (*lost_seats(table), *invite, Notice("repaired", len(changed))), at=now())
        table.apply(closing)
        prove_views(table)
    except MemoryError:
        raise
    except Exception as error:  # nothing is stored unless the table would then open
        raise Refused(_BEYOND_REPAIR) from error
    if not changed:
        raise Refused(_("That table needs no repair."))
    # With its last row a moment later, no server that still has the table in memory can add to it without reloading.
    changed[last.seq] = changed.get(last.seq, last)._replace(at=last.at + 1)
    try:
        await host.store.mend(list(changed.values()), to_row(id, last.seq + 1, closing))
    except Behind:
        raise Refused(_("That table changed while it was being repaired, so nothing was done; try again.")) from None
    done = _("“{title}” is repaired. Moves that were missing: {missing:,}. Moves that had to be set aside: {aside:,}.")
    return done.fill(title=tidy(table.title), missing=missing, aside=aside)
