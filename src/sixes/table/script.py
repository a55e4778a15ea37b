"""A table in memory, played by lines that each say who they come from."""

from collections.abc import Callable

from sixes.dice.sources import Dice
from sixes.engine.adventure import Adventure
from sixes.engine.line import find
from sixes.engine.pack import Pack
from sixes.engine.world import GM
from sixes.table.commit import opening
from sixes.table.deciding import decide_script_line
from sixes.table.known import Known
from sixes.table.table import Table
from sixes.text.messages import pgettext


class Script:
    def __init__(self, pack: Pack, dice: Dice, adventure: Adventure | None = None) -> None:
        self._table = Table("script", opening(pack, pack.name, adventure))
        self._dice = dice

    def play(self, text: str) -> None:
        self._table.apply(decide_script_line(self._table, text, self._dice))

    def known(self, seat: str) -> Known:
        return self._table.known(seat)


def known_to(character: str | None, known: Callable[[str], Known]) -> Known:
    """What the seat that runs that character knows, or the GM for none."""
    gm = known(GM)
    return (
        gm
        if character is None
        else known(find(character, gm.world.by_name(), pgettext("what is sought", "character")).seat)
    )
