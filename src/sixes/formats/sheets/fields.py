"""The labelled fields that have a place on a sheet. All others stay notes."""

import re

from sixes.errors import NotUnderstood
from sixes.formats.built_in import built_in_packs
from sixes.formats.sheets.markup import literal
from sixes.formats.sheets.parsed_sheet import Draft, Note
from sixes.formats.sheets.pieces import Piece, take_asides
from sixes.games.minimald6.setting import STARTING_LEVEL, Setting
from sixes.games.minimald6.sheet import Sheet as D6Sheet
from sixes.games.shoes.sheet import Skill
from sixes.text.names import fold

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


def _stat_names() -> list[str]:
    return [stat for pack in built_in_packs().values() if isinstance(pack, Setting) for stat in pack.stats]


def _looks_like_d6(draft: Draft, has_stats: bool) -> bool:
    """Roll for Shoes characters are sometimes given a class too, so a class alone proves nothing."""
    labels = {note.label for note in draft.notes}
    if has_stats and "specials" in labels:
        return True
    if draft.xp or draft.statuses or not labels & {"class", "specials"}:
        return False
    skills, stats = {fold(skill.name) for skill in draft.skills.values()}, set(_stat_names())
    return skills <= stats and len((skills | labels) & stats) > 1


def _d6_sheet(draft: Draft) -> D6Sheet:
    if draft.xp or draft.statuses:
        raise NotUnderstood("That minimald6 sheet has XP or statuses, which belong to Roll for Shoes.")
    health = full = _USUAL_HEALTH
    if given := _take(draft, "health", rf"({_N})(?: ?(?:of|/) ?({_N}))?"):
        health = int(given[0][1])
        full = int(given[0][2] or max(health, full))
    else:
        draft.remarks.append(f"No health is given, so it is {health}.")
    stats = {skill.name: skill.level for skill in draft.skills.values()}
    stats |= {stat: int(match[0]) for stat in _stat_names() for match in _take(draft, stat, "[1-6]")}
    return D6Sheet(
        id="",
        name="",
        seat="",
        stats=stats,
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
    if _take(draft, "game", "minimal ?d6(?:ringer)?|d6ringer") or _looks_like_d6(draft, has_stats):
        draft.d6 = _d6_sheet(draft)
        return
    draft.needs_first_skill = not _take(draft, "starting skill", "none")
    for match in _take(draft, "bought slots", rf"levels? ({_N}(?:, {_N})*+)"):
        draft.slots = [int(level) for level in match[1].split(", ")]
    for match in _take(draft, "to name", rf"a (?:skill|weakness) of level (-?{_N})((?: \([^()]*+\)){{0,2}})", None):
        said = Piece("text", "")
        take_asides(match[2], said)
        draft.earned.append(Skill("", int(match[1]), said.parent, said.origin))
