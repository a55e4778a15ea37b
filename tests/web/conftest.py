import pytest

from tests.support.api import Table
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test that restarts or stops a server starts its own."""
    with Server(tmp_path_factory.mktemp("web") / "sixes.db") as server:
        yield server
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture
def table(server):
    return Table(server)


@pytest.fixture(scope="session")
def unthrottled(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web") / "sixes.db", "--open", "--rate-limit", "0") as server:
        yield server
    assert "Traceback" not in server.output(), server.output()
