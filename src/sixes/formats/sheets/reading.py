"""Telling by its content what kind of sheet a file holds, and for which game."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from sixes import limits
from sixes.engine.files.sheets.format import Likeness, SheetFormat
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet, Reading, check_count, check_list
from sixes.engine.pack import Pack
from sixes.engine.world import Character, World
from sixes.errors import NotUnderstood, Refused
from sixes.formats.packs.built_in import settings_for_readers
from sixes.formats.sheets import stored
from sixes.formats.sheets.typed import read_typed
from sixes.formats.text import decode, unfenced, within_size
from sixes.games.registry import GAMES
from sixes.text.messages import Language, _, pgettext
from sixes.text.names import one_line
from sixes.text.terms import Legend

_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+(?:["“}]|$)')


class Found(NamedTuple):
    sheet: Character
    format: SheetFormat
    remarks: tuple[str, ...]
    preview: dict[str, Any]  # the game's own fields

    def view(self) -> dict[str, Any]:
        hero = self.sheet
        who = {"id": hero.id, "name": hero.name or None, "seat": hero.seat, "npc": hero.npc}
        return who | {"gear": list(hero.gear), "notes": list(hero.notes), **self.preview, "remarks": list(self.remarks)}


def _entries(text: str) -> list[Any]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        problem = _("line {line}: The JSON is broken or cut short; export it again.", line=error.lineno)
        raise NotUnderstood(problem) from None
    except (ValueError, RecursionError):
        raise NotUnderstood(_("That JSON is nested too deeply, or holds a number that is too long.")) from None
    return data if isinstance(data, list) else [data]


def _from_json(entry: object, language: Language) -> list[tuple[str, Reading]]:
    if isinstance(entry, dict):
        if stored.is_ours(entry):
            return [stored.read(entry)]
        for engine, game in GAMES.items():
            if (readings := game.sheets.from_other_tool(entry, language)) is not None:
                return [(engine, reading) for reading in readings]
    raise NotUnderstood(_("That JSON is not a character sheet from Sixes or from a tool that it knows."))


def _packs(engine: str, world: World[Any] | None) -> list[Pack]:
    """The table's own comes first."""
    return [*([world.pack] if world and world.pack.engine == engine else []), settings_for_readers(engine)[0]]


def _likeliest(parsed: ParsedSheet) -> tuple[str, Likeness]:
    likeness = {}
    for engine, game in GAMES.items():
        named = parsed.take("game", game.sheets.spellings or re.escape(game.sheets.title or engine))
        likeness[engine] = game.sheets.likeness(parsed, _packs(engine, parsed.world), bool(named))
    return max(likeness.items(), key=lambda pair: pair[1])


def _from_typed(text: str, world: World[Any] | None) -> list[tuple[str, Reading]]:
    words = [game.sheets.words_of(pack) for engine, game in GAMES.items() for pack in _packs(engine, world)]
    sheets = [replace(parsed, world=world) for parsed in read_typed(text, *words)]
    judged = [(parsed, *_likeliest(parsed)) for parsed in sheets]
    if all(likeness < Likeness.LIKELY for _parsed, _engine, likeness in judged):
        return []
    return [
        (engine, GAMES[engine].sheets.from_typed(parsed, [*_packs(engine, world), *settings_for_readers(engine)[1:]]))
        for parsed, engine, _how in judged
    ]


def _parts(text: str, most: int) -> Iterator[str]:
    """Long text is cut between words, where it has any."""
    start = 0
    while len(text) - start > most:
        space = text.rfind(" ", start + 1, start + most + 1)
        end = space if space > 0 else start + most
        yield text[start:end]
        start = end + (space > 0)
    if text[start:]:
        yield text[start:]


def finish(format: SheetFormat, reading: Reading, language: Language) -> Found:
    parsed = reading.parsed
    try:
        sheet = reading.sheet()
        notes = tuple(
            part.strip() for note in parsed.notes for part in _parts(one_line(language.say(note.text)), limits.LINE)
        )
        check_list(notes, pgettext("what is counted", "notes"))
    except Refused as refusal:
        named = _("{name}: {problem}", name=parsed.name, problem=refusal.message)
        raise type(refusal)(named if parsed.name else refusal.message) from None
    remarks = map(language.say, [*parsed.remarks, *(note.remark for note in parsed.notes if note.remark)])
    sheet = replace(sheet, name=parsed.name, npc=parsed.npc, gear=tuple(parsed.gear), notes=notes)
    return Found(sheet, format, tuple(dict.fromkeys(remarks)), format.preview(sheet, parsed))


def _labelled(found: Found, world: World[Any], language: Language) -> Found:
    sheet = world.recognised(found.sheet)
    labels = Legend(**sheet.labelled()).worded(language)
    return found._replace(sheet=sheet, preview=found.preview | ({"labels": labels} if labels else {}))


def read_sheets(data: bytes, language: Language, world: World[Any] | None = None) -> list[Found]:
    """Every character in the file: one at least, or a refusal. Remarks, and notes that we add, are in `language`.

    For sheets that are brought to a table, its `world` gives the first skill, stats and classes to expect.
    """
    text = decode(within_size(data))
    if _JSON.match(bare := unfenced(text)):
        readings = []
        for entry in _entries(bare):
            readings += _from_json(entry, language)
            check_count(readings)
        for _engine, reading in readings:
            reading.parsed.world = world
    else:
        readings = _from_typed(text, world)
    if not readings:
        raise NotUnderstood(_("There is no character sheet in that; a sheet lists skills, as in “Do Anything 1”."))
    worlds = {engine: game.start(_packs(engine, world)[0]) for engine, game in GAMES.items()}
    return [_labelled(finish(GAMES[each].sheets, read, language), worlds[each], language) for each, read in readings]
