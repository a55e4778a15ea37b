"""Sixes's own JSON for a character, whose "game" is the name of its engine."""

from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from sixes.engine.files.sheets.format import StoredSheet
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet, Reading
from sixes.engine.world import Character
from sixes.errors import NotUnderstood
from sixes.games.registry import GAMES
from sixes.text.messages import _
from sixes.text.names import tidy

_CURRENT = StoredSheet()


@cache
def _tagged(engine: str, stored: type[StoredSheet]) -> Any:
    return msgspec.defstruct("Tagged", [], bases=(stored,), tag=engine)


def write(engine: str, hero: Character) -> str:
    format = GAMES[engine].sheets
    shared = {"name": hero.name or None, "npc": hero.npc, "gear": hero.gear, "notes": hero.notes}
    stored = _tagged(engine, format.stored)(**shared, **format.own_fields(hero))
    return msgspec.json.format(msgspec.json.encode(stored, enc_hook=str).decode()) + "\n"


def is_ours(data: dict[str, Any]) -> bool:
    return bool(data.get("format") == _CURRENT.format)


def read(data: dict[str, Any]) -> tuple[str, Reading]:
    if isinstance(version := data.get("version"), int) and version > _CURRENT.version:
        raise NotUnderstood(_("That sheet was saved by a newer Sixes; upgrade Sixes to read it."))
    engines = {_tagged(engine, game.sheets.stored): engine for engine, game in GAMES.items()}
    try:
        stored = msgspec.convert(data, reduce(or_, engines))
    except (msgspec.ValidationError, UnicodeError) as error:
        raise NotUnderstood(_("That sheet's file is damaged: {cause}.", cause=tidy(str(error))[:200])) from None
    engine, parsed = engines[type(stored)], ParsedSheet(npc=stored.npc)
    parsed.set_name(stored.name or "")
    for note in stored.notes:
        parsed.add_note(note)
    for item in stored.gear:
        parsed.add_gear(item)
    return engine, GAMES[engine].sheets.from_stored(parsed, stored)
