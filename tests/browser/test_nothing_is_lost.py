"""Reloads, outages, double taps and long absences."""

import os
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.devices import UNREACHABLE


def test_half_typed_text_outlasts_updates_and_a_reload(room):
    gm, krey = room.gm(), room.player("Krey")
    action = krey.form("roll").locator("[name=action]")
    action.press_sequentially("pick lock")
    for _ in "lock":
        krey.page.keyboard.press("ArrowLeft")
    gm.command("give Krey Burglary 2", "give Krey -1 Sleepy", "npc Orc", "Orc: roll Do Anything vs Krey")
    expect(krey.form("defend")).to_be_attached()
    krey.page.keyboard.type("the ")
    krey.tab("Story")
    krey.page.get_by_label("Say something").fill("wait for m")

    krey.page.reload()
    expect(action).to_have_value("pick the lock")
    expect(krey.page.get_by_label("Say something")).to_have_value("wait for m")


def test_a_roll_made_during_an_outage_is_sent_once_even_after_a_reload(room):
    room.expect_errors(UNREACHABLE)
    gm, krey = room.gm(), room.player("Krey")
    table = krey.page.url
    room.server.kill()
    krey.declare("leap the chasm", against="Hard")
    expect(krey.form("roll")).to_contain_text("as soon as the table is back")
    unanswered = krey.page.evaluate("Object.entries(localStorage).find(([name]) => name.includes('outbox'))")
    krey.page.goto("about:blank")
    room.server.start()
    krey.open(table)
    expect(krey.form("roll").locator("[name=action]")).to_have_value("")

    # As if the answer had been lost on the way back.
    krey.page.evaluate("([name, value]) => localStorage.setItem(name, value)", unanswered)
    krey.page.reload()
    krey.tab("Story")
    krey.page.get_by_label("Say something").fill("made it?")
    krey.tap("Send")
    expect(gm.story).to_contain_text("made it?")
    expect(gm.story.locator("[data-roll]")).to_have_count(1)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="This system cannot freeze a process.")
def test_a_socket_that_has_gone_silent_is_replaced(room):
    room.expect_errors(UNREACHABLE)
    gm = room.gm()
    os.kill(room.server.pid, signal.SIGSTOP)
    try:
        gm.page.evaluate("dispatchEvent(new Event('online'))")
        expect(gm.page.locator(".waiting")).to_contain_text("Reconnecting")
    finally:
        os.kill(room.server.pid, signal.SIGCONT)
    gm.command("say still here")
    expect(gm.story).to_contain_text("still here")


def test_a_double_tap_rolls_once(room):
    gm, krey, elf = room.gm(), room.player("Krey"), room.player("Elf")
    krey.declare("jump")
    elf.declare("duck")
    expect(gm.form("oppose")).to_have_count(2)
    # By the second tap, Elf's roll may have slid into the same place.
    gm.form("oppose").first.get_by_role("button", name="Hard").dblclick(delay=40)
    gm.command("say done")
    expect(gm.story).to_contain_text("done")
    expect(gm.story.locator("[data-roll]")).to_have_count(1)
    expect(gm.form("oppose")).to_contain_text("duck")


def test_a_refused_line_is_explained_and_handed_back(room):
    gm = room.gm()
    gm.tap("Command")
    gm.page.keyboard.type("rol 2d6\n")
    expect(gm.page.locator(".composer .error")).to_contain_text("roll")
    expect(gm.page.get_by_label("Table line")).to_have_value("rol 2d6")
    gm.page.get_by_label("Table line").fill("roll 2d6")
    gm.tap("Send")
    expect(gm.story.locator(".die")).to_have_count(2)


def test_someone_returning_reads_what_they_missed_and_back_to_the_start(room):
    gm = room.gm()
    gm.command(*(f"say before {n}." for n in range(220)))
    krey = room.player("Krey")
    krey.page.goto("about:blank")
    expect(gm.sheet("Krey")).to_contain_text("away")
    gm.command(*(f"say meanwhile {n}." for n in range(110)))

    krey.open(room.invite)
    expect(krey.page.locator(".welcome")).to_contain_text("110 lines")
    krey.tap("Read what you missed")
    first_missed = krey.story.get_by_text("meanwhile 0.")
    expect(first_missed).to_be_in_viewport()
    gm.command("say one more")
    expect(krey.story).to_contain_text("one more")
    expect(first_missed).to_be_in_viewport()

    oldest = krey.story.locator(".line").first.inner_text()
    krey.tap("Earlier in the story")
    expect(krey.story).to_contain_text("before 0.")
    expect(krey.story.get_by_text(re.search(r"before \d+\.", oldest)[0])).to_be_in_viewport()
    expect(krey.story.locator("[data-kind=chat]")).to_have_count(331)


def test_words_typed_behind_an_unsent_roll_stay_and_wrong_chances_do_not_show(room):
    room.expect_errors(UNREACHABLE)
    gm, krey = room.gm(), room.player("Krey")
    gm.command("give Krey Climbing 3")
    form = krey.form("roll")
    form.locator("summary").click()
    easy = form.locator(".chip", has_text="Easy").locator("small")
    expect(form.get_by_role("radio", name="Climbing")).to_be_visible()
    expect(easy).to_be_visible()
    room.server.kill()
    try:
        form.get_by_role("radio", name="Climbing").check()
        expect(easy).to_be_hidden()
        expect(form).to_contain_text("The chances will show when")
        krey.declare("leap", against="Hard")
        form.locator("[name=action]").fill("then hide")
    finally:
        room.server.start()
    expect(gm.story).to_contain_text("leap")
    expect(form.locator(".big")).to_be_enabled()
    expect(form.locator("[name=action]")).to_have_value("then hide")
    expect(easy).to_be_visible()


def test_an_action_comes_back_when_it_is_taken_back_or_undone(room):
    gm, krey = room.gm(), room.player("Krey")
    action = krey.form("roll").locator("[name=action]")
    krey.declare("vault the gate")
    krey.tap("Take it back")
    expect(action).to_have_value("vault the gate")

    krey.declare("vault the fence", against="Hard")
    expect(action).to_have_value("")
    krey.page.reload()
    expect(action).to_have_value("")
    gm.command("undo")
    expect(action).to_have_value("vault the fence")
    expect(krey.form("roll").get_by_role("radio", name="Hard", include_hidden=True)).to_be_checked()


def test_a_skills_name_outlasts_the_chance_to_buy_it(room):
    gm, krey = room.gm(), room.player("Krey")
    gm.command("rule own-dice on", "npc Orc")
    krey.command("roll Do Anything vs 9 [2]")
    gm.command("Orc: roll Do Anything vs Krey")
    krey.tap("Learn it for 1 XP")
    krey.dialog.get_by_label("New skill").fill("Falling Gracefully")
    gm.command("force Krey [5 2]")
    expect(krey.dialog.get_by_role("alert")).to_contain_text("moved on")
    expect(krey.dialog).to_contain_text("Falling Gracefully")
    krey.tap("Carry on")
    krey.tap("Learn it for 1 XP")
    expect(krey.dialog.get_by_label("New skill")).to_have_value("Falling Gracefully")


def test_a_reload_keeps_a_westerners_blanks(room):
    gm, doc = room.gm("minimal d6ringer"), room.player("Doc")
    form = doc.form("become")
    form.get_by_role("radio", name="Gold-digger").check()
    form.get_by_role("checkbox", name="the map").check()
    form.get_by_role("checkbox", name="a fast horse").check()
    form.get_by_role("textbox").fill("old silver")
    doc.page.reload()
    expect(form.get_by_role("textbox")).to_have_value("old silver")
    form.locator(".big").click()
    expect(gm.sheet("Doc")).to_contain_text("the map to an old silver mine")
