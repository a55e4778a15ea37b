"""A button says all that it will do, and a form reads what people type into it."""

import pytest

from sixes.errors import NotUnderstood
from sixes.table.deciding import decide_offer
from tests.support.games import Game


@pytest.fixture
def game():
    return Game("join Ann\njoin Bo\njoin Cy\nnpc Orc with Biting 2")


def field(offer, name):
    return next((each for each in offer["fields"] if each["name"] == name), None)


def hints(offer, name):
    return {choice["label"]: choice["hint"] for choice in field(offer, name)["choices"]}


def send(game, offer, **answers):
    return game.apply(decide_offer(game.table, "gm", offer["id"], answers, game.dice))


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"name": "-3 On Fire"}, ("On Fire", -3)),
        ({"name": "−3 On Fire", "modifier": "-3"}, ("On Fire", -3)),
        ({"name": "Lucky +2"}, ("Lucky", 2)),
        ({"name": "2 Left Feet"}, ("2 Left Feet", -1)),
        ({"name": "On Fire", "modifier": "-4"}, ("On Fire", -4)),
    ],
)
def test_a_status_is_read_as_it_is_written(game, answers, expected):
    [status] = game.tap(None, "Add a status", **answers).sheet("Ann")["statuses"]
    assert (status["name"], status["modifier"]) == expected


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"name": "Archery 3"}, ("Archery", 3)),
        ({"name": "Running -2"}, ("Running", -2)),
        ({"name": "Catch-22"}, ("Catch-22", 2)),
        ({"name": "“Area 51”", "level": "3"}, ("Area 51", 3)),
    ],
)
def test_a_skill_is_read_as_it_is_written(game, answers, expected):
    skill = game.tap(None, "Give a skill", **answers).sheet("Ann")["skills"][-1]
    assert (skill["name"], skill["level"]) == expected


def test_two_levels_are_not_guessed_between(game):
    with pytest.raises(NotUnderstood, match="says 3, and the next box 2"):
        game.tap(None, "Give a skill", name="Archery 3", level="2")


@pytest.mark.parametrize(("typed", "name"), [("Kicking 2", "Kicking"), ("Area 51", "Area 51")])
def test_an_earned_skill_may_be_typed_with_its_level(game, typed, name):
    game.play("Ann: roll Do vs 1 [6]").tap("Ann", "Learn it", name=typed)
    assert game.sheet("Ann")["skills"][-1]["name"] == name


def test_a_full_level_shows_the_whole_price_and_what_is_lost(game):
    game.play("rule slots on\ngive Ann 4 XP\n" + "".join(f"give Ann {name} 2\n" for name in ("Up", "In", "On", "By")))
    game.play("Ann: roll Do vs 9 [1]\nAnn: roll Up")
    label = "Learn it for 1 XP, or 5 with a slot"
    ways = hints(game.offer("Ann", label), "room")
    assert (ways["Buy a slot"], ways["Replace In"]) == ("5 XP in all", "1 XP in all")
    assert ways["Replace Up"] == "1 XP in all; cancels the waiting roll"
    assert hints(game.offer(None, "Take a status or skill"), "thing")["Up 2"] == "cancels the waiting roll"
    assert game.tap("Ann", label, name="Out", room="+").sheet("Ann")["xp"] == 0


def test_a_status_that_was_left_out_is_named_and_can_be_put_back(game):
    game.play("give Ann -3 On Fire\nAnn: roll Do vs 2 without On Fire [4]")
    assert "[4] = 4 (without On Fire) against 2" in game.log()[-1]
    card = game.play("Ann: roll Do without On Fire").offer(None, "Roll")
    assert "Left out: -3 On Fire." in card["prompt"]
    assert field(card, "without")["default"] == ["On Fire"]
    assert "(without On Fire)" in send(game, card, against="easy").log()[-1]
    assert "] -3 On Fire =" in send(game.play("undo"), card, against="easy", without=[]).log()[-1]


def test_the_gm_answers_rolls_against_one_npc_in_any_order(game):
    game.play(
        "rule damage on\ngive Cy +1 Keen\n" + "".join(f"{name}: roll Do vs Orc\n" for name in ("Ann", "Bo", "Cy"))
    )

    def against_the_orc(label):
        return [offer for offer in game.offers() if offer["label"] == label]

    last = against_the_orc("Defend")[2]
    assert last["prompt"] == "Cy rolls Do Anything 1 against Orc. Status: +1 Keen."
    send(game.play("rule own-dice on"), last, skill="Do Anything", faces="5 2")
    assert [roll["name"] for roll in game.view()["rolls"]] == ["Ann", "Bo"]
    assert all("ends the chance to wound Orc for -4" in offer["prompt"] for offer in against_the_orc("Defend"))
    assert "against easy" in send(game, against_the_orc("Set a difficulty instead")[1], against="easy").log()[-1]
    assert send(game, against_the_orc("Cancel the roll")[0]).view()["rolls"] == []


@pytest.mark.parametrize(("against", "offered"), [("gm", False), ("rival", False), ("easy", True), ("other", True)])
def test_own_dice_are_offered_only_where_they_work(game, against, offered):
    roll, rival = game.play("rule own-dice on").offer("Ann", "Roll")["id"], game.sheet("Orc")["id"]
    assert bool(field(game.form("Ann", roll, against=against.replace("rival", rival)), "faces")) == offered


def test_the_gm_never_waits_on_their_own_suggestion(game):
    game.play("Orc: roll Do").tap(None, "Use another skill", skill="Biting")
    assert [(roll["skill"], roll["suggested"]) for roll in game.view()["rolls"]] == [("Biting", None)]
    assert "Use Do Anything" in game.play("suggest Orc Do").labels()


def test_a_public_note_says_so_and_its_undoing_does_not_repeat_it(game):
    assert "Add a private note" in game.labels()
    game.tap(None, "Add a note for all to see", text="the butler").play("undo")
    assert game.log("screen")[-1] == "GM undoes this: A note on Ann."


def test_notes_can_be_edited(game):
    game.play("Ann: note owes 5\nAnn: note is tall\njot the butler")
    edit = game.offer("Ann", "Edit a note")["id"]
    assert field(game.form("Ann", edit, item="owes 5"), "text")["default"] == "owes 5"
    game.tap("Ann", "Edit a note", item="owes 5", text="owes 6").tap(None, "Edit a private note", text="the cook")
    assert (game.sheet("Ann")["notes"], game.view()["notes"]) == (["is tall", "owes 6"], ["the cook"])
    assert "cook" not in str(game.view("Ann"))


@pytest.mark.parametrize(
    "typed",
    [
        *("I am climbing the wall", "I'll try the door!", "climbing fast", "Ann leaps", "i run"),
        *("j'y vais", "yo corro", "empujo el queso", "le pego"),
    ],
)
def test_an_action_is_never_bent_to_fit_our_sentence(game, typed):
    game.play("rule own-dice on").tap("Ann", "Roll", action=typed, against="easy", faces="6 1")
    line = game.view()["log"][-1]
    assert line["text"].startswith(f"Ann rolls Do Anything 1. “{typed}” [6]")
    assert line["roll"]["action"] == typed
    assert game.play("Ann: learn Scaling").sheet("Ann")["skills"][-1]["origin"] == f"“{typed}”"
    assert game.log()[-1] == f"Ann learns Scaling 2, from rolling Do Anything. “{typed}”"


def test_a_bare_phrase_still_follows_to(game):
    assert game.tap("Ann", "Roll", action="kick the door").log()[-1] == "Ann will roll Do Anything 1 to kick the door."
