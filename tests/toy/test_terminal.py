"""Lanterns through `sixes play`."""

import json
import os
import subprocess
import sys

import pytest

from tests.cli.terminal import CTRL_D, ENTER, TAB, Terminal
from tests.toy.house import cast

SCRIPT = "game lanterns\njoin Ann\njoin Bob\nlurk Wisp near Ann\nscare [5 2]\n"


@pytest.fixture
def play(outside):
    def run(*flags):
        command = [sys.executable, "-m", "sixes", "play", "-", *flags]
        env = os.environ | outside
        return subprocess.run(command, input=SCRIPT, capture_output=True, text=True, env=env, check=True).stdout

    return run


@pytest.fixture
def terminal(outside, tmp_path):
    started = []

    def start(*flags):
        started.append(Terminal("play", *flags, SIXES_DB=str(tmp_path / "sixes.db"), **outside))
        return started[-1]

    yield start
    for each in started:
        each.kill()


def behind_the_screen(table, line, answer):
    table.press(line, ENTER).shows("Press Enter when ready").press(ENTER).shows("Behind the screen")
    return table.shows(f"> {line}").press(ENTER).shows(answer).ends(">").press(ENTER).ends("\n>")


def test_a_script_tells_each_reader_what_they_know(play):
    assert play().splitlines()[2:] == ["Wisp lurks in the dark.", "Ann rolls [5]. Shaken.", "Bob rolls [2]. Steady."]
    view = json.loads(play("--json", "--as", "Bob"))
    assert (cast(view), cast(view, "nerve")) == (["Ann", "Bob"], [3, 4])


def test_it_is_picked_played_and_resumed_by_a_witness(terminal):
    table = terminal().shows("New game of Lanterns").shows("Which one?").press("3", ENTER).shows("join NAME").ends(">")
    table.enter("join Ann").press("Ann: da", TAB).ends("dare").press(" [6]", ENTER).shows("Shaken.").ends(">")
    behind_the_screen(table, "lurk Wisp near Ann", "Wisp lurks").enter("sheet").shows("Ann · nerve 3")
    assert "Wisp" not in table.shared
    terminal("--resume", "--as", "Ann").shows("Wisp lurks").ends("Ann>").enter("sheet").shows("Wisp · NPC · nerve 4")
    behind_the_screen(table, "reveal Wisp", "steps into the light").shows("Wisp steps into the light!")
    assert table.press(CTRL_D).finish() == 0


def test_twins_look_alike_on_the_shared_terminal(terminal):
    screens = []
    for table, ghost in [(terminal("--game", "lanterns"), ghost) for ghost in ("Wisp", "Shade near Ann")]:
        behind_the_screen(table.ends(">").enter("join Ann"), f"lurk {ghost}", "lurks in the dark")
        table.enter("sheet", "sheet Wisp", "Wsip: dare", "remove Wisp", "private Wisp", "join Wisp", "log")
        screens.append(table.enter("say done").screen)
    assert screens[0] == screens[1]
