"""Choosing a face."""

import pytest
from playwright.sync_api import expect

from tests.browser.evening import small_phone
from tests.browser.test_files import choose, saved


def drawn(part):
    return part.locator(".portrait").first.inner_html()


def expect_face(part, face):
    part.page.wait_for_function(
        "([part, face]) => part.querySelector('.portrait').innerHTML === face", arg=[part.element_handle(), face]
    )


@pytest.mark.parametrize("game", ["Roll for Shoes", "minimal d6ringer"])
def test_a_face_that_is_tapped_shows_on_the_big_screen_and_in_print(room, game):
    gm = room.gm(game)
    krey, screen = small_phone(room, "Krey"), room.screen(gm)
    first, told = drawn(screen.sheet("Krey")), gm.story.inner_text()
    krey.tab("Party")
    krey.sheet("Krey").get_by_text("Change this sheet").click()
    krey.tap("Change portrait", krey.sheet("Krey"))
    expect(krey.dialog).to_have_accessible_name("Krey: Change portrait")
    faces = krey.dialog.get_by_role("group", name="Faces").get_by_role("button")
    seen = [drawn(face) for face in faces.all()]
    expect(krey.dialog.get_by_role("button", name="More faces")).to_be_in_viewport(ratio=1)
    krey.tap("More faces")
    expect(faces.first).to_have_accessible_name("Face 13")
    assert len({*seen, *map(drawn, faces.all())}) == 24
    assert krey.accessibility_faults() + krey.spills() == []

    krey.tap("Earlier faces")
    krey.tap("Face 3")
    expect(krey.page.locator("dialog")).to_have_count(0)
    expect_face(screen.sheet("Krey"), seen[2])
    assert gm.story.inner_text() == told
    krey.tap("Copy or print", krey.sheet("Krey"))
    assert drawn(krey.page.locator(".printout")) == seen[2]
    krey.tap("Close")

    krey.tap("Change portrait", krey.sheet("Krey"))
    krey.tap("Take the first portrait back")
    expect_face(screen.sheet("Krey"), first)


def test_first_faces_go_with_an_exported_table(room):
    gm = room.gm()
    room.player("Krey")
    gm.command("npc Orc")
    faces = [drawn(gm.sheet(name)) for name in ("Krey", "Orc")]
    gm.tab("Table")
    _name, export = saved(gm, "Export the table")
    gm.open("/").tap("Import a table")
    choose(gm, export)
    assert [drawn(gm.sheet(name)) for name in ("Krey", "Orc")] == faces

    guest = room.device().open(gm.page.get_by_label("Link", exact=True).input_value())
    assert drawn(guest.page.get_by_role("button", name="Krey")) == faces[0]
