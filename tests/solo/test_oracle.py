"""The oracle: its answers, how a question is read, and its odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import sixes
from sixes.errors import Refused
from sixes.formats.odds.asking import ask
from sixes.table.completion import Hints
from sixes.table.typed import secret_from
from sixes.text.messages import ENGLISH
from tests.support.games import Game

ANSWERS = ["No, and…", "No.", "No, but…", "Yes, but…", "Yes.", "Yes, and…"]


def latest(game, who=None):
    roll = game.view(who)["log"][-1]["roll"]
    return roll["sides"][0]["using"], roll["action"], roll["verdict"]


@pytest.mark.parametrize(("lean", "dice", "counts"), [("", 1, max), ("likely", 2, max), ("unlikely", 2, min)])
def test_every_throw_gives_its_answer_and_the_odds_count_them(lean, dice, counts):
    table, heard = sixes.Table(), Counter()
    for faces in product(range(1, 7), repeat=dice):
        [line] = table.play(f"oracle {lean} Is it? [{' '.join(map(str, faces))}]")
        assert line.endswith(f"] {ANSWERS[counts(faces) - 1]}")
        heard[counts(faces)] += Fraction(1, 6**dice)
    exact = ask(f"oracle {lean}").exact
    assert list(exact["answers"].values()) == [heard[face] for face in range(1, 7)]
    assert (exact["yes"], exact["answers"]) == (heard[4] + heard[5] + heard[6], sixes.odds.oracle(lean or "even"))


@pytest.mark.parametrize(
    ("typed", "lean", "question"),
    [
        ("LIKELY is it locked?", "Likely", "is it locked?"),
        ("unlikely, is it locked?", "Unlikely", "is it locked?"),
        ("likely: is it locked?", "Likely", "is it locked?"),
        ("likely unlikely allies?", "Likely", "unlikely allies?"),
        ('"Likely story, is it?"', "Even", "Likely story, is it?"),
        ("Likely?", "Even", "Likely?"),
        ("even now?", "Even", "even now?"),
        ('"Is it room [4]"', "Even", "Is it room [4]"),
        ("Is it room [4]?", "Even", "Is it room [4]?"),
        ("Is it [the butler]", "Even", "Is it [the butler]"),
        ('Is "Doc" secretly <b>, or {not}: say?', "Even", 'Is "Doc" secretly <b>, or {not}: say?'),
    ],
)
def test_the_question_stays_in_the_askers_words(typed, lean, question):
    assert latest(Game("join Krey").send("Krey", f"oracle {typed}"))[:2] == (lean, question)


def test_what_is_refused():
    game = Game("join Krey")
    for line in ("oracle", "oracle likely", "oracle [3]", 'oracle ""'):
        game.refuses(line, "needs a question")
    game.refuses("oracle likely Is it? [3]", "rolls 2 dice").refuses("oracle Is it? [7]", "cannot show 7")
    game.refuses_from("Krey", "oracle Is it? [3]", "own-dice")
    with pytest.raises(Refused, match="unlikely, even or likely"):
        ask("oracle maybe")


def test_the_form_shows_its_odds_and_takes_any_words_and_own_dice():
    game = Game("rule own-dice on")
    seat = game.sit("Wen")
    leans = game.offer(seat, "Ask the oracle")["fields"][1]["choices"]
    assert [(each["hint"], each["chance"]) for each in leans] == [
        ("25% yes", 0.25),
        ("50% yes", 0.5),
        ("75% yes", 0.75),
    ]
    game.tap(seat, "Ask the oracle", question="Likely room [4]", lean="unlikely", faces="6 2")
    assert latest(game, "screen") == ("Unlikely", "Likely room [4]", "No.")
    assert game.view()["log"][-1]["own_dice"]


@pytest.mark.parametrize("aside", ["oracle Is it?", "prompt", "journal It rained."])
def test_undo_and_redo_pass_over_it(aside):
    game = Game(f"join Krey\ngive Krey 2 XP\n{aside}\nundo")
    assert game.sheet("Krey")["xp"] == 0
    assert not game.view()["log"][-2].get("undone")
    assert game.play(f"{aside}\nredo").sheet("Krey")["xp"] == 2


def test_characters_may_be_named_like_the_verbs():
    game = Game("npc Oracle\njoin Journal Keeper\njoin Prompt")
    for name in ("Oracle", "Journal", "Prompt"):
        game.play(f"{name}: roll Do Anything vs 1 [3]")
        assert "rolls Do Anything" in game.log()[-1]
    game.refuses("Oracle roll Do Anything", "Put a colon")
    assert game.play("Oracle: oracle roll call?").log()[-1].startswith("Oracle asks the oracle: roll call?")


def test_a_shared_terminal_completes_it_and_hides_no_question():
    known = Game("join Krey").known("screen")
    hints = Hints(known, {}, ENGLISH)
    completed = {typed: [hint.text for hint in hints.following(typed)] for typed in ("Krey: or", "Krey: oracle un")}
    assert completed == {"Krey: or": ["oracle"], "Krey: oracle un": ["unlikely"]}
    assert secret_from(known, "oracle Is he secretly a spy?") is None
    assert secret_from(known, "prompt secretly on Traps") is not None
