"""A chronicle's contents, in no medium yet."""

from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from sixes.engine.files.sheets.drawing import Drawing
from sixes.formats.chronicle.statistics import Figure, Luck, figures
from sixes.table.known import Known
from sixes.table.log import LogLine
from sixes.text.messages import Language, Message, _, ngettext

STORY, LESSONS, CAST = _("The story"), _("Skills, and how they were earned"), _("The characters")
UNTOLD = _("Nothing has happened yet.")


class Lesson(NamedTuple):
    who: str
    skill: str
    line: LogLine


class Tale(NamedTuple):
    title: str
    subtitle: Message
    figures: list[Figure]
    days: list[tuple[str, list[LogLine]]]  # a script has no clock, so its one day has no name
    lessons: list[Lesson]
    sheets: list[Drawing]
    credits: list[str]


def marks(line: LogLine) -> list[Message]:
    return [_("secret")] * line.secret + [_("own dice")] * line.own_dice


def _day(line: LogLine) -> str:
    try:
        day = datetime.fromtimestamp(line.at / 1000).astimezone()
    except (OverflowError, OSError, ValueError):  # an imported table may come from any clock
        return ""
    return f"{day:%A} {day.day} {day:%B %Y}" if line.at else ""


def tell(known: Known, language: Language) -> Tale:
    world = known.world
    lines = [line for line in known.log.lines(language) if not (line.bookkeeping or line.undone)]
    latest_names = {who: hero.name for who, hero in world.characters.items()}
    party: dict[str, Luck] = {}
    rolls: dict[str, LogLine] = {}
    lessons = []
    for line in lines:
        if gain := line.gain:
            lessons.append(Lesson(latest_names.get(gain.who, gain.name), gain.what, rolls.get(gain.roll, line)))
        if (roll := line.roll) and not roll.casual:
            rolls[roll.id] = line
            for side in roll.sides:
                if side.who and not side.npc:
                    party.setdefault(side.who, Luck(latest_names.get(side.who, side.name))).add(side)
    count = sum(luck.rolls for luck in party.values())
    subtitle = ngettext(
        "A game of {game}, in {n:,} roll by the party", "A game of {game}, in {n:,} rolls by the party", count
    )
    return Tale(
        title=known.title,
        subtitle=subtitle.fill(game=world.pack.name),
        figures=list(figures(list(party.values()))),
        days=[(day, list(played)) for day, played in groupby(lines, _day)],
        lessons=lessons,
        sheets=[
            known.game.sheets.drawing(world, hero) for hero in sorted(world.characters.values(), key=lambda h: h.npc)
        ],
        credits=[*world.pack.credits, language.say(_("Played with Sixes."))],
    )
