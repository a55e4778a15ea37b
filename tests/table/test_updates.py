"""An update holds what has changed, and little else."""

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
