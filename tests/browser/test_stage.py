"""The big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, TV

FAULTS = """() => {
    const box = (part) => part.getBoundingClientRect();
    const within = (a, b) =>
        a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const worded = (part) => [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
    const tiny = (part) => box(part).width > 1 && parseFloat(getComputedStyle(part).fontSize) < 12;
    return [
        ...all('.player').filter((part) => !within(box(part), box(document.querySelector('.theatre')))),
        ...all('.middle > *').filter((part) => !within(box(part), box(part.parentNode))),
        ...all('.theatre *').filter((part) => worded(part) && tiny(part)),
    ].map((part) => part.outerHTML.slice(0, 80));
}"""


def test_the_code_is_large_while_people_gather_and_a_roll_takes_the_middle_for_a_moment(room):
    gm, krey = room.gm(), room.player("Krey")
    page = room.screen(gm).page
    page.clock.install()
    assert page.locator(".qr").bounding_box()["width"] > 400

    krey.command("roll Do Anything to juggle")
    expect(page.locator(".middle [data-waiting]")).to_contain_text("juggle")
    expect(page.locator(".waiting")).to_contain_text("GM to answer")
    assert page.locator(".qr").bounding_box()["width"] < 150
    gm.command("oppose Krey with 7")
    expect(page.locator(".middle .ruling")).to_have_text("Failure.")
    assert page.locator(".middle .die").bounding_box()["width"] > 80

    page.clock.fast_forward(10_000)
    expect(page.locator(".middle")).to_be_empty()
    expect(page.locator(".wings .ruling")).to_have_text("Failure.")
    page.reload()
    expect(page.locator(".wings .ruling")).to_have_text("Failure.")
    expect(page.locator(".middle")).to_be_empty()


@pytest.mark.parametrize("size", [TV, LAPTOP], ids=["TV", "laptop"])
def test_the_cast_always_fits_with_those_in_the_action_first(room, size):
    gm, _krey = room.gm(), room.player("Krey")
    screen = room.screen(gm, size)
    cast = screen.page.locator("article.player")
    made = 1
    for count in (6, 12, 40):
        names = [f"Guard {n} of the Long Gallery" for n in range(made, count)]
        made = count
        gm.command(*(f"npc {name} with Halberd 12" for name in names))
        gm.command(f"give {names[-1]} -1 Half asleep", f"{names[-1]}: roll Halberd vs hard to {'swing wildly ' * 20}")
        expect(cast).to_have_count(count)
        expect(cast.first).to_have_accessible_name(names[-1])
        expect(cast.nth(1)).to_have_accessible_name("Krey")
        assert screen.page.evaluate(FAULTS) == []
    assert screen.accessibility_faults() == []
    gm.command("npc Straggler")
    expect(screen.page.locator(".cast")).to_contain_text("and 2 more")
    assert screen.page.evaluate(FAULTS) == []


def test_a_gunfight_of_twelve_fits(room):
    gm = room.gm("minimal d6ringer")
    screen = room.screen(gm, LAPTOP)
    names = [f"Rider {letter} of the Purple Sage" for letter in "ABCDEFGHIJKL"]
    gm.command(*(f"npc {name}" for name in names), f"gunfight {', '.join(names)}", f"{names[0]}: shoot {names[1]}")
    expect(screen.page.locator(".arrow")).to_have_count(1)
    for part in (".standoff", ".places"):
        expect(screen.page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert screen.page.evaluate(FAULTS) == []
