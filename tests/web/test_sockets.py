from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Seat, Table, texts
from tests.support.server import Server
from tests.support.updates import connected
from tests.web.queueing import QueueingServer, slow_disk


def test_the_view_comes_first_then_new_lines_then_the_answer(table):
    krey = table.player("Krey")
    with krey.socket() as socket:
        assert socket.next() == {"type": "view", **krey.view(), "connected": [krey.id]}
        table.gm.do("jot a secret", "say one")
        assert texts(socket.next()) == ["GM: one"]
        socket.send({"key": "k", "text": "say two"})
        update, answer = socket.next(), socket.next()
        assert (update["type"], texts(update)) == ("update", ["Krey: two"])
        assert answer == {"type": "answer", "key": "k", "log": update["log"]}


def test_keys_are_shared_with_http(table):
    first = table.gm.send("roll 20d6", "k").expect(200)
    with table.gm.socket() as socket:
        assert socket.ask("roll 20d6", "k") == {"type": "answer", **first}
        clash = socket.ask("roll 2d6", "k")
        assert (clash["key"], clash["error"]["code"]) == ("k", "conflict")
        assert "update" not in [message["type"] for message in socket.heard]


def test_a_refusal_leaves_the_socket_open(table):
    with table.seat("Krey").socket() as socket:
        assert socket.ask("npc Orc", "k")["error"]["code"] == "forbidden"
        for message in ("{", "[]", "", '{"key": "\\ud800"}', {"key": 3}, {"key": "k"}, '{"a":' + "[" * 30_000):
            socket.send(message)
            assert socket.next("answer")["error"]["code"] == "not_understood"
        socket.send({"ping": True})
        assert socket.next() == {"type": "pong"}


def test_commands_sent_without_waiting_are_answered_in_order(table):
    with table.gm.socket(sign_in=False) as socket:
        socket.send({"token": table.gm.token})
        for number in range(40):
            socket.send({"key": str(number), "text": "dance" if number % 3 else f"say {number}"})
        answers = [socket.next("answer") for _ in range(40)]
        assert [(answer["key"], "error" in answer) for answer in answers] == [(str(n), n % 3 > 0) for n in range(40)]
        assert texts(socket.ask("say and one more", "k")) == ["GM: and one more"]


def test_a_command_sent_just_before_leaving_still_counts(table):
    krey = table.seat("Krey")
    with table.gm.socket() as gm:
        with krey.socket() as socket:
            socket.next("view")
            for word in ("good", "night"):
                socket.send({"key": word, "text": f"say {word}"})
        while "Krey: night" not in texts(gm.next()):
            pass
    assert texts(table.gm.view())[-2:] == ["Krey: good", "Krey: night"]


def test_a_message_may_come_in_pieces_or_as_bytes(table):
    with table.gm.socket() as socket:
        socket.send(['{"key": "a", "te', 'xt": "say ', 'Ёж"}'])
        assert texts(socket.next("answer")) == ["GM: Ёж"]
        socket.send(b'{"key": "b", "text": "say hi"}')
        assert texts(socket.next("answer")) == ["GM: hi"]
        socket.send(b'{"key": "c", "text": "say \xff"}')
        assert socket.next("answer")["error"]["code"] == "not_understood"


@pytest.mark.parametrize("sign_in", [True, False])
def test_text_that_is_not_utf_8_closes_it(table, sign_in):
    with table.gm.socket(sign_in) as socket:
        if sign_in:
            socket.next("view")
        socket.connection.send(b'{"key": "c", "text": "say \xff"}', text=True)
        assert socket.close_code() == 1007


def test_everyone_sees_who_is_connected(table):
    krey = table.seat("Krey")
    with table.gm.socket() as gm:
        gm.next("view")
        with krey.socket():
            assert connected(gm.next()) == ["gm", krey.id]
        assert connected(gm.next()) == ["gm"]


@pytest.mark.parametrize("first", [{"token": "wrong"}, {"token": None}, {"key": "k", "text": "say hi"}, "hello"])
def test_a_bad_token_closes_it_unheard(table, first):
    with table.gm.socket(sign_in=False) as socket:
        socket.send(first)
        assert (socket.close_code(), socket.heard) == (4401, [])


def test_another_tables_token_and_an_unknown_table_close_it(server, table):
    for seat, code in ((table.holder(Table(server).gm.token), 4401), (Seat(server, "nosuch", table.gm.token), 4404)):
        with seat.socket() as socket:
            assert (socket.close_code(), socket.heard) == (code, [])


@pytest.mark.parametrize(("method", "path"), [("DELETE", "/seats/{}"), ("POST", "/seats/{}/link")])
def test_revoking_a_token_closes_its_socket(table, method, path):
    krey = table.seat("Krey")
    with krey.socket() as socket:
        socket.next("view")
        table.gm.call(method, path.format(krey.id))
        assert socket.close_code() == 4401


def test_deleting_the_table_closes_its_sockets(server, table):
    with table.gm.socket() as socket:
        socket.next("view")
        table.holder(server.host_key).call("DELETE").expect(204)
        assert socket.close_code() == 4404


def test_a_large_message_closes_it(table):
    with table.gm.socket() as socket:
        socket.next("view")
        socket.send({"key": "k", "text": "a" * 70_000})
        assert socket.close_code() == 1009


def test_commands_already_on_their_way_are_refused_once_the_token_is_revoked(tmp_path):
    with QueueingServer(tmp_path / "sixes.db") as server, ThreadPoolExecutor() as pool:
        table = Table(server)
        krey = table.seat("Krey")
        with krey.socket() as socket:
            socket.next("view")
            with slow_disk(tmp_path / "sixes.db"):
                with server.queueing(1):
                    revoking = pool.submit(table.gm.call, "POST", f"/seats/{krey.id}/link")
                with server.queueing(2):
                    posting = pool.submit(krey.send, "say too late")
                    socket.send({"key": "k", "text": "say too late"})
            revoking.result().expect(200)
            posting.result().refused(401, "unauthorized")
            assert socket.close_code() == 4401
        assert "too late" not in str(table.gm.view())
        assert "Traceback" not in server.output()


def test_nobody_hears_of_a_command_that_was_not_stored(tmp_path):
    with Server(tmp_path / "sixes.db") as server:
        table = Table(server)
        with table.gm.socket() as socket:
            socket.next("view")
            with slow_disk(tmp_path / "sixes.db"):
                table.gm.send("say hi", "k").refused(503, "unavailable")
            socket.send({"ping": True})
            assert socket.next() == {"type": "pong"}
            table.gm.send("say hi", "k").expect(200)
            assert texts(socket.next()) == ["GM: hi"]
