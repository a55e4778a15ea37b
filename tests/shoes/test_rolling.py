import pytest

from sixes.errors import Forbidden
from tests.shoes.sheets import skills, statuses, xp
from tests.support.games import Game


@pytest.fixture
def game():
    return Game("join Mira\njoin Tobb\nnpc Goose with Honk 2")


def test_a_new_character_can_do_anything(game):
    sheet = game.sheet("Mira")
    assert (sheet["xp"], sheet["statuses"]) == (0, [])
    assert [(s["name"], s["level"], s["parent"]) for s in sheet["skills"]] == [("Do Anything", 1, None)]
    game.refuses("join MIRA", "already a character called Mira")
    game.refuses("give Mira do anything 3", "cannot share a name")


@pytest.mark.parametrize(("word", "step"), [("easy", 1), ("average", 2), ("hard", 3), ("nearly impossible", 4)])
def test_difficulties_are_dice_or_static_numbers(game, word, step):
    game.refuses(f"Mira: roll Do vs {word} [1]", f"rolls {step + 1} dice")
    game.play(f"rule difficulty static\ngive Mira Rowing 3\nMira: roll Rowing vs {word} [{step} {step} {step}]")
    assert xp(game, "Mira") == [1]
    game.play(f"Mira: roll Rowing vs {word} [{step} {step} {step + 1}]")
    assert xp(game, "Mira") == [1]


@pytest.mark.parametrize(
    ("roll", "earned"), [("3 [4]", 0), ("5 [4]", 1), ("2d6 [5 2 2]", 0), ("d6 [2 3]", 1), ("0 [1]", 0), ("−2 [1]", 0)]
)
def test_the_higher_total_wins_and_failure_gives_xp(game, roll, earned):
    assert xp(game.play(f"Mira: roll Do vs {roll}"), "Mira") == [earned]


@pytest.mark.parametrize(("ties", "alone", "duel"), [("fail", 1, [1, 1]), ("twist", 0, [0, 0]), ("succeed", 0, [0, 1])])
def test_ties(game, ties, alone, duel):
    game.play(f"rule ties {ties}\nMira: roll Do vs Tobb\nTobb: defend Do [2 2]")
    assert xp(game, "Mira", "Tobb") == duel
    assert xp(game.play("Mira: roll Do vs 3 [3]"), "Mira") == [duel[0] + alone]


def test_no_die_is_rolled_until_the_opposition_is_known(game):
    game.refuses("Mira: roll Do [4]", "rolls 0 dice").refuses("Mira: roll Do vs Tobb [4 2]", "rolls 0 dice")
    game.refuses("oppose Mira with 3", "no roll waiting").refuses("Tobb: defend Do", "No roll is waiting")
    game.refuses("Mira: roll Do vs Mira", "their own opposition")


def test_many_may_wait_but_each_with_one_roll(game):
    game.play("Mira: roll Do to swim\nTobb: roll Do to sink").refuses("Mira: roll Do vs 3", "already has a roll")
    game.play("oppose Tobb with 4 [1]\noppose Mira with Goose\nGoose: defend Honk [5 1 2]")
    assert (xp(game, "Mira", "Tobb"), game.view()["rolls"]) == ([0, 1], [])


def test_a_defence_answers_the_oldest_roll(game):
    game.play("Tobb: roll Do vs Goose\nMira: roll Do vs Goose\nGoose: defend Honk [1 2 2]")
    assert xp(game, "Mira", "Tobb") == [0, 1]
    assert [roll["name"] for roll in game.view()["rolls"]] == ["Mira"]


def test_the_gm_can_keep_the_opposition_to_themselves(game):
    game.play("rule opposition gm")
    for against in ("easy", "2d6", "4"):
        game.refuses(f"Mira: roll Do vs {against}", "only the GM", Forbidden)
    game.play("Mira: roll Do vs Tobb\nGoose: roll Honk vs 4 [1 1]")
    assert [roll["against"] for roll in game.view()["rolls"]] == ["Tobb"]


@pytest.mark.parametrize("line", ["Mira: withdraw", "withdraw Mira", "allow Mira", "take Do Anything from Mira"])
def test_a_waiting_roll_can_end_without_dice(game, line):
    game.play(f"Mira: roll Do to whistle\n{line}")
    assert (game.view()["rolls"], xp(game, "Mira")) == ([], [0])


def test_the_gm_suggests_and_the_player_switches(game):
    game.play("give Mira Rowing 2\nMira: roll Do\nsuggest Mira Rowing")
    assert [awaited["who"] for awaited in game.view()["waiting"]] == ["Mira"]
    game.play("Mira: switch to Rowing").refuses("oppose Mira with 3 [1]", "rolls 2 dice")


def test_a_roll_against_someone_removed_waits_for_the_gm(game):
    assert xp(game.play("Mira: roll Do vs Goose\nremove Goose\noppose Mira with 5 [1]"), "Mira") == [1]


def test_a_forced_defence_uses_the_first_skill_or_one_die(game):
    game.play("give Tobb Dozing -2\ngive Tobb Ducking 3\ntake Do Anything from Tobb\nMira: roll Do vs Tobb")
    game.play("force Tobb [4 1 1 1]")
    assert "Ducking 3" in game.log()[-1]
    assert "The GM chose" in game.log()[-1]
    game.play("take Ducking from Tobb\nMira: roll Do vs Tobb\nforce Tobb [4 6]").refuses("Tobb: learn Luck", "no skill")
    assert xp(game, "Mira", "Tobb") == [1, 1]


def test_statuses_of_one_name_add_up_and_go_at_zero(game):
    assert statuses(game.play("give Mira -2 Soaked\ngive Mira −1 SOAKED"), "Mira") == {"Soaked": -3}
    assert statuses(game.play("give Mira +3 soaked"), "Mira") == {}
    game.refuses("give Mira +0 Fine", "above or below 0")


def test_statuses_change_the_total_and_never_a_die(game):
    game.play("give Mira -9 Cursed\nMira: roll Do vs 0 [6]\nMira: learn Grit")
    assert (xp(game, "Mira"), skills(game, "Mira")) == ([1], {"Grit": (2, "Do Anything")})
    game.play("give Tobb +1 Fed\nTobb: roll Do vs 5 [5]").refuses("Tobb: learn Grit", "takes 1 XP")


def test_roller_defender_and_gm_each_leave_statuses_out(game):
    game.play("give Mira -2 Cold and Wet\ngive Mira -4 Sad\ngive Mira -1 Lost\ngive Tobb +5 Smug\ngive Tobb +3 Tall")
    game.play("Mira: roll Do without Cold and Wet, Lost\noppose Mira with 2 without Sad [3]")
    game.play(
        "Mira: roll Do vs Tobb without sad, lost and cold\noverlook Tobb Tall\nTobb: defend Do without Smug [3 2]"
    )
    assert xp(game, "Mira", "Tobb") == [0, 1]


def test_damage_is_the_gap_and_is_dealt_once(game):
    game.play("Mira: roll Do vs 9 [2]").refuses("wound Mira with Bruise", "Damage is off")
    game.play("rule damage on\ngive Mira -1 Bruise\nMira: roll Do vs 9 [2]\nwound Mira with bruise")
    assert statuses(game, "Mira") == {"Bruise": -9}
    game.refuses("wound Mira with Scrape", "no damage")


@pytest.mark.parametrize(
    "then", ["Mira: roll Do vs 3 [3]", "spare Mira", "Tobb: roll Do vs Mira\nMira: defend Do [1 2]"]
)
def test_damage_lapses(game, then):
    game.play(f"rule damage on\nMira: roll Do vs 9 [2]\n{then}").refuses("wound Mira with Bruise", "no damage")


def test_an_npc_takes_damage_on_a_rolled_body_part(game):
    game.play("rule damage on\nGoose: roll Honk vs Mira\nMira: defend Do [1 1 5]\nGoose: roll Honk")
    assert statuses(game.play("wound Goose on Specific Body Parts [3 5]"), "Goose") == {"Hurt left knee": -3}


def test_an_npc_earns_nothing(game):
    game.play("rule gaining-weaknesses on\nGoose: roll Honk vs 20 [6 6]\nGoose: roll Honk vs 20 [1 1]")
    assert (xp(game, "Goose"), game.sheet("Goose")["earned"]) == ([0], [])
    game.play("give Goose 5 XP").refuses("Goose: learn Hiss", "NPC").refuses("Goose: suffer Hiccups")


def test_a_quick_npc_is_two_d66(game):
    assert game.play("quick npc Ferryman [1 3 6 6]").sheet("Ferryman")["notes"] == ["Bald and stubborn"]


@pytest.mark.parametrize(("ones", "part"), list(enumerate(["ear", "shoulder", "shoulder", "torso", "hip", "hip"], 1)))
def test_the_ones_die_is_the_row_of_body_parts(game, ones, part):
    assert game.play(f"roll on Specific Body Parts [1 {ones}]").log()[-1].endswith(f"{part}.")
