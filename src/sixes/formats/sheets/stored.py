"""Sixes's own JSON for a character. Files of every version so far must stay readable."""

from typing import Literal

import msgspec
from msgspec import Struct, field

from sixes.errors import NotUnderstood
from sixes.formats.sheets.parsed_sheet import AnySheet, Draft, Note
from sixes.games.minimald6.sheet import Sheet as D6Sheet
from sixes.games.shoes.sheet import Skill, Status
from sixes.text.names import tidy

_FORMAT, _VERSION = "sixes-sheet", 1


class _Skill(Struct, forbid_unknown_fields=True):
    name: str
    level: int
    parent: str | None = None
    origin: str = ""


class _Earned(Struct, forbid_unknown_fields=True):
    level: int
    parent: str | None = None
    action: str = ""


class _Stored(Struct, kw_only=True, tag_field="game", forbid_unknown_fields=True):
    format: Literal["sixes-sheet"] = "sixes-sheet"
    version: Literal[1] = 1
    name: str | None = None
    npc: bool = False
    gear: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class _Shoes(_Stored, kw_only=True, tag="shoes"):
    xp: int = 0
    skills: tuple[_Skill, ...]
    statuses: tuple[Status, ...] = ()
    earned: tuple[_Earned, ...] = ()
    bought_slots: tuple[int, ...] = ()


class _D6(_Stored, kw_only=True, tag="minimald6"):
    calling: str | None = field(default=None, name="class")
    level: int
    stats: dict[str, int]
    health: int
    max_health: int
    specials: tuple[str, ...] = ()
    picks: int = 0
    tribe: str = ""


def write(sheet: AnySheet) -> str:
    stored: _Stored
    if isinstance(sheet, D6Sheet):
        stored = _D6(**{name: getattr(sheet, name) for name in _D6_SCORES})
    else:
        stored = _Shoes(
            xp=sheet.xp,
            skills=tuple(_Skill(skill.name, skill.level, skill.parent, skill.origin) for skill in sheet.skills),
            statuses=sheet.statuses,
            earned=tuple(_Earned(item.level, item.parent, item.action) for item in sheet.earned),
            bought_slots=sheet.bought_slots,
        )
    stored.name, stored.npc, stored.gear, stored.notes = sheet.name or None, sheet.npc, sheet.gear, sheet.notes
    return msgspec.json.format(msgspec.json.encode(stored).decode()) + "\n"


_D6_SCORES = [name for name in _D6.__struct_fields__ if name not in _Stored.__struct_fields__]


def is_ours(parsed: object) -> bool:
    return isinstance(parsed, dict) and parsed.get("format") == _FORMAT


def read(parsed: object) -> list[Draft]:
    version = parsed.get("version") if isinstance(parsed, dict) else None
    if isinstance(version, int) and version > _VERSION:
        raise NotUnderstood("That sheet was saved by a newer Sixes; upgrade Sixes to read it.")
    try:
        stored: _Shoes | _D6 = msgspec.convert(parsed, _Shoes | _D6)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise NotUnderstood(f"That sheet's file is damaged: {tidy(str(error))[:200]}.") from None
    draft = Draft(npc=stored.npc, needs_first_skill=False)
    draft.set_name(stored.name or "")
    for note in stored.notes:
        draft.add_note(Note(note))
    for item in stored.gear:
        draft.add_gear(item)
    if isinstance(stored, _D6):
        draft.d6 = D6Sheet(id="", name="", seat="", **{name: getattr(stored, name) for name in _D6_SCORES})
        return [draft]
    draft.xp, draft.slots = stored.xp, list(stored.bought_slots)
    draft.earned = [Skill("", item.level, item.parent, item.action) for item in stored.earned]
    for skill in stored.skills:
        draft.add_skill(skill.name, skill.level, skill.parent, skill.origin, guess=False)
    for status in stored.statuses:
        draft.add_status(status.name, status.modifier)
    return [draft]
