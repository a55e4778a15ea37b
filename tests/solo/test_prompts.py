"""What happens next, and the tables that it may draw on."""

import pytest

from sixes.errors import Forbidden
from tests.support.games import Game
from tests.support.twins import Probes, differences


def drawn_on(game, times, who=None, line="prompt"):
    tables = set()
    for _ in range(times):
        tables |= {side["using"] for side in game.send(who, line).view(who)["log"][-1]["roll"]["sides"]}
    return tables


@pytest.mark.parametrize(
    ("pack", "details"), [("shoes", {"Description", "Personality"}), ("d6ringer", {"Who Is Mixed Up in It"})]
)
def test_it_draws_on_the_built_in_and_added_tables_but_no_secret_one(pack, details):
    game = Game("table Weather with rain, sun\nreserve Traps with pit, net", pack)
    public = {"What Happens Next", "Weather", *details}
    assert drawn_on(game, 30) == drawn_on(game, 30, game.sit("Wen")) == public
    assert drawn_on(game, 30, line="prompt secretly") == {*public, "Traps"}
    assert "Traps" not in str(game.view("screen"))


def test_one_tap_and_own_dice():
    game = Game("join Krey")
    assert game.offer("Krey", "What happens next?")["fields"] == []
    assert game.tap("Krey", "What happens next?").log()[-1].startswith("Krey asks what happens next. [")
    assert "[2 3] The lights go out. " in game.play("prompt [2 3]").log()[-1]
    game.play("prompt on Desc, Body [1 1 4]")
    assert game.log()[-1].endswith("Description: [1 1] Adorable. Body Parts: [4] Torso.")


def test_what_is_refused():
    game = Game("join Krey\nreserve Traps with pit, net")
    game.refuses_from("Krey", "prompt secretly", kind=Forbidden).refuses_from("Krey", "prompt on Traps", "There is no")
    game.refuses("prompt me", "not understood").refuses(f"prompt on {', '.join(['Desc'] * 6)}", "at most 5")


def test_with_no_table_of_events_it_makes_do():
    game = Game("scrap What Happens Next", "d6ringer")
    assert drawn_on(game, 2) == {"Who Is Mixed Up in It"}
    game.play("scrap Who\nreserve Traps with pit, net").refuses("prompt", "no random table")
    assert "What happens next?" not in game.labels()


@pytest.mark.parametrize("who", ["Krey", "screen"])
def test_twins_that_differ_in_a_secret_table_look_alike(who):
    story = ["{secret}", "prompt", "Krey: prompt"]
    probes = Probes(("prompt", "prompt on Traps", "prompt on Trpas"), ("prompt on ",), ["prompt"], ())
    assert not differences(lambda: Game("join Krey"), story, ["", "reserve Traps with pit, net"], who, probes)
    secrets = ["", "reserve Traps with pit, net\nprompt on Desc, Traps [1 1 2]"]
    assert not differences(lambda: Game("join Krey"), story, secrets, who, probes)
