"""Free rolls at a table, and what each door makes of them."""

import msgspec
import pytest

from sixes.engine.verbs.free_rolls import FreeRolled
from sixes.errors import Forbidden
from sixes.formats.chronicle import write_chronicle
from sixes.formats.odds.asking import ask
from sixes.table.commit import Commit
from sixes.text.messages import ENGLISH
from tests.support.games import Game


@pytest.fixture(params=[("join Wren", "shoes"), ("arrive Wren", "d6ringer")], ids=["shoes", "western"])
def game(request):
    return Game(*request.param)


def last(game, who=None):
    return game.view(who)["log"][-1]["text"]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("2d8 to vault the bar [6 3]", "2d8 to vault the bar: [6 3] = 9"),
        ("2W8 # Who goes first? [6 3]", "2d8 (Who goes first?): [6 3] = 9"),
        ("d8 [axe] + 1 [rage] [6]", "1d8[axe]+1[rage]: [6] + 1 = 7"),
        ("(d8!-1)*3 [8 2]", "(1d8!-1)*3: ([8! 2] − 1) × 3 = 27"),
        ("d8/2 [5]", "1d8/2: [5] ÷ 2 = 2.5"),
        ("2d8r1>5 [1 7 2]", "2d8r1>5: [(1r) 7* 2] = 1"),
        ("4dF [+ - 0 +]", "4dF: [+ - 0 +] = 1"),
        ("3dF+d6 [1 -1 +1 5]", "3dF+1d6: [+ - +] + [5] = 6"),
        ("d666 [1 2 3]", "d666: [1 2 3] = 123"),
        ("d8 to secretly pocket it [2]", "1d8 to secretly pocket it: [2] = 2"),
        ('d8 "secret doors" [2]', '1d8 ("secret doors"): [2] = 2'),
        ("d8 to learn the secret [2]", "1d8 to learn the secret: [2] = 2"),
    ],
)
def test_a_free_roll_is_told_with_its_working(game, line, told):
    assert last(game.play(f"Wren: roll {line}")) == f"Wren rolls {told}"


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("2d6! [6 3]", "more than 2 dice"),
        ("d6r1 [1]", "more than 1 die"),
        ("2d6! [5 3 2]", "rolls 2 dice, so it cannot take 3"),
        ("d6! [7]", "cannot show 7"),
        ("2dF [2 1]", "A Fudge die cannot show 2"),
        ("3d6 [6 + 3]", "A d6 cannot show +1"),
    ],
)
def test_own_faces_must_be_those_that_the_dice_call_for(game, line, saying):
    game.refuses(f"roll {line}", saying)


@pytest.mark.parametrize(
    "line",
    [
        "2d8 secretly for the ambush",
        "2d8! SECRETLY, for the ambush",
        "secretly 2d8 for the ambush",
        "2d8 for the ambush secretly",
        "2d8 for the ambush (secretly).",
        "2d8 # secretly for the ambush",
        "2d8 [ambush] secretly now",
        "2d8 [secretly] ambush",
        "2d8 to secretly set the ambush",
    ],
)
def test_secretly_hides_a_roll_and_its_words(game, line):
    before = game.view("Wren")
    game.play(f"roll {line}")
    assert last(game).startswith("GM secretly rolls 2d8") and "ambush" in last(game)
    assert game.view("Wren") == before


def test_the_form_hides_a_roll_too_and_only_for_the_gm(game):
    before = game.view("Wren")
    game.tap(None, "Roll any dice", dice="d8 secretly", seen="all")
    game.tap(None, "Roll any dice", dice="d8 secret doors", seen="secretly")
    assert game.view("Wren") == before
    game.refuses("Wren: roll d8 secretly to hide", "Only the GM", Forbidden)


@pytest.mark.parametrize(
    "words",
    [
        *("secretely for the ambush", "for the ambush secrelty", "in secret", "secret", "privately", "[hidden]"),
        *("en secret", "pour l'embuscade, secrètement", "en privé", "en privado", "secretamente"),
    ],
)
def test_a_slip_for_secretly_is_refused_rather_than_shown(game, words):
    game.refuses(f"roll 2d8 {words}", "does not hide a roll")


def test_a_skill_that_looks_like_dice_is_still_a_skill():
    game = Game("join Wren\ngive Wren K9 Handling 2\ngive Wren W6 Lore 2")
    assert "rolls K9 Handling" in last(game.play("Wren: roll K9 vs 3 [1 2]"))
    assert "rolls W6 Lore" in last(game.play("Wren: roll W6 Lore vs 3 to read [1 2]"))


def test_a_stored_roll_reads_as_it_was_rolled(game):
    stored = (
        '{"type":"free-roll","by":"GM","notation":"1d666","terms":[{"sign":1,"value":90,"faces":[90],"sides":666}],'
    )
    event = msgspec.json.decode(stored + '"total":90}', type=FreeRolled)
    assert last(game.apply(Commit("gm", (event,)))) == "GM rolls 1d666: [90] = 90"


@pytest.mark.parametrize(("style", "shown"), [("html", "<sup>!</sup>"), ("markdown", "`[8! 2]`")])
def test_a_chronicle_keeps_the_marks_and_escapes_the_words(game, style, shown):
    text = write_chronicle(game.play("roll d8! for <b>luck</b> [8 2]").known(), style, ENGLISH)
    assert shown in text and "luck" in text and "<b>luck" not in text


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("5d4 dl2", "5d4kh3"),
        ("2W8 für Schaden", "2d8"),
        ("d8r1", "d7+1"),
        ("3dF", "3d3-6"),
        ("(d6)*100+d66", "d666"),
        ("(2d8+1)*2/2", "2d8--1"),
        ("(3d8) vs d4*2", "3d8 vs 2*d4"),
        ("damage 2d6 vs (2d8)", "damage 2d6 vs 2d8"),
    ],
)
def test_equal_spellings_have_the_same_odds(one, other):
    assert repr(ask(one).exact) == repr(ask(other).exact)


def test_odds_say_what_they_left_out():
    assert "leave out “at night”" in str(ask("2d8 at night").note)
