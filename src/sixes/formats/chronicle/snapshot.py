"""What a chronicle is written from. It shares nothing that changes, so play can go on while a thread writes it."""

from msgspec import Struct

from sixes.engine.game import Draft, Json
from sixes.engine.pack import Pack
from sixes.table.log import Entry
from sixes.table.table import Table


class Chronicle(Struct, frozen=True):
    title: str
    pack: Pack
    entries: tuple[Entry, ...]
    sheets: tuple[Draft[Json], ...]


def chronicle(table: Table, seat: str) -> Chronicle:
    """It draws on that seat's own log, and on the sheets as everyone sees them."""
    world = table.world
    entries = tuple([entry for entry in table.log.of(seat) if not (entry.event.bookkeeping or entry.undone)])
    sheets = tuple([table.game.sheet(world, hero) for hero in world.characters.values()])
    return Chronicle(table.title, world.pack, entries, sheets)
