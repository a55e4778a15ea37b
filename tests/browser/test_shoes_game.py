"""Roll for Shoes, played by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.devices import UNREACHABLE


def set_rule(gm, label, value):
    gm.tab("Table")
    choice = gm.page.get_by_role("group", name=label).get_by_role("button", name=value)
    choice.click()
    expect(choice).to_have_attribute("aria-current", "true")
    gm.tab("Party")


def enter_dice(form, faces):
    form.locator("summary").click()
    form.locator("[name=faces]").fill(faces)


def test_a_whole_game(room):
    gm = room.gm()
    krey, elf = room.player("Krey"), room.player("Elf")
    assert krey.page.evaluate("[isSecureContext, location.hash]") == [False, ""]
    expect(gm.page.locator(".waiting")).to_contain_text("Krey, Elf")
    set_rule(gm, "Damage", "on")
    set_rule(gm, "dice", "on")

    # Two rolls wait at once, each with its exact chances.
    krey.declare("kick the door down")
    elf.declare("whistle")
    expect(gm.form("oppose")).to_have_count(2)
    expect(elf.page.locator(".waiting")).to_contain_text("GM to answer 2 rolls")
    gm.tap("Other answers", gm.form("oppose").last)
    gm.tap("It simply happens")
    expect(elf.story).to_contain_text("Elf needs no roll")
    expect(gm.form("oppose").get_by_role("button", name="Easy")).to_contain_text("42%")
    gm.tap("Other answers")
    enter_dice(gm.dialog, "2 5")
    gm.tap(re.compile("^Easy"))
    expect(krey.page.locator(".thrown")).to_contain_text("Failure.")
    expect(krey.page.locator("#spoken")).to_contain_text("Krey gains 1 XP")
    gm.tap("No harm done")

    # The failure's XP buys a skill, which remembers where it came from.
    krey.tap("Learn it for 1 XP")
    krey.dialog.get_by_label("New skill").fill("Boots of Kicking")
    krey.tap("Learn it for 1 XP")
    expect(krey.page.locator(".new-skill")).to_contain_text("2 Boots of Kicking")
    expect(gm.sheet("Krey").locator(".tree .tree")).to_contain_text("Boots of Kicking from trying to kick the door")
    expect(gm.sheet("Krey")).to_contain_text("0 XP")

    # One player against another, who picks their own defence.
    krey.tap(re.compile("Boots of Kicking"), krey.page.locator(".mine"))
    expect(krey.form("roll").get_by_role("radio", name="Boots of Kicking")).to_be_checked()
    krey.declare("boot Elf off the bridge", against="Elf")
    expect(gm.page.locator(".waiting")).to_contain_text("Elf to defend against Krey")
    enter_dice(elf.form("defend"), "6 6 3")
    elf.tap(re.compile("^Do Anything"), elf.form("defend"))
    expect(elf.page.locator(".thrown")).to_contain_text("Krey wins!")
    expect(krey.form("learn")).to_contain_text("All sixes!")

    gm.tap("Wound for -9")
    gm.dialog.get_by_label("The wound").fill("Bruised Pride")
    gm.tap("Wound for -9")
    expect(elf.sheet("Elf")).to_contain_text("−9 Bruised Pride")
    gm.tap("Undo")
    gm.tap("Undo")
    expect(elf.story.locator("[data-undone]")).to_contain_text("Bruised Pride")
    expect(elf.sheet("Elf")).not_to_contain_text("Bruised Pride")

    # The server dies in the middle of a word, and nobody has to do anything about it.
    room.expect_errors(UNREACHABLE)
    name = krey.form("learn").get_by_label("New skill")
    name.press_sequentially("Bridge ")
    room.server.kill()
    expect(krey.page.locator(".waiting")).to_contain_text("Reconnecting")
    room.server.start()
    expect(krey.page.locator(".waiting")).to_contain_text("Krey (you) to name a new skill")
    krey.page.keyboard.type("Punting\n")
    expect(elf.sheet("Krey").locator(".tree .tree .tree")).to_contain_text("3 Bridge Punting")
    elf.declare("climb back up")
    gm.tap(re.compile("^Impossible"))
    expect(krey.story.locator("[data-roll]")).to_have_count(3)


def test_the_gm_suggests_a_skill_and_runs_an_npc(room):
    gm, krey = room.gm(), room.player("Krey")
    gm.tap("Change this sheet", gm.sheet("Krey"))
    gm.tap("Give a skill")
    gm.dialog.get_by_label("Skill or weakness").fill("Climbing")
    gm.enter()
    expect(gm.sheet("Krey")).to_contain_text("2 Climbing")
    expect(gm.page.locator("dialog")).to_have_count(1)
    gm.tap("Close")
    krey.declare("scale the wall")
    gm.tap("Other answers")
    gm.tap("Suggest a skill")
    gm.tap("Climbing 2")
    krey.tap("Use Climbing")
    expect(gm.page.locator("form.queued")).to_contain_text("Krey rolls Climbing 2")
    gm.tap("Other answers")
    gm.tap("Cancel the roll")
    expect(gm.page.locator("dialog")).to_have_count(0)

    gm.tap("Add an NPC")
    gm.dialog.locator("[name=name]").fill("Krey")
    gm.dialog.locator("[name=skills]").fill("Stone Club 3")
    gm.tap("Add an NPC")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Krey")
    gm.dialog.locator("[name=name]").fill("Orc")
    gm.tap("Add an NPC")
    gm.sheet("Orc").locator("summary").click()
    gm.tap(re.compile("Stone Club"), gm.sheet("Orc"))
    gm.dialog.get_by_role("radio", name="Krey").check()
    gm.tap("Roll")
    expect(krey.form("defend")).to_contain_text("Orc rolls Stone Club 3")
    gm.tap("Defend for Krey")
    expect(krey.story).to_contain_text("The GM chose the defence.")


def test_the_gm_keeps_private_notes(room):
    gm = room.gm()
    gm.tab("Notes")
    gm.page.get_by_label("Private note").fill("The cheese is a mimic")
    gm.tap("Add a private note")
    expect(gm.page.locator(".notes li")).to_have_text("The cheese is a mimic")
    expect(gm.page.get_by_label("Private note")).to_have_value("")


def test_the_odds_follow_the_statuses_left_out(room):
    gm, krey = room.gm(), room.player("Krey")
    gm.command("give Krey -6 On Fire")
    krey.declare("juggle")
    easy = gm.form("oppose").get_by_role("button", name="Easy")
    expect(easy).to_contain_text("cannot succeed")
    gm.tap("Other answers")
    gm.dialog.get_by_role("checkbox", name="On Fire").check()
    gm.tap("Close")
    expect(gm.form("oppose")).to_contain_text(re.compile("ignore.*On Fire"))
    expect(easy).to_contain_text("42%")


def test_sheets_change_only_after_the_dice_land(room):
    room.gm()
    krey = room.player("Krey", motion=True)
    krey.page.evaluate(
        """new MutationObserver(() => {
            if (document.querySelector('.thrown .die[data-tumbling]')) {
                (window.xpInTheAir ??= new Set()).add(document.querySelector('.xp').textContent);
            }
        }).observe(document.body, {subtree: true, childList: true, characterData: true})"""
    )
    krey.command("roll Do Anything vs 7")
    expect(krey.sheet("Krey")).to_contain_text("1 XP")
    assert krey.page.evaluate("[...xpInTheAir]") == ["0 XP"]
    krey.page.reload()
    expect(krey.page.locator(".thrown .die")).to_be_visible()
    assert krey.page.locator("[data-tumbling]").count() == 0


def test_undo_is_offered_to_those_who_may_and_says_what_it_takes_back(room):
    gm = room.gm()
    krey, elf = room.player("Krey"), room.player("Elf")
    gms, kreys, elfs = (device.page.get_by_role("button", name="Undo") for device in (gm, krey, elf))
    krey.command("carry a rope")
    expect(kreys).to_have_attribute("title", re.compile("Krey.*a rope"))
    expect(elf.sheet("Krey")).to_contain_text("a rope")
    expect(elfs).to_have_count(0)
    kreys.click()
    expect(krey.dialog).to_contain_text(re.compile("Krey.*a rope"))
    krey.tap("Undo")
    expect(elf.sheet("Krey")).not_to_contain_text("a rope")
    krey.command("roll Do Anything vs 9")
    expect(gms).to_have_attribute("title", re.compile("Krey rolls"))
    expect(krey.sheet("Krey")).to_contain_text("1 XP")
    expect(kreys).to_have_count(0)
    gms.click()
    expect(gm.dialog).to_contain_text("Krey rolls")
    gm.tap("Undo")
    expect(krey.sheet("Krey")).to_contain_text("0 XP")
