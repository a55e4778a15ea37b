"""U2, as far as every game has it."""

import pytest

from sixes.errors import Forbidden
from sixes.table.commit import Commit
from sixes.table.room import SeatRemoved
from tests.support.games import Game
from tests.support.random_play import RandomPlay
from tests.support.updates import Follower

ROLLED = "join Ann\njoin Bob\nAnn: roll Do vs 2d6 [6 5 5]\nAnn: learn Leaping\n"


def struck(game):
    return [bool(line.get("undone")) for line in game.view()["log"] if "roll" in line]


def test_redo_goes_a_step_at_a_time_with_the_same_dice():
    game = Game(ROLLED)
    sheet, roll = game.sheet("Ann"), game.log()[-2]
    game.play("undo\nundo\nredo")
    assert (game.log()[-1], game.sheet("Ann")["xp"], len(game.sheet("Ann")["skills"])) == (roll, 1, 1)
    assert game.tap(None, "Redo").sheet("Ann") == sheet
    game.refuses("redo", "nothing to redo").refuses_from("Ann", "redo", "Only the GM", Forbidden)


@pytest.mark.parametrize(
    "line", ["say hello", "roll d20", "whisper Ann psst", "prepare Orc", "handout Map\nreveal Map to Ann", "jot it"]
)
def test_what_is_no_change_to_the_game_leaves_the_chance(line):
    assert Game(f"{ROLLED}undo\n{line}\nredo").sheet("Ann")["skills"][-1]["name"] == "Leaping"


@pytest.mark.parametrize(
    "line", ["Bob: carry rope", "rule damage on", "handout Map\nreveal Map", "npc Orc\nundo\nredo"]
)
def test_a_change_ends_the_chance(line):
    Game(f"{ROLLED}undo\n{line}").refuses("redo", "nothing to redo")


def test_a_redone_roll_is_still_a_roll():
    game = Game("join Ann\nrule own-dice on").send("Ann", "roll Do vs 1 [3]").play("undo\nredo")
    assert game.log()[-1].endswith("(own dice)")
    game.refuses("Ann: undo", "only the GM").refuses("redo [3]")
    assert game.play("undo").log()[-1].startswith("GM undoes this: Ann rolls")


def test_a_player_who_joined_comes_back_to_their_own_seat():
    game = Game("join Ann")
    before = game.view()
    assert [game.play("undo\nredo").view()[part] for part in ("seats", "characters")] == [
        before["seats"],
        before["characters"],
    ]
    game.play("undo").apply(Commit("gm", (SeatRemoved(before["characters"][0]["seat"], "Ann"),)))
    game.refuses("redo", "nothing to redo")


@pytest.mark.parametrize("pack", ["shoes", "d6ringer"])
@pytest.mark.parametrize("seed", range(3))
def test_redoing_all_that_was_undone_restores_what_players_see(pack, seed):
    def seen():
        view = game.view("screen")
        sheets = [sheet | {"portrait": 0} for sheet in view["characters"]]  # undo passes over portraits
        return [sheets, *(view.get(part) for part in ("options", "waiting", "handouts", "scene", "rolls"))]

    game = RandomPlay(pack, seed, weights={"undo": 0})
    for _ in range(12):
        before, undos = game.run(10) and seen(), 0
        while undos < 6 and game.view()["undo"]:
            undos += bool(game.play("undo"))
        game.play("redo\n" * undos)
        assert seen() == before


def test_a_strike_marks_one_roll_and_can_be_undone_and_redone():
    game = Game("arrive Ann\narrive Bob\nAnn: roll [1 1]\nBob: roll [2 2]\nAnn: roll [3 3]", "d6ringer")
    follower = Follower(game, game.seat("Bob"))
    steps = [
        ("strike Ann 2", [True, False, False]),
        ("undo", [False, False, False]),
        ("undo\nundo\nundo\nredo\nredo\nredo", [True] * 3 + [False] * 3),
        ("redo", [True] * 4 + [False] * 2),
        ("strike Ann\nundo", [True] * 4 + [False] * 2),
    ]
    for lines, marks in steps:
        assert struck(game.play(lines)) == marks
        follower.catch_up()
        assert follower.view == game.view("Bob")


def test_only_a_standing_roll_outside_a_scene_can_be_struck():
    game = Game("arrive Ann [3 3 3 3]\narrive Bob [3 3 3 3]\nduel Ann, Bob\nAnn: stare\nAnn: roll d20", "d6ringer")
    assert "Strike a roll" not in game.refuses("strike Ann", "no roll that can be struck").labels()
    game.play("Bob: roll to leap").refuses("strike Bob 2", "does not have 2").refuses("strike Bob 0", "Count back")
    [choice] = game.offer(None, "Strike a roll")["fields"][0]["choices"]
    assert choice["label"].startswith("Bob rolls a check to leap")
    assert game.offer(None, "Strike a roll")["prompt"] == "It is crossed out, and later rolls stand."
    assert "Strike a roll" not in game.tap(None, "Strike a roll", roll=choice["value"]).labels()
