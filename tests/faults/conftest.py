import pytest

from tests.support.server import Server


@pytest.fixture
def db(tmp_path):
    return tmp_path / "data" / "sixes.db"


@pytest.fixture
def server(db):
    with Server(db, "--rate-limit", "0") as server:
        yield server
    assert "Exception in" not in server.output(), server.output()
