"""What a reader has gathered about a character, before a game makes a sheet of it."""

import re
from collections.abc import Callable, Sized
from typing import Any, NamedTuple

from msgspec import Struct, field

from sixes import limits
from sixes.engine.files.sheets.notation import Lineage
from sixes.engine.world import Character, World
from sixes.errors import OverLimit
from sixes.text.messages import NOTHING, Message, _, pgettext
from sixes.text.names import as_name, fold, tidy, within_line
from sixes.text.phrases import quoted


def check_count(characters: Sized) -> None:
    if len(characters) > limits.CHARACTERS:
        raise OverLimit(_("A file can hold at most {most} characters.", most=limits.CHARACTERS))


def check_list(items: Sized, what: Message, most: int = limits.LIST) -> None:
    if len(items) > most:
        # Translators: {what} is a "what is counted", a plural noun; {most} is always more than 1
        raise OverLimit(_("A sheet can have at most {most} {what}.", most=most, what=what))


def in_range(number: int, what: Message, least: int = 0, most: int = limits.NUMBER) -> int:
    if not least <= number <= most:
        # Translators: {what} is a "what must be in range", a singular noun with its article and a capital
        raise OverLimit(_("{what} must be from {least:,} to {most:,}.", what=what, least=least, most=most))
    return number


class Note(Struct):
    text: Message | str
    remark: Message = NOTHING
    label: str = ""  # folded, for a labelled field
    value: str = ""  # still sealed


class ParsedSkill(Lineage):
    """Any name with a level, so a stat too."""

    name: str
    level: int
    guessed: bool = False  # its parent is a guess

    def __str__(self) -> str:
        return f"{self.name} {self.level}"


class ParsedSheet(Struct):
    name: str = ""
    npc: bool = False
    xp: int | None = None
    skills: dict[str, ParsedSkill] = field(default_factory=dict)  # by folded name
    statuses: dict[str, tuple[str, int]] = field(default_factory=dict)
    gear: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)
    headings: set[str] = field(default_factory=set)  # those above its skills, folded
    sure: bool = False  # something in it is found only on sheets
    stray: int = 0  # pieces that were not understood
    has_first_skill: bool = False  # the one that a game gives every character
    strict: bool = False  # it is part of a pack, whose author is told of a mistake and not second-guessed
    world: World[Any] | None = None  # of the table that it is brought to

    def set_name(self, name: str) -> None:
        self.name = as_name(name) if fold(tidy(name)) else ""

    def add_note(self, text: Message | str, remark: Message = NOTHING, label: str = "", value: str = "") -> Note:
        self.notes.append(Note(text, remark, label, value))
        check_list(self.notes, pgettext("what is counted", "notes"))
        return self.notes[-1]

    def add_gear(self, item: str) -> None:
        item = tidy(item)
        if len(item) > limits.NAME:
            remark = _("{item} is too long for gear, so it is kept as a note.", item=quoted(item))
            self.add_note(_("Gear: {item}", item=item), remark)
        elif item:
            self.gear.append(item)
            check_list(self.gear, pgettext("what is counted", "pieces of gear"))

    def add_skill(self, name: str, level: int, parent: str | None = None, origin: str = "", guess: bool = True) -> None:
        name = as_name(name, pgettext("what is asked for", "skill's name"))
        if abs(level) > limits.LEVEL:
            raise OverLimit(_("A level can be at most {most}, above or below zero.", most=limits.LEVEL))
        skill = ParsedSkill(name, level, parent=parent, origin=within_line(tidy(origin)), orphan=not guess)
        kept = self.skills.setdefault(fold(name), skill)
        if kept is skill:
            check_list(self.skills, pgettext("what is counted", "skills"), limits.SKILLS)
        elif kept.level == level:
            self.remarks.append(_("{skill} is listed twice, and is kept once.", skill=str(kept)))
        else:
            lower, higher = sorted((skill, kept), key=lambda one: abs(one.level))
            remark = _("Skills cannot share a name, so {skill} is a note.", skill=str(lower))
            self.add_note(_("Also listed: {skill}", skill=str(lower)), remark)
            kept.level = higher.level

    def add_status(self, name: str, modifier: int) -> None:
        name = as_name(name, pgettext("what is asked for", "status's name"))
        if old := self.statuses.pop(fold(name), None):
            name, modifier = old[0], modifier + old[1]
            self.remarks.append(_("The status {name} is listed twice, so the two are added up.", name=name))
        if in_range(modifier, pgettext("what must be in range", "A status's modifier"), -limits.NUMBER):
            self.statuses[fold(name)] = name, modifier
            check_list(self.statuses, pgettext("what is counted", "statuses"))
        else:
            remark = _("The status {name} has no modifier, so it is kept as a note.", name=name)
            self.add_note(_("Status: {name}", name=name), remark)

    def fields(self, label: str, pattern: str) -> list[tuple[Note, re.Match[str]]]:
        labelled = (note for note in self.notes if note.label == label)
        return [(note, match) for note in labelled if (match := re.fullmatch(pattern, note.value, re.I))]

    def take(self, label: str, pattern: str = ".+", most: int | None = 1) -> list[re.Match[str]]:
        """The values of labelled fields that have a place on the sheet. All others stay notes."""
        found = self.fields(label, pattern)[:most]
        taken = {id(note) for note, _match in found}
        self.notes = [note for note in self.notes if id(note) not in taken]
        return [match for _note, match in found]


class Reading(NamedTuple):
    """A character whose game is known. The name, gear and notes are added to what `sheet` makes."""

    parsed: ParsedSheet
    sheet: Callable[[], Character]  # may refuse; called once the whole file has been read
