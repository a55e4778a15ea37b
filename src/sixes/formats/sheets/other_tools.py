"""The JSON of four other Roll for Shoes tools, each known by its content."""

import html
import re
from typing import Any, TypeAlias

from sixes import limits
from sixes.errors import NotUnderstood
from sixes.formats.sheets.parsed_sheet import Draft, Note, check_count, check_list, in_range
from sixes.text.names import fold, tidy, whole_number
from sixes.words import quoted

_Object: TypeAlias = dict[str, Any]
_PARAGRAPH = re.compile(r"</(?:p|div|li|h[1-6]|tr)>|<br ?/?>", re.I)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_ENTITY = re.compile(r"&#?\w{1,32};")


def _get(data: _Object, keys: tuple[str, ...]) -> Any:
    return next((data[key] for key in keys if data.get(key) is not None), None)


def _damaged(key: str, should_be: str) -> NotUnderstood:
    return NotUnderstood(f"In that file, {quoted(tidy(key))} should be {should_be}.")


def _text(data: _Object, *keys: str) -> str:
    value = _get(data, keys)
    if isinstance(value, dict | list):
        raise _damaged(keys[0], "text")
    return "" if value is None else tidy(str(value))


def _number(data: _Object, *keys: str, default: int | None = None) -> int:
    text = _text(data, *keys)
    number = whole_number(text.removesuffix(".0")) if text else default
    if number is None:
        raise _damaged(keys[0], "a whole number")
    return number


def _object(data: _Object, key: str) -> _Object:
    value = data.get(key) or {}
    if not isinstance(value, dict):
        raise _damaged(key, "an object")
    return value


def _objects(data: _Object, *keys: str) -> list[_Object]:
    value = _get(data, keys) or []
    # Foundry's forms can save a list as an object keyed by position.
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise _damaged(keys[0], "a list of objects")
    return items


def _keep(draft: Draft, about: str, text: str) -> None:
    if text:
        draft.add_note(Note(f"{about}: {text}", "What has no place on a sheet is kept as notes."))


def _character(name: str, data: _Object) -> Draft:
    draft = Draft(xp=_number(data, "xp", default=0))
    draft.set_name(name)
    return draft


def _add_skill(draft: Draft, name: str, level: int, parent: str | None = None, guess: bool = False) -> None:
    if fold(name) and level not in (0, -1):
        draft.add_skill(name, level, parent, guess=guess)
    else:
        text = f"{name or 'A skill with no name'}, level {level}"
        draft.add_note(Note(text, f"{quoted(text)} cannot be a skill, so it is kept as a note."))


def _add_linked(draft: Draft, data: _Object, parent_key: str, modifier_key: str) -> None:
    """Skills that name their parents by id, and statuses."""
    skills = _objects(data, "skills")
    names = {_text(skill, "id"): _text(skill, "name") for skill in skills}
    for skill in skills:
        name, parent = _text(skill, "name"), _text(skill, parent_key)
        _add_skill(draft, name, _number(skill, "level"), names.get(parent) if parent else None)
        if parent and parent not in names:
            draft.remarks.append(f"The parent of {quoted(name)} is not in the file, so it has none.")
        _keep(draft, name, _text(skill, "notes", "note"))
    for status in _objects(data, "statuses"):
        name = _text(status, "name") or "Unnamed status"
        draft.add_status(name, _number(status, modifier_key, default=0))
        _keep(draft, name, _text(status, "note", "notes"))


def _foundry(actor: _Object) -> Draft:
    system = actor["system"]
    draft = _character(_text(actor, "name"), system)
    draft.npc = actor.get("type") == "npc"
    _add_linked(draft, system, "parentId", "value")
    for item in _objects(system, "inventory"):
        name, quantity = _text(item, "name"), _number(item, "quantity", default=1)
        draft.add_gear(name if quantity == 1 else f"{name} ×{quantity}")
        _keep(draft, name, _text(item, "description", "notes"))
    for paragraph in _PARAGRAPH.split(_text(system, "biography")):
        if text := tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", paragraph))):
            draft.add_note(Note(text, "The biography is kept as notes."))
    return draft


def _wlindley_character(data: _Object) -> Draft:
    draft = _character(_text(data, "name"), data)
    _add_linked(draft, data, "parentSkillId", "rating")
    slots = _object(data, "purchasedSlots")
    for level in slots:
        count = in_range(_number(slots, level), "The number of bought slots", 0, limits.LIST)
        draft.slots += [_number({"a slot's level": level}, "a slot's level")] * count
        check_list(draft.slots, "bought slots")
    _keep(draft, "Notes", _text(data, "notes"))
    if pending := _object(data, "pendingAdvancement"):
        roll = filter(None, (_text(pending, "usedSkillName"), _text(pending, "actionDescription")))
        _keep(draft, "A roll that could still have earned a skill", ", to ".join(roll))
    return draft


def _wlindley(data: _Object) -> list[Draft]:
    if _number(data, "schemaVersion") > 1:
        raise NotUnderstood("That file's schemaVersion is newer than 1, the one that Sixes can read.")
    characters = _objects(data, "characters") if "skills" not in data else [data]
    check_count(len(characters))
    drafts = [_wlindley_character(character) for character in characters]
    rules = _object(data, "rules")
    options = ["ties twist"] if rules.get("tiesMode") == "twist" else []
    options += ["slots on"] if rules.get("skillSlots") else []
    if drafts and options:
        lines = " and ".join(f"“rule {option}”" for option in options)
        drafts[0].remarks.append(f"The campaign's rules are not part of a sheet; for ones like them, type {lines}.")
    return drafts


def _jacoblum(root: _Object) -> Draft:
    draft = Draft()
    stack: list[tuple[_Object, str | None]] = [(root, None)]
    while stack:
        skill, parent = stack.pop()
        name = _text(skill, "name")
        _add_skill(draft, name, _number(skill, "dice"), parent)
        children = _objects(_object(skill, "subSkillTree"), "skillList")
        stack += [(child, name or parent) for child in reversed(children)]
    return draft


def _owlbear(data: _Object) -> Draft:
    draft = _character(_text(data, "name", "n"), data)
    for skill in _objects(data, "skills", "s"):
        _add_skill(draft, _text(skill, "name", "n"), _number(skill, "rank", "r"), guess=True)
    return draft


def read_other_tool(data: object) -> list[Draft]:
    if isinstance(data, dict):
        if isinstance(data.get("system"), dict) and "skills" in data["system"]:
            return [_foundry(data)]
        if "schemaVersion" in data:
            return _wlindley(data)
        if "subSkillTree" in data:
            return [_jacoblum(data)]
        entries = [entry for entry in data.values() if isinstance(entry, dict)]
        if any("skills" in entry or "s" in entry for entry in entries):
            check_count(len(entries))
            return [_owlbear(entry) for entry in entries if entry.keys() & {"skills", "s", "name", "n"}]
    raise NotUnderstood("That JSON is not a character sheet from Sixes or from a tool that it knows.")
