"""How much of a table's story a channel has been told."""

from bisect import bisect_right
from functools import partial
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sixes.table.log import Log
from sixes.text.messages import ENGLISH, Language

BATCH = 100  # lines


def _time_before(story: Log, place: int) -> int:
    return story.line(place - 1, ENGLISH).at if place else 0


class Cursor(Struct, frozen=True):
    tied: str  # tells this tie's nonces from an earlier one's
    start: int  # the lines before this have been posted
    stop: int  # those from `start` to here are being posted
    page: int = 0  # and so many of their pages have been
    at: int | None = None  # the time of the line before `stop`, which tells it from another that took its place
    language: str = ENGLISH.code  # of the lines that are being posted, since another would break into other pages

    @classmethod
    def resting(cls, tied: str, story: Log, place: int) -> Self:
        return cls(tied, place, place, at=_time_before(story, place))

    def with_batch(self, story: Log, language: Language) -> Self:
        stop = min(len(story), self.start + BATCH)
        return replace(self, stop=stop, at=_time_before(story, stop), language=language.code)

    def placed_in(self, story: Log) -> Self:
        """The same, unless the story has lost lines: then it goes back to the first that the channel has not heard."""
        if self.at is None:
            return self._dated(story)
        if self.stop <= len(story) and self.at == _time_before(story, self.stop):
            return self
        heard = bisect_right(range(1, len(story) + 1), self.at, key=partial(_time_before, story))
        return self.resting(self.tied, story, min(self.start, heard))

    def _dated(self, story: Log) -> Self:
        """A cursor with no time was stored before there were notices, so it cannot have posted one."""
        stop = min(self.stop, len(story))
        notices = [line.id - 1 for line in story[:stop][-BATCH:].lines(ENGLISH) if line.kind == "notice"]
        if notices or stop < self.stop:
            return self.resting(self.tied, story, min(self.start, stop, *notices))
        return replace(self, at=_time_before(story, stop))
