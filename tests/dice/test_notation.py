import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixes.dice.notation import looks_like_dice, parse
from sixes.dice.sources import SeededDice
from sixes.errors import NotUnderstood, OverLimit, Refused


class Loaded:
    def __init__(self, *faces):
        self.faces = iter(faces)

    def roll(self, count, sides=6):
        return tuple(next(self.faces) for _ in range(count))


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("3d6", "3d6"),
        (" 3 D 6\t+ 1 ", "3d6+1"),
        ("d20 − d4", "1d20-1d4"),
        ("1d66", "d66"),
        ("2D66", "2d66"),
        ("d%", "1d100"),
        ("2d6 KL", "2d6kl1"),
        ("4d6kh3", "4d6kh3"),
        ("-2+03d06", "-2+3d6"),
        ("+7", "7"),
        ("1000d1000000", "1000d1000000"),
    ],
)
def test_notation_is_tidied(text, clean):
    assert str(parse(text)) == clean
    assert {parse(text)} == {parse(clean)}


@pytest.mark.parametrize(
    ("text", "faces", "line"),
    [
        ("3d6+1", (1, 2, 6), "3d6+1: [1 2 6] + 1 = 10"),
        ("4d6kh3", (5, 2, 6, 2), "4d6kh3: [5 2 6 (2)] = 13"),
        ("3d6kl1-4", (4, 3, 3), "3d6kl1-4: [(4) 3 (3)] - 4 = -1"),
        ("d66", (2, 5), "d66: [2 5] = 25"),
        ("2d66-d4", (2, 5, 6, 1, 3), "2d66-1d4: [2 5 6 1] - [3] = 83"),
    ],
)
def test_a_roll_shows_its_working(text, faces, line):
    roll = parse(text).roll(Loaded(*faces))
    assert str(roll) == line
    assert roll.faces == faces
    assert parse(text).size == len(faces)


def test_a_roll_is_told_term_by_term():
    assert parse("3d8kh1-d66+2").roll(Loaded(3, 8, 1, 4, 2)).terms == (
        (1, "3d8kh1", (3, 8, 1), 8, (0, 2), 8),
        (-1, "d66", (4, 2), 6, (), 42),
        (1, "2", (), 0, (), 2),
    )


@pytest.mark.parametrize(
    ("text", "refusal", "cause"),
    [
        ("", NotUnderstood, "which dice"),
        ("boots", NotUnderstood, '"boots" is not dice'),
        ("3d6!", NotUnderstood, "Exploding"),
        ("4dF", NotUnderstood, "Fudge"),
        ("2*3", NotUnderstood, "Multiplying"),
        ("1+(2d6)", NotUnderstood, "Parentheses"),
        ("5d6>4", NotUnderstood, "successes"),
        ("2d6r1", NotUnderstood, "Rerolls"),
        ("4d6dl1", NotUnderstood, "with kh"),
        ("1.5d6", NotUnderstood, "whole"),
        ("3d6+", NotUnderstood, "must follow"),
        ("3d6 1", NotUnderstood, 'at "1"'),
        ("3d6²", NotUnderstood, 'at "²"'),
        ("1d0", NotUnderstood, "one side"),
        ("0d6", NotUnderstood, "one die"),
        ("2d6kh0", NotUnderstood, "Keep at least"),
        ("2d6kh3", NotUnderstood, "than the 2"),
        ("2d66kh1", NotUnderstood, "tens and ones"),
        ("9999999d6", OverLimit, "1,000 dice"),
        ("600d6+401d4", OverLimit, "1,000 dice"),
        ("501d66", OverLimit, "1,000 dice"),
        ("d1000001", OverLimit, "1,000,000 sides"),
        pytest.param("+".join(["1d6"] * 1000), OverLimit, "100 terms", id="terms"),
        pytest.param("9" * 5000, OverLimit, "at most 1,000,000", id="digits"),
        pytest.param("9" * 5000 + "d6", OverLimit, "1,000 dice", id="dice"),
        pytest.param("0" * 5000 + "1", OverLimit, "2,000 characters", id="length"),
    ],
)
def test_a_refusal_names_its_cause(text, refusal, cause):
    with pytest.raises(refusal, match=cause):
        parse(text)


@pytest.mark.parametrize("text", ["3d6", "D20", "1d0", "3d6!", "d%", "4dF", " 2 d 6", "1+d4", "−d6", "2*3", "(2d6)"])
def test_what_looks_like_dice(text):
    assert looks_like_dice(text)


@pytest.mark.parametrize("text", ["", "Do Anything", "3D Flying", "Catch-22", "d", "7", "10-Foot Pole", "on d66"])
def test_what_looks_like_a_name(text):
    assert not looks_like_dice(text)


@given(st.text() | st.lists(st.sampled_from([*"dd0126+-% !\x1b", "kh", "kl", "d6", "d66"]), max_size=8).map("".join))
def test_any_text_is_rolled_or_plainly_refused(text):
    try:
        expression = parse(text)
    except Refused as refusal:
        assert str(refusal).isprintable() and len(str(refusal)) < 200
    else:
        roll = expression.roll(SeededDice(text))
        assert parse(roll.notation) == expression
        assert roll.total == sum(term.sign * term.value for term in roll.terms)
