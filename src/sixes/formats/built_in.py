"""The packs that come with Sixes."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec

from sixes.games.line import find
from sixes.games.registry import AnyPack

_IDS = ("shoes", "d6ringer")


@cache
def built_in_packs() -> dict[str, AnyPack]:
    folder = files("sixes.formats") / "packs"
    return {id: msgspec.convert(tomllib.loads((folder / f"{id}.toml").read_text("utf-8")), AnyPack) for id in _IDS}


def built_in_pack(name: str) -> AnyPack:
    return find(name, built_in_packs(), "game")
