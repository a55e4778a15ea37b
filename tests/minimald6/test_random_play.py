"""What must hold however a game goes."""

import pytest

from sixes.table.commit import FORMAT, decode, encode
from tests.support.games import Game
from tests.support.random_play import RandomPlay
from tests.support.updates import check_updates


def random_play(seed):
    return RandomPlay("d6ringer", seed, weights={"tools": 4, "chance": 3, "rules": 0.1})


def test_every_offer_is_accepted_and_play_reaches_every_scene():
    verbs = {verb for seed in range(9) for verb in random_play(seed).run(130).verbs}
    assert verbs >= {"stare", "target", "draw", "fire", "deal", "stay", "pass", "leave", "shoot", "reload", "dodge"}
    assert verbs >= {"force", "npcs", "next", "end", "undo"}


@pytest.mark.parametrize("seed", range(3))
def test_a_table_read_from_storage_equals_the_live_one_at_every_step(seed):
    game, reloaded = random_play(seed), Game(pack="d6ringer")
    for step in range(120):
        game.step()
        for commit in game.commits[len(reloaded.commits) :]:
            reloaded.apply(decode(encode(commit), FORMAT, commit.seat, commit.at))
        assert reloaded.table.past.worlds == game.table.past.worlds
        assert step % 40 or reloaded.views() == game.views()
    assert game.known().world.scene


@pytest.mark.parametrize("seed", range(3))
def test_updates_add_up_to_a_fresh_view(seed):
    check_updates(random_play(seed), 60)
