"""The host's page, invites, and links to seats."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect


def test_the_host_recovers_and_deletes_a_table(room):
    gm = room.gm(title="Lost and Found")
    stranger = room.device().open("/")
    expect(stranger.page.locator("main")).to_contain_text("open the host link")

    host = room.device().open(f"/#host={room.server.host_key}")
    listed = host.page.get_by_role("listitem").filter(has_text="Lost and Found")
    host.tap("Take the GM’s seat", listed)
    host.tap("Take the seat")
    expect(host.page.get_by_role("button", name="Invite")).to_be_visible()
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("This link no longer works")

    krey = room.player("Krey")
    host.page.get_by_role("link", name="your tables").click()
    expect(listed.first).to_contain_text("as the GM")
    host.tap("Delete", listed)
    host.tap("Move it to the bin")
    expect(listed).to_contain_text("is in the bin")
    expect(krey.page.get_by_role("heading", level=1)).to_have_text("This table is gone")


def test_the_gm_relinks_a_seat_removes_it_and_replaces_the_invite(room):
    gm, lost_phone = room.gm(), room.player("Krey")
    gm.tab("Table")
    gm.tap("New link")
    gm.tap("Make a new link")
    new_phone = room.device().open(gm.shown_link())
    gm.tap("Close")
    expect(new_phone.form("roll")).to_be_visible()
    expect(lost_phone.page.get_by_role("heading", level=1)).to_have_text("This link no longer works")

    gm.tap("Remove")
    gm.tap("Remove the seat")
    expect(new_phone.page.get_by_role("heading", level=1)).to_have_text("This link no longer works")

    gm.tap("Invite")
    gm.tap("Replace the invite and code")
    gm.tap("Replace it")
    expect(gm.dialog.get_by_label("Link", exact=True)).not_to_have_value(room.invite)
    gm.tap("Copy")
    expect(gm.dialog.get_by_role("button", name="Copied")).to_be_visible()
    room.expect_errors("403")
    expect(new_phone.open(room.invite).page.locator("main")).to_contain_text("invite")
    expect(new_phone.open(gm.shown_link()).page.get_by_role("button", name="Take a seat")).to_be_visible()


def test_the_big_screen_shares_the_gms_browser_but_no_secrets(room):
    gm = room.gm()
    gm.tab("Table")
    gm.tap("Big screen")
    with gm.context.expect_page() as opened:
        gm.page.get_by_role("link", name="Open in a new tab").click()
    screen = opened.value
    expect(screen.get_by_text("Scan to join")).to_be_visible()

    old_code = screen.locator(".qr path").get_attribute("d")
    gm.page.reload()
    gm.tap("Invite")
    gm.tap("Replace the invite and code")
    gm.tap("Replace it")
    expect(screen.locator(".qr path")).not_to_have_attribute("d", old_code)
    gm.command("roll 2d6", "roll 5d6 secretly", "say and then")
    expect(gm.story.locator(".die")).to_have_count(7)
    expect(screen.locator(".story")).to_contain_text("and then")
    expect(screen.locator(".thrown .die")).to_have_count(2)
    expect(screen.locator("form, button")).to_have_count(0)


def screen_link(gm):
    gm.tab("Table")
    gm.tap("Big screen")
    link = urlsplit(gm.shown_link())
    gm.tap("Close")
    return f"{gm.origin}{link.path}#{link.fragment}"


def new_window(device, address):
    page = device.context.new_page()
    page.goto(address)
    return page


def expect_the_big_screen(page):
    expect(page.get_by_text("Scan to join")).to_be_visible()
    expect(page).to_have_url(re.compile(r"/t/\w+/screen$"))
    expect(page.get_by_role("button", name="Invite")).to_have_count(0)


@pytest.mark.parametrize("path", ["/screen#", "#"], ids=["its own link", "a link to the table's address"])
def test_the_big_screens_address_never_opens_the_gms_seat(room, path):
    gm = room.gm()
    screen = new_window(gm, screen_link(gm).replace("/screen#", path))
    expect_the_big_screen(screen)
    expect_the_big_screen(new_window(gm, screen.url))
    expect(new_window(gm, gm.page.url).get_by_role("button", name="Invite")).to_be_visible()

    gm.tap("Big screen")
    gm.tap("Cut off every big screen")
    gm.tap("Cut them off")
    expect(screen.get_by_role("heading", level=1)).to_have_text("This link no longer works")
    screen.reload()
    expect(screen.get_by_role("heading", level=1)).to_have_text("The big screen needs the table’s code")


def test_the_big_screens_address_takes_no_other_link(room):
    gm = room.gm()
    address = f"{gm.page.url}/screen"
    token = gm.page.evaluate("JSON.parse(localStorage['sixes:seats'])[0].token")
    for device, fragment in ((gm, ""), (gm, f"#seat={token}"), (room.device(), f"#seat={token}")):
        page = new_window(device, address + fragment)
        expect(page.get_by_role("heading", level=1)).to_have_text("The big screen needs the table’s code")


def test_the_gms_own_tab_can_be_the_big_screen_for_a_while(room):
    gm = room.gm()
    expect_the_big_screen(gm.open(screen_link(gm)).page)
    gm.page.go_back()
    expect(gm.page.get_by_role("button", name="Invite")).to_be_visible()
    gm.open("/").page.get_by_role("link", name="Open the big screen").click()
    expect_the_big_screen(gm.page)
