import pytest

from sixes.text.languages import MORE
from tests.browser.devices import Room, open_browser
from tests.support.pseudo import write_pseudo_language
from tests.support.server import Server


# Playwright keeps an event loop running in this thread, so it has to end before other folders' tests begin.
@pytest.fixture(scope="package")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "sixes.db", "--rate-limit", "0") as server:
        yield server


@pytest.fixture
def room(browser, server):
    room = Room(browser, server)
    yield room
    assert room.close() == []


@pytest.fixture(scope="package")
def with_pseudo(tmp_path_factory):
    """The environment that adds the pseudo-language."""
    return {MORE: str(write_pseudo_language(tmp_path_factory.mktemp("catalogues")))}
