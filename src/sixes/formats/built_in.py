"""The games that come with Sixes."""

from functools import cache
from importlib.resources import files

from sixes.engine.line import find
from sixes.formats.pack_building import build
from sixes.formats.pack_toml import parse
from sixes.games.registry import AnyPack

_IDS = ("shoes", "d6ringer")


@cache
def built_in_packs() -> dict[str, AnyPack]:
    folder = files("sixes.formats") / "packs"
    return {id: build(parse((folder / f"{id}.toml").read_text("utf-8"))) for id in _IDS}


def built_in_pack(name: str) -> AnyPack:
    return find(name, built_in_packs(), "game")
