"""Renaming the table."""

from collections.abc import Iterator
from typing import Any, Self

from sixes import limits
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Field, Offer, form
from sixes.engine.story import Name, Story
from sixes.engine.verb import Verb
from sixes.table.known import TableMove
from sixes.table.room import RoomEvent
from sixes.text.messages import _, pgettext
from sixes.text.names import as_name
from sixes.text.terms import for_reading, with_terms


class Titled(RoomEvent, frozen=True, tag="titled"):
    title: str

    def recognised(self, state: Any) -> Self:
        return with_terms(self, title=[state.pack.name])

    def tell(self, state: Any) -> Story:
        yield _("The table is now called “{title}”.", title=Name(self.title))


def titled(typed: str) -> Titled:
    return Titled(as_name(typed, pgettext("what is asked for", "title")))


def _read(move: TableMove, line: Line) -> None:
    move.record(Titled(line.name(pgettext("what is asked for", "title"))))


VERB: Verb[TableMove] = Verb("title", _("title TITLE"), _("Rename the table."), _read, gm=True, all_text=True)


def offers(title: str) -> Iterator[Offer]:
    def run(move: Any, answers: Answers) -> None:
        move.record(titled(answers.text("title")))

    asked = form(Field("title", _("Title"), default=for_reading(title), most=limits.NAME))
    yield Offer("title", "title", _("Rename the table"), "tools", run, asked)
