"""A chronicle's contents, in no medium yet."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime
from functools import lru_cache, partial
from itertools import groupby, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from sixes.engine.files.sheets.drawing import Drawing
from sixes.engine.story import Break
from sixes.formats.chronicle.statistics import Figure, Luck, figures
from sixes.formats.chronicle.weaving import Passage, Weaver, is_solo
from sixes.formats.pictures import Picture
from sixes.table.evenings import ENDED
from sixes.table.known import Known
from sixes.table.log import LogLine
from sixes.table.preparation import HandoutView
from sixes.text.messages import Language, Message, _, ngettext, pgettext

STORY, LESSONS, CAST = _("The story"), _("Skills, and how they were earned"), _("The characters")
UNTOLD = _("Nothing has happened yet.")
RETIRED = pgettext("heading for characters", "Retired")
BYLINE = _("From the journal of {name}")
_WEEKDAYS = (
    *(pgettext("date", "Monday"), pgettext("date", "Tuesday")),
    *(pgettext("date", "Wednesday"), pgettext("date", "Thursday")),
    *(pgettext("date", "Friday"), pgettext("date", "Saturday"), pgettext("date", "Sunday")),
)
_MONTHS = (
    *(pgettext("date", "January"), pgettext("date", "February"), pgettext("date", "March")),
    *(pgettext("date", "April"), pgettext("date", "May"), pgettext("date", "June")),
    *(pgettext("date", "July"), pgettext("date", "August"), pgettext("date", "September")),
    *(pgettext("date", "October"), pgettext("date", "November"), pgettext("date", "December")),
)


class Lesson(NamedTuple):
    who: str
    skill: str
    line: LogLine


class Chapter(NamedTuple):
    title: Message | None  # until an evening has ended, the story is one chapter, with none
    days: Iterator[tuple[str, Iterator[Passage]]]  # a script has no clock, so its one day has no name


def marks(line: LogLine) -> list[Message]:
    return [_("secret")] * line.secret + [_("own dice")] * line.own_dice


@lru_cache(maxsize=1)
def _dated(day: date, language: Language) -> str:
    weekday, month = _WEEKDAYS[day.weekday()], _MONTHS[day.month - 1]
    # Translators: a heading, as in "Friday 3 May 2024"
    return language.say(_("{weekday} {day} {month} {year}", weekday=weekday, day=day.day, month=month, year=day.year))


def _day(language: Language, line: LogLine) -> str:
    try:
        day = datetime.fromtimestamp(line.at / 1000).astimezone()
    except (OverflowError, OSError, ValueError):  # an imported table may come from any clock
        return ""
    return _dated(day.date(), language) if line.at else ""


def _story(lines: Iterable[LogLine]) -> Iterator[LogLine]:
    """A handout is set out once, under its line, and again only if it has changed."""
    set_out = set()
    for line in lines:
        if line.undone or line.bookkeeping:
            continue
        if handout := line.handout:
            whole = handout.title, handout.text, handout.picture
            pieces = list(takewhile(lambda piece: not isinstance(piece, Break), line.pieces))
            line = replace(line, pieces=pieces, handout=None if whole in set_out else handout)
            set_out.add(whole)
        yield line


class Tale:
    """A long story in words is many times the size of its table, so its lines are worded as they are read.

    The subtitle, figures and lessons are gathered on the way, and are whole once the chapters have been read.
    """

    def __init__(self, known: Known, language: Language, pictures: Iterable[Picture] = ()) -> None:
        self.title = language.say(known.heading())
        self.credits = [*map(language.say, known.world.pack.credits), language.say(_("Played with Sixes."))]
        self.lessons: list[Lesson] = []
        self._known, self._language = known, language
        self._unshown = {picture.id: picture for picture in pictures}
        self._latest_names = {who: hero.name for who, hero in (known.world.characters | known.world.retired).items()}
        self._party: dict[str, Luck] = {}
        self._rolls: dict[str, int] = {}  # each one's place in the log
        self._evening = 1
        self._solo = is_solo(known)

    def chapters(self) -> Iterator[Chapter]:
        """To be read once, and in order."""
        weaver = Weaver(self._solo)
        for number, lines in groupby(self._lines(), lambda line: self._evening):
            days = ((day, weaver.passages(told)) for day, told in groupby(lines, partial(_day, self._language)))
            yield Chapter(_("Evening {n}", n=number) if self._known.world.recap else None, days)

    def picture(self, handout: HandoutView) -> Picture | None:
        """Each only once, so that a chronicle grows no larger than the table's pictures are."""
        return self._unshown.pop(handout.picture, None)

    def subtitle(self) -> Message:
        count = sum(luck.rolls for luck in self._party.values())
        if self._known.title == (game := self._known.world.pack.name):  # which the heading has just said
            said = ngettext("A game in {n:,} roll by the party", "A game in {n:,} rolls by the party", count)
            return _("A game played alone") if self._solo else said
        said = ngettext(
            "A game of {game}, in {n:,} roll by the party", "A game of {game}, in {n:,} rolls by the party", count
        )
        return (_("A game of {game}, played alone") if self._solo else said).fill(game=game)

    def figures(self) -> list[Figure]:
        """They compare the party, which is no use to someone alone."""
        return [] if self._solo else list(figures(list(self._party.values())))

    def casts(self) -> Iterator[tuple[Message, list[Drawing]]]:
        """Headings, each with its sheets."""
        world, sheets = self._known.world, self._known.game.sheets
        yield CAST, [sheets.drawing(world, hero) for hero in sorted(world.characters.values(), key=lambda h: h.npc)]
        yield RETIRED, [sheets.drawing(world, hero) for hero in world.retired.values()]

    def _lines(self) -> Iterator[LogLine]:
        for line in _story(self._known.log.reading(self._language)):
            self._gather(line)
            yield line
            self._evening += line.kind == ENDED

    def _gather(self, line: LogLine) -> None:
        if gain := line.gain:
            earned = self._known.log.line(self._rolls[gain.roll], self._language) if gain.roll in self._rolls else line
            self.lessons.append(Lesson(self._latest_names.get(gain.who, gain.name), gain.what, earned))
        if (roll := line.roll) and not roll.casual:
            self._rolls[roll.id] = line.id - 1
            for side in roll.sides:
                if side.who and not side.npc:
                    self._party.setdefault(side.who, Luck(self._latest_names.get(side.who, side.name))).add(side)
