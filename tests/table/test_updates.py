"""A followed view keeps up, whatever changes."""

from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct
from msgspec.structs import astuple

from sixes.engine.draft import draft
from sixes.formats.sheets import read_sheets
from sixes.games.shoes.game import RollForShoes
from sixes.games.shoes.view import ShoesSheet, sheet_view
from sixes.table.deciding import decide_bringing
from sixes.table.edits import edits
from sixes.text.messages import ENGLISH
from tests.support.games import Game, as_json
from tests.support.updates import Follower, updated

PARTY = "join Ann\njoin Bo\njoin Cy\ngive Ann Climbing 2"


def test_a_house_rule_that_adds_a_field_to_every_sheet_reaches_live_screens(monkeypatch):
    class Lucky(ShoesSheet, frozen=True):
        behind: int

    def lucky(hero, most):
        return Lucky(*astuple(sheet_view(hero, False)), behind=most - hero.xp)

    def sheet(self, world, hero):
        return draft(lucky, hero, max(other.xp for other in world.characters.values()))

    monkeypatch.setattr(RollForShoes, "sheet", sheet)
    game = Game(PARTY)
    follower = Follower(game, game.seat("Bo"))
    game.play("Ann: roll Climbing vs 9 [1 2]")
    follower.catch_up()
    assert [sheet["behind"] for sheet in follower.view["characters"]] == [0, 1, 1]


def test_nothing_is_sent_when_nothing_is_new():
    game = Game(PARTY)
    follower = Follower(game, "gm")
    game.play("Ann: carry a rope")
    assert follower.catch_up()
    assert follower.catch_up() is None


class Item(Struct, omit_defaults=True):
    id: int
    held: object = None


_SMALL = st.integers(0, 3)
_VALUES = st.recursive(
    _SMALL | st.none(),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from("ab"), inner) | st.lists(st.builds(Item, _SMALL, inner))
    ),
    max_leaves=12,
)


@given(_VALUES, _VALUES)
def test_edits_turn_any_value_into_any_other(old, new):
    update = {"log": [], "edits": as_json(list(edits({"it": old}, {"it": new})))}
    assert updated({"it": as_json(old), "log": []}, update)["it"] == as_json(new)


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
        return follower.catch_up()["edits"]

    assert heard_by_bo("jot the butler") == heard_by_bo("")


def test_the_gm_is_kept_told_whether_a_brought_sheet_would_replace_a_blank_one():
    game = Game("join Ann")
    [brought] = read_sheets(b"Bea\nDo Anything 1\nRowing 2", ENGLISH)
    game.apply(decide_bringing(game.table, game.seat("Ann"), [brought.sheet], False, game.dice))
    gm = Follower(game, "gm")
    for line, replaces in (("Ann: roll Do Anything vs 9 [1]", False), ("undo", True)):
        game.play(line)
        gm.catch_up()
        [prompt] = [offer["prompt"] for offer in gm.view["offers"] if offer["verb"] == "approve"]
        assert ("in place of their Ann" in prompt) == replaces
