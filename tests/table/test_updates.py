"""An update holds what has changed, and little else."""

from sixes.formats.sheets import read_sheets
from sixes.table.deciding import decide_bringing
from sixes.table.view import Viewer
from tests.support.games import Game
from tests.support.updates import Follower

PARTY = "join Ann\njoin Bo\njoin Cy\ngive Ann Climbing 2"


def test_a_roll_sends_onlookers_its_line_and_the_xp():
    game = Game(PARTY)
    ann, bo, cy = (sheet["id"] for sheet in game.view()["characters"])
    followers = [Follower(game, game.seat(who)) for who in (None, "Bo", "screen")]
    game.play("Ann: roll Climbing vs 9 [1 2]")
    for follower in followers:
        update = follower.catch_up()
        assert len(update["log"]) == 1
        assert update["changed"] == {"characters": [{"id": ann, "xp": 1}, bo, cy], "undo": game.view()["undo"]}


def test_seats_that_learn_the_same_share_one_update():
    game = Game(PARTY)
    gm, ann, bo = (Viewer(game.table, game.seat(who)) for who in (None, "Ann", "Bo"))
    for viewer in (gm, ann, bo):
        viewer.view()
    game.play("Ann: roll Do Anything vs 9 [1]")
    shared = gm.update()
    assert ann.update() is not shared and bo.update() is shared


def test_offers_that_stand_are_not_sent_again():
    game = Game(PARTY + "\nAnn: roll Do Anything vs 1 [6]")
    follower = Follower(game, game.seat("Ann"))
    before = len(follower.view["offers"])
    game.play("Ann: roll Do Anything vs 9 [1]")
    kept, new = follower.catch_up()["changed"]["offers"]
    assert (kept, new["label"]) == ([0, before], "Learn it for 1 XP")


def test_the_view_says_who_may_undo():
    game = Game()
    assert game.view()["undo"] is None
    game.play("join Ann\nAnn: carry a rope")
    assert game.view("screen")["undo"]["seats"] == ["gm", game.seat("Ann")]
    game.play("Ann: roll Do Anything vs 9 [1]")
    view = game.view("Ann")
    assert (view["undo"]["seats"], view["undo"]["change"]) == (["gm"], view["log"][-1]["change"])


def test_a_private_note_does_not_alter_the_update_that_it_shares_with_a_roll():
    def heard_by_bo(aside):
        game = Game(PARTY)
        follower = Follower(game, game.seat("Bo"))
        game.play(f"{aside}\nAnn: roll Climbing vs 9 [1 2]")
        return follower.catch_up()["changed"]

    assert heard_by_bo("jot the butler") == heard_by_bo("")


def test_the_gm_is_kept_told_whether_a_brought_sheet_would_replace_a_blank_one():
    game = Game("join Ann")
    [brought] = read_sheets(b"Bea\nDo Anything 1\nRowing 2")
    game.apply(decide_bringing(game.table, game.seat("Ann"), [brought.sheet], False, game.dice))
    gm = Follower(game, "gm")
    for line, replaces in (("Ann: roll Do Anything vs 9 [1]", False), ("undo", True)):
        game.play(line)
        gm.catch_up()
        [prompt] = [offer["prompt"] for offer in gm.view["offers"] if offer["verb"] == "approve"]
        assert ("in place of their Ann" in prompt) == replaces
