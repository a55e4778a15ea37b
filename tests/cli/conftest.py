import os
import subprocess
import sys

import pytest

from tests.cli.terminal import Terminal


@pytest.fixture
def sixes():
    def run(*arguments, script="", **env):
        command = [sys.executable, "-m", "sixes", *map(str, arguments)]
        return subprocess.run(command, input=script, capture_output=True, text=True, env=os.environ | env, timeout=60)

    return run


@pytest.fixture
def refusal(sixes):
    """Runs a command that must fail with one line, and returns the line."""

    def run(*arguments, **more):
        done = sixes(*arguments, **more)
        assert done.returncode != 0
        assert len(done.stderr.splitlines()) == 1, done.stderr
        return done.stderr

    return run


@pytest.fixture
def db(tmp_path):
    return tmp_path / "sixes.db"


@pytest.fixture
def terminal(db):
    """Starts `sixes` on a terminal, with a database of this test's own."""
    started = []

    def start(*arguments, **env):
        started.append(Terminal(*arguments, SIXES_DB=str(db), **env))
        return started[-1]

    yield start
    for each in started:
        each.kill()
