"""Lanterns through a real server process."""

import httpx

from tests.support.api import Seat, Table, call, texts
from tests.support.updates import updated
from tests.toy.house import cast


def files(server, path, token, content=None, **query):
    headers = {"Authorization": f"Bearer {token}"}
    method, url = "GET" if content is None else "POST", f"{server.url}/api/files{path}"
    return httpx.request(method, url, headers=headers, content=content, params=query, trust_env=False, timeout=30)


def seated(server):
    table = Table(server, "lanterns")
    return table, table.player("Ann"), table.player("Bob")


def test_it_is_listed_and_followed_over_a_socket(server):
    assert [game["id"] for game in call(server, "GET", "/api/about").body["games"]] == ["shoes", "d6ringer", "lanterns"]
    table, ann, _bob = seated(server)
    with ann.socket() as socket:
        view = socket.next("view")
        table.gm.do("rule own-dice on", "lurk Wisp", "scare [6 5]", "reveal Wisp")
        assert texts(socket.ask("dare [3]", "k")) == ["Ann rolls [3]. Steady. (own dice)"]
        for message in socket.heard:
            view = updated(view, message) if message["type"] == "update" else view
    assert (cast(view), cast(view, "nerve")) == (["Ann", "Bob", "Wisp"], [3, 3, 4])
    assert view == ann.view() | {"type": "view", "connected": [ann.id]}


def test_a_secret_outlives_a_restart_and_an_export(server):
    table, ann, bob = seated(server)
    table.gm.do("scare", "lurk Wisp near Ann", "lurk Shade")
    before = [seat.view() for seat in (table.gm, ann, bob)]
    server.restart()
    assert [seat.view() for seat in (table.gm, ann, bob)] == before

    exported = files(server, f"/tables/{table.id}/export", table.gm.token).content
    made = files(server, "/import", server.host_key, exported).json()
    gm = Seat(server, made["id"], made["token"])
    for old in (ann, bob):
        new = Seat(server, made["id"], gm.call("POST", f"/seats/{old.id}/link").expect(200)["token"])
        assert new.view() == old.view() | {"id": made["id"]}
    gm.do("lurk Wraith", "reveal Wisp")
    assert cast(gm.view()) == ["Ann", "Bob", "Shade", "Wraith", "Wisp"]
    assert cast(new.view()) == ["Ann", "Bob", "Wisp"]


def test_a_sheet_is_downloaded_and_brought_to_another_table(server):
    (first, ann, _bob), second = seated(server), Table(server, "lanterns")
    first.gm.do("rule own-dice on", "scare [6 1]")
    sheet = files(server, f"/tables/{first.id}/sheets/{cast(ann.view(), 'id')[0]}", ann.token, style="json").content
    guest, path = second.seat("Guest"), f"/tables/{second.id}/sheets"
    assert files(server, f"{path}/preview", guest.token, sheet).json()["characters"][0]["nerve"] == 3
    assert files(server, path, guest.token, sheet, key="k").status_code == 200
    second.gm.do("approve Ann")
    assert cast(guest.view(), "nerve") == [3]


def test_a_public_move_on_a_ghost_stores_nothing(server):
    table, _ann, _bob = seated(server)
    table.gm.do("lurk Wisp near Ann")
    path = f"/tables/{table.id}/export"
    stored = files(server, path, table.gm.token).content
    for line in ("rename Wisp to Will", "remove Wisp", "hand Wisp to Ann", "Wisp: carry chains"):
        assert "hidden from them" in table.gm.send(line).refused(422, "refused")
    assert files(server, path, table.gm.token).content == stored


def timeless(value):
    """Without the clock, which differs between any two tables."""
    if isinstance(value, dict):
        return {key: timeless(each) for key, each in value.items() if key != "at"}
    return [timeless(each) for each in value] if isinstance(value, list) else value


def got_by_bob(server, secret):
    table, _ann, bob = seated(server)
    table.gm.do("rule own-dice on")
    with bob.socket() as socket:
        socket.next("view")
        for number, line in enumerate((secret, "scare [6 1]", "undo", "Ann: carry rope")):
            if line:
                table.gm.do(line)
            socket.ask("Wsip: dare", str(number))  # its answer comes after any update
    ids = [*cast(bob.view(), "id"), "gm~1", "gm+s2~1"]
    downloads = [f"sheets/{who}" for who in ids] + ["chronicle"]
    got = [
        socket.heard[1:],
        bob.view() | {"id": ""},
        bob.call("GET", "/log").body,
        [bob.call("GET", f"/characters/{who}/upkeep").body for who in ids],
        [bob.call("POST", "/form", {"offer": f"reveal:{who}"}).body for who in ids],
        [files(server, f"/tables/{table.id}/{path}", bob.token).text for path in downloads],
    ]
    for who in set(cast(table.gm.view(), "id")) - set(cast(bob.view(), "id")):
        assert who in ids, "Bob must ask for the ghost by its real id."
        assert "Name: Wisp" in files(server, f"/tables/{table.id}/sheets/{who}", table.gm.token).text
    return timeless(got)


def test_twins_look_alike_by_every_route(server):
    quiet = got_by_bob(server, "")
    assert got_by_bob(server, "lurk Wisp") == quiet
    assert got_by_bob(server, "lurk Wisp near Ann") == quiet
