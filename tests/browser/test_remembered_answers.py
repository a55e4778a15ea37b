"""Answers that stick, and being told that it is one's move."""

import re

from playwright.sync_api import expect

from tests.browser.evening import veteran
from tests.browser.gm_forms import open_tool

COUNT_CALLS = """() => {
    window.calls = { buzzes: 0, notes: 0 };
    navigator.vibrate = () => calls.buzzes++;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { calls.notes++; start.call(this, at); };
}"""


def test_only_me_stays_chosen(room):
    gm, krey = room.gm(), room.player("Krey")
    open_tool(gm, "Roll any dice")
    gm.dialog.get_by_role("radio", name="Only me").check()
    gm.tap("Roll any dice")
    expect(gm.page.locator("dialog")).to_have_count(0)
    gm.page.reload()
    open_tool(gm, "Roll any dice")
    expect(gm.dialog.get_by_role("radio", name="Only me")).to_be_checked()
    gm.tap("Roll any dice")
    expect(gm.story.locator("[data-roll]")).to_have_count(2)
    gm.command("say done")
    expect(krey.story).to_contain_text("done")
    expect(krey.story.locator("[data-roll]")).to_have_count(0)


def test_each_skill_remembers_the_statuses_left_out(room):
    gm = room.gm()
    krey = veteran(room, gm)
    form = krey.form("roll")
    fire = form.get_by_role("checkbox", name="On Fire")
    form.get_by_role("radio", name="Juggling").check()
    form.locator("summary").click()
    fire.check()
    form.get_by_role("checkbox", name="Sleepy").check()
    krey.declare("juggle")
    expect(gm.form("oppose")).to_contain_text("juggle")
    chances = gm.form("oppose").locator(".chips").inner_text()
    gm.command("allow Krey")

    krey.page.reload()
    expect(form.locator("summary")).not_to_contain_text("On Fire")
    form.get_by_role("radio", name="Juggling").check()
    expect(form.locator("summary")).to_contain_text("On Fire")
    krey.declare("keep it up")
    expect(gm.form("oppose")).to_contain_text("keep it up")
    expect(gm.form("oppose").locator(".chips")).to_have_text(chances, use_inner_text=True)


def test_a_player_is_called_when_it_becomes_their_move(room):
    gm, krey = room.gm(), room.player("Krey")
    usual = krey.page.title()
    krey.page.evaluate(COUNT_CALLS)
    krey.tab("Table")
    gm.command("npc Orc", "Orc: roll Do Anything vs Krey")
    expect(krey.page).to_have_title(re.compile("^Your move"))
    assert krey.page.evaluate("calls") == {"buzzes": 1, "notes": 2}
    gm.command("withdraw Orc")
    expect(krey.page).to_have_title(usual)

    krey.page.get_by_label("Chime when it is my move").uncheck()
    gm.command("Orc: roll Do Anything vs Krey")
    expect(krey.page).to_have_title(re.compile("^Your move"))
    assert krey.page.evaluate("calls") == {"buzzes": 2, "notes": 2}


def test_an_npc_rolls_the_skill_that_it_last_rolled(room):
    gm = room.gm()
    gm.command("npc Troll with Club 3")
    gm.tap("Roll", gm.sheet("Troll"))
    gm.dialog.get_by_role("radio", name="Club").check()
    gm.dialog.get_by_role("radio", name="Easy").check()
    gm.tap("Roll")
    expect(gm.story).to_contain_text("easy")
    gm.tap("Roll", gm.sheet("Troll"))
    expect(gm.dialog.get_by_role("radio", name="Club")).to_be_checked()
