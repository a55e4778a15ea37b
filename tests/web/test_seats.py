import pytest

from tests.support.api import Table, call, texts
from tests.support.server import Server


def test_creating_a_table_takes_the_host_key(server, table):
    for key in (None, "wrong", table.gm.token):
        call(server, "POST", "/api/tables", {"game": "shoes"}, key).refused(401, "unauthorized")


def test_an_open_server_lets_anyone_create_but_not_manage(tmp_path):
    with Server(tmp_path / "sixes.db", "--open") as server:
        made = call(server, "POST", "/api/tables", {"game": "shoes"}).expect(201)
        assert set(made) == {"id", "token", "invite"}
        call(server, "GET", "/api/tables").refused(401, "unauthorized")
        call(server, "DELETE", f"/api/tables/{made['id']}").refused(401, "unauthorized")


def test_only_a_token_of_this_table_opens_it(server, table):
    for token in (None, "wrong", table.invite, server.host_key, Table(server).gm.token):
        stranger = table.holder(token)
        for answer in (stranger.call("GET"), stranger.call("GET", "/log"), stranger.send("say hi")):
            answer.refused(401, "unauthorized")


@pytest.mark.parametrize(
    "line", ["give Krey 5 XP", "rule ties succeed", "npc Orc", "remove Elf", "Elf: say hi", "Elf: roll Do Anything"]
)
def test_a_player_cannot_make_anothers_move(table, line):
    krey, _ = table.player("Krey"), table.player("Elf")
    before = table.gm.view()
    krey.send(line).refused(403, "forbidden")
    assert table.gm.view() == before


def test_the_seat_comes_from_the_token(table):
    answer = table.seat("Krey").call("POST", "/commands", {"key": "k", "text": "npc Orc", "seat": "gm"})
    answer.refused(403, "forbidden")


def test_a_player_cannot_manage_seats_or_tables(table):
    krey = table.seat("Krey")
    for method, path in (("POST", "/invite"), ("POST", "/seats/gm/link"), ("DELETE", f"/seats/{krey.id}")):
        krey.call(method, path).refused(403, "forbidden")
    for seat in (krey, table.gm):
        seat.call("POST", "/recover").refused(401, "unauthorized")
        seat.call("DELETE").refused(401, "unauthorized")


def test_the_gms_secrets_leave_no_trace_in_a_players_view(table):
    krey = table.player("Krey")
    before = krey.view()
    table.gm.do("jot the butler did it", "roll 2d6 secretly")
    assert krey.view() == before
    assert table.invite not in str(before)


def test_replacing_the_invite_keeps_those_already_seated(table):
    krey = table.seat("Krey")
    invite = table.gm.call("POST", "/invite").expect(200)["invite"]
    table.knock("Late").refused(403, "forbidden")
    table.holder(None).call("POST", "/door", {"invite": table.invite}).refused(403, "forbidden")
    table.knock("Late", invite).expect(201)
    krey.do("say still here")


def test_a_lost_phone_gets_a_new_link_to_the_same_character(table):
    old = table.player("Krey")
    new = table.holder(table.gm.call("POST", f"/seats/{old.id}/link").expect(200)["token"])
    old.call("GET").refused(401, "unauthorized")
    assert texts(new.do("Krey: say back")) == ["Krey: back"]


def test_a_removed_seats_character_passes_to_the_gm(table):
    krey = table.player("Krey")
    path = f"/seats/{krey.id}"
    table.gm.call("DELETE", path).expect(204)
    krey.send("say hi").refused(401, "unauthorized")
    assert table.gm.view()["characters"][0]["seat"] == "gm"
    table.gm.call("DELETE", path).refused(404, "not_found")
    table.gm.call("DELETE", "/seats/gm").refused(422, "refused")


def test_the_big_screen_only_watches(table):
    screen = table.holder(table.gm.call("POST", "/seats/screen/link").expect(200)["token"])
    table.gm.do("jot the butler did it")
    assert "butler" not in str(screen.view())
    screen.send("say hi").refused(403, "forbidden")


def test_a_table_seats_fifty(table):
    for _ in range(49):
        table.seat("Sam")
    assert "50" in table.knock("Sam").refused(422, "over_limit")
    assert len({seat["name"] for seat in table.gm.view()["seats"]}) == 50


def test_the_host_recovers_a_gm_link_and_deletes_tables(server, table):
    def listed():
        return [row["id"] for row in call(server, "GET", "/api/tables", token=server.host_key).expect(200)["tables"]]

    host = table.holder(server.host_key)
    gm = table.holder(host.call("POST", "/recover").expect(200)["token"])
    table.gm.call("GET").refused(401, "unauthorized")
    assert gm.id == "gm"
    assert table.id in listed()
    host.call("DELETE").expect(204)
    assert table.id not in listed()
    gm.call("GET").refused(404, "not_found")
    host.call("DELETE").refused(404, "not_found")
