"""A scene as one seat may know it. A secret is shown only to the seat that it was told to."""

from sixes.engine.game import Json
from sixes.games.minimald6.duel import Duel, step_edges
from sixes.games.minimald6.gunfight import FULL, HALF, Gunfight
from sixes.games.minimald6.poker import Poker, last_at_the_table
from sixes.games.minimald6.state import Minimald6


def _may_know(world: Minimald6, who: str, told: str | None, seat: str) -> bool:
    """A seat that no longer runs the character must not see what its new player does."""
    return told is None or (told == seat and who in world.characters and world.characters[who].seat == seat)


def _duelist(world: Minimald6, duel: Duel, who: str, seat: str) -> Json:
    aim, latest = duel.aims.get(who), duel.checks.get(who)
    return {
        "id": who,
        "name": world.name(who),
        "acted": who in duel.acted,
        "shaken": duel.is_shaken(who),
        "edge": not duel.over and bool(step_edges(world, duel, who, duel.step)),
        "check": {"step": latest[0], "faces": latest[1].faces, "success": latest[1].success} if latest else None,
        "target": aim.target if aim and _may_know(world, who, aim.seat, seat) else None,
        "hits": duel.hits.get(who, 0),
        "out": who in duel.out,
    }


def _duel(world: Minimald6, duel: Duel, seat: str) -> Json:
    return {
        "step": duel.step,
        "steps": ["staredown", *(["targeting"] if len(duel.members) > 2 else []), "draw", "fire"],
        "duelists": [_duelist(world, duel, who, seat) for who in duel.members],
    }


def _player(world: Minimald6, poker: Poker, who: str, seat: str) -> Json:
    hand = poker.hands.get(who)
    mine = hand if hand and _may_know(world, who, hand.seat, seat) else None
    return {
        "id": who,
        "name": world.name(who),
        "money": poker.money[who],
        "state": poker.states[who],
        "hand": mine.faces if mine else None,
        "cheated": bool(mine and mine.cheated),
    }


def _poker(world: Minimald6, poker: Poker, seat: str) -> Json:
    winner, last = last_at_the_table(poker) if poker.over else None, poker.showdown
    return {
        "turn": poker.turn,
        "money": {world.name(who): money for who, money in poker.money.items()},
        "winner": winner and world.name(winner),
        "players": [_player(world, poker, who, seat) for who in poker.members],
        "showdown": last
        and {
            "turn": last.turn,
            "rounds": [{world.name(who): face for who, face in shown.items()} for shown in last.rounds],
            "winner": last.winner and world.name(last.winner),
        },
    }


def _fighter(world: Minimald6, fight: Gunfight, who: str) -> Json:
    gun, turn, counted = fight.guns[who], fight.turns.get(who), fight.ammo == "cylinder"
    return {
        "id": who,
        "name": world.name(who),
        "action": turn.action if turn else None,
        "target": turn.target if turn else None,
        "hit": bool(turn and turn.hit),
        "hits": fight.hits.get(who, 0),
        "cover": who in fight.cover,
        "loaded": gun.bullets > 0,
        "bullets": gun.bullets if counted else None,
        "reloads": -((gun.bullets - FULL) // HALF) if counted else gun.reloads,
        "out": who in fight.out,
    }


def _gunfight(world: Minimald6, fight: Gunfight) -> Json:
    guns = {world.name(who): gun.bullets for who, gun in fight.guns.items()}
    return {
        "round": fight.round,
        "ammo": fight.ammo,
        "loaded": {name: bullets > 0 for name, bullets in guns.items()},
        **({"bullets": guns} if fight.ammo == "cylinder" else {}),
        "fighters": [_fighter(world, fight, who) for who in fight.members],
    }


def scene_view(world: Minimald6, seat: str) -> Json | None:
    scene = world.scene
    if isinstance(scene, Duel):
        details = _duel(world, scene, seat)
    elif isinstance(scene, Poker):
        details = _poker(world, scene, seat)
    elif isinstance(scene, Gunfight):
        details = _gunfight(world, scene)
    else:
        return None
    return {"id": scene.id, "kind": scene.kind, "over": scene.over, **details}
