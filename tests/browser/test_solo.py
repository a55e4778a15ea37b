"""Playing alone on the page."""

import re

from playwright.sync_api import expect

from tests.browser.evening import SMALL, small_phone
from tests.browser.test_d6ringer import submit
from tests.browser.test_one_device import add, has_turn


def size_of(part):
    return part.evaluate("(part) => parseFloat(getComputedStyle(part).fontSize)")


def test_a_player_asks_draws_and_writes(room):
    gm, krey = room.gm(), small_phone(room, "Krey")
    screen = room.screen(gm)
    gm.command("rule own-dice on")
    krey.tap("Ask the oracle")
    krey.dialog.get_by_label("Your question").fill("Is <b>it</b> locked? [4]")
    krey.dialog.get_by_role("radio", name="Likely 75% yes", exact=True).check()
    krey.dialog.locator("summary").click()
    krey.dialog.locator("[name=faces]").fill("2 4")
    krey.tap("Ask the oracle")
    for card in (krey.page.locator(".tray [data-kind=oracle]"), screen.page.locator(".thrown [data-kind=oracle]")):
        expect(card).to_contain_text("Is <b>it</b> locked? [4]")
        expect(card.get_by_role("img")).to_have_accessible_name("dice: 2 (not counted), 4")
        expect(card.locator(".verdict")).to_have_text("Yes, but…")
        assert size_of(card.locator(".verdict")) >= 2 * size_of(card)

    gm.command("rule own-dice off")
    row = krey.page.get_by_role("group", name="With no GM")
    expect(row.get_by_role("button", name="What happens next?")).not_to_have_attribute("aria-haspopup", "dialog")
    krey.tap("What happens next?", row)
    expect(gm.story.locator("[data-kind=prompt] .verdict")).to_have_count(2)
    krey.tap("Write in the journal", row)
    krey.dialog.get_by_role("textbox").fill("It rained.\n\nThen it stopped.")
    krey.tap("Write in the journal")
    expect(gm.story.locator("[data-kind=journal] p")).to_have_text(
        [re.compile("Krey"), "It rained.", "Then it stopped."]
    )
    assert (krey.spills(), krey.accessibility_faults()) == ([], [])


def test_someone_alone_plays_poker_and_sees_only_their_own_hand(room):
    gm = room.gm("minimal d6ringer")
    gm.command("rule independent-npcs on", "join Ada as Gambler with cane swords, a fast horse", "npc Bart")
    expect(gm.page.get_by_role("group", name="With no GM").get_by_role("button")).to_have_count(3)
    gm.command("poker Ada, Bart")
    gm.tap("Roll a hand")
    expect(gm.story).to_contain_text("Bart rolls a hand.")
    expect(gm.page.locator(".hand")).to_have_text([re.compile("Ada")])
    gm.tap("Pass")
    expect(gm.story).to_contain_text("Bart wins the turn, unseen.")


def test_someone_alone_is_led_to_a_game_keeps_their_page_and_sees_each_answer(room):
    phone = room.device(SMALL).open(f"/#host={room.server.host_key}")
    phone.page.get_by_role("radio", name="Alone").check()
    expect(phone.page.locator(".game, .adventure").first).to_contain_text("Play Roll for Shoes")
    phone.tap("Play minimal d6ringer")
    expect(phone.dialog).to_contain_text("Players on this device")
    add(phone, "Ada")
    phone.tap("Surprise me")
    submit(phone.form("roll"))
    expect(phone.page.locator(".tray .ruling")).to_be_visible()
    phone.page.reload()
    has_turn(phone, "Ada")
    phone.page.get_by_role("group", name="With no GM").evaluate("(row) => row.scrollIntoView(false)")
    phone.tap("What happens next?")
    expect(phone.page.locator(".tray [data-kind=prompt]")).to_be_in_viewport(ratio=0.8)
