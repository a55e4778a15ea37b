"""From a pack's document to the checked pack that a table stores."""

import re
from typing import Any

from msgspec.structs import replace

from sixes import limits
from sixes.engine.pack import RandomTable
from sixes.engine.verbs.options import checked_value
from sixes.engine.verbs.random_tables import MOST_RESULTS, MOST_TABLES, make_table, read_table
from sixes.errors import Refused
from sixes.formats import pack_minimald6
from sixes.formats.pack_parts import STRAIGHT, Mistakes, Part, key_form, suggestion
from sixes.formats.pack_toml import Document
from sixes.games.registry import GAMES, AnyPack
from sixes.games.shoes.setting import ShoesPack
from sixes.games.shoes.sheet import Skill, check_level, check_new_skill
from sixes.text.names import as_name, fold
from sixes.words import quoted

FORMAT = 1
_KEYS = ("format", "engine", "id", "name", "about", "credits", "options", "tables")
_ENGINE_KEYS = {"shoes": ("first_skill", "starting_skills"), "minimald6": pack_minimald6.KEYS}
_SKILL = re.compile(r"(.+) \(?([-−–+]?[0-9]{1,9})\)?")


def _engine(given: dict[str, Part], root: Part) -> str:
    part = given.get("engine")
    if not part:
        return "minimald6" if given.keys() & {"stats", "classes"} else "shoes"
    engine = fold(part.name()).replace(" ", "").removeprefix("rollfor")
    if engine not in _ENGINE_KEYS:
        part.wrong(f"There is no engine called {quoted(engine)}; {suggestion(engine, _ENGINE_KEYS)}")
        raise Mistakes(root.found)
    return engine


def _table(name: str, results: Part, die: Part) -> RandomTable:
    table = RandomTable(name, ())
    with results.checking():
        if isinstance(results.value, str):
            table = read_table(name, results.value.translate(STRAIGHT))
        else:
            table = make_table(name, [item.text().translate(STRAIGHT) for item in results.items(MOST_RESULTS)])
    named, count = fold(die.name("")).removeprefix("1d").removeprefix("d"), len(table.results)
    if named and count and count != 36 * (named == "66") and (named == "66" or named != str(count)):
        fix = "a d66 takes 36" if named == "66" else f'write "d{count}", or leave the die out'
        die.wrong(f"{quoted(name)} has {count} results, which do not fit that die; {fix}.")
    return replace(table, d66=True) if named == "66" else table


def _shoes(top: dict[str, Part], basics: dict[str, Any]) -> ShoesPack:
    skills = [Skill(top["first_skill"].name("Do Anything"), 1)]
    for item in top["starting_skills"].items(limits.SKILLS - 1):
        text = item.text().translate(STRAIGHT)
        with item.checking():
            if written := _SKILL.fullmatch(text):
                name, level = as_name(written[1]), check_level(int(fold(written[2])))
                check_new_skill("A new character", skills, name)
                parents = (skill.name for skill in reversed(skills) if skill.level == level - 1 > 0)
                skills.append(Skill(name, level, next(parents, None)))
            elif text:
                raise Refused(f"{quoted(text)} needs a level after it, as in “Climbing 2”.")
    return ShoesPack(**basics, first_skill=skills[0].name, starting_skills=tuple(skills[1:]))


def _options(top: dict[str, Part], pack: AnyPack) -> dict[str, str]:
    world, options = GAMES[pack.engine].start(pack), {}
    rules = {option.name: option for option in world.rules}
    for key, part in top["options"].pairs():
        if option := rules.get(key_form(key.value)):
            value = ("off", "on")[part.value] if isinstance(part.value, bool) else part.name()
            with part.checking():
                if value and option.values:
                    options[option.name] = checked_value(option, world.spelling(option.name, value))
        elif key.value in top:
            key.wrong(f"{key.label} is under the heading “options”; move it above the first heading.")
        else:
            key.wrong(f"This setting has no option called {key.label}; {suggestion(key.value, rules)}")
    return options


def build(document: Document) -> AnyPack:
    root = Part(document.values, (), document.lines, [])
    given = {key_form(key.value): part for key, part in root.pairs()}
    if (version := given.get("format")) and version.number(FORMAT, 1, limits.NUMBER) > FORMAT:
        version.wrong(f"This pack is newer than format {FORMAT}, which this Sixes reads; upgrade Sixes to play it.")
        raise Mistakes(root.found)
    engine = _engine(given, root)
    top = root.fields(*_KEYS, *_ENGINE_KEYS[engine])
    name, tables = top["name"].name(), top["tables"].entries(MOST_TABLES, "results", "die", top=top)
    basics = {
        "id": re.sub(r"[\W_]+", "-", fold(top["id"].name(name)))[: limits.NAME].strip("-") or "pack",
        "name": name,
        "about": top["about"].text(""),
        "credits": tuple(filter(None, (item.text("") for item in top["credits"].items(split=str.splitlines)))),
        "tables": tuple(_table(title, fields["results"], fields["die"]) for title, fields in tables.items()),
    }
    pack = _shoes(top, basics) if engine == "shoes" else pack_minimald6.read_setting(top, basics)
    options = _options(top, pack)
    if root.found:
        raise Mistakes(root.found)
    return replace(pack, options=options)
