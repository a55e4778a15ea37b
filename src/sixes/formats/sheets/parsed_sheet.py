"""What a reader has gathered about a character, and the legal sheet that it becomes."""

from collections.abc import Iterator, Sized
from dataclasses import dataclass, field
from typing import TypeAlias
from zlib import crc32

from msgspec.structs import replace

from sixes import limits
from sixes.engine.game import Json
from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.games.minimald6 import game as d6_game
from sixes.games.minimald6.sheet import Sheet as D6Sheet
from sixes.games.shoes import game as shoes_game
from sixes.games.shoes.sheet import Advance, Skill, Status, check_level
from sixes.games.shoes.sheet import Sheet as ShoesSheet
from sixes.text.names import as_name, fold, tidy, within_line
from sixes.words import quoted

AnySheet: TypeAlias = ShoesSheet | D6Sheet
FIRST_SKILL = "Do Anything"


@dataclass(frozen=True)
class Found:
    sheet: AnySheet
    remarks: tuple[str, ...] = ()
    guessed: frozenset[str] = frozenset()  # skills whose parent is a guess

    def view(self) -> Json:
        if isinstance(self.sheet, D6Sheet):
            view = d6_game.sheet_view(self.sheet, ())
        else:
            view = shoes_game.sheet_view(self.sheet, bool(self.sheet.bought_slots))
            for skill in view["skills"]:
                if skill["name"] in self.guessed:
                    skill["guessed"] = True
        lists = {key: list(value) for key, value in view.items() if isinstance(value, tuple)}
        return {**view, **lists, "name": self.sheet.name or None, "remarks": list(self.remarks)}


def check_count(characters: int) -> None:
    if characters > limits.CHARACTERS:
        raise OverLimit(f"A file can hold at most {limits.CHARACTERS} characters.")


def check_list(items: Sized, what: str) -> None:
    if len(items) > limits.LIST:
        raise OverLimit(f"A sheet can have at most {limits.LIST} {what}.")


def in_range(number: int, what: str, least: int = 0, most: int = limits.NUMBER) -> int:
    if not least <= number <= most:
        raise OverLimit(f"{what} must be from {least:,} to {most:,}.")
    return number


def _parts(text: str, most: int) -> Iterator[str]:
    """Long text is cut between words, where it has any."""
    start = 0
    while len(text) - start > most:
        space = text.rfind(" ", start + 1, start + most + 1)
        end = space if space > 0 else start + most
        yield text[start:end]
        start = end + (space > 0)
    if text[start:]:
        yield text[start:]


@dataclass
class Note:
    text: str
    remark: str = ""
    label: str = ""  # folded, for a labelled field
    value: str = ""


@dataclass
class Draft:
    name: str = ""
    npc: bool = False
    xp: int | None = None
    skills: dict[str, Skill] = field(default_factory=dict)  # by folded name
    statuses: dict[str, Status] = field(default_factory=dict)
    gear: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    earned: list[Skill] = field(default_factory=list)  # not named yet
    slots: list[int] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    orphans: set[str] = field(default_factory=set)  # skills whose parent is not to be guessed
    needs_first_skill: bool = True
    d6: D6Sheet | None = None  # the scores, if the character is for minimald6

    def set_name(self, name: str) -> None:
        self.name = as_name(name) if fold(tidy(name)) else ""

    def add_note(self, note: Note) -> None:
        self.notes.append(note)
        check_list(self.notes, "notes")

    def add_gear(self, item: str) -> None:
        item = tidy(item)
        if len(item) > limits.NAME:
            self.add_note(Note(f"Gear: {item}", f"{quoted(item)} is too long for gear, so it is kept as a note."))
        elif item:
            self.gear.append(item)
            check_list(self.gear, "pieces of gear")

    def add_skill(self, name: str, level: int, parent: str | None = None, origin: str = "", guess: bool = True) -> None:
        skill = Skill(as_name(name, "skill's name"), check_level(level), parent, within_line(tidy(origin)))
        key = fold(skill.name)
        if old := self.skills.get(key):
            lower, higher = sorted((skill, old), key=lambda one: abs(one.level))
            self.skills[key] = replace(old, level=higher.level)
            if lower.level == higher.level:
                self.remarks.append(f"{old} is listed twice, and is kept once.")
            else:
                self.add_note(Note(f"Also listed: {lower}", f"Skills cannot share a name, so {lower} is a note."))
            return
        if len(self.skills) >= limits.SKILLS:
            raise OverLimit(f"A sheet can have at most {limits.SKILLS} skills.")
        self.skills[key] = skill
        if not guess:
            self.orphans.add(key)

    def add_status(self, name: str, modifier: int) -> None:
        name = as_name(name, "status's name")
        if old := self.statuses.pop(fold(name), None):
            name, modifier = old.name, modifier + old.modifier
            self.remarks.append(f"The status {name} is listed twice, so the two are added up.")
        if in_range(modifier, "A status's modifier", -limits.NUMBER):
            self.statuses[fold(name)] = Status(name, modifier)
            check_list(self.statuses, "statuses")
        else:
            self.add_note(Note(f"Status: {name}", f"The status {name} has no modifier, so it is kept as a note."))

    def _held(self, name: str | None) -> Skill | None:
        return self.skills.get(fold(tidy(name))) if name else None

    def _settle_parents(self) -> None:
        """Parents are on the sheet, spelled as they are there."""
        for key, skill in self.skills.items():
            parent = self._held(skill.parent)
            if skill.parent and not parent:
                self.orphans.add(key)
                remark = f"{skill} grew from a skill that is not on the sheet, which is kept as a note."
                self.add_note(Note(f"{skill} grew from {skill.parent}.", remark))
            self.skills[key] = replace(skill, parent=parent.name if parent else None)

    def _guess_parents(self) -> set[str]:
        guessed = set()
        latest = {skill.level: skill.name for skill in reversed(self.skills.values()) if skill.level == 1}
        for key, skill in self.skills.items():
            below = latest.get(skill.level - 1 if skill.level > 0 else skill.level + 1)
            if below and not skill.parent and key not in self.orphans:
                self.skills[key] = replace(skill, parent=below)
                guessed.add(skill.name)
            latest[skill.level] = skill.name
        return guessed

    def _cut_loops(self) -> None:
        rooted: set[str] = set()
        for start in list(self.skills.values()):
            path, skill = set(), self._held(start.name)
            while skill and skill.name not in rooted:
                path.add(skill.name)
                if skill.parent in path:
                    self.skills[fold(skill.name)] = replace(skill, parent=None)
                    self.remarks.append(f"{skill} would have grown from itself, so it has no parent.")
                    break
                skill = self._held(skill.parent)
            rooted |= path

    def _add_first_skill(self) -> None:
        if not self.needs_first_skill or any(skill.level == 1 for skill in self.skills.values()):
            return
        if self._held(FIRST_SKILL):
            self.remarks.append(f"There is no skill of level 1, and {FIRST_SKILL} has another level.")
            return
        self.add_skill(FIRST_SKILL, 1)
        self.skills = {fold(FIRST_SKILL): self.skills[fold(FIRST_SKILL)], **self.skills}
        self.remarks.append(f"There was no skill of level 1, so {FIRST_SKILL} 1 is added.")

    def _advances(self) -> Iterator[Advance]:
        check_list(self.earned, "skills to name")
        for at, skill in enumerate(self.earned):
            parent, action = self._held(skill.parent), within_line(tidy(skill.origin))
            id = f"brought-{crc32(self.name.encode()):x}-{at}"
            yield Advance(id, check_level(skill.level), parent.name if parent else None, action)

    def _shoes_sheet(self) -> tuple[ShoesSheet, frozenset[str]]:
        self._add_first_skill()
        self._settle_parents()
        guesses = self._guess_parents()
        self._cut_loops()
        guessed = [skill for skill in self.skills.values() if skill.name in guesses and skill.parent]
        if guessed:
            which = (
                f"The parent of {guessed[0]} is" if len(guessed) == 1 else f"The parents of {len(guessed)} skills are"
            )
            self.remarks.append(f"{which} guessed: the nearest earlier skill that is one level down.")
        check_list(self.slots, "bought slots")
        sheet = ShoesSheet(
            id="",
            name="",
            seat="",
            xp=in_range(self.xp or 0, "XP"),
            skills=tuple(self.skills.values()),
            statuses=tuple(self.statuses.values()),
            earned=tuple(self._advances()),
            bought_slots=tuple(in_range(level, "A slot's level", 2, limits.LEVEL) for level in self.slots),
        )
        return sheet, frozenset(skill.name for skill in guessed)

    def finish(self) -> Found:
        try:
            sheet, guessed = (_legal(self.d6), frozenset[str]()) if self.d6 else self._shoes_sheet()
            notes = tuple(tidy(part) for note in self.notes for part in _parts(tidy(note.text), limits.LINE))
            check_list(notes, "notes")
        except Refused as refusal:
            raise type(refusal)(f"{self.name}: {refusal}" if self.name else str(refusal)) from None
        remarks = dict.fromkeys([*self.remarks, *(note.remark for note in self.notes if note.remark)])
        whole = replace(sheet, name=self.name, npc=self.npc, gear=tuple(self.gear), notes=notes)
        return Found(whole, tuple(remarks), guessed)


def _legal(sheet: D6Sheet) -> D6Sheet:
    check_list(sheet.stats, "stats")
    check_list(sheet.specials, "specials")
    stats = {as_name(stat, "stat's name"): in_range(score, "A stat", 1, 6) for stat, score in sheet.stats.items()}
    if not stats or len({fold(stat) for stat in stats}) != len(sheet.stats):
        raise NotUnderstood("A minimald6 sheet lists each of its stats once, as in “Nimble 4”.")
    return replace(
        sheet,
        stats=stats,
        max_health=in_range(sheet.max_health, "Full health", 1),
        health=in_range(sheet.health, "Health", 0, sheet.max_health),
        calling=as_name(sheet.calling, "class") if sheet.calling else None,
        level=in_range(sheet.level, "The level", 0, limits.LEVEL),
        specials=tuple(within_line(text) for text in map(tidy, sheet.specials) if text),
        picks=in_range(sheet.picks, "Picks", 0, limits.LIST),
        tribe=as_name(sheet.tribe, "tribe") if sheet.tribe else "",
    )
