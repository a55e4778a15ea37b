"""The page's messages, which share their templates with the server's."""

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from sixes.text.messages import ENGLISH, Message
from sixes.text.phrases import all_of
from sixes.web import page as page_files


@pytest.fixture
def run(room):
    page = room.device().open("/").page
    page.evaluate("async () => { Object.assign(window, await import('/static/lib/words.js')); }")
    return page.evaluate


def test_a_template_reads_as_it_does_on_the_server(run):
    slots = {"name": "{xp} $& }}", "xp": 0, "total": 12345}
    for template in ("{name} has {xp}, {name}.", "{total} or {total:,}", "{{name}} {{{xp}}}\nand more"):
        assert run("([template, slots]) => _(template, slots)", [template, slots]) == ENGLISH.say(
            Message(template, slots)
        )
    counted = run("[0, 1, 2000].map((n) => ngettext('{who}: {n} die', '{who}: {n:,} dice', n, {who: 'Bo'}))")
    assert counted == ["Bo: 0 dice", "Bo: 1 die", "Bo: 2,000 dice"]


def test_a_list_reads_as_it_does_on_the_server(run):
    for length in range(5):
        names = ["Ann", "Bo", "Cy", "Di"][:length]
        assert run("(names) => allOf(names).join('')", names) == ENGLISH.say(all_of(names))


def test_slots_may_hold_elements_and_text_stays_text(run):
    drawn = run(
        """async () => {
            const { h, named } = await import("/static/lib/dom.js");
            const names = allOf([named("Doc"), "<i>"]);
            return h("p", {}, nrich("{names} is hit.", "{names} are hit.", 2, { names })).innerHTML;
        }"""
    )
    assert drawn == '<bdi class="name">Doc</bdi> and &lt;i&gt; are hit.'


def test_plurals_follow_the_catalogues_rule_and_a_gap_is_english(room, tmp_path, monkeypatch):
    catalogue = Catalog("pl", fuzzy=False)
    here = [("page.js", 1)]
    catalogue.add(("{n} die", "{n} dice"), ("{n:,} kość", "{n:,} kości", "{n:,} kostek"), here)
    catalogue.add("Draw", "Dobycie", here, context="duel")
    catalogue.add("Draw", "Remis", here)
    catalogue.add("Doubtful", "Wątpliwe", here, flags=["fuzzy"])
    with (tmp_path / "sixes.po").open("wb") as stream:
        write_po(stream, catalogue)
    monkeypatch.setattr(page_files, "folders", lambda: {"pl": tmp_path})
    page = room.device().open("/static/icon.svg").page
    page.evaluate(f"() => {{ {page_files.words('pl')} }}")
    page.evaluate("async () => { Object.assign(window, await import('/static/lib/words.js')); }")

    counted = page.evaluate("[0, 1, 22, 112, 201, 10022].map((n) => ngettext('{n} die', '{n} dice', n))")
    assert counted == ["0 kostek", "1 kość", "22 kości", "112 kostek", "201 kostek", "10\xa0022 kości"]
    said = page.evaluate("[pgettext('duel', 'Draw'), _('Draw'), _('Doubtful')]")
    assert said == ["Dobycie", "Remis", "Doubtful"]
