"""A game with no drawing code, made by renaming the engine in all that a device is told."""

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP

RENAME_THE_ENGINE = """
const rename = (key, value) => (key === "engine" ? "undrawn" : value);
const parse = JSON.parse;
JSON.parse = (text) => parse(text, rename);
Response.prototype.json = async function () { return JSON.parse(await this.text()); };
"""


def undrawn(room, link, **options):
    device = room.device(**options)
    device.context.add_init_script(RENAME_THE_ENGINE)
    return device.open(link)


def test_home_lists_it_without_a_cover(room):
    host = undrawn(room, f"/#host={room.server.host_key}", size=LAPTOP)
    expect(host.page.get_by_role("button", name="Play Roll for Shoes")).to_be_visible()
    expect(host.page.locator(".cover")).to_have_count(0)


def test_a_guest_joins_and_plays_with_a_plain_sheet(room):
    gm = room.gm("minimal d6ringer")
    doc = undrawn(room, room.invite)
    doc.page.get_by_label("name").fill("Doc")
    expect(doc.page.locator(".cover")).to_have_count(0)
    doc.tap("Take a seat")
    doc.page.locator(".pane-play button[data-verb=surprise]").click()
    expect(doc.form("roll")).to_be_visible()
    gm.command("set Doc nimble 3")
    doc.command("carry <b>rope</b>", "note owes Kate")

    sheet = doc.sheet("Doc")
    for words in ("class: ", "nimble: 3", "Gear<b>rope</b>", "Notesowes Kate"):
        expect(sheet).to_contain_text(words)
    expect(sheet.locator("[data-key=specials] li").first).to_be_attached()
    for unshown in ("seat:", "npc:", "tribe:", "null", "[object"):
        expect(sheet).not_to_contain_text(unshown)
    doc.form("roll").locator("button.big").click()
    expect(doc.page.locator(".thrown [data-kind='d6.checked']")).to_be_visible()
    expect(doc.page.get_by_role("button", name="How to play")).to_have_count(0)
    expect(doc.page.locator("link[href*='/games/']")).to_have_count(0)
    assert doc.accessibility_faults() == []
    assert doc.spills() == []


def test_the_big_screen_leaves_out_what_is_not_plain(room):
    gm = room.gm()
    room.player("Krey")
    gm.tab("Table")
    gm.tap("Big screen")
    screen = undrawn(room, gm.shown_link(), size=LAPTOP)
    expect(screen.sheet("Krey")).to_contain_text("xp: 0")
    expect(screen.sheet("Krey")).not_to_contain_text("skills")
    expect(screen.page.locator(".cover")).to_have_count(0)
