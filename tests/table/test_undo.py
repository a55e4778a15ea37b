import pytest

from sixes.errors import Conflict, Forbidden
from sixes.table.commit import Commit
from sixes.table.deciding import decide_offer
from sixes.table.room import SeatRemoved
from tests.support.games import Game


@pytest.fixture
def game():
    return Game("join Mira\njoin Tobb")


def test_undo_passes_over_talk_and_free_rolls_and_strikes_the_line(game):
    game.play("Mira: roll Do vs 9 [1]\nTobb: say ha\nroll d6\nroll on Personality\njot a note\nundo")
    struck = [line["text"] for line in game.view()["log"] if line.get("undone")]
    assert (len(struck), "Failure" in struck[0]) == (1, True)
    assert (game.sheet("Mira")["xp"], game.view()["notes"]) == (0, ["a note"])


def test_undo_goes_back_to_the_start_and_leaves_seats(game):
    game.play("rule ties twist\nundo\nundo\nundo").refuses("undo", "nothing to undo")
    view = game.view()
    assert (view["characters"], view["options"]["ties"], len(view["seats"])) == ([], "fail", 3)


def test_a_player_undoes_only_their_own_change_that_rolled_no_die(game):
    game.play("Mira: roll Do vs 9 [1]\nMira: learn Mopign").refuses("Tobb: undo", "not yours", Forbidden)
    game.play("Mira: undo").refuses("Mira: undo", "rolled dice", Forbidden).play("Mira: learn Moping")
    assert [skill["name"] for skill in game.sheet("Mira")["skills"]] == ["Do Anything", "Moping"]


def test_undoing_a_defence_leaves_the_roll_waiting(game):
    game.play("Mira: roll Do vs Tobb\nTobb: defend Do [1 6]\nundo")
    assert [awaited["who"] for awaited in game.view()["waiting"]] == ["Tobb"]
    game.refuses("Tobb: learn Luck")


def test_a_stale_button_cannot_hit_a_newer_roll(game):
    stale = game.play("Mira: roll Do to knock").offer(None, "It simply happens")["id"]
    game.play("undo\nMira: roll Do to steal the crown")
    with pytest.raises(Conflict):
        decide_offer(game.table, "gm", stale, {}, game.dice)


def test_undo_never_returns_a_character_to_a_removed_seat(game):
    game.play("give Tobb 1 XP").apply(Commit("gm", (SeatRemoved(game.seat("Tobb"), "Tobb"),)))
    assert game.play("undo").sheet("Tobb")["seat"] == "gm"
