"""Every engine, by the name that packs give it."""

from typing import Any, TypeAlias

from sixes.games.protocol import Game
from sixes.games.shoes.game import RollForShoes
from sixes.games.shoes.sheet import ShoesPack

GAMES: dict[str, Game[Any]] = {"shoes": RollForShoes()}
AnyPack: TypeAlias = ShoesPack
