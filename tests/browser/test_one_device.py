"""One phone, passed round."""

import re

from playwright.sync_api import expect

from tests.browser.gm_forms import open_tool
from tests.browser.test_behind_the_screen import fold
from tests.browser.test_d6ringer import GAME, assert_presentable, place, press, scene, start, submit
from tests.browser.test_files import choose

SMALL_PHONE = {"width": 360, "height": 640}


def one_phone(room, button="Play Roll for Shoes", **options):
    phone = room.device(SMALL_PHONE, **options).open(f"/#host={room.server.host_key}")
    phone.page.get_by_role("radio", name="Just this device").check()
    phone.tap(button)
    expect(phone.dialog).to_contain_text("Players on this device")
    return phone


def face(phone, name):
    return phone.page.get_by_role("group", name="Who acts").get_by_role("button", name=re.compile(f"^{name}"))


def has_turn(phone, name):
    expect(face(phone, name)).to_have_attribute("aria-pressed", "true")


def ask_for(phone, name, label="Add"):
    if not phone.page.locator("dialog[open]").count():
        phone.tap("Players")
    phone.dialog.get_by_role("textbox").fill(name)
    phone.tap(label)


def add(phone, *names):
    for name in names:
        ask_for(phone, name)
        has_turn(phone, name)
        expect(phone.sheet(name)).to_be_attached()


def party(room, *names, **options):
    phone = one_phone(room, **options)
    add(phone, *names)
    return phone


def posse(room, *names):
    phone = one_phone(room, f"Play {GAME}")
    for name in names:
        add(phone, name)
        press(phone, "surprise")
        expect(phone.form("roll")).to_be_visible()
    face(phone, "GM").click()
    return phone


def lift(phone, name):
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(f"Pass the device to {name}")
    expect(phone.page.locator(".seated")).to_have_count(0)
    phone.tap(f"I’m {name}: show me")
    expect(phone.page.locator(".lifted")).to_contain_text(f"For {name}’s eyes only")


def cover(phone):
    phone.tap("Done: cover it")
    is_covered(phone)


def is_covered(phone):
    expect(phone.page.get_by_role("group", name="Who acts")).to_be_visible()
    expect(phone.page.locator(".lifted")).to_have_count(0)


def nowhere_in_sight(phone, words):
    """On anyone's open page, in text or in a box."""
    for each in phone.page.locator(".actor[aria-pressed]").all():
        each.click()
        expect(each).to_have_attribute("aria-pressed", "true")
        boxes = phone.page.locator("input, textarea").evaluate_all("(all) => all.map((box) => box.value)")
        assert words not in phone.page.content() + "".join(boxes)


def whisper(phone, name, words):
    face(phone, "GM").click()
    open_tool(phone, "Whisper, in secret")
    lift(phone, "the GM")
    phone.dialog.get_by_role("checkbox", name=name, exact=True).check()
    phone.dialog.get_by_label("Words").fill(words)
    submit(phone.dialog)
    expect(phone.story).to_contain_text(words)
    cover(phone)


def test_roll_for_shoes_is_played_from_one_screen(room):
    phone = party(room, "Ann", "Bo", "Cy")
    expect(phone.page.locator(".qr, .gathering")).to_have_count(0)
    # Twelve dice are as good as never all sixes, which would ask for a skill's name.
    phone.command(*(f"give {name} Luck 12" for name in ("Ann", "Bo", "Cy")), "npc Orc with Club 2")

    face(phone, "Ann").click()
    roll = phone.form("roll")
    roll.get_by_role("radio", name="Luck").check()
    roll.get_by_role("radio", name=re.compile(r"^Hard \S*\d+.*%")).check()
    roll.locator("[name=action]").fill("kick the door")
    for part in (
        face(phone, "Ann"),
        roll.locator("[data-key=skill]"),
        roll.locator("[data-key=against]"),
        roll.locator(".big"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    assert_presentable(phone)
    submit(roll)
    expect(phone.page.locator(".tray .contest", has_text="kick the door").locator(".ruling")).to_be_in_viewport()
    phone.tap("Undo")
    phone.tap("Undo")
    expect(roll.locator("[name=action]")).to_have_value("kick the door")

    roll.get_by_role("radio", name="Luck").check()
    roll.get_by_role("radio", name="Other").check()
    roll.get_by_role("radio", name="Bo", exact=True).check()
    submit(roll)
    has_turn(phone, "Bo")
    phone.tap(re.compile("^Luck"), phone.form("defend"))
    expect(phone.page.locator(".tray .thrown .contest")).to_contain_text(re.compile("Bo.*Ann|Ann.*Bo"))

    face(phone, "Orc").click()
    phone.dialog.get_by_role("radio", name="Cy", exact=True).check()
    submit(phone.dialog)
    has_turn(phone, "Cy")
    phone.tap(re.compile("^Luck"), phone.form("defend"))
    expect(phone.form("roll")).to_be_visible()

    face(phone, "GM").click()
    open_tool(phone, "Call for rolls")
    phone.tap(re.compile("^Easy"))
    for name in ("Ann", "Bo", "Cy"):
        has_turn(phone, name)
        phone.tap(re.compile("^Luck"), phone.form("answer"))
    expect(phone.story.locator("[data-kind='shoes.answered']")).to_have_count(3)

    phone.command("rule own-dice on")
    face(phone, "Bo").click()
    roll.get_by_text("Own dice", exact=True).click()
    submit(roll, "6 1 1")
    phone.form("learn").get_by_label("New skill").fill("Door Kicking")
    submit(phone.form("learn"))
    expect(phone.sheet("Bo")).to_contain_text("Door Kicking")
    expect(phone.page.locator(".covering")).to_have_count(0)


def test_words_half_typed_wait_for_their_character(room):
    phone = party(room, "Ann", "Bo")
    phone.form("roll").locator("[name=action]").fill("climb the")
    face(phone, "Ann").click()
    expect(phone.form("roll").locator("[name=action]")).to_have_value("")
    phone.page.reload()
    face(phone, "Bo").click()
    expect(phone.form("roll").locator("[name=action]")).to_have_value("climb the")


def test_a_whisper_is_seen_only_behind_a_cover(room):
    phone = party(room, "Ann", "Bo")
    whisper(phone, "Bo", "the butler did it")
    nowhere_in_sight(phone, "butler")
    expect(phone.page.locator(".secret-news")).to_contain_text("A secret waits for Bo")
    assert_presentable(phone)
    phone.tap("Pass the device")
    assert "butler" not in phone.page.content()
    assert_presentable(phone)
    lift(phone, "Bo")
    expect(phone.page.locator(".whispered", has_text="the butler did it")).to_be_in_viewport(ratio=0.9)
    assert_presentable(phone)
    phone.tap("Whisper back")
    phone.page.get_by_label("Your whisper").fill("which butler")

    phone.page.reload()
    is_covered(phone)
    expect(phone.page.locator(".secret-news")).to_be_empty()
    nowhere_in_sight(phone, "butler")
    face(phone, "Bo").click()
    phone.tap("Bo’s secrets")
    lift(phone, "Bo")
    expect(phone.page.get_by_label("Your whisper")).to_have_value("which butler")
    cover(phone)

    # Nor is one spoken, though Bo's own page still listens.
    phone.command("whisper Bo the tall butler")
    expect(phone.page.locator(".secret-news")).to_contain_text("A secret waits")
    nowhere_in_sight(phone, "butler")


def lock_and_unlock(phone):
    for hidden in (True, False):
        phone.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )


def test_the_cover_comes_back_when_the_phone_is_locked_but_not_while_a_file_is_chosen(room):
    phone = party(room, "Ann")
    whisper(phone, "Ann", "the butler did it")
    phone.tap("Pass the device")
    lift(phone, "Ann")
    phone.tab("Party")
    phone.tap("Bring a sheet", phone.page.locator(".pane-party"))
    with phone.page.expect_file_chooser():
        phone.dialog.get_by_label("Or choose a file").click()
    lock_and_unlock(phone)
    expect(phone.dialog).to_be_visible()

    lock_and_unlock(phone)
    assert "butler" not in phone.page.content()
    expect(phone.dialog).to_have_count(0)
    lift(phone, "Ann")
    expect(phone.sheet("Ann")).to_be_visible()


def test_a_sheet_half_brought_stays_with_its_seat(room):
    phone = party(room, "Ann", "Bo")
    for name, found in (("Ann", ""), ("Bo", ""), ("Ann", "Name: Ann II")):
        face(phone, name).click()
        phone.tap("Bring a sheet")
        expect(phone.dialog.get_by_role("textbox")).to_have_value(found)
        phone.dialog.get_by_role("textbox").fill(f"Name: {name} II")
        phone.tap("Close")


def test_a_secret_roll_is_made_in_the_open_and_read_behind_a_cover(room):
    phone = party(room, "Ann")
    face(phone, "GM").click()
    open_tool(phone, "Roll any dice")
    phone.dialog.get_by_role("radio", name="Only me").check()
    submit(phone.dialog)
    expect(phone.page.locator(".secret-news")).to_contain_text("A secret waits for the GM")
    nowhere_in_sight(phone, "secretly rolls")
    phone.tap("Pass the device")
    lift(phone, "the GM")
    expect(phone.page.locator(".tray")).to_contain_text("secretly rolls")


def test_a_duel_covers_only_its_targets(room):
    phone = posse(room, "Doc", "Kate")
    phone.command("npc Bart")
    start(phone, "duel", "Doc", "Kate", "Bart")

    def step(verb, order):
        for name in order:
            has_turn(phone, name)
            submit(phone.form("npcs" if name == "GM" else verb))

    step("stare", ("GM", "Doc", "Kate"))
    has_turn(phone, "Kate")
    phone.tap("Do it in secret")
    lift(phone, "Kate")
    phone.tap(re.compile("Bart"), phone.form("target"))
    is_covered(phone)
    has_turn(phone, "GM")
    expect(place(phone, "Kate")).to_contain_text("Chosen")
    nowhere_in_sight(phone, "aims at")
    expect(scene(phone).locator(".aim, .arrow, .sights, .my-target")).to_have_count(0)
    face(phone, "GM").click()
    submit(phone.form("npcs"))
    has_turn(phone, "Doc")
    assert_presentable(phone)
    phone.tap("Do it in secret")
    lift(phone, "Doc")
    phone.tap(re.compile("Kate"), phone.form("target"))
    is_covered(phone)
    expect(place(phone, "Kate")).to_contain_text("aims at Bart")
    step("draw", ("Doc", "GM", "Kate"))
    expect(phone.form("fire").locator(".big")).to_be_in_viewport()
    step("fire", ("Kate", "GM", "Doc"))
    expect(scene(phone)).to_contain_text("The smoke clears")


def test_a_gunfight_needs_no_cover(room):
    phone = posse(room, "Doc", "Kate")
    start(phone, "gunfight", "Doc", "Kate")
    for name in ("Doc", "Kate"):
        has_turn(phone, name)
        submit(phone.form("shoot"))
    expect(scene(phone)).to_contain_text("Round 2")


def test_each_poker_hand_is_seen_only_by_its_player(room):
    phone = posse(room, "Doc", "Kate", "Bart")
    start(phone, "poker", "Doc", "Kate", "Bart")
    has_turn(phone, "Doc")
    phone.tap("Do it in secret")
    lift(phone, "Doc")
    submit(phone.form("deal"))
    expect(scene(phone).locator(".hand")).to_have_count(1)
    assert_presentable(phone)

    phone.page.reload()
    is_covered(phone)
    nowhere_in_sight(phone, 'class="hand"')
    expect(scene(phone).get_by_role("img", name="a hidden hand")).to_have_count(1)
    face(phone, "Doc").click()
    for name in ("Doc", "Kate", "Bart"):
        has_turn(phone, name)
        phone.tap("Do it in secret")
        lift(phone, name)
        if name != "Doc":
            submit(phone.form("deal"))
        expect(scene(phone).locator(".hand")).to_have_count(1)
        submit(phone.form("stay"))
        if name != "Bart":
            is_covered(phone)
            expect(scene(phone).locator(".hand")).to_have_count(0)
    expect(scene(phone)).to_contain_text("Showdown, turn 1")
    cover(phone)
    expect(scene(phone)).to_contain_text("Showdown, turn 1")


def test_an_adventures_preparation_stays_behind_the_screen(room):
    phone = one_phone(room, "Run this adventure: One Cheese, Large")
    assert_presentable(phone)
    for player, hero in (("Sam", "Old Maud"), ("Jo", "Dennis")):
        ask_for(phone, player)
        phone.tap(re.compile(f"^{hero}"))
        has_turn(phone, hero)
        expect(phone.dialog).to_have_count(0)
    for secret in ("The Sorting Office", "Gudgeon"):
        nowhere_in_sight(phone, secret)

    face(phone, "GM").click()
    phone.tab("Notes")
    phone.tap("Pass the device to the GM")
    lift(phone, "the GM")
    fold(phone, "The Sorting Office").get_by_role("button", name="Reveal to everyone").first.click()
    phone.tap(re.compile("^Bring in .*Gudgeon"), fold(phone, "The Sorting Office"))
    expect(phone.sheet("Postmistress Gudgeon")).to_be_attached()
    cover(phone)
    expect(face(phone, "Postmistress Gudgeon")).to_be_attached()
    for secret in ("The Harbour, Such As It Is", "Captain Dunnage", "Private notes"):
        nowhere_in_sight(phone, secret)
    expect(phone.page.locator(".newly-shown")).to_contain_text("The Sorting Office")
    phone.tap("Put away")
    face(phone, "Old Maud").click()
    expect(phone.form("roll")).to_be_visible()
    expect(phone.page.locator(".newly-shown")).to_have_count(0)


def test_someone_alone_does_without_covers(room):
    phone = posse(room, "Doc", "Kate")
    phone.tap("Players")
    phone.dialog.get_by_role("checkbox", name="alone on this device").click()
    expect(phone.dialog.get_by_role("checkbox", name="alone on this device")).to_be_checked()
    phone.tap("Close")
    phone.page.reload()
    phone.tab("Notes")
    expect(phone.page.get_by_role("button", name="Write a scene")).to_be_visible()
    phone.command("poker Doc, Kate")
    has_turn(phone, "Doc")
    submit(phone.form("deal"))
    expect(scene(phone).locator(".hand")).to_have_count(1)
    submit(phone.form("stay"))
    has_turn(phone, "Kate")


def test_a_friend_takes_their_character_to_their_own_phone(room):
    phone = party(room, "Ann")
    whisper(phone, "Ann", "the butler did it")
    phone.tap("Invite")
    friend = room.device().open(phone.shown_link())
    phone.tap("Close")
    face(phone, "Ann").click()
    friend.tap("Ann")
    has_turn(phone, "GM")
    expect(phone.page.locator(".knock")).not_to_contain_text("someone else")
    phone.tap("Let them in")
    expect(friend.page.locator(".whispered")).to_contain_text("the butler did it")
    expect(face(phone, "Ann")).to_have_count(0)
    friend.declare("wave")
    expect(phone.form("oppose")).to_be_visible()

    phone.tap("Players")
    phone.tap("Make this the GM’s own device")
    expect(phone.page.locator(".device")).to_have_count(0)
    expect(phone.form("oppose")).to_be_visible()


def test_a_players_phone_takes_in_friends_once_the_gm_agrees(room):
    gm, ann, bo = room.gm(), room.player("Ann"), room.player("Bo")
    gm.command("whisper Bo the butler did it", "whisper Ann the maid did it")
    bo.page.close()
    ann.tab("Table")
    ann.tap("Add a player to this device")
    ann.tap("Ask to play on this device", ann.dialog)
    expect(ann.dialog).to_contain_text("Knock, knock")
    gm.tap("Turn them away")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("did not let them in")
    ann.tap("Ask to play on this device")
    expect(ann.dialog).to_contain_text("Knock, knock")
    ann.page.reload()
    gm.tap("Let them in")
    has_turn(ann, "Bo")
    nowhere_in_sight(ann, "did it")
    ann.tap("Bo’s secrets")
    lift(ann, "Bo")
    expect(ann.page.locator(".whispered")).to_contain_text("butler")
    assert "maid" not in ann.page.content()
    cover(ann)

    ask_for(ann, "Cy", "Ask the GM")
    gm.tap("Let them in")
    has_turn(ann, "Cy")
    ann.declare("wave")
    expect(gm.form("oppose")).to_contain_text("Cy")

    ann.tap("Players")
    for name in ("Bo", "Cy"):
        ann.tap("Take off this device", ann.dialog.get_by_role("listitem", name=name))
        ann.tap("Take them off")
        expect(ann.page.locator(".actor", has_text=name)).to_have_count(0)
    ann.tap("Close")
    expect(ann.page.locator(".device")).to_have_count(0)
    expect(ann.page.locator(".whispered")).to_contain_text("maid")


def test_the_gms_laptop_takes_in_a_player(room):
    gm, bo = room.gm(), room.player("Bo")
    gm.command("prepare Troll")
    gm.tab("Table")
    gm.tap("Add a player to this device")
    gm.tap("Play on this device", gm.dialog)
    has_turn(gm, "Bo")
    expect(bo.story).to_contain_text("Bo now plays on the GM")
    expect(gm.form("roll").get_by_role("radio", name="Average")).to_be_checked()
    nowhere_in_sight(gm, "Troll")
    assert_presentable(gm)


def test_an_imported_table_has_the_same_faces(room):
    phone = party(room, "Ann", "Bo")
    face(phone, "GM").click()
    phone.tab("Table")
    with phone.page.expect_download() as saved:
        phone.tap("Export the table")
    other = room.device(SMALL_PHONE).open(f"/#host={room.server.host_key}")
    other.tap("Import a table")
    choose(other, saved.value.path().read_bytes())
    expect(face(other, "Ann")).to_be_visible()
    face(other, "Bo").click()
    expect(other.form("roll").get_by_role("radio", name="Average")).to_be_checked()


def test_a_guest_fetches_none_of_this(room):
    room.gm()
    fetched = room.player("Krey").page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [name for name in fetched if "/device/" in name] == []
