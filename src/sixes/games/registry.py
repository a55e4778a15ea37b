"""Every engine, by the name that packs give it."""

from typing import Any, TypeAlias

from sixes.engine.game import Game
from sixes.games.minimald6.game import MinimalD6
from sixes.games.minimald6.setting import Setting
from sixes.games.shoes.game import RollForShoes
from sixes.games.shoes.setting import ShoesPack

GAMES: dict[str, Game[Any]] = {"shoes": RollForShoes(), "minimald6": MinimalD6()}
AnyPack: TypeAlias = ShoesPack | Setting
