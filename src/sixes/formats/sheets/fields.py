"""The labelled fields that have a place on a sheet. All others stay notes."""

import re

from sixes.errors import NotUnderstood
from sixes.formats.sheets.found import Draft, Note
from sixes.formats.sheets.markup import literal
from sixes.formats.sheets.pieces import Piece, take_asides
from sixes.games.minimald6.setting import STARTING_LEVEL
from sixes.games.minimald6.sheet import Sheet as D6Sheet
from sixes.games.shoes.sheet import Skill

SHOES, MINIMALD6 = "Roll for Shoes", "minimald6"
_N = "[0-9]{1,9}"
_USUAL_HEALTH = 3


def _take(draft: Draft, label: str, pattern: str = ".+", most: int | None = 1) -> list[re.Match[str]]:
    taken: list[re.Match[str]] = []
    kept: list[Note] = []
    for note in draft.notes:
        if note.label == label and len(taken) != most and (match := re.fullmatch(pattern, note.value, re.I)):
            taken.append(match)
        else:
            kept.append(note)
    draft.notes = kept
    return taken


def _text(draft: Draft, label: str) -> str:
    return "".join(literal(match[0]) for match in _take(draft, label))


def _number(draft: Draft, label: str, default: int) -> int:
    return next((int(match[0]) for match in _take(draft, label, _N)), default)


def _d6_sheet(draft: Draft) -> D6Sheet:
    if draft.xp or draft.statuses:
        raise NotUnderstood("That minimald6 sheet has XP or statuses, which belong to Roll for Shoes.")
    health = full = _USUAL_HEALTH
    if given := _take(draft, "health", rf"({_N})(?: ?(?:of|/) ?({_N}))?"):
        health = int(given[0][1])
        full = int(given[0][2] or max(health, full))
    else:
        draft.remarks.append(f"No health is given, so it is {health}.")
    return D6Sheet(
        id="",
        name="",
        seat="",
        stats={skill.name: skill.level for skill in draft.skills.values()},
        health=health,
        max_health=full,
        calling=_text(draft, "class") or None,
        level=_number(draft, "level", STARTING_LEVEL),
        specials=tuple(literal(match[0]) for match in _take(draft, "specials", most=None)),
        picks=_number(draft, "picks", 0),
        tribe=_text(draft, "tribe"),
    )


def take_fields(draft: Draft, has_stats: bool) -> None:
    draft.npc = bool(_take(draft, "npc", "yes"))
    _take(draft, "game", SHOES)
    has_specials = any(note.label == "specials" for note in draft.notes)
    if _take(draft, "game", "minimal ?d6(?:ringer)?|d6ringer") or (has_stats and has_specials):
        draft.d6 = _d6_sheet(draft)
        return
    draft.needs_first_skill = not _take(draft, "starting skill", "none")
    for match in _take(draft, "bought slots", rf"levels? ({_N}(?:, {_N})*+)"):
        draft.slots = [int(level) for level in match[1].split(", ")]
    for match in _take(draft, "to name", rf"a (?:skill|weakness) of level (-?{_N})((?: \([^()]*+\)){{0,2}})", None):
        said = Piece("text", "")
        take_asides(match[2], said)
        draft.earned.append(Skill("", int(match[1]), said.parent, said.origin))
