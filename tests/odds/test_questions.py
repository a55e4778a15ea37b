"""Questions in words, and `sixes odds`."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixes import odds
from sixes.engine.questions import MOST_BARS
from sixes.errors import Refused
from sixes.formats.odds.answers import shown, worded
from sixes.formats.odds.asking import ask, examples
from sixes.text.messages import ENGLISH, Language

COMMAND = (sys.executable, "-m", "sixes", "odds")
MANUAL = (Path(__file__).parents[2] / "docs" / "odds.md").read_text("utf-8")


def sixes_odds(*words, **env):
    return subprocess.run([*COMMAND, *words], capture_output=True, text=True, env=os.environ | env, timeout=60)


def test_json_is_exact():
    assert sixes_odds("1d6 vs 1d6", "--json").stdout == '{"win": "5/12", "tie": "1/6", "lose": "5/12"}\n'
    assert sixes_odds("check", "2", "--json").stdout == '{"success": "5/9"}\n'


def test_a_question_may_start_with_a_minus():
    assert json.loads(sixes_odds("-2 vs 1d6", "--json").stdout) == {"win": "0", "tie": "0", "lose": "1"}


def test_thousands_of_digits_print():
    win = json.loads(sixes_odds("1000d1000 vs 500000", "--json").stdout)["win"]
    assert len(win) > 5000
    assert Fraction(win) == odds.versus("1000d1000", 500_000).win


def test_a_pipe_gets_plain_bars_that_fit():
    lines = sixes_odds("2d6", COLUMNS="40", PYTHONIOENCODING="ascii").stdout.splitlines()
    bars = [line.count("#") for line in lines[2:13]]
    assert bars == bars[::-1] and bars[5] == max(bars) > bars[0] > 0
    assert all(len(line) <= 40 and "\x1b" not in line for line in lines)


def test_no_color_is_obeyed():
    assert "\x1b[36m" in sixes_odds("2d6", FORCE_COLOR="1", NO_COLOR="", TERM="xterm").stdout
    assert "\x1b[36m" not in sixes_odds("2d6", FORCE_COLOR="1", NO_COLOR="1", TERM="xterm").stdout


def test_names_stay_text():
    printed = sixes_odds("duel [red]Al\x1b[2J intense 1 nimble 1, Bo intense 2 nimble 2").stdout
    assert "[red]Al[2J" in printed


@pytest.mark.parametrize(
    ("question", "saying"),
    [
        ("", "Ask about"),
        ("9999999d6", "at most 1,000 dice"),
        ("1d0", "at least one side"),
        ("d1000000", "too large"),
        ("1000d20", "too large"),
        ("damage 1000d100 vs 2", "too large"),
        ("3d6 vs", "two sides"),
        ("1 vs 2 vs 3", "two sides"),
        ("3d6 vs 2d6 ties maybe", "tie rule"),
        ("pokr 2 vs 2", "try poker"),
        ("check 4", "1, 2 or 3"),
        ("check " + "9" * 1900, "at most 1,000,000"),
        ("weakness 1 vs easy", "-2 or lower"),
        ("advance d20", "Only a skill"),
        ("advance 101", "at most 100"),
        ("poker 5 vs 2", "1 to 4"),
        ("poker 2 vs 2 holding 0", "1 to 6"),
        ("poker " + "2, " * 200 + "2", "at most 200"),
        ("duel Al intense 1 nimble 1", "at least two"),
        ("duel Al intense 1, Bo intense 2", "both stats"),
        ("duel Al intense 1 nimbel 1, Bo intense 2 nimble 2", "same two stats"),
        ("duel Al intense 1 nimble 1 at Al, Bo intense 2 nimble 2", "other duelist"),
        ("ammo free", "like this"),
        ("d6+" * 1000, "2,000 characters"),
    ],
    ids=lambda text: text[:24],
)
def test_refusals_name_the_cause(question, saying):
    with pytest.raises(Refused, match=saying):
        ask(question)


WORDS = (
    "grid ties damage advance check duel poker ammo vs with xp holding skill weakness static hard die , 0 2 -3 +1 3d6"
)


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*WORDS.split(), "Al intense 2 nimble 3", "at Al", "٣", "d66"]), max_size=6))
def test_any_words_are_answered_or_refused(words):
    with suppress(Refused):
        chart = worded(ask(" ".join(words)), ENGLISH).chart
        assert {len(row.chances) for row in chart.rows} == {len(chart.columns)}


@pytest.mark.parametrize("question", ["7", "d66", "d100", "100d6", "50d100kl1", "500d100kh1", "damage 30d6 vs 30d6"])
def test_bars_are_few_and_leave_nothing_out(question):
    report = ask(question)
    chart = worded(report, ENGLISH).chart
    assert len(chart.rows) <= MOST_BARS
    assert sum(row.chances[0].value for row in chart.rows) == pytest.approx(1)
    for row in chart.rows:
        ends = [int(end) for end in row.label.split(" to ")]
        within = [p for total, p in report.exact["distribution"].items() if ends[0] <= int(total) <= ends[-1]]
        assert row.chances[0] == shown(sum(within), ENGLISH)


def test_rounding_never_makes_a_chance_certain():
    chances = [0, Fraction(1, 9999), Fraction(5, 12), Fraction(9999, 10_000), 1]
    english = [shown(Fraction(chance), ENGLISH).percent for chance in chances]
    assert english == ["0%", "<0.1%", "41.7%", ">99.9%", "100%"]
    assert shown(Fraction(1, 2), ENGLISH).percent == "50.0%"


def test_a_percentage_is_written_as_its_reader_writes_one():
    words = {"{number}%": "{number} %", "<{number}%": "< {number} %", ".": ","}
    other = Language(SimpleNamespace(gettext=words.get, pgettext=lambda _context, mark: words.get(mark, mark)))
    assert [shown(Fraction(chance), other).percent for chance in ("5/12", "1/9999")] == ["41,7 %", "< 0,1 %"]


@pytest.mark.parametrize("question", re.findall(r"^\| `([^`]+)`", MANUAL.split("\n## At the table")[0], re.MULTILINE))
def test_the_manuals_questions_are_answered(question):
    assert worded(ask(question), ENGLISH).chart.rows


@pytest.mark.parametrize("example", examples().values())
def test_every_example_is_answered(example):
    assert worded(ask(example), ENGLISH).title


def test_the_manual_lists_the_library():
    assert [name for name in odds.__all__ if f"`{name}" not in MANUAL] == []


def test_versus_loads_no_game():
    script = "import sys, sixes.odds; sixes.odds.versus('3d6', 9); sys.exit('sixes.games' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
