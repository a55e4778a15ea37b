import pytest

from sixes.engine.verbs.random_tables import D66, read_table
from sixes.errors import Forbidden, Refused
from tests.support.games import Game


@pytest.mark.parametrize(
    "text", ["a, b, c", "a; b; c", "- a\n\n• b\r\n* c", "1) a, 2) b, 3) c", "1\ta\n3\tc\n2\tb", "1. a\n1. b\n1. c"]
)
def test_lists_as_people_paste_them(text):
    assert read_table("T", text).results == ("a", "b", "c")


def test_quantities_stay():
    assert read_table("T", "1 rat, 2 bats (big, red), 1,000 ants").results == (
        "1 rat",
        "2 bats (big, red)",
        "1,000 ants",
    )


@pytest.mark.parametrize(("text", "saying"), [("1. a\n3. b", "skip"), ("Loot\n1. a\n2. b", "“Loot” has no number")])
def test_doubtful_numbering_is_refused(text, saying):
    with pytest.raises(Refused, match=saying):
        read_table("T", text)


def test_a_long_pasted_d66_rolls_by_its_numbers():
    pasted = "\n".join(f"{face} Room {face}{' and on' * 20}" for face in D66)
    game = Game().tap(None, "Add a random table", name="Rooms", results=pasted).play("roll on Rooms [4 2]")
    assert "Room 42" in game.log()[-1]


def test_the_gm_adds_and_removes_by_line():
    game = Game("join Ann\ntable Weather with rain, fog\nroll on Weather [2]")
    assert "fog" in game.log("Ann")[-1] and "rain" not in str(game.view("Ann")["log"])
    game.refuses("table weather: sun, hail", "already").refuses_from("Ann", "scrap Weather", kind=Forbidden)
    game.play("scrap Weather").refuses("roll on Weather", "no random table").play("undo\nroll on Weather")
