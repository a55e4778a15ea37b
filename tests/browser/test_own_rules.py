"""How to play, the sample sheet and the odds page follow a table's pack and house rules."""

import httpx
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.test_files import open_bring

WIZARDS = """
format = 1
engine = "shoes"
name = "Hedge Wizards"
first_skill = "Muddle Through"
"""


def start(room, pack):
    headers = {"Authorization": f"Bearer {room.server.host_key}"}
    made = httpx.post(f"{room.server.url}/api/files/packs", content=pack, headers=headers, trust_env=False).json()
    gm = room.device(LAPTOP).open(f"/t/{made['id']}#seat={made['token']}")
    expect(gm.page.get_by_role("button", name="How to play")).to_be_visible()
    return gm


def how_to_play(gm):
    gm.tap("How to play")
    return gm.dialog


def open_odds(gm, rule):
    gm.tab("Table")
    link = gm.page.get_by_role("link", name="Look up the odds")
    expect(gm.page.locator(f"a[href*='{rule}']")).to_be_visible()
    with gm.context.expect_page() as opened:
        link.click()
    return opened.value


def brings_its_own_sample(gm):
    """Returns the sample, once the table has taken it."""
    open_bring(gm)
    box = gm.dialog.locator("textarea")
    box.fill(sample := box.get_attribute("placeholder"))
    gm.tap("Preview")
    gm.tap("Add to the table")
    expect(gm.story).to_contain_text("joins the game")
    return sample


def test_how_to_play_has_the_packs_first_skill_and_the_house_rules(room):
    gm = start(room, WIZARDS)
    rules = how_to_play(gm)
    expect(rules).to_contain_text("You begin with one skill, Muddle Through 1.")
    expect(rules).to_contain_text("On a tie, you fail.")
    expect(rules).not_to_contain_text("At this table")
    gm.tap("Close")
    gm.command("rule ties twist", "rule difficulty static", "rule slots on")
    expect(gm.story).to_contain_text("slots")
    rules = how_to_play(gm)
    for words in ("A tie is a partial success", "fixed totals", "Skill slots: A sheet holds"):
        expect(rules).to_contain_text(words)
    gm.tap("Close")
    assert "Muddle Through 1" in brings_its_own_sample(gm)
    expect(gm.page.locator("body")).not_to_contain_text("Do Anything")


def test_how_to_play_lists_every_starting_skill(room):
    gm = start(room, WIZARDS + 'starting_skills = ["Hexes 2", "Running -2"]')
    expect(how_to_play(gm)).to_contain_text("You begin with Muddle Through 1, Hexes 2 and Running −2.")


def test_how_to_play_follows_a_minimald6_setting(room):
    gm = room.gm("The Night Ferry")
    gm.command("rule showdown-loss 2", "say ready")
    expect(gm.story).to_contain_text("GM: ready")
    rules = how_to_play(gm)
    for words in ("You start with 4 health", "who stayed loses 2", "Dilemma Die: Checks"):
        expect(rules).to_contain_text(words)
    gm.tap("Close")
    assert "Class: Deckhand\nStats: hardy 3, quick 5" in brings_its_own_sample(gm)


def test_the_odds_start_with_a_shoes_tables_rules(room):
    gm = start(room, WIZARDS)
    gm.command("rule difficulty static", "rule ties succeed")
    page = open_odds(gm, "ties=succeed")
    expect(page.get_by_text("For Hedge Wizards, with your table’s house rules.")).to_be_visible()
    expect(page.locator("caption").first).to_have_text("2d6 vs 6, ties succeed")
    expect(page.get_by_role("button", name="Poker")).to_have_count(0)
    page.get_by_role("button", name="A roll").click()
    page.reload()
    expect(page.locator("caption").first).to_have_text("3d6+1 vs 9, ties succeed")
    expect(page.get_by_role("combobox", name="Ties", exact=True)).to_have_value("succeed")
    expect(page.locator(".grid td").first).to_have_text("29.6%")  # the lowest of three dice is 3 or more


def test_the_odds_start_with_a_western_tables_ammunition(room):
    gm = room.gm("minimal d6ringer")
    gm.command("rule ammo cylinder")
    page = open_odds(gm, "ammo=cylinder")
    expect(page.get_by_role("columnheader", name="Cylinder")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Die", exact=True)).to_have_count(0)
    expect(page.get_by_role("combobox", name="Ties", exact=True)).to_have_count(0)


def test_the_odds_have_only_a_packs_own_scenes_and_stats(room):
    page = open_odds(room.gm("The Night Ferry"), "staredown=eerie")
    examples = page.get_by_role("group", name="Examples").get_by_role("button")
    expect(examples).to_have_text(["Dice", "A check", "A duel", "Poker", "The oracle"])
    page.get_by_role("button", name="A duel").click()
    expect(page.get_by_text("The staredown uses eerie, and the draw quick.")).to_be_visible()
