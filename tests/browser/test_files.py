"""Sheets, settings, chronicles and whole tables, in and out through the page."""

import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE

PIP = "Name: Pip\nXP: 2\nDo Anything 1\n  Climbing 2\n    Climbing Drainpipes 3"
ADA = "Name: Ada\nClass: Gambler\nStats: strong 3, nimble 5, lucky 4, intense 2\nSpecials: a fast horse"
MARKET = "Night Market\nStats: quick, tough, sly\nCook (2): a cleaver, fire, gossip\nCourier (2): a bike, maps, luck"
REFUSED = "status of 422"


def paste(device, text):
    device.dialog.get_by_label("Paste").fill(text)
    device.tap("Preview")


def choose(device, data):
    device.dialog.locator("[type=file]").set_input_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": data})


def saved(device, label):
    with device.page.expect_download() as download:
        device.tap(label)
    return download.value.suggested_filename, download.value.path().read_bytes()


def open_bring(device):
    device.tap("Bring a sheet", device.page.locator(".pane-party"))


def check_quality(device):
    assert device.accessibility_faults() == []
    assert device.spills() == []


@pytest.mark.parametrize(
    ("game", "text", "feature"), [("Roll for Shoes", PIP, "Drainpipes"), ("minimal d6ringer", ADA, "a fast horse")]
)
def test_a_newcomer_pastes_a_sheet_and_the_gm_approves(room, game, text, feature):
    gm, krey = room.gm(game), room.player("Krey")
    krey.tap("Bring a sheet")
    check_quality(krey)
    paste(krey, text)
    expect(krey.dialog.get_by_role("article")).to_contain_text(feature)
    check_quality(krey)
    krey.dialog.get_by_label("Name", exact=True).fill("<b>Zed")
    krey.tap("Send to the GM")
    expect(krey.page.locator(".waiting")).to_contain_text("to approve <b>Zed's sheet")
    expect(krey.sheet("<b>Zed")).to_have_count(0)
    gm.tap("Approve")
    expect(krey.sheet("<b>Zed")).to_contain_text(feature)


def test_the_gm_picks_npcs_from_a_utf16_file(room):
    gm = room.gm()
    open_bring(gm)
    choose(gm, f"Name: Zoë\nDo Anything 1\nBiting 2\nHiding 2\nBiting Ankles 3\n\n{PIP}".encode("utf-16"))
    first, second = (gm.dialog.get_by_role("article", name=f"Sheet {number}") for number in (1, 2))
    expect(first).to_contain_text("parent guessed")
    second.get_by_label("Bring this one").uncheck()
    gm.dialog.get_by_label("Add as NPCs").check()
    check_quality(gm)
    gm.tap("Add to the table")
    expect(gm.page.locator(".part[data-key=NPCs]")).to_contain_text("Zoë")
    expect(gm.sheet("Pip")).to_have_count(0)


def test_a_refused_sheet_is_explained_and_not_lost(room):
    room.expect_errors(REFUSED)
    gm = room.gm()
    gm.command("npc Pip")
    open_bring(gm)
    paste(gm, ADA)
    expect(gm.dialog.get_by_role("alert")).to_contain_text("another game")
    gm.tap("Close")
    open_bring(gm)
    expect(gm.dialog.get_by_label("Paste")).to_have_value(ADA)
    paste(gm, PIP)
    gm.tap("Add to the table")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Pip")
    gm.dialog.get_by_label("Name", exact=True).fill("Pip II")
    gm.tap("Add to the table")
    expect(gm.sheet("Pip II")).to_contain_text("Drainpipes")


def test_a_sheet_is_copied_and_downloaded(room):
    gm, krey = room.gm(), room.player("Zoë")
    gm.command("give Zoë Juggling 2")
    expect(krey.sheet("Zoë")).to_contain_text("Juggling")
    krey.tap("Copy or print")
    check_quality(krey)
    name, data = saved(krey, "Download JSON")
    assert name.endswith(".json")
    assert "Juggling" in str(json.loads(data))
    krey.dialog.get_by_label("BBCode").check()
    krey.tap("Copy")
    expect(krey.dialog.get_by_role("button", name="Copied")).to_be_visible()
    krey.tap("Close")
    krey.tap("Bring a sheet")
    krey.dialog.get_by_label("Paste").press("Control+V")
    expect(krey.dialog.get_by_label("Paste")).to_have_value(re.compile(r"\[b\].*Juggling", re.DOTALL))
    krey.tap("Preview")
    expect(krey.dialog.get_by_label("Name", exact=True)).to_have_value("Zoë")


def test_forty_skills_print_on_one_page(room):
    gm, krey = room.gm(), room.player("Krey")
    gm.command("rule own-dice on")
    for number in range(39):
        krey.command(
            "roll Do Anything vs 1 to get the cheese wheel past the sleeping guard dog [6]",
            f"learn Rolling Cheese Quietly #{number}x",
        )
    expect(krey.sheet("Krey").locator(".skill")).to_have_count(40)
    krey.tap("Copy or print")
    expect(krey.page.locator(".printout .skill")).to_have_count(40)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", krey.page.pdf(format=paper))) == 1
    krey.page.emulate_media(media="print")
    expect(krey.page.locator(".printout .skill").last).to_be_visible()
    expect(krey.page.locator(".seated")).to_be_hidden()
    krey.page.emulate_media(media="screen")
    krey.page.evaluate("addEventListener('beforeprint', () => (window.printed = true))")
    krey.tap("Print")
    assert krey.page.evaluate("window.printed")


def test_the_chronicle_is_a_page_that_stands_alone(room):
    gm, krey = room.gm(title="The Heist"), room.player("Krey")
    gm.command("rule own-dice on", "roll 1d20+777 secretly")
    krey.command("roll Do Anything vs 3 to kick the door [6]", "learn Kicking", "roll Kicking vs 9 [1 2]")
    krey.tab("Table")
    gm.tab("Table")
    expect(krey.page.get_by_role("button", name="Export the table")).to_have_count(0)
    assert b"+777" in saved(gm, "As Markdown")[1]
    name, html = saved(krey, "As a web page")
    assert re.fullmatch(r"the.heist\.html", name, re.IGNORECASE)
    assert b"+777" not in html
    reader = room.device()
    reader.page.set_content(html.decode())
    expect(reader.page.get_by_role("heading", name="Kicking 2")).to_be_visible()
    check_quality(reader)


def test_a_table_moves_and_its_player_gets_a_new_link(room):
    room.expect_errors(REFUSED)
    gm = room.gm(title="On the Road", size=PHONE)
    room.player("Krey").command("say See you there")
    gm.tab("Table")
    _, data = saved(gm, "Export the table")
    old = gm.page.url
    gm.open("/").tap("Import a table")
    choose(gm, data[:-20])
    expect(gm.dialog.get_by_role("alert")).to_be_visible()
    check_quality(gm)
    choose(gm, data)
    expect(gm.story).to_contain_text("See you there")
    assert gm.page.url != old
    gm.tab("Table")
    gm.tap("New link")
    gm.tap("Make a new link")
    expect(room.device().open(gm.shown_link()).form("roll")).to_be_visible()


def test_a_pasted_setting_is_saved_and_played(room):
    gm = room.device().open(f"/#host={room.server.host_key}")
    gm.tap("Use your own setting")
    paste(gm, MARKET + "\nGear: <b>an apron</b>\nNames: Mei, Jun")
    expect(gm.dialog.get_by_role("heading", name="Night Market")).to_be_visible()
    parts = gm.dialog.locator(".pack-part")
    expect(parts.filter(has_text="Class: Cook")).to_contain_text("a cleaver")
    expect(parts.filter(has_text="<b>an apron</b>")).to_contain_text("Guess: Line 5")
    expect(parts.filter(has_text="Left out")).to_contain_text("Names: Mei, Jun")
    check_quality(gm)
    _, toml = saved(gm, "Save the pack")
    assert tomllib.loads(toml.decode())["name"] == "Night Market"
    gm.tap("Back")
    choose(gm, toml)
    gm.tap("Start the table")
    room.invite = gm.page.get_by_label("Link", exact=True).input_value()
    expect(room.player("Mei").form("become")).to_contain_text("Courier")
