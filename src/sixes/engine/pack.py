"""A setting: the data that a game's rules run on."""

from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct, field

from sixes.engine.table_dice import D66, TableDice


class RandomTable(Struct, frozen=True, omit_defaults=True):
    name: str
    results: tuple[str, ...]  # one for each number that can be rolled, lowest first
    d66: bool = False
    dice: str = ""  # such as 2d6 or d666; with neither, one die with as many sides as there are results

    @classmethod
    def on(cls, dice: TableDice, name: str, results: tuple[str, ...]) -> "RandomTable":
        return cls(name, results, dice == D66, "" if dice == D66 or dice.number == 1 else str(dice))

    @property
    def rolled_on(self) -> TableDice:
        return D66 if self.d66 else TableDice.named(self.dice) or TableDice(1, len(self.results))

    def runs(self) -> list[tuple[int, int, str]]:
        """Its rows: the lowest and the highest number that give each result."""
        rolls = zip(self.rolled_on.rolls(), self.results, strict=True)
        runs = (list(run) for _result, run in groupby(rolls, key=lambda roll: roll[1]))
        return [(run[0][0], run[-1][0], run[0][1]) for run in runs]

    def rows(self) -> list[tuple[str, str]]:
        return [(str(low) if low == high else f"{low}–{high}", result) for low, high, result in self.runs()]


class Pack(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="engine"):
    """Each engine extends this with its own lists. A table keeps a copy, so editing a pack never alters a game."""

    id: str
    name: str
    about: str = ""
    credits: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    tables: tuple[RandomTable, ...] = ()

    def labelled(self) -> dict[str, Iterable[str]]:
        """What a view gives labels for."""
        return {"name": (self.name,), "credits": self.credits}

    @property
    def engine(self) -> str:
        return str(self.__struct_config__.tag)
