"""What must hold however a game goes."""

import pytest

from sixes.table.commit import FORMAT, decode, encode
from tests.minimald6.saloon import CAST
from tests.support.games import Game
from tests.support.random_play import WEIGHTS, RandomPlay
from tests.support.updates import check_updates


def random_play(seed):
    return RandomPlay("d6ringer", seed, weights={"tools": 4, "chance": 3, "rules": 0.1})


def test_every_offer_is_accepted():
    verbs = {verb for seed in range(5) for verb in random_play(seed).run(130).verbs}
    assert verbs >= {"roll", "ask", "force", "undo"}


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        ("duel Ada, Bo, Dex", "stare target draw fire npcs force"),
        ("poker Ada, Bo, Dex", "deal stay pass leave"),
        ("gunfight Ada, Bo vs Dex", "shoot reload dodge flee enlist next end"),
        ("ask everyone", "roll force excuse"),
    ],
)
def test_play_reaches_every_move(start, moves):
    """Each is begun by a line, so that the chance of it does not hang on how many other tools there are."""
    weights = dict.fromkeys(WEIGHTS, 0.1) | {"now": 8, "chance": 3, "scene": 4}
    missing = set(moves.split())
    for seed in range(40):
        game = RandomPlay("d6ringer", seed, {"ammo": "cylinder"}, players=0, weights=weights).play(CAST + start)
        while game.known().waiting() and len(game.verbs) < 40:
            game.step()
        if not (missing := missing - set(game.verbs)):
            break
    assert not missing


@pytest.mark.parametrize("seed", range(3))
def test_a_table_read_from_storage_equals_the_live_one_at_every_step(seed):
    game, reloaded = random_play(seed), Game(pack="d6ringer")
    for step in range(120):
        if step == 60 and not game.known().world.scene:  # so that one does not hang on how many other tools there are
            game.play("npc Ike\nnpc Jed\nduel Ike, Jed")
        game.step()
        for commit in game.commits[len(reloaded.commits) :]:
            reloaded.apply(decode(encode(commit), FORMAT, commit.seat, commit.at))
        assert reloaded.table.past.worlds == game.table.past.worlds
        assert step % 40 or reloaded.views() == game.views()
    assert game.known().world.scene


@pytest.mark.parametrize("seed", range(3))
def test_updates_add_up_to_a_fresh_view(seed):
    check_updates(random_play(seed), 60)
