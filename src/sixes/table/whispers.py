"""A word in one player's ear, or in the GM's."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from sixes import limits
from sixes.engine.event import audience
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Field, Offer, form
from sixes.engine.story import Name, Story, in_rows, names
from sixes.engine.verb import FIRST, Verb, any_character
from sixes.engine.world import GM
from sixes.errors import NotUnderstood, Refused
from sixes.table.known import Known, TableMove
from sixes.table.room import RoomEvent
from sixes.text.messages import _, pgettext, verbatim
from sixes.text.names import fold, unknown
from sixes.text.phrases import all_of, one_of

Listener = tuple[str, str]  # a name, and its seat
_QUOTED = re.compile(r'["“„]([^"“”]*)["“”]')
_NAME_END = re.compile(r"(?=[\s,:]|$)")
_BETWEEN = re.compile(r"\s*,\s*(?:and\s+)?|\s+and\s+", re.IGNORECASE)


class Whispered(RoomEvent, frozen=True, tag="whisper"):
    bookkeeping = False

    by: str
    text: str
    to: tuple[str, ...] = ()  # with nobody, to the GM

    def tell(self, state: Any) -> Story:
        said = _("{name} whispers to {others}:") if self.to else _("{name} whispers to the GM:")
        return said.fill(name=Name(self.by), others=names(self.to)), *in_rows(self.text.splitlines())


def whisper(move: Move[Any], text: str, listeners: Sequence[Listener] = ()) -> None:
    if not text:
        raise Refused(_("There is nothing to whisper."))
    for name, seat in listeners:
        if seat == GM:
            raise Refused(_("You run {name}, so there is no player to hear it.", name=name))
    only = audience(GM, move.seat, *(seat for _name, seat in listeners))
    move.record(Whispered(move.voice(), text, tuple(dict(listeners)), only=only))


def listeners(known: Known) -> tuple[Listener, ...]:
    """Every character, and any player who has yet to make one."""
    playing = {hero.name: hero.seat for hero in known.world.characters.values()}
    seated = set(playing.values())
    idle = {seat.name: seat.id for seat in known.seats.values() if seat.role == "player" and seat.id not in seated}
    return tuple((idle | playing).items())


def _names_at(text: str, at: int, known: dict[str, Listener]) -> Iterator[tuple[Listener, int]]:
    if quote := _QUOTED.match(text, at):
        ends = [(quote[1], quote.end())]
    else:
        stops = (stop.end() for stop in _NAME_END.finditer(text, at + 1))
        ends = [(text[at:end], end) for end in stops if end - at <= 2 * limits.NAME]
    return ((known[fold(name)], end) for name, end in ends if fold(name) in known)


def _readings(text: str, known: dict[str, Listener]) -> list[tuple[tuple[Listener, ...], str]]:
    """Ways to take the line as names in full and then words. Two are enough to refuse it."""
    found: list[tuple[tuple[Listener, ...], str]] = []
    reached: dict[int, list[tuple[Listener, ...]]] = {0: [()]}
    while reached and len(found) < 2:
        ways = reached.pop(at := min(reached))[:2]
        for listener, end in _names_at(text, at, known):
            named = [(*way, listener) for way in ways]
            if between := _BETWEEN.match(text, end):
                reached.setdefault(between.end(), []).extend(named)
            if (words := text[end:].removeprefix(":").strip()) and not text[end:].lstrip().startswith(","):
                found += ((way, words) for way in named)
    return found


def _read(move: TableMove, line: Line) -> None:
    text = line.verbatim()
    if not move.by_gm:
        whisper(move, text)
        return
    known = {fold(name): (name, seat) for name, seat in listeners(move.known)}
    readings = _readings(text, known)
    if len(readings) > 1:
        ways = one_of(_("“{text}”", text=all_of(name for name, _seat in way)) for way, _words in readings)
        raise NotUnderstood(_("That could be for {ways}; put each name in quotes, with commas between.", ways=ways))
    if not readings:
        names = (re.split(r"[\s:]", part.strip())[0] for part in text.split(","))
        if stranger := next((name for name in names if name and not any(fold(name) in key for key in known)), None):
            raise unknown(stranger, (name for name, _seat in known.values()), pgettext("what is sought", "character"))
        raise line.confused(_("It needs names in full, and then words"))
    whisper(move, readings[0][1], readings[0][0])


VERB: Verb[TableMove] = Verb(
    "whisper",
    _("whisper [A, B] TEXT"),
    _("Whisper to players, or as a player to the GM."),
    _read,
    {FIRST: any_character},
    all_text=True,
    in_rows=True,
    secret=True,
)


def offers(by_gm: bool, listening: tuple[Listener, ...]) -> Iterator[Offer]:
    def run(move: Move[Any], answers: Answers) -> None:
        whisper(move, answers.rows("text"), [each for each in listening if each[0] in answers.many("who")])

    text = Field("text", _("Words"), "long", most=limits.LINE)
    if not by_gm:
        yield Offer("whisper", "whisper", _("Whisper to the GM"), "tools", run, form(text), secret=True)
    elif players := tuple(Choice(name, verbatim(name)) for name, _seat in listening):
        who = Field("who", pgettext("to whom", "To"), "many", players)
        yield Offer("whisper", "whisper", _("Whisper"), "tools", run, form(who, text), secret=True)
