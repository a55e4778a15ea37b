"""Handouts, as players and the big screen see them."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import HOST
from tests.browser.evening import veteran
from tests.browser.test_nothing_covers import in_sight
from tests.browser.test_stage import FAULTS


def give_picture(gm, title, data, kind="image/png"):
    seat = gm.page.evaluate("JSON.parse(localStorage['sixes:seats'])[0]")
    api, table = gm.origin.replace(HOST, "127.0.0.1") + "/api", f"tables/{seat['table']}"
    bearer = {"Authorization": f"Bearer {seat['token']}"}
    handouts = gm.page.request.get(f"{api}/{table}", headers=bearer).json()["handouts"]
    id = next(each["id"] for each in handouts if each["title"] == title)
    sent = gm.page.request.post(
        f"{api}/files/{table}/handouts/{id}/picture?key={id}", data=data, headers=bearer | {"Content-Type": kind}
    )
    assert sent.ok, sent.text()


def test_a_phone_says_where_we_are_and_keeps_what_it_was_shown(room):
    gm = room.gm()
    krey = veteran(room, gm)
    form, top = krey.form("roll"), krey.page.locator(".bar .where")
    expect(top).to_contain_text("Krey")
    place = form.bounding_box()
    gm.command("scene The Cellar with It is **dark**.", "handout Map with Dig here", "reveal The Cellar")
    expect(top).to_contain_text("The Cellar")
    expect(krey.page.locator(".newly-shown strong")).to_have_text("dark")

    picture = io.BytesIO()
    Image.new("RGB", (800, 600), "green").save(picture, "PNG")
    give_picture(gm, "Map", picture.getvalue())
    gm.command("reveal Map to Krey")
    expect(krey.page.get_by_role("article", name="Map")).to_contain_text("For you alone")
    expect(krey.story.locator(".reveal img")).to_be_attached()
    assert form.bounding_box() == place
    in_sight(form)
    assert (krey.spills(), krey.accessibility_faults()) == ([], [])

    top.get_by_role("button").click()
    expect(krey.dialog.locator(".shelf .chip-label")).to_have_text(["Map", "The Cellar"])
    krey.tap("Enlarge the picture: Map")
    expect(krey.dialog.locator(".glass img")).to_be_visible()
    krey.tap("Zoom in")
    assert krey.dialog.locator("img").bounding_box()["width"] > 600
    gm.command("hide Map")
    expect(krey.page.locator(".picture")).to_have_count(0)
    krey.dialog.get_by_role("button", name="The Cellar").click()
    expect(krey.dialog.get_by_role("article")).to_contain_text("It is dark.")
    krey.tap("Close")
    expect(krey.page.locator(".newly-shown")).to_have_count(0)

    krey.page.reload()
    expect(top).to_contain_text("The Cellar")
    expect(krey.page.locator(".newly-shown, .where mark, .picture")).to_have_count(0)


def test_where_we_are_fills_the_big_screen_and_a_long_text_turns_its_pages(room):
    gm, krey = room.gm(), room.player("Krey")
    page = room.screen(gm).page
    page.clock.install()
    long = " ".join(f"Step {n} goes further down." for n in range(70))
    gm.command("scene The Cellar with It is dark.", f"scene The Stair with {long}", "reveal The Cellar")
    backdrop = page.locator(".middle .backdrop")
    expect(backdrop).to_contain_text("It is dark.")
    expect(page.locator(".middle .qr")).to_have_count(0)

    krey.command("roll Do Anything to juggle")
    expect(page.locator(".wings [data-waiting]")).to_contain_text("juggle")
    expect(backdrop).to_be_visible()
    gm.command("oppose Krey with 7")
    expect(page.locator(".middle .ruling")).to_have_text("Failure.")
    page.clock.fast_forward(10_000)
    expect(backdrop).to_contain_text("It is dark.")

    gm.command("reveal The Stair")
    expect(backdrop).to_contain_text("Page 1 of 2")
    assert page.evaluate(FAULTS) == []
    page.clock.fast_forward(26_000)
    expect(backdrop).to_contain_text("Page 2 of 2")
    assert page.locator(".leaves").evaluate("(leaves) => Math.abs(leaves.scrollLeft - leaves.clientWidth) < 2")


def test_a_players_waiting_roll_stands_above_a_new_handout(room):
    gm, krey = room.gm(), room.player("Krey")
    gm.command(f"handout Letter with {'Come at once. ' * 100}", "reveal Letter")
    expect(krey.page.locator(".newly-shown")).to_be_visible()
    krey.declare("burn it")
    expect(krey.page.locator(".tray").get_by_role("button", name="Take it back")).to_be_in_viewport()
