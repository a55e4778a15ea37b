"""The chances that a scene's offers show. Each rests on what is public, and on the chooser's own seat's secrets."""

from collections import Counter

from sixes.dice.odds import Odds, percent
from sixes.games.minimald6 import odds
from sixes.games.minimald6.checks import Edges, pool_size
from sixes.games.minimald6.duel import Duel, step_edges
from sixes.games.minimald6.gunfight import Gunfight
from sixes.games.minimald6.odds import Holding
from sixes.games.minimald6.poker import Poker, hand_edges
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import Minimald6

_Hands = tuple[dict[str, Holding], Counter[Holding]]
_latest: tuple[Minimald6, str, _Hands] | None = None


def of_a_hit(world: Minimald6, duel: Duel, hero: Sheet, edges: Edges) -> str:
    """`edges` are for the next check, and the later ones are taken to be plain."""
    if duel.step == "fire":
        return ""
    draw = step_edges(world, duel, hero.id, "draw")
    if duel.step == "targeting":
        edges += draw
    ahead = (sum(edge.dice for edge in draw), 0) if duel.step == "staredown" else (0,)
    return f"{percent(odds.duel_hit(pool_size(edges), ahead))} to hit when you fire."


def _holding(world: Minimald6, poker: Poker, who: str, seat: str) -> Holding:
    hand = poker.hands.get(who)
    if hand and hand.seat == seat:
        return Holding(len(hand.faces), max(hand.faces))
    return Holding(pool_size(hand_edges(world, world.characters[who])))


def _hands(world: Minimald6, poker: Poker, seat: str) -> _Hands:
    """Those still in this turn, as a seat knows them. It is kept, as the GM asks once for each of their NPCs."""
    global _latest
    latest = _latest
    if not (latest and latest[0] is world and latest[1] == seat):
        still_in = (who for who, state in poker.states.items() if state in ("waiting", "dealt", "stayed"))
        hands = {who: _holding(world, poker, who, seat) for who in still_in}
        _latest = latest = world, seat, (hands, Counter(hands.values()))
    return latest[2]


def at_showdown(world: Minimald6, poker: Poker, hero: Sheet, extra_dice: int = 0) -> Odds:
    """If everyone who is still in stays, and other seats' pools are honest."""
    hands, kinds = _hands(world, poker, hero.seat)
    mine = hands[hero.id]
    return odds.showdown(mine._replace(pool=mine.pool + extra_dice), kinds - Counter([mine]))


def of_winning(world: Minimald6, poker: Poker, hero: Sheet) -> str:
    if len(_hands(world, poker, hero.seat)[0]) == 1:
        return "Nobody else is still in, so staying wins."
    win, _, lose = at_showdown(world, poker, hero)
    return f"{percent(win)} to win, {percent(lose)} to lose, if all stay."


def with_a_cheat(world: Minimald6, poker: Poker, hero: Sheet) -> str:
    honest, helped = (percent(at_showdown(world, poker, hero, extra).win) for extra in (0, 1))
    return f"With it, {helped} to win, up from {honest}."


def of_running_dry(fight: Gunfight, hero: Sheet, edges: Edges) -> str:
    if fight.ammo not in odds.COUNTED:
        return ""
    pool, bullets = pool_size(edges), fight.guns[hero.id].bullets
    empties = 1 - odds.lasts(fight.ammo, 2, pool, bullets)
    if empties == 1:
        return "This is the last bullet."
    return f"{percent(empties)} that this shot empties the gun." if empties else ""
