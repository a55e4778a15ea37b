"""Old browsers, small screens, and connections that never open."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOST, PHONE
from tests.web.asking import ask

TOO_OLD = "This browser is too old"
BELOW_THE_FLOOR = {
    "Chromium 86": "CSS.supports = (property) => property !== 'inset' && !property.startsWith('-moz')",
    "Safari 15.3": "delete window.HTMLDialogElement",
    "Firefox 114": "CSS.supports = () => true; delete Array.prototype.toSorted",
}
AS_CHROMIUM_87 = """
    for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with"]) {
        delete Array.prototype[name];
    }
    delete String.prototype.at, delete Object.hasOwn, delete AbortSignal.timeout, delete AbortSignal.any;
    delete window.reportError, delete window.structuredClone, delete HTMLElement.prototype.showPopover;
"""
TOO_SMALL = """() => [...document.body.querySelectorAll("*")].flatMap((each) => {
    const typedIn = each.matches("textarea, select, input:not([type=radio], [type=checkbox], [type=file])");
    const worded = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const size = parseFloat(getComputedStyle(each).fontSize);
    const small = size < (typedIn ? 16 : 12) && (typedIn || worded) && each.checkVisibility();
    return small ? [`${size}px: ${each.outerHTML.slice(0, 80)}`] : [];
})"""


@pytest.mark.parametrize("lack", BELOW_THE_FLOOR.values(), ids=BELOW_THE_FLOOR)
def test_a_browser_below_the_floor_is_told_so_and_keeps_its_link(room, lack):
    old = room.device()
    old.context.add_init_script(lack)
    for path in ("/t/any#invite=secret", "/odds"):
        expect(old.open(path).page.get_by_text(TOO_OLD)).to_be_visible()
        assert old.page.url.endswith(path)


def test_a_browser_on_the_floor_plays_over_plain_http(room):
    gm, doc = room.gm("minimal d6ringer"), room.device()
    doc.context.add_init_script(AS_CHROMIUM_87)
    doc.open(room.invite).page.get_by_label("name").fill("Doc")
    assert doc.page.evaluate("[isSecureContext, 'randomUUID' in crypto, 'toSorted' in []]") == [False] * 3
    doc.tap("Take a seat")
    doc.page.get_by_role("radio", name="Gold-digger").check()
    expect(doc.page.get_by_role("checkbox", name="a fast horse")).to_be_visible()
    doc.tap("Surprise me")
    expect(doc.form("roll")).to_be_visible()
    gm.command("npc Bart", "duel Doc, Bart")
    expect(doc.form("stare")).to_be_visible()
    expect(doc.page.get_by_text(TOO_OLD)).to_have_count(0)
    shimmed = "[[1, 2, 3].at(-1), [1].at(-2), 'ab'.at(0), [1, 2, 3].findLast((n) => n < 3), [1].findLastIndex(isNaN)]"
    assert doc.page.evaluate(shimmed) == [3, None, "a", 2, -1]


def test_the_policy_names_the_socket_for_a_safari_that_needs_it(room):
    """There, 'self' covers no socket. Here, the same is had by spelling 'self' out as the page's origin."""
    room.gm()
    phone = room.device()
    local = {"Host": f"{HOST}:{room.server.port}"}
    policy = ask(room.server, "GET", "/healthz", None, local)[1]["Content-Security-Policy"]
    strict = re.search(r"connect-src[^;]*", policy)[0].replace("'self'", phone.origin)
    phone.open(room.invite).page.get_by_label("name").fill("Krey")
    phone.page.evaluate(
        """(content) => document.head.append(
            Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }))""",
        strict,
    )
    phone.tap("Take a seat")
    expect(phone.form("roll")).to_be_visible()


@pytest.mark.parametrize("fault", ["refused", "silent"])
def test_a_connection_that_cannot_be_made_is_explained_and_tried_again(room, fault):
    room.gm()
    phone = room.device()
    phone.context.add_init_script(
        f"""const Real = WebSocket;
        window.blocked = true;
        window.WebSocket = class extends Real {{
            constructor(url) {{
                if (!blocked) return new Real(url);
                const socket = {{ close() {{}} }};
                if ({str(fault == "refused").lower()}) setTimeout(() => socket.onclose({{ code: 1006 }}));
                return socket;
            }}
        }};"""
    )
    phone.open(room.invite).page.get_by_label("name").fill("Krey")
    phone.tap("Take a seat")
    expect(phone.page.get_by_role("heading", name="live connection can’t be made")).to_be_visible(timeout=8000)
    expect(phone.page.get_by_role("listitem").filter(has_text="VPN")).to_be_visible()
    assert phone.accessibility_faults() == []
    phone.page.evaluate("blocked = false")
    expect(phone.form("roll")).to_be_visible(timeout=30_000)


def test_a_phone_on_its_side_keeps_clear_of_the_notch(room):
    room.gm()
    krey = room.player("Krey", size={"width": 740, "height": 360})
    krey.context.new_cdp_session(krey.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47}}
    )
    under_the_notch = """() => [...document.querySelectorAll("a, button, input, h1")].filter((each) => {
        const { left, right, width } = each.getBoundingClientRect();
        return width > 0 && (left < 47 || right > innerWidth - 47);
    }).map((each) => each.outerHTML)"""
    assert krey.page.evaluate(under_the_notch) == []
    expect(krey.open("/").page.get_by_text("Your tables")).to_be_visible()
    assert krey.page.evaluate(under_the_notch) == []


def test_a_crowded_duel_has_no_tiny_text_and_no_broken_word(room):
    gm, doc = room.gm("minimal d6ringer", size=PHONE), room.player("Doc")
    expect(doc.form("become")).to_be_visible()
    assert doc.page.evaluate(TOO_SMALL) == []
    doc.tap("Surprise me")
    expect(doc.form("roll")).to_be_visible()
    gm.command("npc Bart", "npc Kate", "npc Slim", "duel Doc, Bart, Kate, Slim")
    expect(doc.form("stare")).to_be_visible()
    for device in (gm, doc):
        for tab in ("Story", "Party", "Table", "Play"):
            device.tab(tab)
            assert device.page.evaluate(TOO_SMALL) == [], tab

    gm.command("end")
    unharmed = doc.page.get_by_text("Unharmed", exact=True)
    expect(unharmed).to_have_count(4)
    count_lines = """(stamps) => stamps.map((stamp) => {
        const range = new Range();
        range.selectNodeContents(stamp);
        return range.getClientRects().length;
    })"""
    assert unharmed.evaluate_all(count_lines) == [1] * 4
    assert doc.page.evaluate(TOO_SMALL) == []
    assert doc.spills() == []


def test_no_box_is_small_enough_to_make_an_iphone_zoom(room):
    room.gm()
    krey = room.player("Krey")
    krey.tab("Party")
    krey.tap("Copy or print")
    expect(krey.dialog.get_by_label("The sheet")).to_be_visible()
    assert krey.page.evaluate(TOO_SMALL) == []
    expect(krey.open("/odds").page.get_by_role("table").first).to_be_visible()
    assert krey.page.evaluate(TOO_SMALL) == []
