"""Each built-in adventure, from the home page to its recap, as its notes say to run it: four players, and no lines."""

import re
from string import ascii_uppercase

from playwright.sync_api import expect

from tests.browser.gm_forms import open_tool
from tests.browser.test_behind_the_screen import fold
from tests.browser.test_d6ringer import scene, start, submit
from tests.browser.test_starting_adventures import guest


class Night:
    def __init__(self, room, title, *names):
        self.gm = gm = room.device({"width": 1280, "height": 800}).open(f"/#host={room.server.host_key}")
        gm.tap(f"Run this adventure: {title}")
        invite = gm.page.get_by_label("Link", exact=True).input_value()
        self.names, self.phones = names, [guest(room, invite, f"Guest {number}") for number in range(len(names))]
        for phone, name in zip(self.phones, names, strict=True):
            phone.dialog.get_by_role("button", name=name).click()
            expect(gm.sheet(name)).to_be_attached()
        gm.tap("Everyone’s here")
        self.screen = room.screen(gm)
        self.onlookers = [*self.phones, self.screen]

    def reveal(self, title):
        assert not any(title in each.page.content() for each in self.onlookers)
        fold(self.gm, title).get_by_role("button", name="Reveal to everyone").first.click()
        for each in self.onlookers:
            expect(each.page.get_by_text(title).locator("visible=true").first).to_be_in_viewport()

    def set_scene(self, title, *newcomers, leaving=""):
        self.reveal(title)
        if leaving:
            sending = "Bring in, and send" if newcomers else "Send"
            self.gm.tap(re.compile(f"^{sending} off .*{leaving}"), fold(self.gm, title))
            expect(self.phones[0].sheet(leaving)).to_have_count(0)
        elif newcomers:
            self.gm.tap(re.compile(f"^Bring in .*{newcomers[0]}"), fold(self.gm, title))
        for name in newcomers:
            expect(self.phones[0].sheet(name)).to_be_attached()
        self.look()

    def look(self):
        assert [each.spills() for each in (self.gm, self.phones[0], self.screen)] == [[], [], []]

    def confide(self, title, words):
        gm, (chosen, *others) = self.gm, self.onlookers
        gm.tap("Reveal to…", fold(gm, title))
        gm.dialog.get_by_label(self.names[0]).check()
        gm.tap("Reveal to…", gm.dialog)
        expect(chosen.page.get_by_text(words).locator("visible=true").first).to_be_visible()
        assert not any(words in each.page.content() for each in others)

    def end(self):
        expect(self.gm.dialog).to_have_count(0)
        open_tool(self.gm, "End the evening")
        self.gm.tap("End the evening")
        for each in (self.gm, *self.onlookers):
            expect(each.page.locator(".recap")).to_contain_text("The evening ends")
        self.look()


def name_skills_as_they_come(phone):
    """The dice are real, so any roll may be all sixes."""
    names = (f"Moon Lore {letter}" for letter in ascii_uppercase)

    def name_it(form):
        form.get_by_label("New skill").fill(name := next(names))
        submit(form)
        expect(phone.page.locator(".pane-party")).to_contain_text(name)

    phone.page.add_locator_handler(phone.form("learn").filter(has_text="All sixes"), name_it, no_wait_after=True)


def settled(phone, action):
    card = phone.story.locator(".contest", has_text=action).filter(has=phone.page.locator("[data-mine]"))
    expect(card.locator(".ruling")).to_be_attached()
    return card


def attempt(night, phone, action, difficulty):
    phone.declare(action)
    night.gm.tap(re.compile(f"^{difficulty}"), night.gm.form("oppose"))
    settled(phone, action)


def everybody_roll(night, difficulty):
    night.gm.tap("Call for rolls", night.gm.page.locator(".toolbar"))
    night.gm.tap(re.compile(f"^{difficulty}"))
    for phone in night.phones:
        phone.form("answer").locator("button.chip").first.click()
        expect(phone.form("answer")).to_have_count(0)
    night.look()


def test_one_cheese_large(room):
    night = Night(room, "One Cheese, Large", "Pip Franking", "Old Maud", "Big Clement", "Dennis")
    gm, (pip, maud, clement, dennis) = night.gm, night.phones
    for phone in night.phones:
        name_skills_as_they_come(phone)
    night.set_scene("The Sorting Office", "Postmistress Gudgeon")
    night.reveal("The Delivery Docket")
    night.confide("About Your Tea Break", "cold doorstep")
    gm.tap("Roll openly", fold(gm, "The Sorting Office"))
    expect(maud.story).to_contain_text("Lost Property")
    for phone in night.phones:
        attempt(night, phone, "shove it through the wall", "Easy")

    night.set_scene("The Harbour, Such As It Is", "Captain Dunnage", "Moth 3", leaving="Postmistress Gudgeon")
    maud.declare("swear that it is not dairy")
    night.look()
    gm.tap("Other answers")
    gm.tap("Against someone")
    gm.tap(re.compile("^Captain Dunnage"))
    night.look()
    gm.tap(re.compile("^Regulations"), gm.form("defend"))
    expect(settled(maud, "not dairy")).to_contain_text("Captain Dunnage")
    everybody_roll(night, "Average")

    night.set_scene("Weights and Measures", "Mr Lovage", leaving="Captain Dunnage")
    attempt(night, clement, "throw a stick", "Easy")
    composer = gm.page.locator(".composer")
    gm.tap("Whisper", composer)
    composer.get_by_role("checkbox", name="Pip").check()
    gm.page.get_by_label("Your whisper").fill("Your feet have just left the ground.")
    gm.tap("Send whisper")
    expect(pip.page.get_by_role("group", name="A whisper")).to_contain_text("left the ground")
    gm.tap("Status", gm.sheet("Pip Franking"))
    gm.dialog.locator("[name=name]").fill("+2 Floaty")
    gm.enter()
    expect(pip.sheet("Pip Franking")).to_contain_text("Floaty")
    everybody_roll(night, "Easy")

    night.set_scene("The Mayor's Banquet", "Mayor Pomfret", "Waiter 3", "Edna Tallow", leaving="Mr Lovage")
    night.reveal("A Damp Notice")
    attempt(night, dennis, "mention the rake", "Easy")
    everybody_roll(night, "Average")

    night.set_scene("Five to Midnight", "Moth 1")
    for phone in night.phones:
        attempt(night, phone, "hoist the Moon", "Average")
    everybody_roll(night, "Average")
    night.end()


def test_a_coffin_for_tuesday_jones(room):
    night = Night(room, "A Coffin for Tuesday Jones", "Constance Rook", "Halfway Sal", "Inez Calloway", "Gravel Tom")
    gm, screen, (rook, _sal, inez, _tom) = night.gm, night.screen, night.phones
    night.set_scene("The End of the Line", "Mr Crake", "Tuesday Jones")
    gm.tap("Ask for checks")
    night.look()
    submit(gm.dialog)
    for phone in night.phones:
        submit(phone.form("roll"))
    expect(gm.story.locator("[data-kind='d6.checked']")).to_have_count(4)
    night.look()
    night.reveal("The Reward Poster")
    night.confide("A Letter From Your Aunt", "loving Aunt Ida")

    night.set_scene("Cards at the Dry Remark", "Prosper Pell", "Otis Bell", leaving="Mr Crake")
    start(gm, "poker", "Inez Calloway", "Prosper Pell", "Otis Bell")
    submit(inez.form("deal"))
    submit(inez.form("stay"))
    night.look()
    gm.tap("Roll for my NPCs")
    gm.tap("My NPCs stay")
    expect(scene(screen)).to_contain_text("Turn 2")
    finish(gm, "End the poker game")

    night.set_scene("Sundown at the Water Tower", "Tuesday Jones", leaving="Otis Bell")
    expect(scene(screen)).to_have_count(0)
    start(gm, "duel", "Constance Rook", "Tuesday Jones")
    for step in ("stare", "draw", "fire"):
        submit(rook.form(step))
        submit(gm.form("npcs"))
    expect(scene(screen)).to_contain_text("The smoke clears")
    expect(gm.story.get_by_text("The duel is over.")).to_be_in_viewport()
    night.look()

    night.set_scene("The Wash House", "Ida Marsh", leaving="Tuesday Jones")
    night.reveal("The Laundry List")

    night.set_scene("The Noon Train", "Captain Voss", "Regulator 3", leaving="Ida Marsh")
    open_tool(gm, "Start a gunfight")
    night.look()
    submit(gm.form("gunfight"))
    for phone in night.phones:
        phone.form("shoot").get_by_role("radio", name="Mr Crake").check()
        submit(phone.form("shoot"))
        expect(phone.form("shoot")).to_have_count(0)
    night.look()
    submit(gm.form("npcs"))
    night.look()
    finish(gm, "End the gunfight")
    night.end()


def finish(gm, label):
    gm.tap(label)
    gm.tap(label, gm.dialog)
