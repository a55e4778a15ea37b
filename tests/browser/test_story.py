"""Whispers, posts, what the story folds away, and the guide to a first roll."""

from playwright.sync_api import expect

from tests.browser.evening import KEYBOARD_UP, small_phone
from tests.browser.test_d6ringer import GAME, press, submit
from tests.browser.test_nothing_covers import in_sight


def test_a_whisper_reaches_the_chosen_ears_and_is_answered_in_a_tap(room):
    gm = room.gm()
    krey, elf = small_phone(room, "Krey"), room.player("Elf")
    gm.command("rename Krey to Sir Krey")
    composer = gm.page.locator(".composer")
    gm.page.get_by_label("Say something").fill("for everyone")
    gm.tap("Whisper", composer)
    gm.page.keyboard.type("The butler lies.\n")
    expect(composer.locator(".error")).to_be_visible()
    composer.get_by_role("checkbox", name="Sir Krey").check()
    expect(composer).to_contain_text("Only Sir Krey will hear this.")
    expect(gm.page.get_by_label("Your whisper")).to_have_value("The butler lies.")
    gm.tap("Send whisper")

    notice = krey.page.get_by_role("group", name="A whisper")
    expect(notice).to_contain_text("The butler lies.")
    krey.tap("Whisper back", notice)
    krey.page.set_viewport_size(KEYBOARD_UP)
    krey.page.keyboard.type("Which one?\nThe tall one?")
    in_sight(krey.page.get_by_text("Only the GM will hear this."), krey.page.get_by_label("Your whisper"))
    assert (krey.spills(), krey.accessibility_faults()) == ([], [])
    krey.tap("Send whisper")
    expect(notice).to_have_count(0)
    expect(krey.page.get_by_label("Your whisper")).to_have_value("")

    elf.command("whisper me too")
    notices = gm.page.get_by_role("group", name="A whisper")
    expect(notices).to_have_count(2)
    expect(notices.first.locator("p")).to_contain_text(["Which one?", "The tall one?"])
    for asked, name in ((notices.last, "Elf"), (notices.first, "Sir Krey")):
        gm.tap("Whisper back", asked)
        expect(composer).to_contain_text(f"Only {name} will hear this.")
    gm.page.keyboard.type("Yes.\n")
    expect(notices).to_contain_text(["me too"])
    expect(notices).to_have_count(1)

    gm.tap("Chat")
    expect(composer).to_contain_text("Everyone will hear this.")
    box = gm.page.get_by_label("Say something")
    one_line = box.bounding_box()["height"]
    for key in ("End", "Shift+Enter", "b", "Shift+Enter", "c"):
        gm.page.keyboard.press(key)
    assert box.bounding_box()["height"] > one_line * 1.5
    gm.page.keyboard.press("Enter")
    expect(elf.story.locator("[data-kind=chat] p")).to_have_text(["GM: for everyone", "b", "c"])
    expect(elf.story.locator("[data-kind=whisper]")).to_have_count(1)
    expect(gm.story.locator("time")).to_have_count(1)


def test_undos_and_preparation_are_folded_and_a_roll_is_struck_from_its_line(room):
    gm, krey = room.gm(), small_phone(room, "Krey")
    guide = krey.page.locator(".first-roll")
    in_sight(guide, krey.form("roll"))
    gm.command("rule own-dice on", "prepare Orc", "prepare Rat", "handout Letter with Come at once")
    expect(gm.story.locator("summary")).to_have_text(["3 lines of preparation"])
    krey.command(*(f"roll Do vs 9 to {deed} [1]" for deed in ("hop", "skip", "jump")))
    expect(guide).to_have_count(0)

    standing = gm.story.locator("> .contest:not([data-undone]) .deed")
    gm.story.get_by_role("button", name="Strike").first.click()
    expect(gm.dialog).to_contain_text("to hop")
    expect(gm.dialog).to_contain_text("Its XP is taken back")
    gm.tap("Strike it")
    expect(standing).to_have_text(["“skip”", "“jump”"])
    expect(krey.sheet("Krey")).to_contain_text("2 XP")
    expect(krey.story.locator(".contest[data-undone]")).to_contain_text("hop")
    expect(gm.story.get_by_role("button", name="Strike")).to_have_count(2)
    expect(krey.story.locator("button")).to_have_count(0)

    gm.command("say hmm", "undo", "undo", "undo")
    fold = gm.story.locator("details").last
    expect(fold.locator("summary")).to_have_text("3 changes undone")
    expect(standing).to_have_text(["“hop”"])
    expect(gm.story.locator("> [data-undone], > [data-kind=undone]")).to_have_count(0)
    gm.command("redo", "redo")
    expect(fold.locator("summary")).to_have_text("3 changes undone · 2 changes redone")
    expect(standing).to_have_text(["“hop”", "“skip”", "“jump”"])
    fold.locator("summary").click()
    expect(fold.locator(".contest[data-undone] .deed")).to_have_text(["“skip”", "“jump”"])
    expect(fold.locator(".contest").first).to_be_visible()
    assert (gm.spills(), gm.accessibility_faults()) == ([], [])


def test_a_new_westerner_is_guided_until_their_first_check(room):
    room.gm(GAME)
    doc = small_phone(room, "Doc")
    press(doc, "surprise")
    guide = doc.page.locator(".first-roll")
    in_sight(doc.form("roll"), guide)
    submit(doc.form("roll"))
    expect(guide).to_have_count(0)


def test_a_whisper_cannot_look_ready_while_a_tap_would_count_as_a_double_tap(room):
    gm, krey = room.gm(), room.player("Krey")
    composer, clock = gm.page.locator(".composer"), gm.page.clock
    gm.tap("Whisper", composer)
    composer.get_by_role("checkbox", name="Krey").check()
    gm.page.get_by_label("Your whisper").fill("The door is open.")
    clock.install(time=0)
    clock.pause_at(60)
    gm.tap("Send whisper")
    clock.run_for(100)
    expect(composer.get_by_role("button", name="Send whisper")).to_be_disabled()
    clock.resume()
    expect(composer.get_by_role("button", name="Send whisper")).to_be_enabled()
    expect(krey.story).to_contain_text("The door is open.")
