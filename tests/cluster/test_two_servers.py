"""One table's players on two real servers, which share PostgreSQL or a SQLite file."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from tests.support.api import Seat, Table, call, texts
from tests.support.postgres import PASSWORD, Postgres
from tests.support.server import Server
from tests.support.updates import connected
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    if request.param == "sqlite":
        db = tmp_path_factory.mktemp("shared") / "sixes.db"
    else:
        db = request.getfixturevalue("postgres").emptied()
    with Server(db, "--rate-limit", "0") as one, Server(db, "--rate-limit", "0") as two:
        yield one, two


def on(server, seat):
    return Seat(server, seat.table_id, seat.token)


def hear(socket, wanted):
    """Reads on until something that it has been sent is what is wanted."""
    while not any(map(wanted, socket.heard)):
        socket.next()


def hear_connected(socket, *seats):
    socket.heard.clear()
    hear(socket, lambda message: connected(message) == sorted(seats))


def insist(seats, text):
    """Sends one command, with one key, to each server in turn until it is accepted."""

    def accepted():
        for seat in seats:
            with suppress(OSError, HTTPException):
                if (answer := seat.send(text, key=text)).status != 503:
                    return answer.expect(200)
        return None

    return wait_until(accepted, f"{text} was never accepted.")


def race(servers, table, fault):
    """Four players talk through both servers, and `fault` strikes while they do."""
    players = [table.seat(name) for name in ("Ada", "Bo", "Cy", "Di")]
    answers, over = [], []

    def talk(number):
        seats = [on(server, players[number]) for server in (servers if number % 2 else servers[::-1])]
        for count in range(120):
            answers.append(insist(seats, f"say line {number}-{count}"))
            if over:
                return

    def wait_for_more():
        wanted = len(answers) + 20
        wait_until(lambda: len(answers) >= wanted, "Play has stopped.")

    with ThreadPoolExecutor(4) as threads:
        talking = [threads.submit(talk, number) for number in range(4)]
        try:
            wait_for_more()
            fault()
            wait_for_more()
        finally:
            over.append(True)
            for each in talking:
                each.result()
    return sorted(text for answer in answers for text in texts(answer))


def said(lines):
    return sorted(text for text in lines if "line " in text)


def check_both_hold(servers, table, acknowledged):
    first, second = (on(server, table.gm).call("GET", "/log?limit=500").expect(200) for server in servers)
    assert first == second
    assert said(texts(first)) == acknowledged


def test_either_server_answers_with_the_latest(servers):
    one, two = servers
    table = Table(one)
    on(two, table.gm).view()
    ada = table.player("Ada")
    assert on(two, ada).view() == ada.view()
    rolled = ada.send("roll 20d6", "once").expect(200)
    assert on(two, ada).send("roll 20d6", "once").expect(200) == rolled
    ada.do("say the latest")
    with on(two, ada).socket() as socket:
        assert "the latest" in texts(socket.next("view"))[-1]
    table.gm.call("DELETE", f"/seats/{ada.id}").expect(204)
    on(two, ada).call("GET").refused(401, "unauthorized")


def test_sockets_hear_of_moves_company_and_deletion_elsewhere(servers):
    one, two = servers
    table = Table(one)
    ada = table.player("Ada")
    with on(two, table.gm).socket() as gm:
        with ada.socket() as player:
            hear_connected(gm, "gm", ada.id)
            hear_connected(player, "gm", ada.id)
            player.ask("say over here", "1")
            hear(gm, lambda message: "over here" in str(message))
        hear_connected(gm, "gm")
        call(one, "DELETE", f"/api/tables/{table.id}", token=two.host_key).expect(204)
        assert gm.close_code() == 4404
    on(two, ada).call("GET").refused(404, "not_found")


def test_killing_a_server_loses_nothing_and_its_players_drop_off(servers):
    one, two = servers
    table = Table(one)
    with on(two, table.gm).socket() as gm, table.seat("Doomed").socket() as doomed:
        hear_connected(gm, "gm", doomed.next("view")["me"]["id"])
        acknowledged = race(servers, table, one.kill)
        one.start()
        check_both_hold(servers, table, acknowledged)
        hear_connected(gm, "gm")
        assert said(line["text"] for message in gm.heard for line in message["log"]) == acknowledged


@pytest.mark.parametrize("servers", ["postgres"], indirect=True)
def test_play_resumes_after_the_database_crashes(servers, postgres):
    table = Table(servers[0])

    def crash():
        postgres.crash()
        table.gm.send("say nobody hears this").refused(503, "unavailable")
        call(servers[1], "GET", "/healthz").refused(503, "unavailable")
        postgres.start()

    with on(servers[1], table.gm).socket() as gm:
        gm.next("view")
        acknowledged = race(servers, table, crash)
        for server in servers:
            insist([on(server, table.gm)], f"say back on {server.port}")
        check_both_hold(servers, table, acknowledged)
        hear(gm, lambda message: f"back on {servers[1].port}" in str(message))
        assert said(line["text"] for message in gm.heard for line in message["log"]) == acknowledged
        assert "nobody hears" not in str(gm.heard)
    for server in servers:
        assert PASSWORD not in server.output() and "Traceback" not in server.output()
