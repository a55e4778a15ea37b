"""Lanterns has no drawing code, and plays on the plain page."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Room, open_browser


@pytest.fixture
def room(server):
    with open_browser() as browser:
        room = Room(browser, server)
        yield room
        assert room.close() == []


def test_it_is_played_in_a_browser(room):
    gm = room.gm("Lanterns")
    ann, bob = room.player("Ann"), room.player("Bob")
    expect(bob.sheet("Ann")).to_contain_text("nerve: 4")
    gm.command("lurk Wisp near Ann", "rule own-dice on", "scare [6 5]", "rule own-dice off")
    expect(ann.sheet("Wisp")).to_be_attached()
    for name in ("Ann", "Bob"):
        expect(bob.sheet(name)).to_contain_text("nerve: 3")
    assert "Wisp" not in bob.page.content()

    bob.tap("Dare")
    expect(gm.story.locator("[data-kind='lanterns.dared']")).to_have_count(3)
    gm.tap("Reveal")
    for device in (ann, bob):
        expect(device.story).to_contain_text("Wisp steps into the light!")
        expect(device.sheet("Wisp")).to_have_count(1)
