"""A character in a view, drawn as plain text for a fixed-width font."""

from collections.abc import Iterator

from sixes.engine.game import Json
from sixes.text.names import tidy
from sixes.words import counted

_DEEPEST = 12  # a longer chain of skills is indented no further, so that it still fits


def _skill_tree(skills: list[Json]) -> Iterator[str]:
    names = {skill["name"] for skill in skills}
    children: dict[str | None, list[Json]] = {}
    for skill in skills:
        children.setdefault(skill["parent"] if skill["parent"] in names else None, []).append(skill)
    drawn = set()
    # Roots come first. Whatever they do not reach is in a loop of parents, and must still be shown.
    for root in (*children.get(None, ()), *skills):
        stack = [(root, "", "")]
        while stack:
            skill, lead, indent = stack.pop()
            if skill["name"] in drawn:
                continue
            drawn.add(skill["name"])
            yield f"{lead}{tidy(skill['name'])} {skill['level']}"
            indent = indent[: 3 * _DEEPEST]
            for at, child in enumerate(reversed(children.get(skill["name"], ()))):
                stack.append((child, indent + ("├─ " if at else "└─ "), indent + ("│  " if at else "   ")))


def _heading(sheet: Json) -> str:
    facts = [sheet["name"] or "Unnamed", "NPC" if sheet.get("npc") else "", sheet.get("class")]
    if "level" in sheet:
        facts.append(f"level {sheet['level']}")
    if "health" in sheet:
        facts.append(f"health {sheet['health']}" + (f" of {sheet['max_health']}" if "max_health" in sheet else ""))
    if "xp" in sheet:
        facts.append(f"{sheet['xp']} XP")
    return " · ".join(tidy(fact) for fact in facts if fact)


def _lists(sheet: Json) -> dict[str, list[str]]:
    return {
        "Stats": [f"{stat} {score}" for stat, score in sheet.get("stats", {}).items()],
        "Specials": sheet.get("specials", []),
        "To pick": [counted(sheet["picks"], "special")] if sheet.get("picks") else [],
        "Statuses": [f"{status['modifier']:+} {status['name']}" for status in sheet.get("statuses", ())],
        "To name": [
            f"a {'skill' if earned['level'] > 0 else 'weakness'} of level {earned['level']}"
            for earned in sheet.get("earned", ())
        ],
        "Slots": [f"{slot['used']} of {slot['of']} at level {slot['level']}" for slot in sheet.get("slots", ())],
        "Tribe": [sheet["tribe"]] if sheet.get("tribe") else [],
        "Gear": [*sheet.get("equipment", ()), *sheet.get("gear", ())],
    }


def draw_sheet(sheet: Json) -> str:
    """The first line is the heading. Names are as typed, so a medium with markup must escape the result."""
    body = [
        *_skill_tree(sheet.get("skills", [])),
        *(f"{label}: {tidy(', '.join(items))}" for label, items in _lists(sheet).items() if items),
        *(f"Note: {tidy(note)}" for note in sheet.get("notes", ())),
    ]
    return "\n  ".join([_heading(sheet), *body])
