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


def test_the_button_for_the_npcs_says_whether_they_would_reload():
    game = Saloon("npc Eli [3 3 3 3]; gunfight Ada, Dex, Eli")
    for line, label in (("", "open fire"), ("empty Dex", "shoot, or reload"), ("empty Eli", "reload")):
        assert f"My NPCs {label}" in game.play(line).labels()


def test_the_next_round_says_who_is_skipped():
    game = Saloon("gunfight Ada, Bo, Cy; Bo: dodge")
    assert game.offer(None, "Next round")["confirm"] == "Skip Ada and Cy, who have not acted?"


def test_a_quick_npc_has_a_name_of_its_own_and_the_same_dice():
    tapped, typed = Saloon(), Saloon("quick; quick")
    for _ in range(2):
        [label] = [label for label in tapped.labels() if label.startswith("Quick NPC: ")]
        assert tapped.tap(None, label).view()["characters"][-1]["name"] == label.removeprefix("Quick NPC: ")
    assert [hero["stats"] for hero in tapped.view()["characters"]] == [h["stats"] for h in typed.view()["characters"]]
    assert [hero["name"] for hero in typed.view()["characters"][-2:]] == ["Stranger", "Stranger 2"]


def test_every_kind_of_scene_starts_with_the_same_people_ticked():
    game = Saloon("hurt Dex 3")
    ticked = [default(game.offer(None, f"Start a {kind}"), "who") for kind in ("duel", "poker game", "gunfight")]
    assert ticked == [[game.sheet(name)["id"] for name in ("Ada", "Bo", "Cy")]] * 3
