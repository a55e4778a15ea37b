"""When an independent NPC runs from a gunfight."""

from sixes.games.minimald6.sheet import Sheet


def flees(npc: Sheet, *, loaded: bool, side: int, up: int, foes: int) -> bool:
    """`side` counts all who have fought beside it, itself included, and `up` those of them who still do."""
    routed = 2 * up < side
    one_hit_from_down = npc.health == 1 < npc.max_health
    return routed or (one_hit_from_down and (foes > up or not loaded))
