"""The GM writes an adventure behind the screen, and runs the evening from there."""

import re

from playwright.sync_api import expect

from tests.browser.evening import NAMES, SMALL
from tests.browser.test_nothing_moves import queue

ADVENTURE = (
    "prepare Goose with Honk 3",
    "annotate Goose with She is the **heir**.",
    "prepare Bishop with Bless 2",
    "reserve Noises with a drip, a drip again",
    "scene The Gate with It is shut.",
    "annotate The Gate with The key is under the mat.",
    "attach Goose, Noises to The Gate",
    "handout Letter with Come at once.",
    "scene The Cellar with It is dark.",
    "scene The Roof with It is windy.",
    "tip Keep it moving.",
)


def fold(gm, name, **options):
    return gm.page.locator(".pane-notes").get_by_role("group", name=name, exact=True, **options).first


def standing(gm, name):
    return fold(gm, name).locator(".fold-name small").first


def prepared(room, **options):
    gm = room.gm(**options)
    gm.tap("Everyone’s here")
    gm.command(*ADVENTURE)
    expect(fold(gm, "Tips for running this adventure", include_hidden=True)).to_be_attached()
    gm.page.reload()
    # A move made before the page is back would be met with a card about what was missed.
    expect(gm.page.locator(".seated")).to_be_attached()
    return gm


def test_an_adventure_is_run_by_tapping(room):
    gm, krey = prepared(room), room.player("Krey")
    expect(fold(gm, "Tips for running this adventure")).to_contain_text("Keep it moving.")
    expect(standing(gm, "The Gate")).to_have_text("Next")
    expect(gm.sheet("Goose")).to_have_count(0)

    gate = fold(gm, "The Gate")
    gm.tap("Reveal to everyone", gate)
    expect(gate.locator(".aloud")).to_contain_text("It is shut.")
    expect(gate.locator(".private")).to_contain_text("under the mat")
    expect(standing(gm, "The Cellar")).to_have_text("Next")
    expect(standing(gm, "Goose")).to_have_text("Hidden")
    gm.tap("Bring in Goose", gate)
    expect(standing(gm, "Goose")).to_have_text("In play")
    expect(gm.sheet("Goose").locator(".private strong")).to_have_text("heir")
    gm.tap("Roll in secret", gate)
    expect(gate.locator(".looked-up")).to_contain_text("a drip")

    gm.tap("Reveal to…", gate)
    expect(gm.dialog.get_by_role("heading")).to_have_text("Letter: Reveal to…")
    gm.dialog.get_by_label("Krey").check()
    gm.tap("Reveal to…", gm.dialog)
    expect(standing(gm, "Letter")).to_have_text("Seen only by Krey")
    gm.tap("Reveal to everyone", fold(gm, "Letter"))
    expect(standing(gm, "Letter")).to_have_text("On show")
    expect(standing(gm, "The Gate")).to_contain_text("Current scene")
    expect(krey.story).to_contain_text("Come at once.")
    assert not re.search(r"\bheir|the mat|drip|Bishop|Cellar", krey.page.content())
    fetched = krey.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [name for name in fetched if "/prep" in name] == []
    gm.tap("Roll openly", gate)
    expect(krey.story).to_contain_text("a drip")
    assert (gm.spills(), gm.accessibility_faults()) == ([], [])

    gm.sheet("Goose").locator("summary").first.click()
    gm.tap("Hide from the players", gm.sheet("Goose"))
    expect(krey.sheet("Goose")).to_have_count(0)
    gm.command("undo")
    gm.tap("Redo", gm.page.locator(".bar"))
    expect(gm.dialog).to_contain_text("Goose slips out of sight.")
    gm.tap("Redo")
    expect(standing(gm, "Goose")).to_have_text("Hidden")

    gm.tap("Reveal to everyone", fold(gm, "The Cellar"))
    expect(standing(gm, "The Gate")).to_have_text("Already shown")
    expect(gate.locator(".aloud")).to_have_count(0)
    gm.page.get_by_label("Search your preparation").fill("HEIR")
    expect(gm.page.locator(".pane-notes .fold-name bdi")).to_have_text(["The Gate", "Goose"])
    expect(gm.page.locator(".pane-notes mark")).to_have_text("heir")


def test_six_waiting_rolls_the_scene_and_the_cast_share_a_laptop(room):
    gm = prepared(room)
    gm.command("reveal The Gate")
    queue(gm, NAMES)
    expect(gm.page.locator(".queued")).to_have_count(6)
    for part in (gm.page.locator(".queued").last, fold(gm, "The Gate").locator(".private"), gm.sheet(NAMES[-1])):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(gm.story).to_be_in_viewport()
    gm.tab("Story")
    expect(gm.page.locator(".pane-notes")).to_be_hidden()
    expect(gm.page.get_by_label("Say something")).to_be_in_viewport(ratio=1)


def test_scenes_are_written_and_arranged_on_a_phone_and_no_words_are_lost(room):
    gm = room.gm(size=SMALL)
    gm.tap("Everyone’s here")
    gm.tab("Notes")
    pane = gm.page.locator(".pane-notes")
    gm.tap("Write a scene", pane)
    gm.dialog.get_by_label("To read out").fill("It is **dark**.")
    gm.dialog.get_by_label("Private notes").fill("A grue waits.")
    gm.tap("Save")
    expect(gm.dialog.get_by_role("alert")).to_be_in_viewport()
    assert (gm.spills(), gm.accessibility_faults()) == ([], [])
    gm.command("scene The Gate with It is shut.")
    gm.page.reload()
    gm.tap("Add…")
    gm.tap("Write a scene (unsaved draft)")
    gm.dialog.get_by_label("Title").fill("The Cellar")
    gm.tap("Save")

    cellar = fold(gm, "The Cellar")
    cellar.locator(".fold-head").click()
    gm.tap("Edit", cellar)
    gm.dialog.get_by_label("To read out").fill("A slip of the pen")
    gm.tap("Drop my changes")
    gm.tap("Drop it")
    gm.dialog.get_by_label("Private notes").fill("Two grues wait.")
    gm.tap("Save")
    expect(cellar.locator(".private")).to_contain_text("Two grues wait.")
    expect(cellar.locator(".aloud strong")).to_have_text("dark")

    gm.tap(re.compile("Move, take back"), cellar)
    gm.tap("Move it earlier", gm.dialog)
    expect(gm.dialog).to_contain_text("Scene 1 of 2.")
    expect(pane.locator(".fold-name bdi")).to_have_text(["The Cellar", "The Gate"])
    gm.tap("Discard", gm.dialog)
    gm.tap("Discard")
    expect(pane.locator(".fold-name bdi")).to_have_text(["The Gate"])
    expect(gm.page.locator("dialog")).to_have_count(0)
