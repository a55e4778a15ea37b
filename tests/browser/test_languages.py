"""How the page comes by its language, and what that costs a guest."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, UNREACHABLE
from tests.browser.test_devices import BELOW_THE_FLOOR, TOO_OLD
from tests.browser.translated import in_pseudo, say
from tests.support.pseudo import CODE
from tests.support.server import Server

LOADED = "['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind)).map((e) => e.toJSON())"


@pytest.fixture(scope="module")
def server(tmp_path_factory, with_pseudo):
    with Server(tmp_path_factory.mktemp("languages") / "sixes.db", "--rate-limit", "0", env=with_pseudo) as server:
        yield server


def reads(device, code):
    expect(device.page.locator("html")).to_have_attribute("lang", code)
    expect(device.page.locator(".language select")).to_have_value(code)


def switch(device, code):
    with device.page.expect_event("load"):
        device.page.locator(".language select").select_option(code)
    reads(device, code)


@pytest.mark.parametrize(
    ("wanted", "code"), [(["de", "fr-CA", "es"], "fr"), (["en-US", "es"], "en"), (["ja"], "en"), (["es-419"], "es")]
)
def test_the_page_follows_the_browser_and_fetches_no_other_words(room, wanted, code):
    device = room.device()
    device.context.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {wanted} }})")
    reads(device.open("/"), code)
    fetched = [each["name"].rpartition("/")[2] for each in device.page.evaluate(LOADED) if "/words/" in each["name"]]
    assert fetched == ([] if code == "en" else [f"{code}.js"])
    expect(device.page.locator(".language option")).to_contain_text(["English", "Español", "Français"])


def test_a_choice_outlasts_the_address_that_made_it_and_the_next_replaces_it(room):
    device = room.device(LAPTOP, locale="fr").open(f"/odds?q=2d6&lang={CODE}")
    reads(device, CODE)
    assert device.page.url.endswith("/odds?q=2d6")
    reads(device.open("/?lang=de"), CODE)
    device.page.get_by_label(say("The table’s code")).fill("ABC")
    switch(device, "en")
    expect(device.page.get_by_label("The table’s code")).to_have_value("ABC")
    reads(device.open("/odds"), "en")


def test_each_seat_reads_its_own_language_and_a_switch_loses_nothing(room):
    gm, krey = room.gm(), room.device().open(room.invite)
    krey.page.get_by_label("name").fill("Krey")
    switch(krey, CODE)
    krey.tap(say("Take a seat"))
    expect(krey.sheet("Krey")).to_be_attached()
    krey.command("roll Do Anything to sing")
    gm.command("allow Krey")
    line = "It simply happens."
    expect(krey.story).to_contain_text(say(line))
    expect(gm.story).to_contain_text(line)

    krey.form("roll").locator("[name=action]").fill("hum softly")
    krey.tab("Table")
    with krey.page.expect_download() as download:
        krey.tap(say("As Markdown"))
    assert say("The story") in download.value.path().read_text("utf-8")
    switch(krey, "en")
    expect(krey.page.get_by_role("heading", name="This device")).to_be_visible()
    expect(krey.story).to_contain_text(line)
    expect(krey.form("roll").locator("[name=action]")).to_have_value("hum softly")

    screen = room.screen(gm)
    switch(screen, CODE)
    expect(screen.page.get_by_role("heading", name=say("Scan to join"))).to_be_visible()
    assert screen.page.url.endswith("/screen")


@pytest.mark.parametrize("game", ["Roll for Shoes", "minimal d6ringer"])
def test_a_guests_first_load_is_under_150_kb_in_any_language(room, game):
    room.gm(game)
    for code in (CODE, "es", "fr"):
        guest = room.device().open(room.invite.replace("#", f"?lang={code}#"))
        guest.page.get_by_role("textbox").fill(code)
        guest.page.keyboard.press("Enter")
        expect(guest.sheet(code)).to_be_attached()
        reads(guest, code)
        sizes = {each["name"]: each["transferSize"] for each in guest.page.evaluate(LOADED)}
        assert any(name.endswith(f"/words/{code}.js") for name in sizes) and sum(sizes.values()) < 150_000


def test_an_old_browser_is_told_so_in_its_language(room):
    old = room.device()
    old.context.add_init_script(next(iter(BELOW_THE_FLOOR.values())))
    expect(old.open(in_pseudo("/")).page.get_by_text(say(TOO_OLD))).to_be_visible()


def test_with_its_words_lost_on_the_way_the_page_is_in_english(room):
    room.expect_errors(UNREACHABLE)
    device = room.device()
    device.page.route("**/static/words/*", lambda route: route.abort())
    reads(device.open(in_pseudo("/")), "en")
