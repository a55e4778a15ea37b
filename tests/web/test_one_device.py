"""Several seats on one device."""

from tests.support.api import Table, files, texts


def take_in(table, by, **body):
    answer = by.call("POST", "/sharers" if by is table.gm else "/sharers/knocks", body).expect(200)
    return table.holder(answer["token"]), answer.get("number")


def beside(table):
    return table.gm.view()["beside_gm"]


def test_an_open_token_plays_its_seat_and_is_told_no_secret(table):
    krey, _number = take_in(table, table.gm, name="Krey")
    shared = table.holder(f"open.{krey.token}")
    with shared.socket() as socket:
        assert socket.next("view")["connected"] == [krey.id]
        assert "error" not in socket.ask("join Krey", "a")
        table.gm.do("whisper Krey the butler did it", "say done")
        assert socket.ask("whisper no", "b")["error"]["code"] == "forbidden"
    assert "butler" in str(krey.view())
    assert "butler" not in str([socket.heard, shared.view(), shared.call("GET", "/log").body])
    assert "butler" not in files(table.server, f"/tables/{table.id}/chronicle", shared.token).text
    table.holder("open.wrong").call("GET").refused(401, "unauthorized")


def test_the_gm_takes_in_a_seat_in_plain_sight_and_lets_it_go(table):
    krey = table.player("Krey")
    borrowed, number = take_in(table, table.gm, seat=krey.id)
    assert (number, beside(table)) == (None, [krey.id])
    assert texts(krey.view())[-1] == "Krey now plays on the GM's device."
    borrowed.call("DELETE", "/sharers").expect(204)
    borrowed.call("GET").refused(401, "unauthorized")
    assert beside(table) == []
    assert krey.view()


def test_a_player_has_to_knock(table):
    krey, bo = table.player("Krey"), table.player("Bo")
    for body, name in (({"seat": bo.id}, "Bo"), ({"name": "Cy"}, "Cy")):
        asked, number = take_in(table, krey, **body)
        asked.call("GET").refused(401, "unauthorized")
        table.gm.do(f"admit {number}")
        assert asked.view()["me"]["name"] == name
    assert beside(table) == []


def test_what_cannot_be_taken_in(table):
    krey = table.player("Krey")
    screen = table.holder(table.gm.call("POST", "/screens").expect(200)["token"])
    krey.call("POST", "/sharers", {"name": "Cy"}).refused(403, "forbidden")
    krey.call("PUT", "/alone", {"alone": True}).refused(403, "forbidden")
    krey.call("POST", "/sharers/knocks", {"seat": "gm"}).refused(422, "refused")
    screen.call("POST", "/sharers/knocks", {"name": "Cy"}).refused(403, "forbidden")
    screen.call("POST", "/sharers", {"name": "Cy"}).refused(403, "forbidden")
    screen.call("DELETE", "/sharers").refused(403, "forbidden")
    table.gm.call("POST", "/sharers", {"seat": "screen"}).refused(403, "forbidden")
    table.gm.call("POST", "/sharers", {"seat": "s99"}).refused(404, "not_found")
    table.gm.call("POST", "/sharers", {"name": " "}).expect(422)
    table.holder(None).call("POST", "/sharers", {"name": "Cy"}).refused(401, "unauthorized")


def test_a_seat_leaves_the_gms_device_with_a_new_link_or_when_it_is_removed(table):
    take_in(table, table.gm, seat="gm")
    ann, bo, cy = (take_in(table, table.gm, name=name)[0].id for name in ("Ann", "Bo", "Cy"))
    table.gm.do("npc Orc", "undo")
    assert beside(table) == ["gm", ann, bo, cy]
    table.gm.call("POST", f"/seats/{ann}/link").expect(200)
    table.gm.call("DELETE", f"/seats/{bo}").expect(204)
    assert beside(table) == ["gm", cy]
    table.gm.call("DELETE", "/sharers").expect(204)
    assert beside(table) == [cy]


def test_it_is_still_for_one_device_after_an_import(table, server):
    take_in(table, table.gm, seat="gm")
    krey, _number = take_in(table, table.gm, name="Krey")
    exported = files(server, f"/tables/{table.id}/export", table.gm.token).content
    made = files(server, "/import", server.host_key, exported).json()
    assert type(krey)(server, made["id"], made["token"]).view()["beside_gm"] == ["gm", krey.id]


def test_playing_alone_sets_npcs_free_until_company_comes(server):
    table = Table(server, "d6ringer")

    def state():
        view = table.gm.view()
        return view["alone"], view["beside_gm"], view["options"]["independent-npcs"]

    for _twice in range(2):
        table.gm.call("PUT", "/alone", {"alone": True}).expect(204)
    assert state() == (True, ["gm"], "on")
    table.gm.call("PUT", "/alone", {"alone": False}).expect(204)
    assert state() == (False, ["gm"], "off")


def test_a_friend_joins_someone_who_was_alone(server):
    table = Table(server, "d6ringer")
    table.gm.call("PUT", "/alone", {"alone": True}).expect(204)
    for name in ("Ada", "Bo"):
        take_in(table, table.gm, name=name)[0].do("journal It rained.")

    def chronicle():
        return files(server, f"/tables/{table.id}/chronicle", table.gm.token).text

    def state():
        view = table.gm.view()
        return view["alone"], view["options"]["independent-npcs"]

    assert "played alone" in chronicle()
    sam = table.seat("Sam")
    sam.do("journal It stopped.")
    assert "played alone" not in chronicle()
    assert "From the journal of Sam" in chronicle()
    assert state() == (True, "on")
    take_in(table, table.gm, seat=sam.id)
    assert state() == (False, "on")
