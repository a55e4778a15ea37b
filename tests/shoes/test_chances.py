"""The chance on a button, against every way that the real roll can fall."""

from itertools import product

import pytest

from sixes.engine.story import told
from sixes.table.deciding import decide_script_line
from tests.support.games import Game


def shown(game, who, label, field, answers=None):
    fields = game.form(who, game.offer(who, label)["id"], **answers or {})["fields"]
    [found] = [item for item in fields if item["name"] == field]
    return {choice["value"]: choice["chance"] for choice in found["choices"]}


def share(game, line, dice, verdict):
    falls = list(product("123456", repeat=dice))
    commits = (decide_script_line(game.table, f"{line} [{' '.join(faces)}]", game.dice) for faces in falls)
    return sum(verdict in str(told(commit.events[-1].tell(game.known().world))) for commit in commits) / len(falls)


@pytest.mark.parametrize("ties", ["fail", "twist", "succeed"])
@pytest.mark.parametrize(("level", "status"), [(1, "+2"), (2, "-1"), (-2, "+3")])
class TestChances:
    @pytest.fixture
    def game(self, ties, level, status):
        return Game(f"rule ties {ties}\njoin Mira\njoin Tobb\ngive Mira Rowing {level}\ngive Mira {status} Mood")

    @pytest.mark.parametrize(
        ("style", "word", "dice"), [("dice", "easy", 1), ("dice", "average", 2), ("static", "average", 0)]
    )
    def test_of_a_difficulty(self, game, level, style, word, dice):
        game.play(f"rule difficulty {style}")
        players = shown(game, "Mira", "Roll", "against", {"skill": "Rowing"})[word]
        gms = shown(game.play("Mira: roll Rowing"), None, "Roll", "against")[word]
        assert players == gms == share(game, f"oppose Mira with {word}", abs(level) + dice, "Success!")

    @pytest.mark.parametrize("without", [[], ["Mood"]])
    def test_of_a_defence(self, game, level, without):
        game.play("give Tobb +1 Keen\nTobb: roll Do vs Mira")
        chance = shown(game, "Mira", "Defend", "skill", {"without": without})["Rowing"]
        assert chance == share(
            game, f"Mira: defend Rowing{' without Mood' * len(without)}", abs(level) + 1, "Mira wins!"
        )


@pytest.mark.parametrize(("sign", "chance"), [("+", 1), ("-", 0)])
def test_statuses_may_add_up_past_a_million(sign, chance):
    game = Game("join Mira\njoin Tobb\n" + f"give Mira {sign}1000000 Fate\ngive Tobb {sign}1000000 Fate\n" * 3)
    assert shown(game, "Mira", "Roll", "against")["hard"] == chance
    assert shown(game.play("Tobb: roll Do vs Mira"), "Mira", "Defend", "skill")["Do Anything"] == 15 / 36


def test_the_largest_skills_and_weaknesses_have_odds():
    game = Game("join Mira\njoin Tobb\ngive Mira Best 100\ngive Mira Worst -100\ngive Tobb Best 100")
    chances = shown(game.play("Tobb: roll Best vs Mira"), "Mira", "Defend", "skill")
    assert chances["Worst"] == 0 < chances["Best"] < 0.5
