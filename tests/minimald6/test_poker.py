import pytest

from tests.minimald6.saloon import Saloon

THREE = "poker Ada, Bo, Cy"
CY_PAYS = "Ada: deal [6 1]; Bo: deal [6 1 1]; Cy: deal [1 1]; Cy: pass; Ada: stay; Bo: stay [4 1 4 1 1]"


def test_the_higher_of_lucky_and_intense_sets_the_hand():
    game = Saloon("poker Ada, Bo, Dex")
    assert [game.needs(f"{name}: deal") for name in ("Ada", "Bo", "Dex")] == [2, 3, 1]


@pytest.mark.parametrize(("loss", "money"), [(1, [1, 3, 1]), (2, [0, 3, 1])])
def test_a_showdown(loss, money):
    game = Saloon(f"rule showdown-loss {loss}; {THREE}; Cy: deal [6 6]; Cy: pass")
    assert game.money() == [2, 2, 1]
    assert game.play("Ada: deal [4 4]; Ada: stay; Bo: deal [1 5 1]; Bo: stay").money() == money


def test_all_who_stayed_reroll_in_the_order_they_sat_down():
    game = Saloon("poker Cy, Bo, Ada; Ada: deal [5 1]; Bo: deal [5 1 1]; Cy: deal [2 1]; Ada: stay; Bo: stay")
    assert game.play("Cy: stay [1 6 2 2 2 3 3]").scene("money") == {"Cy": 3, "Bo": 1, "Ada": 1}


def test_a_second_tie_skips_the_turn_with_no_refund():
    assert Saloon(f"{THREE}; {CY_PAYS}").scene("money", "turn") == ({"Ada": 2, "Bo": 2, "Cy": 1}, 2)


def test_the_broke_are_out_and_the_rest_play_on():
    game = Saloon(f"{THREE}; {CY_PAYS}; {CY_PAYS}").refuses("Cy: deal", "out of money")
    assert (game.money(), game.awaited()) == ([2, 2, 0], ["Ada", "Bo"])


def test_a_lone_stayer_wins_unseen_even_after_the_other_goes_broke():
    game = Saloon("poker Ada, Cy;" + "Cy: deal; Cy: pass; Ada: deal; Ada: stay;" * 2)
    assert (game.money(), game.scene("over", "winner")) == ([4, 0], (True, "Ada"))
    assert not game.told("Showdown")


def test_everyone_can_go_broke():
    game = Saloon("poker Ada, Cy;" + "Cy: deal; Cy: pass; Ada: deal; Ada: pass;" * 2)
    assert (game.money(), game.scene("over", "winner")) == ([0, 0], (True, None))


def test_money_stops_at_six(monkeypatch):
    monkeypatch.setattr("sixes.games.minimald6.poker.rules.STAKE", 6)
    assert Saloon("poker Ada, Cy; Cy: deal; Cy: pass; Ada: deal; Ada: stay").money() == [6, 5]


def test_a_cheat_adds_even_a_fourth_die_and_comes_out_at_the_end():
    game = Saloon("poker Ada, Bo; Bo: deal cheating with dynamite [5 1 1 1 1 1 6]; Bo: stay; Ada: deal [6 1]")
    assert game.needs("Ada: stay") == 6
    assert not game.told("cheat") and not game.told("cheat", "Ada")
    assert game.play("end").told("Bo cheated in turn 1, with dynamite")


def test_a_caught_cheat_rolls_no_hand_and_has_passed():
    game = Saloon(f"rule cheat-stat lucky; {THREE}; Bo: deal cheating [4]").refuses("Bo: stay", "caught cheating")
    assert (game.money(), game.awaited()) == ([2, 1, 2], ["Ada", "Cy"])
    assert game.play("rule cheat-stat deft").needs("Ada: deal cheating") == 6


def test_leaving_comes_before_the_hand_and_can_end_the_game_with_no_winner_of_the_turn():
    game = Saloon(f"{THREE}; Ada: deal; Ada: stay; Bo: leave").refuses("Ada: leave", "waiting for Cy to roll a hand")
    assert (game.play("Cy: leave").money(), game.scene("over")) == ([2, 2, 2], True)


def test_the_turn_is_played_out_if_someone_goes_broke_after_another_left():
    game = Saloon(f"{THREE}; {CY_PAYS}; Bo: leave; Cy: deal; Cy: pass")
    assert game.awaited() == ["Ada"]
    assert (game.play("Ada: deal; Ada: stay").money(), game.scene("over")) == ([3, 2, 0], True)


@pytest.mark.parametrize("going", ["hurt Bo 3", "remove Bo"])
@pytest.mark.parametrize("moves", ["", "Bo: deal [6 6 6]", "Bo: deal [6 6 6]; Bo: stay"])
def test_someone_who_drops_out_is_not_in_the_showdown(moves, going):
    game = Saloon(f"{THREE}; {moves}; Ada: deal [5 1]; Cy: deal [1 1]; Ada: stay; {going}; Cy: stay")
    assert (game.money(), game.awaited()) == ([3, 2, 1], ["Ada", "Cy"])


def test_force_deals_honestly_and_unseen_then_stays():
    game = Saloon("poker Ada, Cy; force Ada [6 2]; force Ada").refuses("force Ada", "waiting for Cy")
    mine, gms = (game.scene("players", who=who)[0] for who in ("Ada", None))
    assert (mine["hand"], mine["state"], gms["hand"]) == ([6, 2], "stayed", None)


@pytest.mark.parametrize("moves", ["Ada: deal", "Ada: deal; Ada: stay", "Ada: deal; Ada: pass", "Ada: leave"])
def test_undo_stops_at_a_poker_move(moves):
    Saloon(f"{THREE}; {moves}; hurt Dex; undo").refuses("undo", "cannot reach")


def test_a_live_table_takes_no_faces():
    game = Saloon(f"rule own-dice on; {THREE}; Ada: deal [6 1]; Bo: deal [6 1 1]; Bo: stay")
    for who, line in [("Cy", "deal [1 1]"), ("Cy", "deal cheating [1]"), (None, "force Cy [1 1]"), ("Ada", "stay [1]")]:
        game.refuses_from(who, line, "no dice of your own")
    game.play("Ada: stay").refuses_from(None, "remove Cy [1 1]", "no dice of your own")


def test_a_showdown_carries_its_facts():
    game = Saloon("poker Ada, Bo; Ada: deal [6 1]; Bo: deal [2 3 1]; Ada: stay; Bo: stay")
    sides = game.view("screen")["log"][-1]["roll"]["sides"]
    assert [(side["name"], side["faces"], side["result"]) for side in sides] == [
        ("Ada", [6], "won"),
        ("Bo", [3], "lost"),
    ]


def test_a_crowd_leaves_by_one_form():
    thugs = [f"Thug {number}" for number in range(1, 13)]
    game = Saloon(f"gang 12 Thug; poker Ada, {', '.join(thugs)}; Thug 1: deal")
    assert "Leave the table" in game.labels("Ada")
    assert "Leave the table" not in game.labels()
    waiting = game.offer(None, "Have NPCs leave")["fields"][0]["choices"]
    assert [choice["label"] for choice in waiting] == thugs[1:]
    game.tap(None, "Have NPCs leave", who=[choice["value"] for choice in waiting])
    assert game.awaited() == ["Ada", "Thug 1"]
