"""What tells a table from the others in a list. It holds only what every seat has heard."""

from msgspec import Struct

from sixes.engine.facts import Roll
from sixes.table.evenings import EveningEnded
from sixes.table.room import SCREEN
from sixes.table.table import Table
from sixes.text.messages import Term


class Summary(Struct, frozen=True):
    title: str
    game_name: str
    at: int  # when its story last moved on
    characters: tuple[str, ...]  # the players', with the retired last
    evenings: int  # those that were ended, and one more if there has been a roll since
    rolls: int
    own_pack: bool = False  # so its name is never translated, even if a built-in one shares it


class Tally:
    """Reads a table's public log once, a little at a time, and keeps what a summary counts."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._read = 0
        # For each roll or end of an evening: its change, which undo may yet take back, and whether it is an end.
        self._counted: list[tuple[int, bool]] = []
        self._at = table.logs.public[0].at

    def read_on(self, most: int) -> bool:
        """Whether there is more to read."""
        logs = self._table.logs
        for entry in logs.public[self._read : self._read + most]:
            if not entry.event.bookkeeping:
                self._at = entry.at
            if (is_end := isinstance(entry.event, EveningEnded)) or isinstance(logs.facts(entry), Roll):
                self._counted.append((entry.change.id if entry.change else 0, is_end))
            self._read += 1
        return self._read < len(logs.public)

    def summary(self) -> Summary:
        known = self._table.known(SCREEN)
        world, struck = known.world, known.log.marked_since(0)
        ends = [is_end for change, is_end in self._counted if not struck.get(change)]
        under_way = bool(ends) and not ends[-1]
        party = tuple(hero.name for hero in (world.characters | world.retired).values() if not hero.npc)
        name, evenings, rolls = world.pack.name, sum(ends) + under_way, ends.count(False)
        return Summary(known.title, name, self._at, party, evenings, rolls, own_pack=not isinstance(name, Term))
