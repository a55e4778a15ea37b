"""Making a legal sheet of what was read: with a first skill, and with parents that form a tree."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from sixes import limits
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet, ParsedSkill, Reading, check_list, in_range
from sixes.games.shoes.setting import ShoesPack
from sixes.games.shoes.sheet import Advance, Sheet, Skill, Status, check_level
from sixes.games.shoes.terms import FIRST_SKILL
from sixes.text.messages import _, ngettext, pgettext
from sixes.text.names import fold, tidy, within_line


def _held(parsed: ParsedSheet, name: str | None) -> ParsedSkill | None:
    return parsed.skills.get(fold(tidy(name))) if name else None


def _add_first_skill(parsed: ParsedSheet) -> None:
    pack = parsed.world.pack if parsed.world else None
    first = pack.first_skill if isinstance(pack, ShoesPack) else FIRST_SKILL
    if _held(parsed, first):
        remark = _("There is no skill of level 1, and {skill} has another level.")
    else:
        remark = _("There was no skill of level 1, so {skill} 1 is added.")
        parsed.add_skill(first, 1)
        parsed.skills = dict([parsed.skills.popitem(), *parsed.skills.items()])
    parsed.remarks.append(remark.fill(skill=first))


def _settle_parents(parsed: ParsedSheet) -> None:
    """Parents are on the sheet, spelled as they are there. Where none is given, one is guessed."""
    latest = {skill.level: skill for skill in reversed(parsed.skills.values()) if skill.level == 1}
    for skill in parsed.skills.values():
        parent = _held(parsed, skill.parent)
        if skill.parent and not parent:
            remark = _("{skill} grew from a skill that is not on the sheet, which is kept as a note.", skill=str(skill))
            parsed.add_note(_("{skill} grew from {parent}.", skill=str(skill), parent=skill.parent), remark)
        elif not parent and not skill.orphan:
            parent = latest.get(skill.level - 1 if skill.level > 0 else skill.level + 1)
            skill.guessed = parent is not None
        skill.parent = parent.name if parent else None
        latest[skill.level] = skill


def _cut_loops(parsed: ParsedSheet) -> None:
    rooted: set[str] = set()
    for start in parsed.skills:
        path, skill = set(), parsed.skills.get(start)
        while skill and skill.name not in rooted:
            path.add(skill.name)
            if skill.parent in path:
                skill.parent, skill.guessed = None, False
                parsed.remarks.append(_("{skill} would have grown from itself, so it has no parent.", skill=str(skill)))
            skill = _held(parsed, skill.parent)
        rooted |= path


def _tell_guesses(parsed: ParsedSheet) -> None:
    guessed = [skill for skill in parsed.skills.values() if skill.guessed]
    if len(guessed) == 1:
        remark = _("The parent of {skill} is guessed: the nearest earlier skill that is one level down.")
        parsed.remarks.append(remark.fill(skill=str(guessed[0])))
    elif guessed:
        remark = ngettext(
            "The parent of {n} skill is guessed: the nearest earlier skill that is one level down.",
            "The parents of {n} skills are guessed: the nearest earlier skill that is one level down.",
            len(guessed),
        )
        parsed.remarks.append(remark)


def _advances(parsed: ParsedSheet, earned: Sequence[ParsedSkill]) -> Iterator[Advance]:
    check_list(earned, pgettext("what is counted", "skills to name"))
    for at, skill in enumerate(earned):
        parent, action = _held(parsed, skill.parent), within_line(tidy(skill.origin))
        id = f"brought-{crc32(parsed.name.encode()):x}-{at}"
        yield Advance(id, check_level(skill.level), parent.name if parent else None, action)


def mended(
    parsed: ParsedSheet, slots: Sequence[int] = (), earned: Sequence[ParsedSkill] = (), needs_first_skill: bool = True
) -> Reading:
    def sheet() -> Sheet:
        if needs_first_skill and all(skill.level != 1 for skill in parsed.skills.values()):
            _add_first_skill(parsed)
        _settle_parents(parsed)
        _cut_loops(parsed)
        _tell_guesses(parsed)
        check_list(slots, pgettext("what is counted", "bought slots"))
        return Sheet(
            id="",
            name="",
            seat="",
            xp=in_range(parsed.xp or 0, pgettext("what must be in range", "XP")),
            skills=tuple(Skill(each.name, each.level, each.parent, each.origin) for each in parsed.skills.values()),
            statuses=tuple(Status(name, modifier) for name, modifier in parsed.statuses.values()),
            earned=tuple(_advances(parsed, earned)),
            bought_slots=tuple(
                in_range(level, pgettext("what must be in range", "A slot's level"), 2, limits.LEVEL) for level in slots
            ),
        )

    return Reading(parsed, sheet)
