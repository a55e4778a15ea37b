"""The keys of a pack for Roll for Shoes: the skills that everyone starts with."""

import re
from importlib.resources import files
from typing import Any

from msgspec.structs import replace

from sixes import limits
from sixes.engine.files.pack_parts import STRAIGHT, Part
from sixes.engine.files.packs import PackFormat, table_count, with_credits
from sixes.engine.files.preview import PreviewPart, row
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet
from sixes.engine.pack import Pack
from sixes.errors import Refused
from sixes.games.shoes.setting import ShoesPack
from sixes.games.shoes.sheet import Skill, check_level
from sixes.games.shoes.terms import FIRST_SKILL, TERMS
from sixes.text.messages import Message, _
from sixes.text.names import as_name, fold
from sixes.text.phrases import all_of, quoted
from sixes.text.terms import as_in

_SKILL = re.compile(r"(.+) \(?([-−–+]?[0-9]{1,9})\)?")


def _skill(text: str, earlier: list[Skill]) -> Skill:
    """It grows from the nearest earlier skill that is one level lower."""
    if not (written := _SKILL.fullmatch(text)):
        raise Refused(_("{text} needs a level after it, as in “Climbing 2”.", text=quoted(text)))
    name, level = as_name(written[1]), check_level(int(fold(written[2])))
    if same := next((skill for skill in earlier if fold(skill.name) == fold(name)), None):
        raise Refused(_("A new character already has {skill}, and two skills cannot share a name.", skill=str(same)))
    return Skill(name, level, next((skill.name for skill in reversed(earlier) if skill.level == level - 1 > 0), None))


def _read(top: dict[str, Part]) -> dict[str, Any]:
    skills = [Skill(top["first_skill"].name(str(FIRST_SKILL)), 1)]
    for item in top["starting_skills"].items(limits.SKILLS - 1):
        if text := item.text().translate(STRAIGHT):
            with item.checking():
                skills.append(_skill(text, skills))
    return {"first_skill": skills[0].name, "starting_skills": tuple(skills[1:])}


def _write(pack: ShoesPack) -> dict[str, Any]:
    return {"first_skill": pack.first_skill, "starting_skills": list(map(str, pack.starting_skills))}


def _fill_sheet(pack: ShoesPack, parsed: ParsedSheet, in_gang: bool) -> None:
    """A sheet gets the pack's first skill, and a player's that lists none gets all the starting ones."""
    if parsed.fields("starting skill", "none") or any(skill.level == 1 for skill in parsed.skills.values()):
        return
    typed, parsed.skills = parsed.skills, {}
    for skill in pack.first_skills()[: 1 if parsed.npc or typed else None]:
        parsed.add_skill(skill.name, skill.level, skill.parent, guess=False)
    parsed.skills |= typed


def _with_built_in_tables(pack: ShoesPack, shoes: ShoesPack) -> Pack:
    tables = {fold(table.name): table for table in shoes.tables}
    for table in pack.tables:  # quick NPCs and wounds look for the built-in spelling
        tables[fold(table.name)] = replace(table, name=tables.get(fold(table.name), table).name)
    return with_credits(replace(pack, tables=tuple(tables.values())), shoes.credits)


def _summary(pack: ShoesPack) -> Message:
    summary = _("{name}, for Roll for Shoes: starts with {skills}; {tables}.")
    return summary.fill(name=pack.name, skills=all_of(map(str, pack.first_skills())), tables=table_count(pack))


def _preview(pack: ShoesPack) -> list[PreviewPart]:
    return [PreviewPart(_("Starting skills"), row("", map(str, pack.first_skills())))]


PACKS = PackFormat(
    ShoesPack,
    built_in=files(__package__) / "shoes.toml",
    other_names=("Roll for Shoes",),
    keys=("first_skill", "starting_skills"),
    read=_read,
    write=_write,
    fill_sheet=_fill_sheet,
    complete=_with_built_in_tables,
    recognise=lambda pack, originals: replace(pack, first_skill=as_in(pack.first_skill, [FIRST_SKILL])),
    terms=TERMS,
    summary=_summary,
    preview=_preview,
)
