"""Cards keep their places, and a tap lands on what was there."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.evening import NAMES, SMALL


def queue(gm, names):
    for name in names:
        gm.command(f"npc {name}", f"{name}: roll Do Anything to get over the wall before the guards come back round")
    expect(gm.form("oppose")).to_have_count(len(names))


def row(gm, name):
    return gm.form("oppose").filter(has_text=name)


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_going_for_the_second_roll_as_the_first_lands_rolls_for_the_second(room):
    gm = room.gm(motion=True)
    queue(gm, ("Ann", "Bob", "Cyd"))
    bobs, cyds = (row(gm, name).get_by_role("button", name="Hard") for name in ("Bob", "Cyd"))
    aim, third = middle(bobs), middle(cyds)
    gm.tap(re.compile("^Hard"), row(gm, "Ann"))
    expect(row(gm, "Ann")).to_have_count(0)
    expect(bobs).to_be_enabled()
    gm.page.mouse.click(*aim)
    expect(row(gm, "Bob")).to_have_count(0)
    assert middle(cyds) == pytest.approx(third, abs=1)
    gm.tap(re.compile("^Hard"), row(gm, "Cyd"))
    expect(gm.page.locator(".gap, .queued")).to_have_count(0)


def test_a_tap_lands_on_what_was_there_when_the_finger_came_down(room):
    gm, krey = room.gm(), room.player("Krey")
    gm.command("npc Orc")
    krey.form("roll").locator("[name=action]").fill("run")
    expect(krey.story).to_contain_text("Orc enters the story")
    button = krey.form("roll").locator(".big")
    expect(button).to_be_enabled()
    button.hover()
    # The page gives up on a press after a few seconds, and a busy machine can take longer over the GM's move.
    krey.page.evaluate("() => { window.later = setTimeout; window.setTimeout = () => 0; }")
    krey.page.mouse.down()
    krey.page.evaluate("() => { window.setTimeout = window.later; }")
    gm.command("Orc: roll Do Anything vs Krey")
    expect(krey.page.locator("#spoken")).to_contain_text("Your move")
    krey.page.mouse.up()
    expect(row(gm, "Krey")).to_contain_text("run")
    expect(krey.form("defend")).to_be_visible()


def test_six_waiting_rolls_fit_a_laptop_with_the_other_answers_in_a_menu(room):
    gm = room.gm()
    queue(gm, NAMES)
    for name in NAMES:
        expect(row(gm, name)).to_be_in_viewport(ratio=0.99)
        expect(row(gm, name).locator("progress")).to_have_count(4)
    assert (gm.spills(), gm.accessibility_faults()) == ([], [])
    gm.tap("Other answers", row(gm, "Oz"))
    expect(gm.dialog.get_by_role("heading")).to_contain_text("Oz")
    gm.tap("It simply happens")
    expect(gm.story).to_contain_text("Oz needs no roll")
    expect(gm.page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("size", [LAPTOP, SMALL], ids=["laptop", "phone"])
def test_a_decision_comes_and_goes_above_the_waiting_rolls_without_moving_them(room, size):
    gm = room.gm(size=size)
    gm.command("rule damage on", "npc Orc")
    queue(gm, ("Ann", "Bob"))
    place = row(gm, "Bob").bounding_box()
    gm.command("Orc: roll Do Anything vs 9")
    spare = gm.page.get_by_role("button", name="No harm done")
    expect(spare).to_be_in_viewport(ratio=1)
    assert middle(spare)[1] < row(gm, "Ann").bounding_box()["y"]
    assert (row(gm, "Bob").bounding_box(), gm.spills(), gm.accessibility_faults()) == (place, [], [])
    spare.click()
    expect(gm.page.locator(".strip")).to_contain_text("Orc\u2019s roll: Failure.")
    assert row(gm, "Bob").bounding_box() == place


def test_a_row_keeps_its_height_when_its_warning_goes(room):
    gm = room.gm(size=SMALL)
    gm.command("rule damage on", "npc Orc", "npc Imp", "Orc: roll Do Anything vs 9", "Imp: roll Do Anything vs 0")
    gm.command("Orc: roll Do Anything to get up again", "Imp: roll Do Anything to laugh")
    expect(row(gm, "Orc")).to_contain_text("ends the chance")
    place = row(gm, "to laugh").bounding_box()
    gm.tap("No harm done")
    expect(row(gm, "Orc")).not_to_contain_text("ends the chance")
    assert row(gm, "to laugh").bounding_box() == pytest.approx(place, abs=1)


def test_a_gap_closes_only_once_the_mouse_has_left_the_rolls(room):
    gm = room.gm()
    gm.page.clock.install()
    queue(gm, ("Ann", "Bob"))
    first = row(gm, "Ann").bounding_box()["y"]
    gm.tap(re.compile("^Hard"), row(gm, "Ann"))
    gap = gm.page.locator(".gap")
    expect(gap).to_be_visible()
    gm.page.clock.run_for(6000)
    expect(gap).to_be_visible()
    gm.story.hover()
    expect(gap).to_have_count(0)
    assert row(gm, "Bob").bounding_box()["y"] == pytest.approx(first, abs=1)


def test_the_styles_that_a_dialog_fetches_leave_the_page_behind_it_alone(room):
    room.gm()
    krey = room.player("Krey")
    sheet = krey.page.locator(".mine .sheet")
    before = sheet.bounding_box()["height"]
    krey.tap("Bring a sheet")
    expect(krey.dialog).to_be_visible()
    assert sheet.bounding_box()["height"] == before
