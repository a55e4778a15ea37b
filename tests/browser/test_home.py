"""The home page's one list of tables, and its bin."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    """With no other test's tables in its list."""
    with Server(tmp_path / "sixes.db", "--rate-limit", "0") as server:
        yield server


def rows(device):
    return device.page.locator("li.saved")


def host_page(room):
    return room.device().open(f"/#host={room.server.host_key}")


def test_one_list_tells_tables_apart_for_the_host_and_for_a_player(room):
    gm, mab = room.gm(), room.player("Mab")
    Table(room.server, "night-ferry", title="Friday")
    Table(room.server)
    mab.command("roll Do Anything vs 3")
    gm.command("adjourn", "roll 2d6", "prepare Dragon")
    gm.tab("Table")
    gm.tap("Big screen")
    gm.open(gm.shown_link())
    expect(gm.page.locator(".marquee")).to_be_visible()

    expect(rows(gm.open("/"))).to_contain_text(["2 evenings, 2 rolls", "Empty", "Night Ferry · Empty"])
    expect(rows(gm).first.get_by_role("link")).to_have_text(["Sit down as the GM", "Open the big screen"])
    expect(rows(gm).first).to_contain_text("(evening 2)")
    expect(rows(mab.open("/")).locator(".facts")).to_have_text([rows(gm).first.locator(".facts").text_content()])
    expect(rows(mab).get_by_role("button")).to_have_count(0)
    assert (mab.spills(), gm.accessibility_faults()) == ([], [])
    mab.page.get_by_role("link", name="Sit down as Mab").click()
    expect(mab.sheet("Mab")).to_be_attached()


def test_older_tables_are_a_tap_away(room):
    for _table in range(7):
        Table(room.server)
    expect(rows(host := host_page(room))).to_have_count(5)
    host.tap("Show 2 older tables")
    expect(rows(host)).to_have_count(7)


def test_the_host_and_the_gm_rename_a_table_while_it_is_open(room):
    gm, mab, host = room.gm(), room.player("Mab"), host_page(room)
    host.tap("Rename")
    host.dialog.get_by_label("Title").fill("x" * 101)
    room.expect_errors("422")
    host.tap("Rename it for everyone")
    expect(host.dialog.get_by_role("alert")).to_contain_text("at most 100")
    host.dialog.get_by_label("Title").fill("<b>The Cellar</b>")
    host.tap("Rename it for everyone")
    expect(rows(host).get_by_role("heading")).to_have_text("<b>The Cellar</b>")
    expect(mab.page).to_have_title("<b>The Cellar</b> · Sixes")

    gm.tap("More tools")
    gm.tap("Rename the table")
    expect(gm.dialog.get_by_label("Title")).to_have_value("<b>The Cellar</b>")
    gm.dialog.get_by_label("Title").fill("The Attic")
    gm.tap("Rename the table")
    expect(mab.page.get_by_role("heading", level=1)).to_have_text("The Attic")
    expect(mab.page).to_have_title("The Attic · Sixes")


def test_a_built_in_title_that_is_saved_unchanged_stays_translated_for_everyone(room):
    gm = room.device().open(f"/#host={room.server.host_key}")
    gm.tap("Run this adventure: One Cheese, Large")
    host = room.device(locale="es").open(f"/#host={room.server.host_key}")
    host.tap("Renombrar")
    host.dialog.locator("button.primary").click()
    expect(host.dialog).to_have_count(0)
    gm.page.reload()
    expect(gm.page).to_have_title("One Cheese, Large · Sixes")


def test_a_tab_that_is_called_follows_a_new_title(room):
    gm, mab = room.gm(), room.player("Mab")
    gm.command("call Mab vs easy", "title The Attic")
    expect(mab.page).to_have_title("Your move · The Attic")
    mab.command("answer Do Anything")
    gm.command("undo", "undo")
    expect(mab.page).to_have_title("The Attic · Sixes")


def test_deleting_says_what_goes_and_a_phone_that_was_open_gets_its_seat_back(room):
    room.gm(title="The Cellar")
    expect(rows(host := host_page(room))).to_contain_text("Empty")
    mab = room.player("Mab")
    mab.command("roll Do Anything vs 3")
    host.tap("Delete")
    expect(host.dialog).to_contain_text("With it go 1 character, 1 evening, 1 roll and the whole story.")
    host.tap("Move it to the bin")
    expect(mab.page.get_by_role("heading", level=1)).to_have_text("This table is gone")
    expect(mab.open("/").page.get_by_text("Host a game")).to_be_visible()
    expect(rows(mab)).to_have_count(0)

    host.tap("Take it back")
    expect(rows(host)).to_contain_text("1 evening, 1 roll")
    mab.open("/").page.get_by_role("link", name="Sit down as Mab").click()
    expect(mab.sheet("Mab")).to_be_attached()


def test_the_bin_gives_one_table_back_and_is_emptied_of_another(room):
    for title in ("Wanted", "Unwanted"):
        table = Table(room.server, title=title)
        table.player("Ann")
        table.holder(room.server.host_key).call("DELETE").expect(204)
    (host := host_page(room)).tap("Open the bin (2 tables)")
    assert (host.spills(), host.accessibility_faults()) == ([], [])
    host.tap("Take it back", host.dialog.get_by_role("listitem").last)
    expect(host.dialog.get_by_role("listitem")).to_have_count(1)
    host.tap("Empty the bin…")
    expect(host.dialog.get_by_role("listitem")).to_contain_text(["UnwantedAnn"])
    host.tap("Delete 1 table for good")
    expect(host.dialog).to_contain_text("The bin is empty.")
    host.tap("Close")
    expect(rows(host).get_by_role("heading")).to_have_text(["Wanted"])
