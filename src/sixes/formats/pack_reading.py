"""Packs from outside: a TOML file, or a setting in the community's plain form."""

import os
import re
from pathlib import Path
from typing import NamedTuple, cast

from msgspec.structs import replace

from sixes.formats import pack_plain, pack_toml
from sixes.formats.built_in import built_in_pack, built_in_packs
from sixes.formats.pack_building import build
from sixes.formats.pack_minimald6 import SCENES
from sixes.formats.text import decode, read_file, unfenced, within_size
from sixes.games.minimald6.setting import Setting
from sixes.games.registry import AnyPack
from sixes.text.names import fold, printable, tidy
from sixes.words import counted, listed, quoted

_KEY = re.compile(r"^[^\S\n]*+[\w-]++[^\S\n]*+=(?:[^\S\n]*+([\"“„'‘\[]))?", re.MULTILINE)


class ReadPack(NamedTuple):
    pack: AnyPack
    remarks: list[str]
    summary: str
    toml: str


def _is_toml(text: str) -> bool:
    keys = _KEY.findall(text)
    return any(keys) or len(keys) > text.count(":")


def _western() -> Setting:
    return cast(Setting, built_in_packs()["d6ringer"])


def _completed(pack: AnyPack) -> AnyPack:
    """With what it takes from a built-in game, and the credit for that."""
    if isinstance(pack, Setting):
        scenes_credit, rules_credit = _western().credits
        owed = (scenes_credit, rules_credit) if any(getattr(pack, scene) for scene in SCENES) else (rules_credit,)
        return replace(pack, credits=tuple(dict.fromkeys((*pack.credits, *owed))))
    shoes = built_in_packs()["shoes"]
    tables = {fold(table.name): table for table in shoes.tables}
    for table in pack.tables:  # quick NPCs and wounds look for the built-in spelling
        tables[fold(table.name)] = replace(table, name=tables.get(fold(table.name), table).name)
    return replace(pack, tables=tuple(tables.values()), credits=tuple(dict.fromkeys((*pack.credits, *shoes.credits))))


def _summary(pack: AnyPack) -> str:
    tables = counted(len(pack.tables), "random table")
    if not isinstance(pack, Setting):
        return f"{pack.name}, for Roll for Shoes: starts with {listed(map(str, pack.first_skills()))}; {tables}."
    specials = {*pack.common, *(special for calling in pack.classes for special in calling.specials)}
    lists = f"{counted(len(pack.classes), 'class', 'classes')}, {counted(len(specials), 'special')}, {tables}"
    scenes = listed(scene for scene in SCENES if getattr(pack, scene)) or "none"
    return f"{pack.name}, for minimald6: {listed(pack.stats)}; {lists}; scenes: {scenes}."


def read_pack(data: bytes) -> ReadPack:
    # Text copied from a chat or a forum may come in a code fence.
    text = unfenced(decode(within_size(data)))
    document, remarks = (pack_toml.parse(text), []) if _is_toml(text) else pack_plain.convert(text, _western())
    pack = _completed(build(document))
    if built_in_packs().get(pack.id, pack) != pack:
        remarks.append(f"{quoted(pack.id)} is a built-in game's id, so this pack goes by “{pack.id}-custom”.")
        pack = replace(pack, id=f"{pack.id}-custom")
    return ReadPack(pack, remarks, _summary(pack), document.toml)


def open_pack(game: str | os.PathLike[str], beside: Path = Path()) -> AnyPack:
    """A built-in game by name, or a pack by its path. Never for what a server is sent."""
    if isinstance(game, str) and not re.search(r"[./\\]", game):
        return built_in_pack(tidy(game))
    return read_pack(read_file(str(beside / printable(os.fspath(game))))).pack
