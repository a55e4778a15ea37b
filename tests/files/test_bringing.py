"""Sheets from elsewhere, joining a table."""

import pytest
from msgspec.structs import replace

from sixes.cli.terminal import lookups
from sixes.errors import Refused
from sixes.games.minimald6.sheet import Sheet as WesternSheet
from sixes.games.shoes.sheet import Sheet, Skill
from sixes.table.deciding import decide_bringing
from sixes.text.messages import ENGLISH
from tests.support.games import Game


def baker(name):
    return Sheet(id="", name=name, seat="", xp=2, skills=(Skill("Do Anything", 1), Skill("Baking", 2, "Do Anything")))


def bring(game, who, *sheets, npc=False):
    return game.apply(decide_bringing(game.table, game.seat(who), sheets, npc, game.dice))


def cast(game):
    return [(hero["name"], hero["xp"], hero["npc"]) for hero in game.view()["characters"]]


def test_the_gm_adds_sheets_at_once():
    assert cast(bring(Game(), None, baker("Ivy"), baker("Oak"), npc=True)) == [("Ivy", 2, True), ("Oak", 2, True)]


def test_a_sheet_brought_hidden_keeps_its_notes_for_the_gm():
    game, ivy = Game("join Ann"), replace(baker("Ivy"), notes=("Cut the rope",))
    before = game.view("Ann")
    game.apply(decide_bringing(game.table, "gm", [ivy, baker("Oak")], True, game.dice, hidden=True))
    assert game.view("Ann") == before
    seen = str(game.play("reveal Ivy").view("Ann"))
    assert ("Baking" in seen, "rope" in seen, "Oak" in seen) == (True, False, False)
    assert [note["text"] for note in game.view()["preparation"]["notes"].values()] == ["Cut the rope"]
    with pytest.raises(Refused, match="Only the GM"):
        decide_bringing(game.table, game.seat("Ann"), [baker("Elm")], True, game.dice, hidden=True)


def test_a_players_sheet_waits_for_the_gm_then_replaces_their_blank_one():
    game = bring(Game("join Ann"), "Ann", baker("Ivy"), npc=True)
    assert cast(game) == [("Ann", 0, False)]
    assert "Baking 2" in game.offer(None, "Approve")["summary"]
    game.refuses_from("Ann", "approve Ivy", "Only the GM").tap(None, "Approve")
    assert cast(game) == [("Ivy", 2, False)]
    game.send("Ivy", "roll Baking")
    assert cast(game.play("undo\nundo\nreject Ivy")) == [("Ann", 0, False)]


def test_a_character_with_only_a_new_portrait_is_still_blank():
    game = bring(Game("join Ann\nAnn: portrait 7"), "Ann", baker("Ivy")).play("approve Ivy")
    assert cast(game) == [("Ivy", 2, False)]


def test_a_character_who_has_played_is_kept():
    game = bring(Game("join Ann\nAnn: roll Do Anything vs 9 [1]"), "Ann", baker("Ivy")).play("approve Ivy")
    assert cast(game) == [("Ann", 1, False), ("Ivy", 2, False)]


def test_another_players_name_is_refused():
    with pytest.raises(Refused, match="already a character called Bo"):
        bring(Game("join Ann\njoin Bo"), "Ann", baker("bo"))


def test_a_sheet_must_fit_the_game_and_its_setting():
    with pytest.raises(Refused, match="another game"):
        bring(Game(pack="d6ringer"), None, baker("Ivy"))
    stats = {"Intense": 1, "deft": 2, "strong": 3, "lucky": 4}
    rider = WesternSheet(id="", name="Kit", seat="", stats=stats, health=3, max_health=3)
    assert list(bring(Game(pack="d6ringer"), None, rider).sheet("Kit")["stats"].values()) == [3, 2, 4, 1]
    del stats["lucky"]
    with pytest.raises(Refused, match="uses strong, nimble, lucky and intense"):
        bring(Game(pack="d6ringer"), None, rider)


def test_the_gm_is_shown_who_brought_a_sheet_and_all_that_is_on_it():
    game = bring(Game("join Ann"), "Ann", replace(baker("Ivy"), gear=("3 buns",), notes=("Owes the miller",)))
    offer = game.offer(None, "Approve")
    assert offer["prompt"] == "Ann brings a sheet for Ivy, in place of their Ann."
    assert all(words in offer["summary"] for words in ("Gear: 3 buns", "Note: Owes the miller"))
    drawn = lookups.sheets(game.table.known("gm"), "Ivy", ENGLISH).plain
    assert drawn == f"{offer['summary']}\n  {offer['prompt']}"


def test_a_sheet_that_is_turned_down_goes_back_to_its_owner_alone():
    def brought():
        return [[sheet["name"] for sheet in game.view(who)["brought"]] for who in (None, "Ann", "Bo")]

    game = bring(Game("join Ann\njoin Bo"), "Ann", baker("Ivy"))
    assert brought() == [["Ivy"], [], []]
    game.play("reject Ivy")
    assert brought() == [[], ["Ivy"], []]
    bring(game, "Ann", baker("Oak"))
    assert brought() == [["Oak"], [], []]
