"""From a pack's values to the checked pack that a table stores."""

import re
from typing import Any

from msgspec.structs import replace

from sixes import limits
from sixes.engine.files.pack_parts import Mistakes, Part, Place, key_form
from sixes.engine.files.packs import with_credits
from sixes.engine.pack import Pack
from sixes.engine.verbs.options import checked_value
from sixes.formats.packs.tables import random_tables
from sixes.games.registry import GAMES
from sixes.text.messages import _, pgettext
from sixes.text.names import fold

FORMAT = 2
_KEYS = ("format", "name", "about", "credits", "options", "tables")


def _run_together(name: str) -> str:
    return fold(name).replace(" ", "")


def _engine(given: dict[str, Part]) -> str:
    """Where the pack names none, the game that knows most of its keys, or among equals the first."""
    if not (part := given.get("engine")):
        return max(GAMES, key=lambda engine: sum(key_form(key) in given for key in GAMES[engine].packs.keys))
    engines = {
        _run_together(name): engine for engine, game in GAMES.items() for name in (engine, *game.packs.other_names)
    }
    if engine := engines.get(_run_together(named := part.name())):
        return engine
    part.unknown(named, GAMES, pgettext("what is sought", "engine"))
    raise Mistakes(part.found)


def _options(top: dict[str, Part], pack: Pack) -> dict[str, str]:
    world, options = GAMES[pack.engine].start(pack), {}
    rules = {option.name: option for option in world.rules}
    for key, part in top["options"].pairs():
        if option := rules.get(key_form(key.value)):
            value = ("off", "on")[part.value] if isinstance(part.value, bool) else part.name()
            with part.checking():
                if value and option.values:
                    options[option.name] = checked_value(option, world.spelling(option.name, value))
        elif key.value in top:
            key.misplaced(top["options"])
        else:
            key.unknown(key.value, rules, pgettext("what is sought", "option"))
    return options


def root_of(values: dict[str, Any], lines: dict[Place, int] | None = None) -> Part:
    root = Part(values, (), lines or {}, [])
    if (version := keys_of(root).get("format")) and version.number(FORMAT, 1, limits.NUMBER) > FORMAT:
        problem = _("This pack is newer than format {format}, which this Sixes reads; upgrade Sixes to play it.")
        version.wrong(problem.fill(format=FORMAT))
        raise Mistakes(root.found)
    return root


def keys_of(root: Part) -> dict[str, Part]:
    return {key_form(key.value): part for key, part in root.pairs()}


def _shared_fields(top: dict[str, Part]) -> dict[str, Any]:
    return {
        "name": top["name"].name(),
        "about": top["about"].text(""),
        "credits": tuple(filter(None, (item.text("") for item in top["credits"].items(split=str.splitlines)))),
        "tables": random_tables(top["tables"], top),
    }


def _without(top: dict[str, Part], keys: tuple[str, ...]) -> dict[str, Part]:
    """A table or a class may be called “npcs” or “tips”, without being taken for a key that is out of place."""
    return {key: part for key, part in top.items() if key not in keys}


def own_setting(root: Part, *more_keys: str) -> tuple[Pack, dict[str, Part]]:
    """With the parts under its keys. It is sound only if `root` has found no mistake."""
    packs = GAMES[_engine(keys_of(root))].packs
    parts = root.fields(*_KEYS, "engine", "id", *packs.keys, *more_keys)
    top = _without(parts, more_keys)
    shared = _shared_fields(top)
    id = re.sub(r"[\W_]+", "-", fold(top["id"].name(shared["name"])))[: limits.NAME].strip("-") or "pack"
    pack = packs.kind(id=id, **shared, **packs.read(top))
    return replace(pack, options=_options(parts, pack)), parts


def borrowed_setting(root: Part, base: Pack, *more_keys: str) -> tuple[Pack, dict[str, Part]]:
    """A built-in one, whose id it keeps, with the name, credits, options and tables that the pack adds."""
    fixed = ("engine", "id", *GAMES[base.engine].packs.keys)
    top = root.fields(*_KEYS, "setting", *more_keys, *fixed)
    for key in fixed:
        if top[key].given:
            top[key].wrong(_("{key} comes from the built-in setting; take it out, or else take out “setting”."))
    pack = replace(base, **_shared_fields(_without(top, more_keys)), options=base.options | _options(top, base))
    tables = {fold(table.name): table for table in base.tables}
    for table in pack.tables:  # the rules look for the built-in spelling
        tables[fold(table.name)] = replace(table, name=tables.get(fold(table.name), table).name)
    return with_credits(replace(pack, tables=tuple(tables.values())), base.credits), top


def build(values: dict[str, Any], lines: dict[Place, int] | None = None) -> Pack:
    """A setting with nothing prepared."""
    pack, _top = own_setting(root := root_of(values, lines))
    if root.found:
        raise Mistakes(root.found)
    return pack
