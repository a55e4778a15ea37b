"""From a pack's values to the checked pack that a table stores."""

import re
from typing import Any

from msgspec.structs import replace

from sixes import limits
from sixes.engine.files.pack_parts import STRAIGHT, Mistakes, Part, Place, key_form
from sixes.engine.pack import Pack, RandomTable
from sixes.engine.verbs.options import checked_value
from sixes.engine.verbs.random_tables import MOST_RESULTS, MOST_TABLES, make_table, read_table
from sixes.games.registry import GAMES
from sixes.text.messages import _, ngettext
from sixes.text.names import fold
from sixes.text.phrases import quoted

FORMAT = 1
_KEYS = ("format", "engine", "id", "name", "about", "credits", "options", "tables")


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
    part.unknown(named, GAMES, _("engine"))
    raise Mistakes(part.found)


def _table(name: str, results: Part, die: Part) -> RandomTable:
    table = RandomTable(name, ())
    with results.checking():
        if isinstance(results.value, str):
            table = read_table(name, results.value.translate(STRAIGHT))
        else:
            table = make_table(name, [item.text().translate(STRAIGHT) for item in results.items(MOST_RESULTS)])
    named, count = fold(die.name("")).removeprefix("1d").removeprefix("d"), len(table.results)
    if count and named == "66" and count != 36:
        problem = ngettext(
            "{name} has {n} result, which does not fit that die; a d66 takes 36.",
            "{name} has {n} results, which do not fit that die; a d66 takes 36.",
            count,
        )
        die.wrong(problem.fill(name=quoted(name)))
    elif count and named not in ("", "66", str(count)):
        problem = ngettext(
            '{name} has {n} result, which does not fit that die; write "d{n}", or leave the die out.',
            '{name} has {n} results, which do not fit that die; write "d{n}", or leave the die out.',
            count,
        )
        die.wrong(problem.fill(name=quoted(name)))
    return replace(table, d66=True) if named == "66" else table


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
            key.unknown(key.value, rules, _("option"))
    return options


def build(values: dict[str, Any], lines: dict[Place, int] | None = None) -> Pack:
    root = Part(values, (), lines or {}, [])
    given = {key_form(key.value): part for key, part in root.pairs()}
    if (version := given.get("format")) and version.number(FORMAT, 1, limits.NUMBER) > FORMAT:
        problem = _("This pack is newer than format {format}, which this Sixes reads; upgrade Sixes to play it.")
        version.wrong(problem.fill(format=FORMAT))
        raise Mistakes(root.found)
    packs = GAMES[_engine(given)].packs
    top = root.fields(*_KEYS, *packs.keys)
    name, tables = top["name"].name(), top["tables"].entries(MOST_TABLES, "results", "die", top=top)
    pack = packs.kind(
        id=re.sub(r"[\W_]+", "-", fold(top["id"].name(name)))[: limits.NAME].strip("-") or "pack",
        name=name,
        about=top["about"].text(""),
        credits=tuple(filter(None, (item.text("") for item in top["credits"].items(split=str.splitlines)))),
        tables=tuple(_table(title, fields["results"], fields["die"]) for title, fields in tables.items()),
        **packs.read(top),
    )
    options = _options(top, pack)
    if root.found:
        raise Mistakes(root.found)
    return replace(pack, options=options)
