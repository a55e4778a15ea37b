import pytest

from tests.minimald6.saloon import TARGETING, Saloon

DRAW = f"{TARGETING}; Ada: target Cy; Bo: target Cy; Cy: target Ada"
FIRE = f"{DRAW}; Ada: draw [5 5 5]; Bo: draw [5 5]; Cy: draw [5 5]"
STEPS = {"staredown": "duel Ada, Bo, Cy", "targeting": TARGETING, "draw": DRAW, "fire": FIRE}
every_step = pytest.mark.parametrize("lines", STEPS.values(), ids=list(STEPS))


@pytest.mark.parametrize(
    ("scores", "pools"), [("666", [2, 2, 2]), ("661", [3, 3, 2]), ("211", [3, 2, 2]), ("565", [2, 3, 2])]
)
def test_the_highest_have_the_advantage_unless_all_are_level(scores, pools):
    cast = ";".join(f"npc {name} [3 3 3 {score}]" for name, score in zip("ABC", scores, strict=True))
    game = Saloon("duel A, B, C", cast)
    assert [game.needs(f"{name}: stare") for name in "ABC"] == pools


def test_a_failure_costs_a_die_in_the_next_step_only_and_shots_land_together():
    game = Saloon("duel Ada, Bo; Bo: stare [1 2 3]; Ada: stare [1 5]")
    assert (game.scene("step"), game.needs("Ada: draw"), game.needs("Bo: draw")) == ("draw", 3, 1)
    game.play("Ada: draw [4 4 4]; Bo: draw [6]; Ada: fire [5]")
    assert game.health() == [3, 3, 3, 3]
    assert (game.play("Bo: fire [1 6]").health(), game.scene("over")) == ([2, 2, 3, 3], True)


@pytest.mark.parametrize(("deadly", "health"), [("off", [3, 3, 1, 3]), ("on", [3, 3, 0, 3])])
def test_two_hits_both_count(deadly, health):
    game = Saloon(f"rule deadly-duels {deadly}; {FIRE}; Ada: fire [5 1]; Bo: fire [6 1]; Cy: fire [4 4]")
    assert game.health() == health


def test_the_last_choice_stands_and_a_flinch_outlasts_targeting():
    game = Saloon(TARGETING.replace("Cy: stare [5 5]", "Cy: stare [1 1]"))
    game.refuses("Ada: target Ada", "another").refuses("Ada: target Dex", "not in the duel")
    game.play("Ada: target Bo; Ada: target Cy; Bo: target Ada; Cy: target Bo")
    assert game.told("Ada aims at Cy") and game.needs("Cy: draw") == 1
    game.refuses("Ada: target Bo", "waiting for Ada, Bo and Cy to draw")


def test_refusals_say_what_is_awaited():
    game = Saloon("duel Ada, Bo; Ada: stare [1 1]")
    for line in ("Ada: stare", "Bo: fire", "Cy: stare", "Ada: target Bo", "Bo: deal", "Bo: dodge", "next", "force Ada"):
        game.refuses(line, "the duel is waiting for Bo to stare")


@every_step
@pytest.mark.parametrize("going", ["hurt Cy 3", "remove Cy"])
def test_the_rest_finish_without_someone_who_drops_out(lines, going):
    game = Saloon(f"{lines}; {going}")
    for _ in range(3):
        assert game.awaited() in (["Ada", "Bo"], [])
        game.play(";".join(f"force {name}" for name in game.awaited()))
    assert game.scene("over") and game.told("The GM made this move")


@every_step
def test_it_ends_with_one_duelist_left_or_at_the_gms_word(lines):
    for ending in ("remove Bo; hurt Cy 3", "end"):
        game = Saloon(f"{lines}; {ending}").refuses("Ada: fire", "no duel")
        assert (game.scene("over"), game.awaited(), game.health()[0]) == (True, [], 3)


def test_everyone_picks_again_if_someone_drops_out_of_targeting():
    game = Saloon(TARGETING.replace("Cy;", "Cy, Dex;", 1) + "; force Dex; Ada: target Bo; Bo: target Dex; remove Dex")
    assert (game.scene("step"), game.awaited()) == ("targeting", ["Ada", "Bo", "Cy"])


def test_a_shot_already_fired_still_lands():
    assert Saloon(f"{FIRE}; Cy: fire [6 6]; hurt Cy 3; Ada: fire [1 1]; Bo: fire [1 1]").health() == [2, 3, 0, 3]


def test_undo_passes_over_a_change_of_mind_and_leaves_it_standing():
    game = Saloon(f"{TARGETING}; Ada: target Bo; hurt Dex; Ada: target Cy; undo").refuses("undo", "cannot reach")
    assert game.sheet("Dex")["health"] == 3
    assert game.view("Ada")["scene"]["duelists"][0]["target"] == game.sheet("Cy")["id"]


def test_undo_takes_back_hits_and_stops_at_a_target():
    game = Saloon(f"{FIRE}; Ada: fire [5 5]; Bo: fire [5 5]; Cy: fire [5 5]; undo")
    assert (game.health(), game.awaited()) == ([3, 3, 3, 3], ["Cy"])
    game.play("undo;" * 5).refuses("undo", "cannot reach")
    assert game.scene("step") == "draw"
