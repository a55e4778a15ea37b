"""All that a table can be started from: the built-in games, settings and adventures, and packs on this computer."""

import os
import re
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from sixes import limits
from sixes.engine.line import find, shortened
from sixes.engine.originals import recognised_pack
from sixes.engine.pack import Pack
from sixes.formats.packs.built_in import built_in_packs, other_settings
from sixes.formats.packs.reading import Playable, ReadPack, read_pack
from sixes.formats.pictures import Picture, built_in_art
from sixes.formats.text import read_file
from sixes.games.registry import GAMES
from sixes.text.messages import pgettext
from sixes.text.names import printable, tidy


@cache
def built_in_adventures() -> dict[str, ReadPack]:
    found = {file.name: file for file in (files("sixes") / "adventures").iterdir() if file.name.endswith(".toml")}
    return {name.removesuffix(".toml"): read_pack(found[name].read_bytes()) for name in sorted(found)}


def shelf() -> dict[str, Playable]:
    """By id, with the games first. None has pictures other than built-in art."""
    settings = built_in_packs() | other_settings()
    return {**{id: Playable(pack) for id, pack in settings.items()}, **built_in_adventures()}


def for_readers(pack: Pack) -> Pack:
    """With its terms. A table is started from the plain one, and finds them itself."""
    return recognised_pack(GAMES[pack.engine].packs, pack)


@lru_cache(maxsize=64)
def name_for_readers(name: str) -> str:
    """A term, if something on the shelf has that name."""
    return next((for_readers(each.pack).name for each in shelf().values() if each.pack.name == name), name)


def from_shelf(name: str) -> Playable:
    """By id or by name. One that is cut short means a game before anything else."""
    games = built_in_packs()
    for known in (games, {pack.name: pack for pack in games.values()}):
        if shortened(name, known):
            return Playable(find(name, known, pgettext("what is sought", "game")))
    by_id = shelf()
    by_name = {each.pack.name: each for each in by_id.values()}
    return find(
        name,
        by_name if shortened(name, by_name) and not shortened(name, by_id) else by_id,
        pgettext("what is sought", "game"),
    )


def cover_of(id: str) -> Picture | None:
    """A built-in adventure's first scene is its hook, so that scene's picture spoils nothing."""
    read = built_in_adventures().get(id)
    pages = read.adventure.preparation.handouts.values() if read and read.adventure else ()
    return next((built_in_art(page.picture) for page in pages if page.scene), None)


def read_pack_file(path: Path) -> ReadPack:
    """With the pictures beside it. Never for what a server is sent."""
    return read_pack(read_file(str(path), limits.ADVENTURE), None if str(path) == "-" else path.parent)


def open_pack(game: str | os.PathLike[str], beside: Path = Path()) -> Playable:
    """What is built in by its name, or a pack by its path. Never for what a server is sent."""
    if isinstance(game, str) and not re.search(r"[./\\]", game):
        return from_shelf(tidy(game))
    return read_pack_file(beside / printable(os.fspath(game)))
