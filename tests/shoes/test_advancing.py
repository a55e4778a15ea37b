import pytest

from sixes.errors import Forbidden, OverLimit
from tests.shoes.sheets import skills, xp
from tests.support.games import Game


@pytest.fixture
def game():
    return Game("join Mira\njoin Tobb\ngive Mira Rowing 2")


def test_all_sixes_earn_a_skill_that_remembers_its_action(game):
    game.play("Mira: roll Rowing vs 30 to shoot the weir [6 6]")
    assert "to shoot the weir" in game.offer("Mira", "Learn it")["prompt"]
    game.play("Mira: learn Rapids").refuses("Mira: learn More", "no skill to learn")
    assert skills(game, "Mira") == {"Rowing": (2, None), "Rapids": (3, "Rowing")}
    assert (game.sheet("Mira")["skills"][-1]["origin"], xp(game, "Mira")) == ("shoot the weir", [1])


def test_earned_skills_wait_in_order_and_come_before_a_purchase(game):
    game.play(
        "Mira: roll Rowing vs 1 [6 6]\nMira: roll Do vs 1 [6]\nMira: roll Do vs 1 [6]\nMira: roll Row vs 20 [6 1]"
    )
    game.refuses("Mira: learn ROWING", "cannot share a name")
    game.play("Mira: learn A\nMira: decline\nMira: learn B")
    assert xp(game, "Mira") == [1]
    game.play("Mira: learn C")
    assert ([skills(game, "Mira")[name][0] for name in "ABC"], xp(game, "Mira")) == ([3, 2, 3], [0])


def test_from_picks_by_the_skill_rolled(game):
    game.play("Mira: roll Do vs 1 [6]").refuses("Mira: learn Oars from Row", "no skill to learn from Rowing")
    game.play("Mira: roll Rowing vs 20 [6 1]\nMira: learn Oars from row\nMira: learn Knots")
    assert skills(game, "Mira") == {"Rowing": (2, None), "Oars": (3, "Rowing"), "Knots": (2, "Do Anything")}


def test_xp_pays_for_each_die_that_is_not_a_six_once(game):
    game.play("Mira: roll Rowing vs 20 [2 5]").refuses("Mira: learn Oars", "takes 2 XP, and Mira has 1")
    game.play("give Mira 4 XP\nMira: learn Oars").refuses("Mira: learn Sculls", "no skill to learn")
    assert xp(game, "Mira") == [3]


def test_the_chance_to_buy_lasts_until_the_next_roll_is_settled(game):
    game.play("give Mira Napping -2\nMira: roll Do vs 9 [1]\nMira: roll Do\nMira: learn Moping\nMira: withdraw")
    game.play("Mira: roll Do vs 9 [1]\nTobb: roll Do vs Mira\nMira: defend Napping [1 4 4]")
    game.refuses("Mira: learn Sulking", "no skill to learn")


def test_a_defender_advances_too(game):
    game.play("Tobb: roll Do vs Mira\nMira: defend Rowing [6 6 6]\nMira: learn Splashing\nTobb: learn Lunging")
    assert (skills(game, "Mira")["Splashing"], xp(game, "Tobb")) == ((3, "Rowing"), [1])


def test_a_weakness_counts_its_lowest_die_and_never_advances(game):
    game.play("give Tobb Lying -3\ngive Tobb +1 Calm\nTobb: roll Lying vs 3 [6 2 5]\nTobb: roll Lying vs 3 [6 3 5]")
    assert xp(game, "Tobb") == [1]
    game.refuses("Tobb: learn Fibs").play("Tobb: roll Lying vs 3 [6 6 6]").refuses("Tobb: learn Fibs")
    game.refuses("give Tobb Humming -1", "no level -1").refuses("give Tobb Humming 0", "no level 0")
    assert skills(game.play("take Lying from Tobb"), "Tobb") == {}


def test_getting_worse_needs_its_option_but_not_a_loss(game):
    game.play("give Tobb Lying -2\nTobb: roll Lying vs 0 [1 1]").refuses("Tobb: suffer Alibis", "no earned weakness")
    game.play("rule getting-worse on\nTobb: roll Lying vs 0 [1 1]\nTobb: suffer Alibis")
    assert skills(game, "Tobb") == {"Lying": (-2, None), "Alibis": (-3, "Lying")}


def test_buying_an_advance_does_not_cancel_a_gained_weakness(game):
    game.play("Mira: roll Rowing vs 9 [1 1]").refuses("Mira: suffer Crabs")
    game.play("rule gaining-weaknesses on\nMira: roll Rowing vs 9 [1 1]\nMira: learn Oars\nMira: suffer Crabs")
    assert skills(game, "Mira") == {"Rowing": (2, None), "Oars": (3, "Rowing"), "Crabs": (-2, "Rowing")}
    game.play("Mira: roll Do vs 9 [1]").refuses("Mira: suffer Everything")


def test_only_the_gm_waives_a_weakness(game):
    game.play("rule gaining-weaknesses on\nMira: roll Rowing vs 9 [1 1]")
    game.refuses("Mira: decline").refuses("Mira: waive Mira", kind=Forbidden)
    assert game.play("waive Mira").sheet("Mira")["earned"] == []


@pytest.mark.parametrize(("level", "slots"), [(2, 4), (3, 3), (4, 2), (5, 1), (9, 1)])
def test_a_full_level_takes_a_bought_slot(level, slots):
    game = Game(f"rule slots on\njoin Mira\ngive Mira Root {level - 1}")
    sixes = f"Mira: roll Root vs 0 [{'6 ' * (level - 1)}]"
    for number in range(slots):
        game.play(sixes).refuses("Mira: learn Early buying a slot", "has room").play(f"Mira: learn Twig {number}")
    game.play(sixes).refuses("Mira: learn Extra", "slots are full")
    game.refuses("Mira: learn Extra buying a slot", f"takes {2 * level} XP")
    game.play(f"give Mira {2 * level} XP\nMira: learn Extra buying a slot\ntake Extra from Mira")
    assert skills(game.play(f"{sixes}\nMira: learn Again"), "Mira")["Again"] == (level, "Root")
    assert xp(game, "Mira") == [0]


def test_replacing_a_skill_passes_its_children_to_its_parent(game):
    game.play("rule slots on\ngive Mira A 2\ngive Mira B 2\nMira: roll Do vs 0 [6]\nMira: learn Knots")
    game.play("Mira: roll Knots vs 0 [6 6]\nMira: learn Bowline\nMira: roll Do vs 0 [6]")
    game.refuses("Mira: learn Sails replacing Bowline", "cannot replace")
    game.refuses("Mira: learn Sails replacing Knost", "did you mean “Knots”")
    after = skills(game.play("Mira: learn Sails from Do replacing Knots"), "Mira")
    assert ("Knots" in after, after["Bowline"], after["Sails"]) == (False, (3, "Do Anything"), (2, "Do Anything"))


def test_given_skills_fill_slots_and_may_exceed_them(game):
    game.play("rule slots on\ngive Mira A 5\ngive Mira B 5")
    assert game.sheet("Mira")["slots"][-1] == {"level": 5, "used": 2, "of": 1}


def test_a_correction_keeps_the_tree(game):
    game.play("Mira: roll Rowing vs 0 [6 6]\nMira: learn Oars\ncorrect Mira Rowing to Boating 4")
    assert skills(game, "Mira") == {"Boating": (4, None), "Oars": (3, "Boating")}
    game.refuses("take 1 XP from Mira", "only 0 XP")


def test_no_skill_passes_level_100(game):
    game.refuses("give Mira Godhood 101", "100", OverLimit)
    game.play(f"give Mira Godhood 100\nMira: roll Godhood vs 1 [{'6 ' * 100}]").refuses("Mira: learn More")
