"""What the GM and the host see when the database has lost moves."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, UNREACHABLE, Room
from tests.browser.test_one_device import party
from tests.faults.playing import sql
from tests.support.server import Server


@pytest.fixture
def db(tmp_path):
    return tmp_path / "sixes.db"


@pytest.fixture
def room(browser, db):
    with Server(db) as server:
        room = Room(browser, server)
        yield room
        assert room.close() == []


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_everyone_sees_the_true_state_and_the_gm_is_told(room, db, size):
    gm, krey = room.gm(size=size), room.player("Krey")
    gm.command("say This stays.", "npc Ghost", "say This goes.")
    for device in (gm, krey):
        expect(device.story).to_contain_text("This goes.")
    sql(db, "DELETE FROM commits WHERE seq > (SELECT seq FROM commits WHERE body LIKE '%This stays.%')")

    for device in (gm, krey):
        expect(device.story).to_contain_text("moves at this table were lost")
        expect(device.story).to_contain_text("This stays.")
        expect(device.story).not_to_contain_text("This goes.")
        expect(device.sheet("Ghost")).to_have_count(0)
    notice = gm.page.locator(".pane-play .notice")
    expect(notice).to_be_in_viewport(ratio=0.99)
    expect(krey.page.locator(".pane-play .notice")).to_have_count(0)
    assert (gm.spills(), gm.accessibility_faults()) == ([], [])
    gm.tap("Put away", notice)
    expect(notice).to_have_count(0)
    krey.declare("carry on")
    expect(gm.form("oppose")).to_contain_text("carry on")


def test_the_host_repairs_a_table_from_the_home_page(room, db):
    room.expect_errors(f"{UNREACHABLE}|503")
    gm = room.gm(title="Heist", size=PHONE)
    krey = room.player("Krey")
    gm.command("say one", "say two", "say three")
    room.server.stop()
    sql(db, "DELETE FROM commits WHERE body LIKE '%\"two\"%'")
    room.server.start()
    gm.page.reload()
    expect(gm.page.get_by_text("a saved move is missing")).to_be_visible()
    krey.tap(re.compile("can’t be opened just now"))
    expect(krey.dialog).to_contain_text("a saved move is missing")

    host = room.device().open(f"/#host={room.server.host_key}")
    host.tap("Repair")
    host.tap("Repair it")
    expect(host.page.get_by_text("“Heist” is repaired").first).to_be_visible()
    expect(gm.page.locator(".pane-play .notice")).to_contain_text("1 move was lost")
    expect(gm.story).to_contain_text("three")
    expect(krey.page.locator("dialog")).to_have_count(0)


def test_a_shared_device_says_why_its_table_cannot_be_opened(room, db):
    room.expect_errors(f"{UNREACHABLE}|503")
    phone = party(room, "Ann")
    phone.command("say one", "say two", "say three")
    room.server.stop()
    sql(db, "DELETE FROM commits WHERE body LIKE '%\"two\"%'")
    room.server.start()
    phone.tap(re.compile("can’t be opened just now"))
    expect(phone.dialog).to_contain_text("a saved move is missing")
