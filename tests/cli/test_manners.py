"""What every command owes a shell."""

import re
import signal
import subprocess
import sys

import pytest
from typer.main import get_command

from sixes.cli.commands import app

SIXES = [sys.executable, "-m", "sixes"]


@pytest.mark.parametrize("command", ["", *get_command(app).commands])
def test_help_has_an_example(sixes, command):
    done = sixes(*command.split(), "--help")
    assert done.returncode == 0
    assert re.search(rf"[Ee]xamples?:\s+sixes\b ?{command}", done.stdout)
    assert command or "--version" in done.stdout


@pytest.mark.parametrize(("typed", "completed"), [("sixes ta", "tables"), ("sixes play --res", "--resume")])
def test_the_shell_can_complete(sixes, typed, completed):
    done = sixes(_SIXES_COMPLETE="complete_bash", COMP_WORDS=typed, COMP_CWORD=str(typed.count(" ")))
    assert done.stdout.split() == [completed]


def test_a_seed_repeats_a_script(sixes):
    first, again, other = (sixes("play", "--seed", seed, script="roll 30d6").stdout for seed in (1, 1, 2))
    assert first == again != other


def test_a_piped_story_is_plain(sixes):
    assert sixes("play", script="say [red]:smile:\nroll 2d6 [6 3]").stdout == (
        "GM: [red]:smile:\nGM rolls 2d6: [6 3] = 9\n"
    )


def telling_a_long_story(tmp_path):
    (tmp_path / "long.txt").write_text(f"say {'la ' * 600}\n" * 300)
    process = subprocess.Popen([*SIXES, "play", tmp_path / "long.txt"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.stdout.readline().startswith(b"GM: la")
    return process


def test_a_closed_pipe_is_no_error_to_report(tmp_path):
    with telling_a_long_story(tmp_path) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_ctrl_c_stops_a_script_quietly(tmp_path):
    with telling_a_long_story(tmp_path) as process:
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("before", [["play"], ["play", "--as"], ["play", "--game"], ["tables", "--db"], ["tables"], []])
def test_a_refusal_cannot_drive_the_terminal(refusal, before):
    assert not {"\x1b", "\x07", "\x9b"} & set(refusal(*before, "x\x1b]0;y\x07\x9b2J"))


def test_a_table_is_not_resumed_from_a_pipe(refusal):
    assert "terminal" in refusal("play", "--resume")


def test_no_tables_yet(sixes, db):
    assert "no tables" in sixes("tables", "--db", db).stdout
