import pytest

from tests.minimald6.saloon import Saloon


def fight(ammo="free", lines=""):
    return Saloon(f"rule ammo {ammo}; gunfight Ada, Bo, Cy; {lines}")


def test_a_shot_is_a_nimble_check_and_hits_land_when_the_round_ends():
    game = fight(lines="hurt Bo 2; Ada: shoot Bo [1 1 5]").refuses("Ada: dodge", "waiting for Bo and Cy")
    game.refuses("Bo: shoot Bo", "another fighter").refuses("Bo: shoot Dex", "another fighter")
    game.play("Bo: shoot Ada [6 1]; Cy: shoot Bo [5 5]")
    assert (game.health(), game.scene("round"), game.awaited()) == ([2, 0, 3, 3], 2, ["Ada", "Cy"])


@pytest.mark.parametrize("taking", ["Bo: dodge", "empty Bo; Bo: reload", "force Bo"])
def test_cover_lasts_for_the_whole_of_the_next_round_only(taking):
    game = fight(lines=taking)
    assert game.needs("Cy: shoot Bo") == 2
    assert (game.play("next").needs("Cy: shoot Bo"), game.needs("Cy: shoot Ada")) == (1, 2)
    assert game.play("next").needs("Cy: shoot Bo") == 2


@pytest.mark.parametrize(("line", "state"), [("next", (2, False)), ("end", (1, True))])
def test_hits_land_when_the_gm_cuts_a_round_short(line, state):
    game = fight(lines=f"Cy: shoot Bo [5 1]; {line}")
    assert (game.health(), game.scene("round", "over")) == ([3, 2, 3, 3], state)


def test_no_round_starts_once_everyone_is_down():
    game = Saloon("hurt Bo 2; hurt Cy 2; gunfight Bo, Cy; Bo: shoot Cy [5 5]; Cy: shoot Bo [5 5]")
    assert (game.health(), game.scene("round", "over")) == ([3, 0, 0, 3], (1, True))


@pytest.mark.parametrize("going", ["hurt Cy 3", "remove Cy"])
def test_nobody_waits_for_a_fighter_who_drops_out(going):
    assert fight(lines=f"Ada: shoot Cy [5 5 5]; Bo: dodge; {going}").scene("round") == 2
    assert fight(lines=f"Cy: shoot Ada [5 5]; {going}; next").health()[0] == 2


@pytest.mark.parametrize(
    ("ammo", "emptying", "turns"),
    [("free", "empty Bo", 2), ("free", "empty Bo 1", 1), ("die", "Bo: shoot Cy [5 2 1]; next", 2)],
)
def test_an_empty_gun_takes_turns_to_reload_which_need_not_be_in_a_row(ammo, emptying, turns):
    game = fight(ammo).refuses("Bo: reload", "full").play(emptying)
    for _ in range(turns):
        assert not game.scene("loaded")["Bo"]
        game.refuses("Bo: shoot Cy", "empty").play("Bo: dodge; next; Bo: reload; next")
    assert game.scene("loaded")["Bo"] and "bullets" not in game.view()["scene"]


def test_the_faces_are_the_pool_then_the_ammo_die_then_the_dilemma_die():
    game = fight("die", "rule dilemma on; Bo: shoot Cy [5 2 1 6]; Cy: shoot Bo [2 2 6 1]; next")
    assert (game.health(), game.scene("loaded")) == ([3, 3, 2, 3], {"Ada": True, "Bo": False, "Cy": True})
    assert ["bad also" in line for line in game.log() if "shoots" in line] == [False, True]


def test_the_cylinder():
    game, counts = fight("cylinder"), []
    snake_eyes, reload = "shoot Cy [1 1]", "reload"
    for move in ("shoot Cy [1 2]", reload, "shoot Cy [2 2]", snake_eyes, snake_eyes, snake_eyes, reload, reload):
        counts.append(game.play(f"Bo: {move}; next").scene("bullets")["Bo"])
    assert counts == [5, 6, 5, 3, 1, 0, 3, 6]


def test_the_method_is_fixed_for_a_fight():
    game = fight("die").refuses("rule ammo free", "cannot change").refuses("empty Bo", "does not empty")
    assert game.play("end; rule ammo cylinder; gunfight Ada, Bo").scene("bullets") == {"Ada": 6, "Bo": 6}
