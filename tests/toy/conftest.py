import os
from pathlib import Path

import pytest

from sixes.games.registry import GAMES, register
from tests.support.server import Server
from tests.toy.outside.lanterns import Lanterns


@pytest.fixture(autouse=True)
def _registered():
    register(Lanterns())
    yield
    del GAMES["lanterns"]


@pytest.fixture(scope="session")
def outside():
    """The environment in which another process has the game."""
    folders = [str(Path(__file__).with_name("outside")), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}


@pytest.fixture(scope="module")
def server(outside, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("toy") / "sixes.db", "--rate-limit", "0", env=outside) as server:
        yield server
    assert "Traceback" not in server.output(), server.output()
