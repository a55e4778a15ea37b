"""A short game of each kind in WebKit and in Firefox. One tab is by turns a player, the GM and the big screen."""

import pytest

from tests.browser.engines import open_firefox, open_webkit
from tests.support.api import Table, texts


@pytest.fixture(scope="module", params=[open_webkit, open_firefox], ids=["webkit", "firefox"])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as tab:
        yield tab


def join(tab, table, name):
    tab.open(f"{table.server.url}/t/{table.id}#invite={table.invite}")
    tab.type("name", name)
    tab.tap("^Take a seat$")


def watch(tab, table):
    token = table.gm.call("POST", "/seats/screen/link").expect(200)["token"]
    tab.open(f"{table.server.url}/t/{table.id}/screen#seat={token}")


def test_roll_for_shoes(tab, server):
    table = Table(server, "shoes")
    join(tab, table, "Krey")
    tab.type("try to do", "kick the door")
    tab.tap("^Roll")
    tab.see("Waiting for.*GM")

    tab.open(f"{server.url}/t/{table.id}#seat={table.gm.token}")
    tab.see("kick the door")
    tab.tap("^Impossible")
    tab.see("Success|Failure")

    watch(tab, table)
    tab.see("Krey")
    table.gm.do("say The door creaks.")
    tab.see("The door creaks")
    assert any("kick the door" in text for text in texts(table.gm.view()))


def test_minimal_d6ringer(tab, server):
    table = Table(server, "d6ringer")
    join(tab, table, "Doc")
    tab.see("Who is Doc")
    tab.tap("^Surprise me$")
    tab.see("Doc, the ")
    table.gm.do("npc Bart", "duel Doc, Bart")
    tab.see("Staredown")
    tab.tap("^Stare")
    tab.see("Steady|Flinched")

    watch(tab, table)
    tab.see("Bart")
    tab.see("Steady|Flinched")
