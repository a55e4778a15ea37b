from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from sixes.dice.notation import parse
from sixes.dice.odds import distribution, percent, versus
from sixes.errors import OverLimit


@st.composite
def terms(draw):
    """A term's notation, and its value for every way that its dice can fall."""
    size, sides, number = draw(st.integers(1, 4)), draw(st.integers(1, 6)), draw(st.integers(0, 12))
    kept = draw(st.integers(1, size))
    falls = [sorted(faces) for faces in product(range(1, sides + 1), repeat=size)]
    options = {
        f"{size}d{sides}": [sum(faces) for faces in falls],
        f"{size}d{sides}kl{kept}": [sum(faces[:kept]) for faces in falls],
        f"{size}d{sides}kh{kept}": [sum(faces[-kept:]) for faces in falls],
        str(number): [number],
        "d66": [int(tens + ones) for tens, ones in product("123456", repeat=2)],
    }
    notation = draw(st.sampled_from(list(options)))
    return notation, Counter(options[notation])


@st.composite
def sides(draw):
    text, ways = "", Counter({0: 1})
    for sign, (notation, values) in draw(
        st.lists(st.tuples(st.sampled_from([1, -1]), terms()), min_size=1, max_size=3)
    ):
        text += ("+" if sign > 0 else "-") + notation
        before, ways = ways, Counter()
        for total, value in product(before, values):
            ways[total + sign * value] += before[total] * values[value]
    return text, ways


@given(sides())
def test_distributions_match_brute_force(side):
    text, ways = side
    expected = [(total, Fraction(ways[total], ways.total())) for total in sorted(ways)]
    assert list(distribution(text).items()) == expected


@given(sides(), sides())
def test_contests_match_brute_force(ours, theirs):
    (a, our_ways), (b, their_ways) = ours, theirs
    results = Counter()
    for us, them in product(our_ways, their_ways):
        results[(us > them) - (us < them)] += our_ways[us] * their_ways[them]
    assert versus(a, b) == tuple(Fraction(results[result], results.total()) for result in (1, 0, -1))


@pytest.mark.parametrize(("size", "faces"), [(1, 1), (3, 1), (1, 6), (2, 20), (7, 2), (6, 6), (9, 6)])
def test_a_pool_against_every_number(size, faces):
    pool = size @ d(faces)
    for number in range(-2, size * faces + 3):
        expected = tuple(pool.probability(comparison, number) for comparison in (">", "==", "<"))
        assert versus(f"{size}d{faces}", number) == expected


@pytest.mark.parametrize(
    ("a", "b", "difference"),
    [
        ("30d6", "30d6", lambda: 30 @ d(6) - 30 @ d(6)),
        ("40d6-7", "35d6+2", lambda: 40 @ d(6) - 35 @ d(6) - 9),
        ("20d6kl1+5", "2d6", lambda: d(6).lowest(20) + 5 - 2 @ d(6)),
        ("12d10kh5", "9d8kl4+d%-40", lambda: d(10).highest(12, 5) - d(8).lowest(9, 4) - d(100) + 40),
        ("3d66", "10d20", lambda: 3 @ (10 * d(6) + d(6)) - 10 @ d(20)),
    ],
)
def test_large_contests_match_icepool(a, b, difference):
    die = difference()
    assert versus(parse(a), b) == tuple(die.probability(comparison, 0) for comparison in (">", "==", "<"))


def test_the_largest_pools_are_worked_out():
    odds = versus("1000d6", "1000d6")
    assert odds.win == odds.lose
    assert odds.tie == sum(chance**2 for chance in distribution("1000d6").values())
    assert versus("1000d6kl1", 1).win == Fraction(5, 6) ** 1000
    assert versus("1000d6kl1+994", "1000d6").tie == Fraction(1, 6) ** 2000


def test_numbers_alone():
    assert [versus(3, number) for number in (-3, "3", 4)] == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    assert distribution(-2) == {-2: 1}


@pytest.mark.parametrize(
    "text",
    [
        "1000d1000000",
        "1000d100kh500",
        "500d66",
        "500d100+500d99",
        "2d1000000kh1",
        "100d100!",
        "d1000000r1",
        "d5000*d5000",
        "d999/d998",
        "900d10r1kh400",
    ],
)
def test_odds_too_large_are_refused(text):
    with pytest.raises(OverLimit, match="too large"):
        distribution(text)
    with pytest.raises(OverLimit, match="too large"):
        versus(text, 1)


def test_percent_never_claims_a_false_certainty():
    chances = ["0", "1/1000", "1/100", "1/8", "5/12", "99/100", "215/216", "1"]
    shown = [str(percent(Fraction(chance))) for chance in chances]
    assert shown == ["0%", "<1%", "1%", "13%", "42%", "99%", ">99%", "100%"]
