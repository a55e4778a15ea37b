"""The page's messages, which share their templates with the server's."""

import pytest

from sixes.text.messages import ENGLISH, Message
from sixes.text.phrases import all_of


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
