"""A story that has a journal: its entries are the prose, and what the table added goes briefly between them."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Literal, NamedTuple

from msgspec.structs import replace

from sixes.engine.story import BREAK, Break, Name, Piece, Pips, Verdict
from sixes.engine.verbs.solo.journal import JournalWritten
from sixes.engine.verbs.solo.oracle import OracleAnswered
from sixes.engine.verbs.solo.prompts import Prompted
from sixes.games.registry import kinds_of
from sixes.table.known import Known
from sixes.table.log import LogLine
from sixes.table.room import Said

_SOLO = JournalWritten, OracleAnswered, Prompted
_JOURNAL, _ORACLE, _PROMPT, _CHAT = (kind.__struct_config__.tag for kind in (*_SOLO, Said))
_IN_A_PARAGRAPH = 8  # lines of the log


class Passage(NamedTuple):
    manner: Literal["whole", "prose", "brief"]
    line: LogLine  # with only the pieces that are to be shown
    by: str = ""  # who writes the prose, where that is news


def is_solo(known: Known) -> bool:
    """Someone alone who has not said so may still have a player's seat as well as the GM's.

    Someone who has said so may since have invited a friend.
    """
    all_on_one_device = len(known.seats) == len(known.world.beside_gm)
    return ((known.world.alone and all_on_one_device) or len(known.seats) <= 2) and known.log.has(_SOLO)


def _rows(pieces: list[Piece]) -> list[list[Piece]]:
    return [list(row) for is_break, row in groupby(pieces, lambda piece: isinstance(piece, Break)) if not is_break]


def _joined(rows: Iterable[list[Piece]], between: Piece) -> list[Piece]:
    return [piece for row in rows for piece in (between, *row)][1:]


def _has_dice(pieces: list[Piece]) -> bool:
    return any(isinstance(piece, Pips) for piece in pieces)


def _without_dice(row: list[Piece]) -> list[Piece]:
    """Each of them goes with the space after it."""
    return [piece for at, piece in enumerate(row) if not _has_dice(row[max(0, at - 1) : at + 1])]


def _in_brief(line: LogLine) -> LogLine:
    """Of a roll, what was tried and how it went, without the working."""
    rows = _rows(line.pieces)
    first, *rest = rows or [[]]
    verdicts: list[list[Piece]] = [[piece] for row in rest for piece in row if isinstance(piece, Verdict)]
    if line.kind == _ORACLE:
        rows = [rest[0], *verdicts]
    elif line.kind == _PROMPT:
        rows = list(map(_without_dice, rest))
    elif rest and _has_dice(line.pieces):
        rows = verdicts if verdicts and _has_dice(first) else [first, *verdicts]
    return replace(line, pieces=_joined(rows, " "), own_dice=False)


class Weaver:
    def __init__(self, solo: bool) -> None:
        self._solo = solo
        self._routine = {kind.__struct_config__.tag for kind in kinds_of() if kind.routine} if solo else set()
        self._writer = ""

    def passages(self, lines: Iterable[LogLine]) -> Iterator[Passage]:
        told = (line for line in lines if line.kind not in self._routine)
        for runs_on, run in groupby(told, self._runs_on):
            if not runs_on:
                yield from map(self._passage, run)
                continue
            while some := list(map(_in_brief, islice(run, _IN_A_PARAGRAPH))):
                yield Passage("brief", replace(some[0], pieces=_joined((line.pieces for line in some), " ")))

    def _runs_on(self, line: LogLine) -> bool:
        """Whether it shares a paragraph with its neighbours."""
        a_seats_roll = line.roll and not any(side.who for side in line.roll.sides)
        apart = a_seats_roll or line.kind in (_JOURNAL, _CHAT) or line.secret or line.handout
        return self._solo and not apart

    def _passage(self, line: LogLine) -> Passage:
        if line.kind == _JOURNAL:
            heading, *prose = _rows(line.pieces)
            before, self._writer = self._writer, next(piece.text for piece in heading if isinstance(piece, Name))
            by = "" if self._solo or before == self._writer else self._writer
            return Passage("prose", replace(line, pieces=_joined(prose, BREAK)), by)
        if self._solo and line.kind != _CHAT and not line.handout:
            return Passage("brief", _in_brief(line))
        return Passage("whole", line)
