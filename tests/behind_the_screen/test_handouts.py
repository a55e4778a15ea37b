"""X5, and the scenes that a GM prepares."""

import pytest

from sixes import limits
from sixes.errors import OverLimit
from sixes.table.deciding import decide_offer
from sixes.table.room import SCREEN
from tests.support.games import Game


@pytest.fixture
def game():
    return Game("join Ann\njoin Bob\nhandout Map with X marks the spot [1 2]\nhandout Letter with Come at *once*")


def titles(game, who=None):
    return [each["title"] + "!" * each.get("on_show", False) for each in game.view(who)["handouts"]]


def tap(game, title, key, **answers):
    [id] = [each["id"] for each in game.view()["handouts"] if each["title"] == title]
    return game.apply(decide_offer(game.table, "gm", f"{key}:{id}", answers, game.dice))


def test_a_handout_is_the_gms_until_it_is_revealed(game):
    assert (titles(game), titles(game, "Ann"), titles(game, SCREEN)) == (["Map", "Letter"], [], [])
    assert [each["hidden"] for each in game.view()["handouts"]] == [True, True]
    assert game.play("reveal map").log("Ann")[-1] == "The GM reveals Map. X marks the spot [1 2]"


def test_the_latest_one_revealed_to_everyone_is_on_show(game):
    assert titles(game.play("reveal Map\nreveal Letter to Ann"), "Ann") == ["Map!", "Letter"]
    assert titles(game.play("reveal Letter"), "Ann") == titles(game, SCREEN) == ["Map", "Letter!"]
    assert titles(game.play("reveal Map"), "Bob") == ["Letter", "Map!"]
    assert titles(game.refuses("reveal Map", "already on show").play("hide Map"), "Bob") == ["Letter!"]


def test_a_chosen_player_does_not_learn_who_else_was_chosen(game):
    alone = Game("join Ann\njoin Bob\nhandout Letter with Come at *once*\nreveal Letter to Ann")
    assert game.play("reveal Letter to Bob and Ann").view("Ann") == alone.view("Ann")
    assert game.view()["handouts"][1]["seen_by"] == [game.seat("Bob"), game.seat("Ann")]


def test_undo_passes_over_a_reveal_to_a_few_but_takes_back_one_to_all(game):
    game.play("Ann: carry rope\nreveal Letter to Ann\nreveal Letter\nundo")
    assert (titles(game, "Ann"), titles(game, "Bob")) == (["Letter"], [])
    assert game.log("Bob")[-1] == "GM undoes this: The GM reveals Letter."
    assert (titles(game.play("undo"), "Ann"), game.sheet("Ann")["gear"]) == (["Letter"], [])


def test_players_keep_what_they_were_shown_until_it_is_shown_again(game):
    game.play("reveal Map\nrewrite Map with It has moved\nretitle Map to Chart").refuses(
        "discard Chart", "hide it first"
    )
    assert (game.view("Ann")["handouts"][0]["title"], game.view()["handouts"][0]["edited"]) == ("Map", True)
    assert [each["text"] for each in tap(game, "Chart", "reveal").view("Ann")["handouts"]] == ["It has moved"]


@pytest.mark.parametrize(
    ("line", "title", "text"),
    [
        ('handout "Dances with Wolves" with a film', "Dances with Wolves", "a film"),
        ("handout Note: urgent with come with me", "Note: urgent", "come with me"),
        ("handout A Photograph", "A Photograph", ""),
        ("handout Poem with one\r\n\r\n  - two  ", "Poem", "one\n\n  - two"),
    ],
)
def test_all_after_the_title_is_text(game, line, title, text):
    written = game.send(None, line).view()["handouts"][-1]
    assert (written["title"], written["text"]) == (title, text)


def test_names_that_hold_keywords_or_clash(game):
    game.play("handout Letter to Bob with hello\nreveal Letter to Bob to Ann\nprepare Map")
    assert (titles(game, "Ann"), titles(game, "Bob")) == (["Letter to Bob"], [])
    game.refuses("reveal Map", "could be npc Map or handout Map").refuses("reveal npc Map to Ann", "only a handout")
    assert titles(game.play("reveal handout Map to everyone"), "Bob") == ["Map!"]
    game.refuses("handout MAP with again", "already a handout").refuses("handout with words", "title is missing")


def test_one_tap_reveals_a_scene_and_another_brings_in_its_npcs(game):
    game.play("prepare Cook\nprepare gang 2 Rat\nprepare Duke\nreserve Smells with cheese, smoke")
    keys = [game.sheet(name)["id"] for name in ("Cook", "Rat 1")]
    game.tap(None, "Write a scene", title="Cellar", text="It is dark.", notes="A trap.", npcs=keys, tables=["Smells"])
    game.play("attach Rat 2, Duke to Cellar\ndetach Duke from Cellar")
    tap(tap(game, "Cellar", "reveal"), "Cellar", "summon")
    view, scene = game.view("Ann"), game.view()["handouts"][-1]
    assert [sheet["name"] for sheet in view["characters"]] == ["Ann", "Bob", "Cook", "Rat 1", "Rat 2"]
    assert (scene["npcs"], scene["tables"]) == ([sheet["id"] for sheet in view["characters"][2:]], ["Smells"])
    assert game.view()["preparation"]["notes"][scene["id"]]["text"] == "A trap."
    assert "trap" not in str(view)
    game.refuses("summon Cellar", "no hidden NPC").play("hide Cook\nsummon Cellar")


def test_an_edit_keeps_what_it_does_not_touch(game):
    game.play("prepare Cook\nscene Cellar with It is dark.\nannotate Cellar with A trap.\nattach Cook to Cellar")
    before = game.view()
    after = tap(game, "Cellar", "rewrite", text="It is light.").view()
    assert after["preparation"] == before["preparation"]
    assert after["handouts"][-1]["npcs"] == before["handouts"][-1]["npcs"] != []


def test_a_scene_moves_with_the_handouts_that_follow_it():
    game = Game("scene One\nhandout Map\nscene Two\nhandout Key").refuses("shift One earlier", "already the first")
    assert titles(game.play("shift Two earlier")) == ["Two", "Key", "One", "Map"]
    assert titles(tap(game, "Key", "later")) == ["Two", "One", "Key", "Map"]


def test_limits(game):
    with pytest.raises(OverLimit, match="4,000"):
        game.tap(None, "Write a handout", title="Tome", text="a" * (limits.TEXT + 1))
    game.play("\n".join(f"handout Page {number}" for number in range(limits.HANDOUTS - 2)))
    game.refuses("scene One more", "at most 200", OverLimit).play("discard Map\nscene One more")


@pytest.mark.parametrize("lines", ["hide Map\ndiscard Map\nundo", "undo\ndiscard Map\nredo"])
def test_the_gm_has_whatever_undo_or_redo_gives_back_to_players(game, lines):
    assert titles(game.play(f"reveal Map\n{lines}"), "Ann") == ["Map!"]
    assert sorted(titles(game)) == ["Letter", "Map!"]
    assert titles(game.play("hide Map"), "Ann") == []


def test_a_scene_sends_off_the_npcs_that_belong_only_to_other_scenes(game):
    game.play("prepare Cook\nprepare Duke\nprepare Rat\nnpc Stray\nscene Cellar with Dark.\nscene Hall with Bright.")
    game.play("attach Cook, Duke, Rat to Cellar\nattach Duke to Hall\nreveal Cellar\nsummon Cellar\nreveal Hall")
    tap(game, "Hall", "send-off")
    assert [sheet["name"] for sheet in game.view("Ann")["characters"]] == ["Ann", "Bob", "Stray", "Duke"]
    assert len(game.play("undo").view("Ann")["characters"]) == 6


def test_one_change_brings_in_a_scenes_npcs_and_sends_off_the_rest(game):
    game.play("prepare Cook\nprepare Duke\nscene Cellar\nscene Hall\nattach Cook to Cellar\nattach Duke to Hall")
    tap(game.play("reveal Cellar\nsummon Cellar\nreveal Hall"), "Hall", "swap")
    assert [sheet["name"] for sheet in game.view("Ann")["characters"]] == ["Ann", "Bob", "Duke"]
    assert [sheet["name"] for sheet in game.play("undo").view("Ann")["characters"]] == ["Ann", "Bob", "Cook"]
