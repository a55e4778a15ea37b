"""A GM who runs the western from the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import UNREACHABLE
from tests.browser.evening import SMALL, small_phone
from tests.browser.gm_forms import open_tool
from tests.browser.test_d6ringer import GAME, press, scene, submit


@pytest.fixture
def gm(room):
    gm = room.gm(GAME, size=SMALL)
    gm.tap("Everyone’s here")
    gm.command("npc Tuesday Jones", "npc Prosper Pell", "npc Captain Voss")
    press(small_phone(room, "Constance Rook"), "surprise")
    expect(gm.story).to_contain_text("Constance Rook")
    return gm


def test_a_duel_begun_behind_the_screen_is_played_with_no_scrolling(gm):
    gm.tab("Notes")
    open_tool(gm, "Start a duel")
    expect(gm.dialog.get_by_role("checkbox")).to_have_count(4)
    expect(gm.dialog.get_by_role("checkbox", checked=True)).to_have_count(0)
    for name in ("Tuesday Jones", "Prosper Pell"):
        gm.dialog.get_by_role("checkbox", name=name).check()
    submit(gm.dialog)
    for step in ("Staredown", "Draw", "Fire"):
        expect(scene(gm).locator("[aria-current]")).to_have_text(step)
        assert not gm.page.locator(".part .gap:visible").count()
        expect(gm.form("npcs").get_by_role("button")).to_be_in_viewport(ratio=1)
        submit(gm.form("npcs"))
    expect(scene(gm).locator(".ending")).to_be_in_viewport()


def test_checks_asked_from_behind_the_screen_are_seen_and_the_gm_may_go_back(room, gm):
    press(small_phone(room, "Gravel Tom"), "surprise")
    expect(gm.story).to_contain_text("Gravel Tom")
    gm.tab("Notes")
    gm.tap("Ask for checks")
    submit(gm.dialog)
    expect(gm.page.locator(".seated")).to_have_attribute("data-tab", "play")
    gm.tab("Notes")
    gm.command("say Take your time.")
    expect(gm.story).to_contain_text("Take your time.")
    expect(gm.page.locator(".seated")).to_have_attribute("data-tab", "notes")


def test_the_cast_is_named_in_full(gm):
    gm.tab("Party")
    names = gm.page.locator(".member summary h3")
    expect(names).to_have_count(4)
    assert names.evaluate_all("(all) => all.map((name) => name.scrollWidth > name.clientWidth)") == [False] * 4


def test_a_part_of_the_page_that_cannot_be_fetched_is_explained(room, gm):
    room.expect_errors(UNREACHABLE)
    gm.page.route("**/screen-link.js*", lambda route: route.abort())
    gm.tab("Table")
    gm.tap("Big screen")
    expect(gm.page.locator("#toast")).to_contain_text("Check your connection, then reload.")


def test_an_adventure_opens_on_the_qr_code_and_then_on_its_scenes(room):
    gm = room.device(SMALL).open(f"/#host={room.server.host_key}")
    gm.tap("Run this adventure: A Coffin for Tuesday Jones")
    expect(gm.page.locator(".gathering .qr")).to_be_in_viewport(ratio=1)
    gm.tap("Everyone’s here")
    reveal = gm.page.get_by_role("button", name="Reveal to everyone")
    expect(reveal).to_be_in_viewport()
    gm.page.reload()
    expect(reveal).to_be_in_viewport()
