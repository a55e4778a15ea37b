from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Table, call, texts
from tests.support.server import Server


def test_the_server_describes_itself(server):
    call(server, "GET", "/healthz").expect(200)
    paths = call(server, "GET", "/openapi.json").expect(200)["paths"]
    assert {"/api/tables", "/api/tables/{id}", "/api/tables/{id}/seats", "/api/tables/{id}/commands"} <= set(paths)


def test_a_command_answers_with_its_lines_and_others_see_them(table):
    answer = table.player("Krey").send("say <b>hi</b> 👞", "k").expect(200)
    assert (answer["key"], texts(answer)) == ("k", ["Krey: <b>hi</b> 👞"])
    view = table.gm.view()
    assert (view["game"], view["characters"][0]["name"]) == ("shoes", "Krey")
    assert texts(view)[-1] == "Krey: <b>hi</b> 👞"


def test_a_key_sent_many_times_at_once_acts_once(table):
    before = len(table.gm.view()["log"])
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: table.gm.send("roll 20d6", "tap").expect(200), range(8)))
    assert answers == [answers[0]] * 8
    assert len(table.gm.view()["log"]) == before + 1


def test_a_repeat_gets_the_first_answer_even_after_an_undo(table):
    first = table.gm.send("npc Orc", "k").expect(200)
    table.gm.do("undo")
    assert table.gm.send("npc Orc", "k").expect(200) == first
    assert table.gm.view()["characters"] == []


def test_a_key_belongs_to_one_text_and_one_seat(table):
    table.gm.send("say one", "k").expect(200)
    table.gm.send("say two", "k").refused(409, "conflict")
    table.seat("Krey").send("say two", "k").expect(200)


def test_a_refused_key_is_not_spent(table):
    assert "“roll”" in table.gm.send("rol 2d6", "k").refused(422, "not_understood")
    table.gm.send("roll 2d6", "k").expect(200)


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "not_understood", "blank"),
        ("give Kray 2 XP", "not_understood", "Krey"),
        ("game /tmp/pack.toml", "refused", "first line"),
        ("roll 2d6 [6 6]", "refused", "own-dice"),
        ("roll 1001d6", "over_limit", "1,000"),
        ("say " + "a" * 2001, "over_limit", "2,000"),
        ("npc " + "a" * 101, "over_limit", "100"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refused_line_names_the_cause_and_changes_nothing(table, text, code, cause):
    table.player("Krey")
    before = table.gm.view()
    assert cause in table.gm.send(text).refused(422, code)
    assert table.gm.view() == before


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON object"),
        (b"{", "not valid JSON"),
        (b"\xff\xfe\xfd", "body"),
        (b"[" * 30_000, ""),
        ([], "JSON object"),
        ({"text": "say hi"}, "key"),
        ({"key": "k"}, "text"),
        ({"key": 1, "text": "say hi"}, "key"),
        ({"key": "k" * 201, "text": "say hi"}, "200"),
        ({"key": "k", "text": "say \ud800"}, "text"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_malformed_body_is_not_understood(table, body, cause):
    assert cause in table.gm.call("POST", "/commands", body).refused(422, "not_understood")


def test_a_large_body_is_refused(table):
    assert "64 KiB" in table.gm.send("say " + "a" * 70_000).refused(413, "too_large")


def test_what_is_not_there_is_refused_in_the_same_shape(server, table):
    for path in ("/nowhere", "/api/tables/nosuchtable", "/api/tables/%F0%9F%91%9E%00", "/static/nothing.js"):
        call(server, "GET", path, token=table.gm.token).refused(404, "not_found")
    table.gm.call("PUT").refused(405, "not_understood")
    answer = call(server, "POST", "/api/tables", {"game": "shoos"}, server.host_key)
    assert "shoes" in answer.refused(422, "not_understood")


def test_the_whole_log_can_be_paged_through(table):
    krey = table.seat("Krey")
    for number in range(55):
        table.gm.do(f"say {number}")
        krey.do(f"say {number}")
    latest = krey.view()["log"]
    earlier = krey.call("GET", f"/log?before={latest[0]['id']}").expect(200)["log"]
    assert len(latest) == 100
    assert [line["id"] for line in earlier + latest] == list(range(1, 113))


def test_a_seat_that_is_too_fast_slows_only_itself(tmp_path):
    with Server(tmp_path / "sixes.db", "--rate-limit", "0.01") as server:
        table = Table(server)
        krey = table.player("Krey")
        krey.send("say again").refused(429, "too_fast")
        table.gm.do("say still here")
