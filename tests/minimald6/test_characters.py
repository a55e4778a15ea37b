import pytest

from tests.minimald6.saloon import Saloon

NATIVE = "rule native-classes on"


def test_a_new_character():
    sheet = Saloon("join Eve as gold-digger with the map to a haunted mine, a fast horse [1 2 3 4]").sheet("Eve")
    assert sheet["stats"] == {"strong": 1, "nimble": 2, "lucky": 3, "intense": 4}
    assert (sheet["class"], sheet["level"], sheet["health"]) == ("Gold-digger", 2, 3)
    assert sheet["specials"] == ["the map to a haunted mine", "a fast horse"]
    assert "regular clothes" in sheet["equipment"]


@pytest.mark.parametrize(
    "picks",
    [
        "Gold-digger with the map to an old mine, the map to a deep mine",
        "Shaman with crow is my totem, a protection amulet against snakes and spiders",
        "Shaman with a protection amulet against fire, a protection amulet against lies",
        "Con Artist with wigs and fake mustaches, concealed sleeve-gun",
        "Warrior/Hunter with a tomahawk, a fine bow and arrows",
    ],
)
def test_good_picks(picks):
    assert Saloon(f"{NATIVE}; join Eve as {picks}").sheet("Eve")["specials"] == picks.split(" with ")[1].split(", ")


@pytest.mark.parametrize(
    ("picks", "saying"),
    [
        ("Outlaw with dynamite", "2 specials, not 1"),
        ("Outlaw with dynamite, a hidden stash, a fast horse", "2 specials, not 3"),
        ("Outlaw with dynamite, DYNAMITE", "only once"),
        ("Outlaw with dynamite, keen eyes", "keen eyes"),
        ("Warrior/Hunter with a fast horse, a fast horse", "only once"),
        ("Shaman with crow is my totem, elk is my totem", "only once"),
        ("Gold-digger with the map to an old mine, the map to an OLD mine", "only once"),
        ("Shaman with [animal] is my totem, a good medicine", "blank"),
    ],
)
def test_bad_picks(picks, saying):
    Saloon(NATIVE).refuses(f"join Eve as {picks}", saying)


def test_optional_classes_are_off_at_first():
    Saloon().refuses("join Eve as Shaman with crow is my totem, a good medicine", "native-classes")


def test_each_level_brings_one_pick_and_given_gear_uses_none():
    game = Saloon().refuses("Bo: pick a fast horse", "no pick").play("level Bo; give Bo a scoped rifle")
    game.refuses("Bo: pick dynamite", "only once").play("Bo: pick a fast horse").refuses(
        "Bo: pick outta jail", "no pick"
    )
    assert (game.sheet("Bo")["level"], len(game.sheet("Bo")["specials"])) == (3, 4)
    assert game.needs("Bo: roll with a scoped rifle") == 3


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("Cy: roll", 2),
        ("Cy: roll lucky", 2),
        ("Ada: roll deft", 3),
        ("Dex: roll nimble", 1),
        ("Cy: roll with keen eyes", 3),
        ("Cy: roll with keen eyes, keen eyes, disadvantage", 2),
        ("Ada: roll nimble with a fast horse, advantage", 3),
        ("Ada: roll nimble with a fast horse, disadvantage", 3),
        ("Dex: roll strong with disadvantage, disadvantage, advantage", 1),
    ],
)
def test_edges_are_summed_before_the_pool_is_bounded(line, dice):
    assert Saloon().needs(line) == dice


def test_only_a_five_or_six_succeeds_and_only_your_own_specials_help():
    game = Saloon("Cy: roll [4 4]; Cy: roll [1 5]").refuses("Cy: roll with dynamite", "dynamite")
    assert ["Success" in line for line in game.log()[-2:]] == [False, True]


def test_the_dilemma_die_comes_last_and_is_no_part_of_the_pool():
    game = Saloon("rule dilemma on; Cy: roll [1 1 6]; Cy: roll [6 2 1]")
    assert [("Success" in line, "bad also" in line) for line in game.log()[-2:]] == [(False, False), (True, True)]
    assert game.play("duel Ada, Cy").needs("Cy: stare") == 2
    assert game.play("end; poker Ada, Cy").needs("Cy: deal cheating") == 5


def test_health_stays_between_nothing_and_what_it_began_as():
    game = Saloon("rule health 5; npc Eve; hurt Ada 9; hurt Bo; heal Bo 4")
    assert game.health() == [0, 3, 3, 3, 5]
    game.refuses("duel Ada, Bo", "Ada is down").play("heal Ada 1; duel Ada, Bo")
    game.refuses("poker Cy, Dex", "one scene at a time")
