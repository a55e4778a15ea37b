"""Reading, writing and drawing a sheet."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from sixes.engine.files.sheets.drawing import Branch, Drawing, Words, plain_drawing
from sixes.engine.files.sheets.format import Likeness, Part, Pen, SheetFormat, StoredSheet, Vocabulary
from sixes.engine.files.sheets.notation import grows_from, seal
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet, ParsedSkill, Reading
from sixes.engine.files.sheets.spellings import Glossary, Keyword, keyword
from sixes.games.shoes.advancement.rules import at_level
from sixes.games.shoes.setting import ShoesPack
from sixes.games.shoes.sheet import Advance, Sheet, Skill, check_level
from sixes.games.shoes.sheet_format.mending import mended
from sixes.games.shoes.sheet_format.other_tools import read_other_tool
from sixes.games.shoes.state import Shoes
from sixes.games.shoes.terms import FIRST_SKILL
from sixes.games.shoes.view import slots_of
from sixes.text.messages import Language, Message, _, pgettext
from sixes.text.names import as_name, fold

_N = "[0-9]{1,9}"
_NO_FIRST_SKILL = ("starting skill", "none")
_EARNED_SHOWN = 3
_FIRST_SKILL_KEYWORDS = (
    Keyword(FIRST_SKILL, before=r"^|[:.)] ?", after=r"[ :=(\[–-]*(?:[^\W\d]+\.? ?)?1(?!\d)"),
    Keyword(FIRST_SKILL, before=r"^|\b1(?:d6)?[ :)\]–-]+", after=r"\.?$"),
)


class _Skill(Struct, forbid_unknown_fields=True):
    name: str
    level: int
    parent: str | None = None
    origin: str = ""


class _Status(Struct):
    name: str
    modifier: int


class _Earned(Struct, forbid_unknown_fields=True):
    level: int
    parent: str | None = None
    action: str = ""


class _Stored(StoredSheet, kw_only=True):
    xp: int = 0
    skills: tuple[_Skill, ...]
    statuses: tuple[_Status, ...] = ()
    earned: tuple[_Earned, ...] = ()
    bought_slots: tuple[int, ...] = ()


def _origin(item: Skill | Advance) -> str:
    """The action that earned it. A sheet's notation is English, and reads this back as its owner's own words."""
    return str(item.deed())


def _slots(world: Shoes | None, hero: Sheet) -> list[dict[str, int]]:
    """Away from a table, only a bought slot shows that they are in use."""
    in_use = world.on("slots") if world else hero.bought_slots
    return [asdict(slots) for slots in slots_of(hero)] if in_use else []


def _asides(parent: str | None, origin: str, pen: Pen) -> str:
    asides = (("from", parent), ("earned by", origin))
    return "".join(f" ({pen.keyword(word)} {pen.quote(text)})" for word, text in asides if text)


def _tree(hero: Sheet, pen: Pen) -> Iterator[tuple[int, str]]:
    skills = hero.skills_by_name()
    children: dict[str | None, list[Skill]] = {}
    for skill in hero.skills:
        parent = skills.get(skill.parent or "")
        children.setdefault(parent.name if parent and grows_from(skill.level, parent.level) else None, []).append(skill)
    stack = [(0, skill) for skill in reversed(children.pop(None, []))]
    # An indent shows the parent, unless a correction has left the levels out of order.
    while stack:
        depth, skill = stack.pop()
        orphan = f" ({pen.keyword('no parent')})" if not skill.parent and skill.level not in (1, -2) else ""
        asides = orphan + _asides(None if depth else skill.parent, _origin(skill), pen)
        name = skill.name if skill.level == 1 else str(skill.name)  # only there is a translation read back
        yield depth, f"{pen.word(name)} {skill.level}{asides}"
        stack += [(depth + 1, child) for child in reversed(children.get(skill.name, []))]


def _to_name(level: int) -> Message:
    return (_("a skill of level {level}") if level > 0 else _("a weakness of level {level}")).fill(level=level)


class _Format(SheetFormat):
    title = "Roll for Shoes"
    vocabulary = Vocabulary(
        labels=(
            ("skills", "skills, skill, skill list, skill tree, current skills, abilities, weaknesses, weakness"),
            ("skills", "starting skill, starting skills, compétences, fertigkeiten, habilidades"),
            ("statuses", "statuses, status, conditions, status effects"),
            ("field", "bought slots, to name, slots"),
        ),
        flags=(_NO_FIRST_SKILL,),
        first_skills=("do (?:any|some) ?thing",),
        not_names=("roll for shoes",),
        not_skills=("skill slots",),
        drawn=(
            (r"Slots used at (?P<levels>.+)", "Slots: {levels}"),
            (rf'"{seal("Not named yet")}" ([0-9]+)(.*)', "To name: a skill of level {0}{1}"),
            (rf'"{seal("Not named yet")}" [−-]([0-9]+)(.*)', "To name: a weakness of level -{0}{1}"),
        ),
        keywords=(
            *map(keyword, ("Skills", "Statuses", "Starting skill", "To name", "Bought slots", "Slots")),
            keyword("a skill of level", "still to name", before="^to name ?: ?", after=" [0-9]"),
            keyword("a weakness of level", "still to name", before="^to name ?: ?", after=" [-−]"),
            keyword("from", "after a skill, before its parent", before=r"\(", after=' ["“«]'),
            keyword("earned by", "after a skill, before an action", before=r"\(", after=' ["“«]'),
            keyword("no parent", "after a skill", before=r"\(", after=r"\)"),
        ),
    )

    def words_of(self, pack: ShoesPack) -> Vocabulary:
        keywords = _FIRST_SKILL_KEYWORDS if pack.first_skill == FIRST_SKILL else ()
        return Vocabulary(first_skills=(re.escape(pack.first_skill),), keywords=keywords)

    def glossary(self, packs: Sequence[ShoesPack]) -> Glossary:
        return Glossary([FIRST_SKILL])

    def own_fields(self, hero: Sheet) -> dict[str, Any]:
        return {
            "xp": hero.xp,
            "skills": [_Skill(skill.name, skill.level, skill.parent, _origin(skill)) for skill in hero.skills],
            "statuses": [_Status(status.name, status.modifier) for status in hero.statuses],
            "earned": [_Earned(item.level, item.parent, _origin(item)) for item in hero.earned],
            "bought_slots": hero.bought_slots,
        }

    def from_stored(self, parsed: ParsedSheet, stored: _Stored) -> Reading:
        parsed.xp = stored.xp
        for skill in stored.skills:
            name, level = as_name(skill.name, pgettext("what is asked for", "skill's name")), check_level(skill.level)
            parsed.add_skill(name, level, skill.parent, skill.origin, guess=False)
        for status in stored.statuses:
            parsed.add_status(status.name, status.modifier)
        earned = [ParsedSkill("", item.level, parent=item.parent, origin=item.action) for item in stored.earned]
        return mended(parsed, stored.bought_slots, earned, needs_first_skill=False)

    def from_other_tool(self, data: dict[str, Any], language: Language) -> list[Reading] | None:
        return read_other_tool(data, language)

    def likeness(self, parsed: ParsedSheet, packs: Sequence[Any], named: bool) -> Likeness:
        """Any character could be one, but prose with some numbers in it is not a sheet."""
        levels = [abs(skill.level) for skill in parsed.skills.values()]
        if parsed.xp is not None:
            likely = bool(levels or (parsed.name and not parsed.stray))
        else:
            likely = len(levels) > parsed.stray and min(levels, default=9) <= (3 if parsed.name else 2)
        return Likeness.LIKELY if likely or parsed.sure or parsed.fields(*_NO_FIRST_SKILL) else Likeness.POSSIBLE

    def from_typed(self, parsed: ParsedSheet, packs: Sequence[Any]) -> Reading:
        bought = parsed.take("bought slots", rf"levels? ({_N}(?:, {_N})*+)")
        earned = []
        for match in parsed.take("to name", rf"a (?:skill|weakness) of level (-?{_N})((?: \([^()]*+\)){{0,2}})", None):
            earned.append(ParsedSkill("", int(match[1])))
            earned[-1].take_asides(match[2])
        levels = [int(level) for match in bought for level in match[1].split(", ")]
        return mended(parsed, levels, earned, needs_first_skill=not parsed.take(*_NO_FIRST_SKILL))

    def preview(self, hero: Sheet, parsed: ParsedSheet) -> dict[str, Any]:
        shown: dict[str, Any] = to_builtins(self.own_fields(hero), enc_hook=str)
        del shown["bought_slots"], shown["earned"][_EARNED_SHOWN:]
        for skill in shown["skills"]:
            if parsed.skills[fold(skill["name"])].guessed:
                skill["guessed"] = True
        return shown | {"slots": _slots(None, hero)}

    def parts(self, hero: Sheet, pen: Pen) -> Iterator[Part]:
        yield Part("XP", str(hero.xp))
        yield Part("Skills", items=list(_tree(hero, pen)))
        yield Part("Starting skill", "" if at_level(hero, 1) else pen.keyword("none"))
        yield Part("Statuses", items=[(0, f"{status.modifier:+} {pen.word(status.name)}") for status in hero.statuses])
        for item in hero.earned:
            what = pen.keyword("a skill of level" if item.level > 0 else "a weakness of level")
            yield Part("To name", f"{what} {item.level}{_asides(item.parent, _origin(item), pen)}")
        if hero.bought_slots:
            yield Part("Bought slots", f"{pen.keyword('level')} " + ", ".join(map(str, hero.bought_slots)))

    def drawing(self, world: Shoes | None, hero: Sheet) -> Drawing:
        lists: list[tuple[Message, Sequence[Words]]] = [
            (_("Statuses"), [str(status) for status in hero.statuses]),
            (_("To name"), [_to_name(item.level) for item in hero.earned[:_EARNED_SHOWN]]),
            (_("Slots"), [_("{used} of {of} at level {level}", **slot) for slot in _slots(world, hero)]),
        ]
        tree = [Branch(skill.name, skill.level, skill.parent, skill.deed()) for skill in hero.skills]
        return plain_drawing(hero, [_("{xp} XP", xp=hero.xp)], lists, tree)


SHEETS = _Format(Sheet, _Stored)
