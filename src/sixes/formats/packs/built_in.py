"""The pack that comes with each game."""

from functools import cache

from sixes.engine.files.packs import PackFormat
from sixes.engine.line import find
from sixes.engine.pack import Pack
from sixes.formats.packs.building import build
from sixes.formats.packs.toml import parse
from sixes.games.registry import GAMES
from sixes.text.messages import _


@cache
def _read(engine: str, packs: PackFormat) -> Pack:
    return build({"engine": engine} | parse(packs.built_in.read_text("utf-8")))


def built_in_for(engine: str) -> Pack:
    return _read(engine, GAMES[engine].packs)


def built_in_packs() -> dict[str, Pack]:
    return {pack.id: pack for pack in map(built_in_for, GAMES)}


def built_in_pack(name: str) -> Pack:
    return find(name, built_in_packs(), _("game"))
