"""What an independent NPC makes of its hand. It is given nothing that the NPC could not know."""

from collections.abc import Iterable

from sixes.dice.sources import Faces
from sixes.games.minimald6 import odds


def stays(hand: Faces, rivals: Iterable[int], money: int, loss: int) -> bool:
    """Whether the showdown is worth the 1 that passing costs. `rivals` are the honest pools of those still in."""
    chances = odds.showdown(odds.Holding(len(hand), max(hand)), odds.unseen(rivals))
    return chances.win - chances.lose * min(loss, money) >= -1
