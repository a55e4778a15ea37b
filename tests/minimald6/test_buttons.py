"""What a GM and players can do without typing a line."""

import pytest

from tests.minimald6.saloon import Saloon

MAP = "the map to an [abandoned] mine"


def default(offer, name):
    return next(field["default"] for field in offer["fields"] if field["name"] == name)


def test_an_npc_is_added_with_a_class_or_without():
    game = Saloon().tap(None, "Add a named NPC", name="Billy", specials=["dynamite"], **{"class": "Outlaw"})
    game.tap(None, "Add a named NPC", name="Slim")
    assert (game.sheet("Billy")["class"], game.sheet("Billy")["specials"]) == ("Outlaw", ["dynamite"])
    assert game.sheet("Slim")["class"] is None


def test_an_npc_takes_a_class_later_and_picks_from_it():
    game = Saloon("level Dex").tap(None, "Give a class", **{"class": "Gambler"})
    assert game.offer(None, "Pick a special")["group"] == "chance"
    assert game.tap(None, "Pick a special", special="cane swords").sheet("Dex")["specials"] == ["cane swords"]


@pytest.mark.parametrize(("word", "filled"), [("silver", "a silver"), ("Old", "an Old")])
def test_a_blank_gets_the_article_that_suits_it(word, filled):
    game = Saloon().tap(None, "Give a class", specials=[MAP], **{"class": "Gold-digger", f"blank:{MAP}": word})
    assert game.sheet("Dex")["specials"] == [f"the map to {filled} mine"]


def test_a_gunfight_starts_with_everyone_and_a_choice_of_ammunition():
    game = Saloon().tap(None, "Start a gunfight", ammo="cylinder")
    assert game.scene("bullets") == {"Ada": 6, "Bo": 6, "Cy": 6, "Dex": 6}
    assert default(game.offer("Ada", "Shoot"), "target") == game.sheet("Dex")["id"]
    game.play("Ada: shoot Dex [5 5 5]; next")
    assert [fighter["hits"] for fighter in game.scene("fighters")] == [0, 0, 0, 1]


def test_a_move_for_someone_else_says_what_it_will_do():
    game = Saloon("poker Ada, Bo").tap(None, "Roll for Ada")
    assert {"Stay for Ada", "Roll for Bo"} <= set(game.labels())
    assert "Dodge for Ada" in game.play("end; gunfight Ada, Bo").labels()


def test_one_tap_heals_fully():
    assert Saloon("hurt Ada 3").tap(None, "Heal fully").sheet("Ada")["health"] == 3
