from playwright.sync_api import expect

from tests.support.pictures import RED, plain

# The pictures' parts in a panel of their own, so that this does not depend on where a screen puts them.
PANEL = """async () => {
    const [{ h, panel }, { Table }, { drawPicture }, { pictureButton }] = await Promise.all(
        ["lib/dom", "table/table", "table/pictures", "prep/picture-upload"]
            .map((name) => import(`/static/${name}.js`)));
    const { receive } = Table.prototype;
    Table.prototype.receive = function (message) {
        Table.prototype.receive = receive;
        const draw = () => this.view.handouts.map((each) => [drawPicture(this, each), pictureButton(this, each)]);
        document.body.prepend(panel(h("div.card.stack", { id: "pictures" }), draw));
        this.receive(message);
    };
}"""
PASTE = """(box, bytes) => {
    const clipboardData = new DataTransfer();
    if (bytes) clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def test_the_gm_chooses_or_pastes_a_picture_and_a_player_gets_it_in_the_end(room):
    room.expect_errors("422|net::ERR_")
    gm, ann = room.gm(), room.player("Ann")
    for device in (gm, ann):
        device.page.evaluate(PANEL)
    gm.command("say Ready?", "handout Map with north")
    mine, hers = gm.page.locator("#pictures"), ann.page.locator("#pictures")

    for data, refusal in ((b"<svg/>", "does not take SVG"), (bytes(21 * 2**20), "at most 20 MiB")):
        mine.get_by_label("Add a picture").set_input_files({"name": "a", "mimeType": "image/png", "buffer": data})
        expect(mine.get_by_role("alert")).to_contain_text(refusal)
    paste = mine.get_by_role("textbox", name="Paste a picture here")
    paste.evaluate(PASTE)
    expect(mine.get_by_role("alert")).to_contain_text("There is no picture in that")
    paste.evaluate(PASTE, list(RED.data))
    expect(mine.get_by_alt_text("Picture: Map")).to_have_js_property("naturalWidth", 64)
    expect(mine.get_by_role("alert")).to_have_count(0)
    tall = {"name": "a", "mimeType": "image/jpeg", "buffer": plain(size=(30, 90), format="JPEG")}
    mine.get_by_label("Change the picture").set_input_files(tall)
    expect(mine.get_by_alt_text("Picture: Map")).to_have_js_property("naturalWidth", 30)

    line_is_up = False
    ann.page.route("**/pictures/*", lambda route: route.continue_() if line_is_up else route.abort())
    gm.command("reveal Map")
    expect(hers).to_contain_text("Trying again")
    box = hers.locator(".picture").bounding_box()
    assert round(box["width"] / box["height"], 1) == 1.8
    line_is_up = True
    expect(hers.get_by_alt_text("Picture: Map")).to_have_js_property("naturalWidth", 30)
    assert hers.locator(".picture").bounding_box() == box
    gm.command("hide Map")
    expect(ann.page.get_by_alt_text("Picture: Map")).to_have_count(0)
