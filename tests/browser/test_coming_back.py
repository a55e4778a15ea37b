"""The door: codes, knocks, and a phone that has forgotten its seat."""

import re
import time

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, TV, UNREACHABLE, Room
from tests.support.server import Server

SMALL = {"width": 360, "height": 640}


def code_on(device):
    code = device.page.locator(".short-code .code").first
    expect(code).to_have_text(re.compile("[A-Z]{5}"))
    return code.inner_text()


def type_code(device, code, at="/"):
    device.open(at).page.get_by_label("The table’s code").fill(code)
    device.tap("Join")
    return device


def knock_of(gm, guest):
    number = guest.page.locator(".knocking .code").inner_text()
    return gm.page.locator(".knock", has_text=f"showing {number} ")


def test_a_player_comes_back_by_the_code_and_one_tap_from_the_gm(room):
    gm, mab, _wren = room.gm(), room.player("Mab"), room.player("Wren")
    gm.command("whisper Mab you are the heir")
    room.expect_errors("404")
    phone = type_code(room.device(SMALL), "BBBBB")
    expect(phone.page.get_by_role("alert").filter(has_text="No table here has that code")).to_be_in_viewport()
    type_code(phone, code_on(gm).lower())
    expect(phone.page.get_by_role("heading", name="Who are you?")).to_be_in_viewport()
    assert (phone.spills(), phone.accessibility_faults()) == ([], [])
    phone.tap("Mab")
    card = knock_of(gm, phone)
    expect(card).to_contain_text("That seat is connected right now")
    mab.page.close()
    expect(card).not_to_contain_text("connected")
    gm.tap("Turn them away", card)
    expect(phone.page.get_by_text("The GM did not let you in")).to_be_in_viewport()

    phone.page.get_by_label("Your character’s name").fill("mab")
    phone.tap("That’s me: knock as Mab")
    card = knock_of(gm, phone)
    phone.page.reload()
    assert "the heir" not in phone.page.content()
    gm.tap("Let them in", card)
    expect(phone.story).to_contain_text("you are the heir")
    expect(phone.form("roll")).to_be_visible()
    expect(gm.page.locator(".company")).to_have_text("Here: GM, Mab, Wren")


def test_a_tv_joins_by_the_code_beside_the_first_and_follows_a_new_one(room):
    gm = room.gm()
    first, code = room.screen(gm), code_on(gm)
    tv = type_code(room.device(TV), code)
    tv.tap("Make this the big screen")
    expect(tv.page.locator(".theatre .qr path")).to_be_visible()
    assert (tv.page.url, code_on(tv)) == (first.page.url, code)
    third = type_code(room.device(TV), code, at=first.page.url)
    gm.tap("Invite")
    gm.tap("Replace the invite and code")
    expect(third.page.locator(".theatre")).to_be_visible()
    gm.tap("Replace it")
    for screen in (first, tv, third):
        expect(screen.page.locator(".short-code .code")).not_to_have_text(code)
        assert code_on(screen) == code_on(gm)


def test_on_a_public_server_a_newcomer_with_the_code_knocks(browser, tmp_path):
    with Server(tmp_path / "sixes.db", "--open") as server:
        room = Room(browser, server)
        gm = room.gm()
        phone = type_code(room.device(SMALL), code_on(gm))
        phone.page.get_by_label("Your character’s name").fill("Wren")
        phone.tap("Knock for a seat")
        expect(knock_of(gm, phone)).to_contain_text("a new seat, as Wren")
        phone.tap("Go back")
        expect(gm.page.locator(".knock")).to_have_count(0)
        phone.tap("Knock for a seat")
        gm.tap("Let them in", knock_of(gm, phone))
        expect(phone.sheet("Wren")).to_be_attached()

        room.expect_errors("404")
        tv = type_code(room.device(TV), code_on(gm), at=f"{gm.page.url}/screen")
        expect(knock_of(gm, tv)).to_contain_text("the big screen")
        gm.tap("Invite")
        gm.tap("Replace the invite and code")
        gm.tap("Replace it")
        expect(gm.page.locator(".knock")).to_have_count(0)
        gm.tap("Close")
        tv.page.reload()
        expect(tv.page.get_by_text("whether it was replaced")).to_be_visible()
        tv.page.get_by_label("The table’s code").fill(code_on(gm))
        tv.tap("Join")
        tv.tap("Go back")
        tv.tap("Wren")
        gm.tap("Let them in", knock_of(gm, tv))
        expect(tv.form("roll")).to_be_visible()
        assert room.close() == []


def test_an_answer_lost_at_the_door_makes_no_second_seat(room):
    def lose_the_answer(route):
        route.fetch(url=route.request.url.replace("game-night.test", "127.0.0.1"))
        route.abort()

    gm, phone = room.gm(), room.device()
    room.expect_errors(UNREACHABLE)
    phone.open(f"{room.invite}).").page.route("**/seats", lose_the_answer, times=1)
    phone.page.get_by_label("Your character’s name").fill("Wren")
    phone.tap("Take a seat")
    expect(phone.page.get_by_text("can’t be reached")).to_be_visible()
    phone.page.reload()
    phone.tap("Take a seat")
    expect(phone.sheet("Wren")).to_be_attached()
    expect(gm.page.locator("li.seat")).to_have_count(2)


def test_the_seats_name_their_characters_and_keep_no_old_name(room):
    gm, wren, _mab = room.gm(), room.player("Wrne"), room.player("Mab")
    wren.command("rename Wrne to Wren")
    expect(gm.page.locator(".company")).to_have_text("Here: GM, Wren, Mab")
    wren.tab("Table")
    wren.tap("Change my name")
    wren.dialog.get_by_label("The name on your chat").fill("Ann")
    wren.tap("Change my name")
    gm.tab("Table")
    expect(gm.page.locator("li.seat", has_text="Ann")).to_contain_text("Plays Wren")
    room.expect_errors(UNREACHABLE)
    gm.tap("Remove", gm.page.locator("li.seat", has_text="Mab"))
    gm.tap("Remove the seat")
    expect(gm.page.locator(".company")).to_have_text("Here: GM, Wren")
    expect(gm.page.locator("li.seat")).to_have_count(2)
    expect(gm.page.locator(".pane-table")).not_to_contain_text("Wrne")


def test_next_week_the_code_and_the_knocks_come_before_the_recap(room):
    gm, krey = room.gm(title="Next Week"), room.player("Krey")
    krey.declare("climb")
    expect(gm.page.locator(".gathering")).to_be_visible()
    gm.tap(re.compile("^Easy"))
    expect(gm.page.locator(".gathering")).to_have_count(0)
    gm.command("join Elf", "adjourn")

    later = room.device(LAPTOP)
    later.context.clock.set_system_time(time.time() + 7 * 24 * 3600)
    later.open(f"/#host={room.server.host_key}")
    later.tap("Take the GM’s seat", later.page.locator(".saved", has_text="Next Week"))
    later.tap("Take the seat")
    expect(later.page.locator(".recap")).to_contain_text("Last time")
    expect(later.page.locator(".gathering .qr")).to_be_in_viewport(ratio=1)
    for _phone in range(2):
        room.device().open(room.invite).tap("Krey")
    expect(later.page.locator(".knock").nth(1)).to_be_in_viewport(ratio=1)
    expect(later.story).not_to_contain_text("of preparation")
