"""A chronicle's contents, in no medium yet."""

from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from sixes.engine.game import Json
from sixes.engine.statistics import Gain
from sixes.engine.story import Story
from sixes.formats.chronicle.figures import Figure, Tally, figures
from sixes.formats.chronicle.snapshot import Chronicle
from sixes.table.log import Entry
from sixes.words import counted


class Moment(NamedTuple):
    story: Story
    tags: tuple[str, ...]


class Lesson(NamedTuple):
    who: str
    skill: str
    moment: Moment


class Tale(NamedTuple):
    title: str
    subtitle: str
    figures: list[Figure]
    days: list[tuple[str, list[Moment]]]  # a script has no clock, so its one day has no name
    lessons: list[Lesson]
    sheets: list[Json]
    credits: tuple[str, ...]


def _day(at: int) -> str:
    try:
        day = datetime.fromtimestamp(at / 1000).astimezone()
    except (OverflowError, OSError, ValueError):  # an imported table may come from any clock
        return ""
    return f"{day:%A} {day.day} {day:%B %Y}" if at else ""


def _moment(entry: Entry) -> Moment:
    return Moment(entry.story(), ("secret",) * bool(entry.event.only) + ("own dice",) * entry.own_dice)


def tell(snapshot: Chronicle) -> Tale:
    told = [(entry, _moment(entry)) for entry in snapshot.entries]
    sheets = sorted((sheet.build() for sheet in snapshot.sheets), key=lambda sheet: sheet["npc"])
    latest_names = {sheet["id"]: sheet["name"] for sheet in sheets}
    tallies: dict[str, Tally] = {}
    attempts: dict[str, Moment] = {}
    lessons = []
    for entry, moment in told:
        for deed in entry.event.deeds():
            hero = entry.before.characters[deed.who]
            name = latest_names.get(hero.id, hero.name)
            if isinstance(deed, Gain):
                lessons.append(Lesson(name, deed.what, attempts.get(deed.attempt, moment)))
            elif not hero.npc:
                attempts[deed.id] = moment
                tallies.setdefault(hero.id, Tally(name)).add(deed)
    days = [(day, [moment for _, moment in lines]) for day, lines in groupby(told, lambda line: _day(line[0].at))]
    rolls = counted(sum(tally.rolls for tally in tallies.values()), "roll")
    subtitle = f"A game of {snapshot.pack.name}, in {rolls} by the party"
    return Tale(
        snapshot.title, subtitle, list(figures(list(tallies.values()))), days, lessons, sheets, snapshot.pack.credits
    )
