"""Faces, and a roll drawn as a contest."""

import re

from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}
FACES = """async ([engine, game, at, ids]) => {
    const { portrait } = await import("/static/lib/portrait.js");
    const parts = engine ? await import(`/static/games/${engine}/wardrobe.js`) : {};
    return ids.map((id) => portrait({ view: { at, game, characters: [] }, game: parts }, id).innerHTML);
}"""


def card(device):
    return device.page.locator(".thrown .contest")


def test_faces_differ_by_more_than_colour_and_each_game_has_its_own(room):
    page = room.device().open("/").page
    ids = [*map(str, range(1, 81)), "3.1", "3.2"]
    games = [("shoes", "shoes"), ("minimald6", "d6ringer"), (None, "plain")]
    casts = [page.evaluate(FACES, [*game, 1_000, ids]) for game in games]
    for faces in casts:
        assert len(set(faces)) == len(ids)
        assert len({re.sub(r' fill="[^"]*"', "", face) for face in faces[:80]}) == 80
    assert len({faces[0] for faces in casts}) == len(games)
    assert page.evaluate(FACES, [*games[0], 1_000, ids]) == casts[0]
    assert page.evaluate(FACES, [*games[0], 2_000, ids]) != casts[0]


def test_a_face_is_the_same_on_every_device_and_under_a_new_name(room):
    gm, krey = room.gm(), room.player("Krey")
    screen = room.screen(gm)
    krey.command("roll Do Anything vs 7")
    face = card(krey).locator(".near .portrait").inner_html()
    gm.command("rename Krey to Kay")
    assert screen.sheet("Kay").locator(".portrait").inner_html() == face


def test_one_card_fills_in_and_is_one_entry_in_the_story(room):
    gm, krey = room.gm(), room.player("Krey", size=SMALL_PHONE)
    gm.command("rule own-dice on", "give Krey Climbing 2", "give Krey -1 Soaked")
    entries = gm.story.locator(".line, .contest")
    expect(gm.story).to_contain_text("Soaked")
    before = entries.count()

    krey.command("roll Do Anything to I am climbing the wall")
    expect(card(krey).locator(".deed")).to_have_text("“I am climbing the wall”")
    expect(card(krey).locator(".blank")).to_have_count(1)
    gm.command("suggest Krey Climbing")
    expect(gm.story.locator("[data-waiting]")).to_contain_text("The GM suggests Climbing.")
    krey.command("switch to Climbing")
    expect(card(krey).locator(".blank")).to_have_count(2)

    gm.command("oppose Krey with easy [1 2 5]")
    expect(card(krey).locator(".total")).to_have_text(["2", "5"])
    expect(card(krey).locator(".near .side-words")).to_have_text("KreyClimbing 2")
    expect(card(krey).locator(".edge")).to_have_text("-1 Soaked")
    expect(card(krey).locator(".outcome")).to_contain_text("Failure.Krey gains 1 XP.")
    assert "Krey rolls Climbing 2" in card(krey).aria_snapshot()
    assert card(krey).bounding_box()["height"] < 170
    assert krey.spills() == []
    expect(gm.story.locator("[data-waiting]")).to_have_count(0)
    expect(entries).to_have_count(before + 1)


def test_each_player_sees_a_contest_from_their_own_side(room):
    gm, krey, elf = room.gm(), room.player("Krey"), room.player("Elf")
    gm.command("rule own-dice on")
    krey.command("roll Do Anything vs Elf to shove")
    elf.command("defend Do Anything [2 5]")
    for phone, names, tone in ((krey, ["Krey", "Elf"], "bad"), (elf, ["Elf", "Krey"], "good")):
        expect(card(phone)).to_have_attribute("data-tone", tone)
        expect(card(phone).locator(".side .name")).to_have_text(names)
        expect(phone.story.locator(".contest")).to_have_attribute("data-tone", tone)
    expect(card(elf).locator(".deed")).to_have_text("Krey: “shove”")
    expect(gm.story.locator(".contest")).to_have_attribute("data-tone", "mixed")

    krey.command("roll Do Anything vs 7 to outdo Elf [3]")
    gm.command("roll 2d6 [1 1]")
    expect(krey.page.locator(".own-roll summary")).to_have_text("Your last roll: Failure.")
    verdict = elf.page.locator(".own-roll summary .verdict")
    expect(verdict).to_have_text("Elf wins!")
    expect(verdict).to_have_attribute("data-tone", "good")


def test_old_and_undone_rolls_look_it(room):
    gm, krey = room.gm(), room.player("Krey")
    krey.page.clock.install()
    dice = card(krey).locator(".near .dice")
    krey.command("roll Do Anything vs 7")
    expect(dice).to_have_css("filter", "none")
    krey.page.clock.fast_forward("02:01")
    expect(krey.page.locator(".thrown")).to_contain_text("Earlier, at")
    expect(dice).not_to_have_css("filter", "none")

    krey.command("roll Do Anything vs 8")
    expect(dice).to_have_css("filter", "none")
    gm.command("undo")
    expect(card(krey).locator(".ruling")).to_have_css("text-decoration-line", "line-through")
    expect(dice).not_to_have_css("filter", "none")


def test_dice_in_the_air_give_nothing_away_and_reduced_motion_stills_them(room):
    room.gm()
    krey, elf = room.player("Krey", motion=True), room.player("Elf")
    for phone in (krey, elf):
        phone.page.evaluate(
            """() => {
                window.inTheAir = new Set();
                new MutationObserver(() => {
                    const card = document.querySelector('.thrown .contest[data-tumbling]');
                    const hidden = (part) => getComputedStyle(part).visibility === 'hidden';
                    const results = [...(card?.querySelectorAll('.total, .ruling') ?? [])];
                    if (card) inTheAir.add(!card.dataset.tone && results.every(hidden));
                }).observe(document.body, {subtree: true, childList: true, attributes: true});
            }"""
        )
    krey.command("roll Do Anything vs 7")
    for phone, seen in ((krey, [True]), (elf, [])):
        expect(card(phone).locator(".ruling")).to_be_visible()
        assert phone.page.evaluate("[...inTheAir]") == seen
