"""A player's own prose between rolls. Unlike chat, it is the story itself."""

from collections.abc import Iterator
from typing import Any

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Field, Offer, form
from sixes.engine.story import BREAK, Name, Story, in_rows
from sixes.engine.verb import Verb
from sixes.errors import NotUnderstood
from sixes.text.invisible import as_drawn
from sixes.text.messages import _


class JournalWritten(Event[Any], frozen=True, tag="journal"):
    undo = "aside"
    by: str
    text: str

    def tell(self, state: Any) -> Story:
        return _("{name} writes in the journal:", name=Name(self.by)), BREAK, *in_rows(self.text.splitlines())


def write(move: Move[Any], text: str) -> None:
    if not as_drawn(text).strip():
        raise NotUnderstood(_("The journal entry is empty."))
    move.record(JournalWritten(move.voice(), text))


def _read(move: Move[Any], line: Line) -> None:
    write(move, line.verbatim())


VERB: Verb[Move[Any]] = Verb(
    "journal", _("journal TEXT"), _("Write the story, in your own words."), _read, all_text=True, in_rows=True
)


def _written(move: Move[Any], answers: Answers) -> None:
    write(move, answers.rows("text"))


def offers() -> Iterator[Offer]:
    text = Field("text", _("What happened? Everyone can read it."), "long", most=limits.TEXT)
    yield Offer("journal", "journal", _("Write in the journal"), "tools", _written, form(text))
