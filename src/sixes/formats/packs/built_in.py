"""The pack that comes with each game, and its other settings."""

from functools import cache

from sixes.engine.files.packs import PackFormat
from sixes.engine.line import find
from sixes.engine.originals import recognised_pack
from sixes.engine.pack import Pack
from sixes.formats.packs.building import build
from sixes.formats.packs.toml import parse
from sixes.games.registry import GAMES
from sixes.text.messages import pgettext


@cache
def _read(engine: str, packs: PackFormat) -> Pack:
    return build({"engine": engine} | parse(packs.built_in.read_text("utf-8")))


def built_in_for(engine: str) -> Pack:
    return _read(engine, GAMES[engine].packs)


def built_in_packs() -> dict[str, Pack]:
    return {pack.id: pack for pack in map(built_in_for, GAMES)}


@cache
def _read_others(engine: str, packs: PackFormat) -> dict[str, Pack]:
    read = {file.name.removesuffix(".toml"): build(parse(file.read_text("utf-8"))) for file in packs.settings}
    return {id: packs.complete(pack, built_in_for(engine)) for id, pack in read.items()}


def other_settings() -> dict[str, Pack]:
    return {id: pack for engine, game in GAMES.items() for id, pack in _read_others(engine, game.packs).items()}


@cache
def _with_terms(engine: str, packs: PackFormat) -> list[Pack]:
    return [recognised_pack(packs, pack) for pack in (built_in_for(engine), *_read_others(engine, packs).values())]


def settings_for_readers(engine: str) -> list[Pack]:
    """With their terms, and the game's own first."""
    return _with_terms(engine, GAMES[engine].packs)


def built_in_pack(name: str) -> Pack:
    return find(name, built_in_packs(), pgettext("what is sought", "game"))
