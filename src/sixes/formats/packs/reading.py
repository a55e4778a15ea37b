"""Packs from outside: a TOML file, or a setting in a game's plain form."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import tomli_w
from msgspec.structs import replace

from sixes.engine.files.pack_parts import on_line
from sixes.engine.pack import Pack
from sixes.errors import Refused
from sixes.formats.packs.building import FORMAT, build
from sixes.formats.packs.built_in import built_in_for, built_in_pack, built_in_packs
from sixes.formats.packs.toml import parse, straightened
from sixes.formats.text import decode, read_file, unfenced, within_size
from sixes.games.registry import GAMES
from sixes.text.messages import Message, _
from sixes.text.names import printable, tidy
from sixes.text.phrases import one_of, quoted

_KEY = re.compile(r"^[^\S\n]*+[\w-]++[^\S\n]*+=(?:[^\S\n]*+([\"“„'‘\[]))?", re.MULTILINE)


class ReadPack(NamedTuple):
    pack: Pack
    remarks: list[Message]
    summary: Message
    toml: str


def _is_toml(text: str) -> bool:
    keys = _KEY.findall(text)
    return any(keys) or len(keys) > text.count(":")


def _from_toml(text: str) -> tuple[Pack, list[Message], str]:
    toml = straightened(text)
    return build(parse(toml)), [], toml


def _from_plain(text: str) -> tuple[Pack, list[Message], str]:
    forms = {engine: game.packs.plain for engine, game in GAMES.items() if game.packs.plain}
    for engine, form in forms.items():
        if converted := form.convert(text, built_in_for(engine)):
            values = {"format": FORMAT, "engine": engine} | converted.values
            comments = "".join(f"# {line}\n" for line in converted.unused)
            return build(values, converted.lines), converted.remarks, comments + tomli_w.dumps(values)
    examples = one_of(quoted(form.example) for form in forms.values())
    raise Refused(
        on_line(1, _("This is neither a TOML pack nor a setting with lines like {examples}.", examples=examples))
    )


def read_pack(data: bytes) -> ReadPack:
    text = unfenced(decode(within_size(data)))
    pack, remarks, toml = _from_toml(text) if _is_toml(text) else _from_plain(text)
    packs = GAMES[pack.engine].packs
    pack = packs.complete(pack, built_in_for(pack.engine))
    if built_in_packs().get(pack.id, pack) != pack:
        taken, pack = pack.id, replace(pack, id=f"{pack.id}-custom")
        remark = _("{taken} is a built-in game's id, so this pack goes by {id}.")
        remarks.append(remark.fill(taken=quoted(taken), id=quoted(pack.id)))
    return ReadPack(pack, remarks, packs.summary(pack), toml)


def open_pack(game: str | os.PathLike[str], beside: Path = Path()) -> Pack:
    """A built-in game by name, or a pack by its path. Never for what a server is sent."""
    if isinstance(game, str) and not re.search(r"[./\\]", game):
        return built_in_pack(tidy(game))
    return read_pack(read_file(str(beside / printable(os.fspath(game))))).pack
