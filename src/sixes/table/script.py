"""A table in memory, played by lines that each say who they come from."""

from typing import cast

import msgspec

from sixes.dice.sources import Dice
from sixes.engine.game import Json
from sixes.engine.line import find
from sixes.engine.world import GM
from sixes.games.registry import AnyPack
from sixes.table.commit import Commit
from sixes.table.deciding import decide_script_line
from sixes.table.room import Opened
from sixes.table.table import Table
from sixes.table.view import Viewer


def new_table(pack: AnyPack) -> Table:
    return Table("script", Commit(GM, (Opened(pack, pack.name),)))


def play(table: Table, text: str, dice: Dice) -> None:
    table.apply(decide_script_line(table, text, dice))


def seat_of(table: Table, character: str | None) -> str:
    """The seat that runs that character, or the GM's for none."""
    return GM if character is None else str(find(character, table.world.by_name(), "character").seat)


def plain_view(table: Table, seat: str) -> Json:
    """A view made only of what JSON can hold."""
    return cast(Json, msgspec.json.decode(msgspec.json.encode(Viewer(table, seat).view())))
