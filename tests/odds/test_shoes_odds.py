"""Roll for Shoes' odds, against every way that the real roll can fall, and against icepool."""

import icepool
import pytest

from sixes import odds
from sixes.formats.odds.asking import ask
from sixes.games.shoes.questions import GRID_LEVELS
from sixes.table.deciding import decide_script_line
from tests.odds.every_way import every_way
from tests.support.games import Game


def rolled(level, status, against, ties, read):
    game = Game(f"rule ties {ties}\nrule damage on\njoin Mira\ngive Mira Rowing {level}\ngive Mira {status:+} Mood")
    line = f"Mira: roll Rowing vs {against}"
    return every_way(lambda dice: read(decide_script_line(game.table, line, dice).events[-1]))


@pytest.mark.parametrize("ties", ["fail", "twist", "succeed"])
@pytest.mark.parametrize(("level", "status", "against"), [(2, -1, "1d6"), (-2, 2, "1d6"), (3, 1, "12"), (1, 3, "2d6")])
class TestAgainstPlay:
    def test_results(self, level, status, against, ties):
        played = rolled(level, status, against, ties, lambda roll: (roll.outcome == "win", roll.actor.xp))
        expected = {"success": played[True, 0], "twist": played[False, 0], "failure": played[False, 1]}
        assert ask(f"level {level} {status:+} vs {against} ties {ties}").exact == expected
        assert ask(f"ties level {level} {status:+} vs {against}").exact[ties] == expected

    def test_damage(self, level, status, against, ties):
        played = rolled(level, status, against, ties, lambda roll: roll.actor.damage)
        assert odds.damage(f"{abs(level)}d6{'kl1' * (level < 0)}{status:+}", against) == played

    def test_advancing(self, level, status, against, ties):
        played = rolled(level, status, against, ties, lambda roll: roll.actor)
        for xp in range(4):
            expected = sum(p for side, p in played.items() if side.earned > 0 or 0 < side.cost <= xp + side.xp)
            assert odds.advancing(level, xp, against=against, modifier=status, ties=ties) == expected
            question = f"advance {level} {status:+} with {xp} XP vs {against} ties {ties}"
            assert ask(question).exact == {"advance": expected}


def test_the_grid_agrees_with_icepool():
    dice, static = ask("grid").exact, ask("grid static -1 ties succeed").exact
    for level in GRID_LEVELS:
        mine = level @ icepool.d6 if level > 0 else icepool.d6.lowest(-level)
        for step, name in enumerate(["easy", "average", "hard", "impossible"], 1):
            assert dice[str(level)][name] == (mine > step @ icepool.d6).probability(True)
            assert static[str(level)][name] == (mine - 1 >= 3 * step).probability(True)


def test_large_rolls_agree_with_icepool():
    hurt = (14 @ icepool.d6 - (12 @ icepool.d6 + 2)).map(lambda gap: max(gap, 0))
    assert odds.damage("12d6+2", "14d6") == {amount: hurt.probability(amount) for amount in hurt}
    assert odds.advancing(20, 13) == (20 @ (icepool.d6 != 6) <= 13).probability(True)


def test_the_highest_level_cannot_advance():
    assert odds.advancing(100, 100) == 0
    assert odds.advancing(99, 100) == 1
