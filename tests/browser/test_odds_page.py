"""The odds page, from home and from a table."""

from playwright.sync_api import expect


def row(page, table, label):
    return page.locator(f"{table} tr").filter(has=page.get_by_role("rowheader", name=label, exact=True))


def test_a_guest_looks_up_odds_on_a_phone(room):
    room.expect_errors("422")
    phone = room.device().open("/")
    page = phone.page
    page.get_by_role("link", name="Look up the odds").click()
    expect(row(page, ".bars", "10")).to_contain_text("12.5%")
    expect(row(page, ".grid", "1").get_by_role("cell").first).to_have_text("41.7%")
    page.get_by_role("combobox", name="Ties", exact=True).select_option("succeed")
    expect(row(page, ".grid", "1").get_by_role("cell").first).to_have_text("58.3%")
    assert phone.accessibility_faults() == []

    question = page.get_by_label("Dice, or a question")
    question.fill("9999999d6")
    question.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("at most 1,000 dice")
    question.fill(f"duel <img src=x> intense 1 nimble 1, {'W' * 100} intense 1 nimble 1")
    phone.tap("Show")
    expect(row(page, ".grid", "<img src=x>")).to_contain_text("43.5%")
    assert phone.spills() == []
    page.reload()
    expect(row(page, ".grid", "<img src=x>")).to_be_visible()


def test_every_example_is_answered_and_fits(room):
    phone = room.device().open("/odds?q=100d6")
    caption = phone.page.locator("caption").first
    expect(caption).to_have_text("100d6")
    examples = phone.page.get_by_role("group", name="Examples").get_by_role("button").all()
    assert examples
    for example in examples:
        assert phone.spills() == []
        before = caption.inner_text()
        example.click()
        expect(caption).not_to_have_text(before)
        expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_it_opens_beside_a_table(room):
    room.gm()
    krey = room.player("Krey")
    krey.tab("Table")
    with krey.context.expect_page() as opened:
        krey.page.get_by_role("link", name="Look up the odds").click()
    expect(opened.value.locator("table")).to_have_count(2)


def test_it_opens_on_a_question_from_the_tables_game(room):
    phone = room.device()
    for game, question in (("minimald6", "check 2"), ("shoes", "3d6"), ("unknown", "3d6")):
        expect(phone.open(f"/odds?game={game}").page.get_by_label("Dice, or a question")).to_have_value(question)
