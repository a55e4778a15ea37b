"""All that a table gives any game, given to one that it has never heard of."""

import json

import pytest

import sixes
from sixes.errors import Forbidden, Refused
from sixes.formats.chronicle import STYLES, write_chronicle
from sixes.formats.packs.reading import read_pack
from sixes.formats.sheets import read_sheets, write_sheet
from sixes.table.completion import Hints
from sixes.table.deciding import decide_bringing
from sixes.text.messages import ENGLISH
from tests.support.games import Game
from tests.support.random_play import RandomPlay
from tests.support.updates import Follower, check_updates
from tests.toy.house import cast, house, reloaded


def bring(game, seat, text):
    sheets = [found.sheet for found in read_sheets(text.encode(), ENGLISH)]
    return game.apply(decide_bringing(game.table, seat, sheets, False, game.dice))


def test_the_library_plays_it():
    table = sixes.Table("lanterns")
    assert table.play("join Ann\nlurk Wisp\nAnn: dare [5]") == ["Ann lights a lantern.", "Ann rolls [5]. Shaken."]
    assert (cast(table.view()), cast(table.view("Ann"), "nerve")) == (["Ann", "Wisp"], [3])
    assert table.play("reveal Wisp") == ["Wisp steps into the light!"]


def test_a_roll_carries_its_facts():
    game = house("Ann: dare [5]")
    side = {"faces": [5], "who": game.sheet("Ann")["id"], "name": "Ann", "result": "lost"}
    assert game.view("Bob")["log"][-1]["roll"] == {"sides": [side]}


def test_a_group_roll_reaches_a_live_screen_and_is_undone_as_one():
    game = house()
    screen = Follower(game, "screen")
    for line, nerves in (("scare [6 1 5]", [3, 4, 3]), ("undo", [4, 4, 4])):
        game.play(line)
        screen.catch_up()
        assert cast(screen.view, "nerve") == nerves
    assert [line.get("undone") for line in screen.view["log"][-4:]] == [True, True, True, None]


def test_own_dice_are_typed_or_filled_in_once_the_gm_allows_them():
    game = house().refuses_from("Ann", "dare [6]", "own-dice").play("rule own-dice on")
    game.send("Ann", "dare [6]").tap(None, "Scare everyone", faces="1 1 6")
    assert cast(game.view(), "nerve") == [3, 4, 3]
    assert game.log()[-1] == "Cy rolls [6]. Shaken. (own dice)"
    game.refuses_from(None, "scare [1 1]", "rolls 3 dice")


def test_free_rolls_gear_and_notes_come_with_the_table():
    game = house("Ann: roll 2d6+1 [3 4]\nroll on Noises [2]")
    assert game.log()[-2:] == ["Ann rolls 2d6+1: [3 4] + 1 = 8", "GM rolls on Noises: [2] A sigh."]
    game.play("Ann: carry rope\nAnn: carry chalk\nAnn: drop rope").tap(
        "Ann", "Add a note for all to see", text="Hates stairs"
    )
    assert (game.sheet("Ann")["gear"], game.sheet("Ann")["notes"]) == (["chalk"], ["Hates stairs"])


def test_only_the_gm_takes_back_a_roll_or_hides_a_ghost():
    game = house("Ann: dare [6]").refuses_from("Ann", "undo", "only the GM", Forbidden)
    game.refuses_from("Ann", "lurk Wisp", "Only the GM", Forbidden)


def test_a_sheet_is_written_as_json_and_brought_to_another_table():
    first, second = house("Ann: dare [6]\nAnn: carry rope"), Game("", "lanterns")
    written = write_sheet(first.known().world.by_name()["Ann"], "json")
    bring(second, second.sit("Guest"), written).play("approve Ann")
    assert (second.sheet("Ann")["nerve"], second.sheet("Ann")["gear"]) == (3, ["rope"])
    assert reloaded(second).views() == second.views()
    with pytest.raises(Refused, match="for another game"):
        bring(Game(), "gm", written)
    with pytest.raises(Refused, match=r"damaged.*nerve"):
        bring(second, "gm", json.dumps(json.loads(written) | {"nerve": 99}))


def test_a_pack_from_outside_can_name_it():
    pack = read_pack(b'engine = "lanterns"\nname = "The Mill"\ntables.Rooms = "loft, cellar"').pack
    assert Game("roll on Rooms [2]", pack).log() == ["The table is set for The Mill.", "GM rolls on Rooms: [2] cellar."]


@pytest.mark.parametrize("style", STYLES)
def test_the_chronicle_tells_its_story_figures_and_sheets(style):
    told = write_chronicle(house("scare [6 1 2]\nAnn: dare [5]").known("Bob"), style, ENGLISH)
    for words in ("A game in 4 rolls by the party", "lights a lantern", "2 failures", "nerve 2"):
        assert words in told
    assert "A game of Lanterns, in 0 rolls" in write_chronicle(house("title The Mill").known(), style, ENGLISH)


@pytest.mark.parametrize(
    ("who", "typed", "hints"),
    [("Ann", "da", ["dare"]), (None, "reveal ", ["Wisp"]), (None, "lurk Shade near B", ["Bob"])],
)
def test_its_verbs_and_names_are_completed(who, typed, hints):
    known = house("lurk Wisp").known(who)
    assert [hint.text for hint in Hints(known, {}, ENGLISH).following(typed)] == hints


@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_followed_and_reloaded_views_equal_to_fresh_ones(seed):
    game = RandomPlay("lanterns", seed, weights={"scene": 5, "sheet": 3, "undo": 3})
    check_updates(game, 80)
    assert {"join", "dare", "scare", "lurk", "reveal", "undo"} <= set(game.verbs)
    assert reloaded(game).views() == game.views()
