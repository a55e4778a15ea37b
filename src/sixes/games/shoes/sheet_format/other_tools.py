"""The JSON of five other Roll for Shoes tools, each known by its content."""

import html
import re
from typing import Any, TypeAlias

from sixes import limits
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet, Reading, check_count, check_list, in_range
from sixes.engine.things import Thing
from sixes.errors import NotUnderstood
from sixes.games.shoes.sheet_format.mending import mended
from sixes.text.messages import Language, Message, _, pgettext
from sixes.text.names import fold, tidy, whole_number
from sixes.text.phrases import all_of, quoted

_Object: TypeAlias = dict[str, Any]
_PARAGRAPH = re.compile(r"</(?:p|div|li|h[1-6]|tr)>|<br ?/?>", re.I)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_ENTITY = re.compile(r"&#?\w{1,32};")


def _get(data: _Object, keys: tuple[str, ...]) -> Any:
    return next((data[key] for key in keys if data.get(key) is not None), None)


def _damaged(key: str, should_be: Message) -> NotUnderstood:
    # Translators: {what} is "text", "a whole number", "an object" or "a list of objects"
    return NotUnderstood(_("In that file, {key} should be {what}.", key=quoted(tidy(key)), what=should_be))


def _text(data: _Object, *keys: str) -> str:
    value = _get(data, keys)
    if isinstance(value, dict | list):
        raise _damaged(keys[0], _("text"))
    return "" if value is None else tidy(str(value))


def _number(data: _Object, *keys: str, default: int | None = None) -> int:
    text = _text(data, *keys)
    number = whole_number(text.removesuffix(".0")) if text else default
    if number is None:
        raise _damaged(keys[0], _("a whole number"))
    return number


def _object(data: _Object, key: str) -> _Object:
    value = data.get(key) or {}
    if not isinstance(value, dict):
        raise _damaged(key, _("an object"))
    return value


def _objects(data: _Object, *keys: str) -> list[_Object]:
    value = _get(data, keys) or []
    # Foundry's forms can save a list as an object keyed by position.
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise _damaged(keys[0], _("a list of objects"))
    return items


def _keep(parsed: ParsedSheet, about: Message | str, text: Message | str) -> None:
    if text:
        note = _("{about}: {text}", about=about, text=text)
        parsed.add_note(note, _("What has no place on a sheet is kept as notes."))


def _character(name: str, data: _Object) -> ParsedSheet:
    parsed = ParsedSheet(xp=_number(data, "xp", default=0))
    parsed.set_name(name)
    return parsed


def _add_skill(
    parsed: ParsedSheet, language: Language, name: str, level: int, parent: str | None = None, guess: bool = False
) -> None:
    if fold(name) and level not in (0, -1):
        parsed.add_skill(name, level, parent, guess=guess)
    else:
        text = language.say(_("{name}, level {level}", name=name or _("A skill with no name"), level=level))
        parsed.add_note(text, _("{text} cannot be a skill, so it is kept as a note.", text=quoted(text)))


def _add_linked(parsed: ParsedSheet, language: Language, data: _Object, parent_key: str, modifier_key: str) -> None:
    """Skills that name their parents by id, and statuses."""
    skills = _objects(data, "skills")
    names = {_text(skill, "id"): _text(skill, "name") for skill in skills}
    for skill in skills:
        name, parent = _text(skill, "name"), _text(skill, parent_key)
        _add_skill(parsed, language, name, _number(skill, "level"), names.get(parent) if parent else None)
        if parent and parent not in names:
            parsed.remarks.append(_("The parent of {name} is not in the file, so it has none.", name=quoted(name)))
        _keep(parsed, name, _text(skill, "notes", "note"))
    for status in _objects(data, "statuses"):
        name = _text(status, "name") or language.say(_("Unnamed status"))
        parsed.add_status(name, _number(status, modifier_key, default=0))
        _keep(parsed, name, _text(status, "note", "notes"))


def _add_thing(parsed: ParsedSheet, name: str, count: int, description: str) -> None:
    if count > 0 and name:
        parsed.add_gear(str(Thing(name, None if count == 1 else count)))
    elif name:
        parsed.remarks.append(_("{item} is left out, since its amount is {count}.", item=quoted(name), count=count))
    _keep(parsed, name or _("Gear"), description)


def _foundry(actor: _Object, language: Language) -> Reading:
    system = actor["system"]
    parsed = _character(_text(actor, "name"), system)
    parsed.npc = actor.get("type") == "npc"
    _add_linked(parsed, language, system, "parentId", "value")
    for item in _objects(system, "inventory"):
        count = _number(item, "quantity", default=1)
        _add_thing(parsed, _text(item, "name"), count, _text(item, "description", "notes"))
    for paragraph in _PARAGRAPH.split(_text(system, "biography")):
        if text := tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", paragraph))):
            parsed.add_note(text, _("The biography is kept as notes."))
    return mended(parsed)


def _wlindley_character(data: _Object, language: Language) -> Reading:
    parsed = _character(_text(data, "name"), data)
    _add_linked(parsed, language, data, "parentSkillId", "rating")
    purchased, slots = _object(data, "purchasedSlots"), []
    for level in purchased:
        count = in_range(
            _number(purchased, level), pgettext("what must be in range", "The number of bought slots"), 0, limits.LIST
        )
        slots += [_number({"a slot's level": level}, "a slot's level")] * count
        check_list(slots, pgettext("what is counted", "bought slots"))
    _keep(parsed, _("Notes"), _text(data, "notes"))
    pending = _object(data, "pendingAdvancement")
    skill, action = _text(pending, "usedSkillName"), _text(pending, "actionDescription")
    roll = _("{skill}, to {action}", skill=skill, action=action) if skill and action else skill or action
    _keep(parsed, _("A roll that could still have earned a skill"), roll)
    return mended(parsed, slots)


def _wlindley(data: _Object, language: Language) -> list[Reading]:
    if _number(data, "schemaVersion") > 1:
        raise NotUnderstood(_("That file's schemaVersion is newer than 1, the one that Sixes can read."))
    characters = _objects(data, "characters") if "skills" not in data else [data]
    check_count(characters)
    readings = [_wlindley_character(character, language) for character in characters]
    rules = _object(data, "rules")
    lines = [quoted("rule ties twist")] if rules.get("tiesMode") == "twist" else []
    lines += [quoted("rule slots on")] if rules.get("skillSlots") else []
    if readings and lines:
        remark = _("The campaign's rules are not part of a sheet; for ones like them, type {lines}.")
        readings[0].parsed.remarks.append(remark.fill(lines=all_of(lines)))
    return readings


def _jacoblum(root: _Object, language: Language) -> Reading:
    parsed = ParsedSheet()
    stack: list[tuple[_Object, str | None]] = [(root, None)]
    while stack:
        skill, parent = stack.pop()
        name = _text(skill, "name")
        _add_skill(parsed, language, name, _number(skill, "dice"), parent)
        children = _objects(_object(skill, "subSkillTree"), "skillList")
        stack += [(child, name or parent) for child in reversed(children)]
    return mended(parsed)


def _owlbear(data: _Object, language: Language) -> Reading:
    parsed = _character(_text(data, "name", "n"), data)
    for skill in _objects(data, "skills", "s"):
        _add_skill(parsed, language, _text(skill, "name", "n"), _number(skill, "rank", "r"), guess=True)
    return mended(parsed)


def _diaz(data: _Object, language: Language) -> Reading:
    parsed = _character(_text(data, "name"), data)
    for skill in _objects(data, "skills"):
        parent = _text(skill, "previous")
        name, level = _text(skill, "skill"), _number(skill, "level")
        _add_skill(parsed, language, name, level, None if fold(parent) == "n/a" else parent, guess=not parent)
    pronouns = data.get("pronouns")
    words = pronouns if isinstance(pronouns, list) else [pronouns]
    _keep(parsed, _("Pronouns"), "/".join(filter(None, (_text({"pronouns": word}, "pronouns") for word in words))))
    for item in _objects(data, "inventory"):
        _add_thing(parsed, _text(item, "item"), _number(item, "amount", default=1), _text(item, "description"))
    if others := [quoted(tidy(key)) for key in data if key not in ("name", "xp", "skills", "pronouns", "inventory")]:
        parsed.remarks.append(_("Left out, with no place on a sheet: {fields}.", fields=all_of(others)))
    return mended(parsed)


def _is_diaz(data: object) -> bool:
    skills = data.get("skills") if isinstance(data, dict) else None
    return isinstance(skills, list) and any(isinstance(skill, dict) and "skill" in skill for skill in skills)


def read_other_tool(data: _Object, language: Language) -> list[Reading] | None:
    if isinstance(data.get("system"), dict) and "skills" in data["system"]:
        return [_foundry(data, language)]
    if "schemaVersion" in data:
        return _wlindley(data, language)
    if "subSkillTree" in data:
        return [_jacoblum(data, language)]
    cast = data["cast"] if isinstance(data.get("cast"), list) else [data.get("character", data)]
    if any(map(_is_diaz, cast)):
        check_count(cast)
        return [_diaz(each, language) for each in _objects({"cast": cast}, "cast")]
    entries = [entry for entry in data.values() if isinstance(entry, dict)]
    if not any("skills" in entry or "s" in entry for entry in entries):
        return None
    check_count(entries)
    return [_owlbear(entry, language) for entry in entries if entry.keys() & {"skills", "s", "name", "n"}]
