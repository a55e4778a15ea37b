"""The odds page's route, on the real server."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from urllib.parse import urlencode

import pytest

from sixes.host.odds import MOST_WAITING
from tests.support.api import Table, call
from tests.support.server import Server

HEAVY = "1000d6"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("odds") / "sixes.db", "--rate-limit", "0") as server:
        yield server
    assert "Traceback" not in server.output(), server.output()


def ask(server, question):
    return call(server, "GET", f"/api/odds?{urlencode({'q': question})}")


def test_an_answer(server):
    win = ask(server, "1d6 vs 1d6").expect(200)["chart"]["rows"][0]
    assert win == {"label": "Win", "chances": [{"value": 5 / 12, "percent": "41.7%", "fraction": "5/12"}]}


def test_refusals(server):
    assert "too large" in ask(server, "1000d1000").refused(422, "over_limit")
    assert "2,000 characters" in ask(server, "1" * 2001).refused(422, "over_limit")
    assert "“竜”" in ask(server, "竜\0").refused(422, "not_understood")


def test_a_table_plays_on_through_a_crowd_of_heavy_questions(server):
    mira = Table(server).player("Mira")
    with ThreadPoolExecutor(2 * MOST_WAITING) as crowd:
        asked = [crowd.submit(ask, server, HEAVY) for _ in range(2 * MOST_WAITING)]
        answers = (answer.result() for answer in as_completed(asked))
        next(answer for answer in answers if answer.status != 200).refused(429, "too_fast")
        # Were the sums done in the server's own loop, each of these would wait for one of them.
        mira.do(*["say still here"] * 2 * MOST_WAITING)
        assert not all(answer.done() for answer in asked)
    assert [answer.result().status for answer in asked].count(200) >= MOST_WAITING
    assert {answer.result().status for answer in asked} == {200, 429}
    ask(server, "d6").expect(200)
