import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixes import limits
from sixes.errors import Forbidden, NotUnderstood, OverLimit, Refused
from sixes.table.deciding import decide_line
from sixes.table.grammar import verbs_of
from tests.support.games import Game


@pytest.fixture
def game():
    return Game("join Mira O'Dell\njoin Tobb\nnpc Goose with Honk 2")


@pytest.mark.parametrize("start", ["MIRA  O’DELL :ROLL", "mi: roll", "“Mira O'Dell”: roll", "o'dell：roll"])
def test_case_spaces_and_quotes_do_not_matter(game, start):
    assert game.play(f"{start}  do   anything VS 9 [1]").sheet("Mira O'Dell")["xp"] == 1


def test_a_shortened_name_may_start_like_a_verb():
    assert Game("join Give Up Gus\nGive Up: roll Do vs 9 [1]").sheet("Give Up Gus")["xp"] == 1


def test_chat_is_all_text(game):
    game.send("Tobb", 'say Mira: roll "this" [6 6]')
    assert game.log()[-1] == 'Tobb: Mira: roll "this" [6 6]'


def test_control_characters_never_reach_the_log(game):
    assert game.send("Tobb", "say a\x1b[2J\u202eb\nc").log()[-1] == "Tobb: a[2Jb c"


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("Tobb: rol Do", "did you mean “roll”"),
        ("Tobv: roll Do", "did you mean “Tobb”"),
        ("Tobb roll Do", "colon"),
        ("Tobb:", "must follow"),
        ("xyzzy everyone", "“say”"),
        ("game shoes.toml", "first line"),
        ("rule tise twist", "did you mean “ties”"),
        ("rule ties maybe", "fail, twist or succeed"),
        ("roll on Persnality", "did you mean “Personality”"),
        ("undo twice", "not understood"),
    ],
)
def test_a_line_that_is_not_understood_never_becomes_chat(game, line, saying):
    game.refuses(line, saying)


@pytest.mark.parametrize(
    ("faces", "saying"),
    [
        ("[1 2]", "rolls 3 dice"),
        ("[1 2 3 4]", "rolls 3 dice"),
        ("[]", "rolls 3 dice"),
        ("[1 2 7]", "cannot show 7"),
        ("[0 1 2]", "cannot show 0"),
        ("[1 2 -3]", "not the face"),
        ("[1 2 3", "cannot be read as dice"),
        ("[1 2 e]", "cannot be read as dice"),
        ("[1 2 3].", "cannot be read as dice"),
    ],
)
def test_faces_must_fit_the_roll(game, faces, saying):
    game.refuses(f"Tobb: roll Do vs 2d6 to leap {faces}", saying)


def test_a_live_table_takes_own_dice_only_by_its_option_and_marks_them(game):
    game.refuses_from("Tobb", "roll Do vs 9 [1]", "own-dice").refuses_from(None, "roll d6 [1]", "own-dice")
    game.play("rule own-dice on").send("Tobb", "roll Do vs 9 [1]").tap("Tobb", "Roll", against="easy", faces="2 5")
    game.send("Tobb", "roll d6")
    assert [line.endswith("(own dice)") for line in game.log()[-3:]] == [True, True, False]


@pytest.mark.parametrize(
    "line",
    [
        "rule ties twist", "npc Cat", "quick npc", "give Tobb 5 XP", "take Do Anything from Mira", "oppose Mira with 1",
        "allow Mira", "suggest Mira Do", "force Goose", "wound Mira with Cut", "spare Mira", "waive Tobb",
        "correct Tobb Do to 9", "overlook Tobb Damp", "remove Mira", "rename Mira to Mud", "withdraw Mira",
        "hand Goose to Tobb", "jot x", "forget x", "roll d6 secretly", "roll on Body Parts secretly",
        "Mira: say hi", "Mira: withdraw", "Mira: carry bricks", "Goose: roll Honk", "undo",
    ],
)  # fmt: skip
def test_a_player_makes_only_their_own_moves(game, line):
    game.play("Mira: roll Do").refuses_from("Tobb", line, kind=Forbidden)


@pytest.mark.parametrize("line", ["Tobb: roll Do", "Tobb: defend Do", "Tobb: learn Luck", "Tobb: say I yield"])
def test_the_gm_does_not_play_a_players_character(game, line):
    game.refuses_from(None, line, "not your character", Forbidden)


def test_the_big_screen_only_watches(game):
    game.refuses_from("screen", "say boo", kind=Forbidden)
    assert game.labels("screen") == []


def test_a_seat_with_several_characters_must_name_one(game):
    game.play("hand Goose to Tobb").refuses_from("Tobb", "roll Do", "Tobb or Goose", NotUnderstood)
    assert game.send("Tobb", "Goose: roll Honk").view()["rolls"][0]["name"] == "Goose"


@pytest.mark.parametrize(
    ("line", "most"),
    [
        (lambda n: f"join {'x' * n}", 100),
        (lambda n: f"say {'x' * (n - 4)}", 2000),
        (lambda n: f"roll {n}d6", 1000),
        (lambda n: f"Tobb: roll Do vs {n}d6", 1000),
        (lambda n: f"give Tobb Dozing -{n}", 100),
    ],
)
def test_limits_are_named(game, line, most):
    game.refuses(line(most + 1), f"{most:,}", OverLimit).play(line(most))


@pytest.mark.parametrize(
    ("line", "limit"),
    [("join P{}", "SEATS"), ("npc N{}", "CHARACTERS"), ("give Tobb S{} 2", "SKILLS"), ("give Tobb -1 S{}", "LIST")],
)
def test_a_table_fills_up(game, monkeypatch, line, limit):
    monkeypatch.setattr(limits, limit, 5)
    with pytest.raises(OverLimit, match="at most 5"):
        game.play("\n".join(line.format(number) for number in range(6)))


BUSY = """
    rule damage on
    rule slots on
    rule own-dice on
    join Mira
    npc Goose with Honk 2
    give Mira -1 Damp
    Mira: roll Do vs 9 [6]
    Goose: roll Honk vs Mira
    Mira: roll Do
"""
PIECES = st.sampled_from(
    [
        *[
            "Mira",
            "Goose",
            "Do",
            "Honk",
            "Damp",
            "vs",
            "to",
            "with",
            "without",
            "from",
            "replacing",
            "and",
            "on",
            "secretly",
            "easy",
            "XP",
            ",",
            ":",
            '"',
            "“",
            "[",
            "]",
            "[6]",
            "¨",
        ],
        *("2d6", "0", "-3", "+2", "-3¨x", "²", "9" * 30, "x" * 250, "buying a slot", "Body Parts", "[1 2 3]", '""'),
    ]
)


@settings(max_examples=1500)
@given(
    st.sampled_from([None, "Mira"]),
    st.sampled_from(["", "", "Mira: ", "Goose: "]),
    st.sampled_from(["", *verbs_of(Game().table.game)]),
    st.lists(PIECES | st.text(max_size=4), max_size=6),
)
def test_any_line_is_played_or_refused(who, speaker, verb, words):
    game = Game(BUSY)
    try:
        commit = decide_line(game.table, game.seat(who), f"{speaker}{verb} {' '.join(words)}", game.dice)
    except Refused as refusal:
        assert len(str(refusal).splitlines()) == 1
    else:
        before = game.log()
        assert len(game.apply(commit).log()) > len(before)


def test_of_two_things_that_differ_only_in_case_the_one_typed_exactly_is_meant():
    game = Game("join Mira\nMira: carry Rope\nMira: carry rope").refuses("Mira: drop ROPE", "could be Rope or rope")
    assert game.play("Mira: drop rope").sheet("Mira")["gear"] == ["Rope"]
