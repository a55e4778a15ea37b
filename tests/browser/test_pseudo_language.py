"""Both games in a language that is a third longer: no English is left, and nothing spills or is cut off."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, TV
from tests.browser.evening import SMALL
from tests.browser.test_d6ringer import GAME, press, scene
from tests.browser.translated import GREEK, faults, in_pseudo, say
from tests.support.server import Server

ANNA, IVAN, WOLF = "Анна", "Иван", "Волк"


@pytest.fixture(scope="module")
def server(tmp_path_factory, with_pseudo):
    with Server(tmp_path_factory.mktemp("pseudo") / "sixes.db", "--rate-limit", "0", env=with_pseudo) as server:
        yield server


class Tour:
    """It notes each fault with the first place where it was seen."""

    def __init__(self, room):
        self.room, self.found = room, {}

    def look(self, place, *devices):
        for device in devices:
            for fault in faults(device):
                self.found.setdefault(fault, f"{place}, {device.page.viewport_size['width']} px")

    def open(self, link, size=SMALL):
        return self.room.device(size, **GREEK).open(in_pseudo(link))

    def begin(self, game):
        """The GM on a laptop and on a phone, two players and the big screen."""
        gm = self.open(f"/#host={self.room.server.host_key}", LAPTOP)
        gm.page.get_by_label(say("Name the adventure, if you like")).fill("Сыр")
        gm.tap(say("Play {game}", game=say(game)))
        invite = gm.page.get_by_label(say("Link"), exact=True).input_value()
        self.anna, self.ivan = self.guest(invite, ANNA), self.guest(invite, IVAN)
        self.screen = self.open(invite, TV)
        self.screen.tap(say("Make this the big screen"))
        expect(self.screen.page.locator(".qr path")).to_be_visible()
        token = gm.page.evaluate("JSON.parse(localStorage['sixes:seats'])[0].token")
        self.gm_phone = self.open(f"{gm.page.url}#seat={token}")
        self.gm_phone.tap(say("Everyone’s here"))
        self.everyone = (gm, self.gm_phone, self.anna, self.screen)
        self.look("the start", *self.everyone)
        return gm, self.anna, self.ivan

    def guest(self, invite, name):
        guest = self.open(invite)
        guest.page.get_by_role("textbox").fill(name)
        self.look("the door", guest)
        guest.tap(say("Take a seat"))
        expect(guest.sheet(name)).to_be_attached()
        return guest

    def all_see(self, place, part):
        for device in self.everyone:
            expect(device.page.locator(part).first).to_be_attached()
        self.look(place, *self.everyone)

    def tabs(self, *devices):
        for device in devices:
            for tab in device.page.locator(".tab:visible").all()[::-1]:
                tab.click()
                self.look(f"the {tab.get_attribute('data-key')} tab", device)

    def dialog(self, device, place):
        expect(device.dialog).to_be_visible()
        expect(device.dialog.get_by_text(say("One moment…"))).to_have_count(0)
        self.look(place, device)
        device.page.keyboard.press("Escape")
        expect(device.page.locator("dialog")).to_have_count(0)

    def dialogs(self, device, *openers):
        for opener in openers:
            device.page.get_by_role("button", name=say(opener), exact=True).first.click()
            self.dialog(device, opener)

    def tools(self, *verbs):
        """Those that are not in sight are in the menu."""
        gm = self.gm_phone
        for verb in verbs:
            button = f"button[data-verb={verb}]"
            if not gm.page.locator(f".toolbar {button}").count():
                gm.tap(say("More tools"))
            gm.page.locator(".toolbar, dialog").locator(button).first.click()
            expect(gm.dialog).not_to_have_attribute("aria-label", say("More tools"))
            self.dialog(gm, verb)


@pytest.fixture
def tour(room):
    return Tour(room)


def test_roll_for_shoes(tour):
    gm, anna, ivan = tour.begin("Roll for Shoes")
    gm.command("rule own-dice on", "rule damage on", "rule slots on", f"npc {WOLF} with Клыки 3")
    gm.command(f"give {ANNA} Бег 1", f"give {IVAN} Пение 1", f"give {ANNA} -1 Сонная", f"award 3 Сыр to {ANNA}")
    gm.command("scene Мост with Туман", "scene Башня with Тишина", "handout Карта with Север", "prepare Тень")
    gm.command("reserve Погода with Дождь, Снег", "attach Тень, Погода to Мост", "jot Помни", "reveal Мост")
    gm.command(f"whisper {ANNA} Беги")
    anna.command("say Привет", "stash 1 Сыр", "roll Бег to бежать")
    tour.gm_phone.tab("Play")
    expect(tour.gm_phone.form("oppose")).to_be_visible()
    tour.all_see("a waiting roll", "[data-waiting]")
    gm.command(f"oppose {ANNA} with easy [6 1]")
    expect(anna.form("learn")).to_be_visible()
    tour.all_see("all sixes", ".line.contest")
    anna.command("learn Прыжки")
    ivan.command("roll Пение vs hard to петь [1 6 6 5]")
    gm.command("call everyone vs 7 to плыть")
    tour.all_see("a call", ".call")
    tour.tabs(gm, tour.gm_phone, anna)
    tour.dialogs(anna, "How to play", "Copy or print")
    tour.dialogs(tour.gm_phone, "Invite", "Undo", "More tools")
    gm.command("excuse")
    tour.tools("npc", "table", "call")
    gm.command("adjourn")
    tour.all_see("the recap", ".recap")
    assert tour.found == {}


def test_a_built_in_skill_is_translated_while_its_roll_waits(tour):
    gm, anna, _ = tour.begin("Roll for Shoes")
    gm.command("rule throw player")
    anna.command("roll Do Anything to петь")
    tour.all_see("a waiting roll", "[data-waiting]")
    gm.command(f"oppose {ANNA} with easy")
    expect(anna.page.locator(".call")).to_be_visible()
    tour.look("a throw", anna)
    assert tour.found == {}


def test_a_picture_is_refused_in_the_gms_language(tour, room):
    room.expect_errors("422")
    gm = tour.open(f"/#host={room.server.host_key}", LAPTOP)
    gm.tap(say("Play {game}", game=say("Roll for Shoes")))
    gm.tab("Notes")
    gm.command("scene Мост with Туман", "reveal Мост")
    gm.page.get_by_label(say("Add a picture")).set_input_files({"name": "a", "mimeType": "", "buffer": b"<svg/>"})
    assert not re.search("[a-z]", gm.page.locator(".picture-ways .error").inner_text())


def test_the_western(tour):
    gm, anna, ivan = tour.begin(GAME)
    for phone in (anna, ivan):
        press(phone, "surprise")
        expect(phone.form("roll")).to_be_visible()
    tour.look("a newcomer", anna)
    gm.command("rule own-dice on", "rule ammo cylinder", f"npc {WOLF}")
    gm.command(*(f"set {name} {stat} 3" for name in (ANNA, IVAN, WOLF) for stat in ("nimble", "lucky", "intense")))
    anna.command("roll nimble to прыгать [2 6]")
    tour.all_see("a check", ".line.contest")
    tour.tabs(tour.gm_phone, anna)
    tour.dialogs(anna, "How to play")
    tour.tools("ask", "gunfight", "duel", "poker")

    gm.command(f"duel {ANNA}, {IVAN}")
    anna.command("stare [1 1]")
    tour.all_see("a staredown", ".scene .stamp")
    ivan.command("stare [6 6]")
    anna.command("draw [6]")
    ivan.command("draw [6 6]")
    ivan.command("fire [6 6]")
    anna.command("fire [1 1]")
    tour.all_see("a duel's end", ".scene[data-over]")

    gm.command(f"poker {ANNA}, {IVAN}, {WOLF}")
    anna.command("deal")
    tour.all_see("poker", ".scene .cup")
    gm.command("end")

    gm.command(f"gunfight {ANNA}, {IVAN} vs {WOLF}")
    ivan.command("dodge")
    expect(scene(anna)).to_have_attribute("data-scene", "gunfight")
    tour.all_see("a gunfight", ".fighters .stamp")
    anna.command(f"shoot {WOLF} [6 6]")
    tour.all_see("a shot", ".scene .arrow")
    assert tour.found == {}


def test_the_pages_round_a_table(tour, room):
    room.expect_errors("404")
    host = tour.open(f"/#host={room.server.host_key}", PHONE)
    tour.dialogs(host, "Use your own setting", "Import a table", "Stop Sixes")
    host.page.get_by_role("radio", name=say("Just this device")).check()
    host.tap(say("Play {game}", game=say("Roll for Shoes")))
    host.dialog.get_by_role("textbox").fill(ANNA)
    tour.look("one device's players", host)
    host.tap(say("Add"))
    expect(host.form("roll")).to_be_visible()
    tour.look("one device", host)
    host.tap(say("{name}’s secrets", name=ANNA))
    expect(host.page.locator(".covering")).to_be_visible()
    tour.look("a cover", host)
    host.page.locator(".covering .big").click()
    expect(host.page.locator(".lifted")).to_be_visible()
    tour.look("a lifted cover", host)

    for path, part in (("/", ".saved"), ("/odds", ".answer table >> nth=1"), ("/nowhere", ".door"), ("/t/x", "input")):
        expect(host.open(path).page.locator(part).first).to_be_visible()
        tour.look(path, host)
    tour.dialogs(host.open("/"), "Rename", "Delete")
    assert tour.found == {}
