"""Everything that a player reads is a whole message, which another language can reword with no change to a rule."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import sixes
from sixes import errors
from sixes.engine.story import Name, Verdict, stressed, worded
from sixes.games.minimald6.joining.strangers import suggested
from sixes.table.commit import encode
from sixes.table.offers import every_offer, form_of
from sixes.table.view import plain_view
from sixes.text.messages import ENGLISH, Language, Prose, _, decimal, ngettext
from sixes.text.names import one_line
from sixes.text.phrases import all_of, one_of, quoted
from tests.support.random_play import RandomPlay

REFUSALS = {name for name, kind in vars(errors).items() if isinstance(kind, type) and issubclass(kind, errors.Refused)}


class Bracketed:
    """A language in which all of our own words are gone, and only the slots are left."""

    def gettext(self, english):
        return "«" + " ".join(f"{{{slot}}}" for slot in slots(english)) + "»"

    def ngettext(self, one, many, n):
        return self.gettext(many)

    def pgettext(self, context, english):
        return self.gettext(english)


def slots(template):
    return [slot for _words, slot, _style, _how in Formatter().parse(template) if slot]


def faults(source):
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call):
            continue
        name = getattr(call.func, "id", None) or f".{getattr(call.func, 'attr', '')}"
        templates = call.args[: {"_": 1, "ngettext": 2, "pgettext": 2}.get(name, 0)]
        if name in (*REFUSALS, ".confused") and any(
            isinstance(arg, (ast.Constant, ast.JoinedStr)) for arg in call.args
        ):
            yield f"line {call.lineno}: a refusal in plain text"
        elif not all(isinstance(template, ast.Constant) for template in templates):
            yield f"line {call.lineno}: a template that no catalogue could list"
        elif templates and {word.arg for word in call.keywords} - {None, *slots(templates[-1].value)}:
            yield f"line {call.lineno}: a value with no slot"


def test_the_source_says_everything_in_messages():
    files = Path(sixes.__file__).parent.rglob("*.py")
    assert [f"{path.name}, {fault}" for path in files for fault in faults(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("source", ['Refused("No.")', 'line.confused(f"{x}?")', '_(f"{x}.")', '_("Hi.", name=x)'])
def test_a_glued_sentence_is_noticed(source):
    assert list(faults(source))


@pytest.mark.parametrize("pack", ["shoes", "d6ringer"])
def test_another_language_leaves_no_english_and_changes_no_id(pack):
    game, other = RandomPlay(pack, 3, weights={"tools": 3}), Language(Bracketed())
    # Only words that the pack or a player gave, and those that became part of a name, may be left.
    given = set(re.findall(r"[a-z]{3,}", f"{game.pack!r} hurt stranger and player".lower()))
    for _step in range(150):
        seat, _offer, answers = game.step()
        world = game.known().world
        given |= set(suggested(world.by_name()).lower().split())
        given |= set(re.findall(r"[a-z]{3,}", f"{answers} {world.options} {[*world.by_name()]}".lower()))
        known = game.known(seat)
        said = [line.text for line in known.log[-3:].lines(other)] + [other.say(each.text) for each in known.waiting()]
        for offer in every_offer(known):
            form = form_of(known, offer, {})
            said += map(other.say, (offer.label, offer.prompt, form.summary, *(field.label for field in form.fields)))
        uncut = re.sub(r"\w+…", "", " ".join(said).lower())
        assert set(re.findall(r"[a-z]{3,}", uncut)) - given == set()
    english, foreign = (plain_view(game.known(), language) for language in (ENGLISH, other))
    assert [offer["id"] for offer in english["offers"]] == [offer["id"] for offer in foreign["offers"]]
    assert english["log"][-1]["text"] != foreign["log"][-1]["text"]


def test_no_sentence_of_ours_is_stored():
    game = RandomPlay("shoes", 0, players=0).play("join Ann\njoin Bo\nAnn: roll Do vs Bo to sneak\nBo: defend Do [1 6]")
    assert game.play("Bo: learn Spotting").sheet("Bo")["skills"][-1]["origin"] == "stop Ann trying to sneak"
    assert "from rolling" in game.play("undo").log()[-1]
    assert not re.search("trying|rolling", "".join(map(encode, game.commits)))


def test_plurals_lists_and_stops():
    assert [str(ngettext("{n} die", "{n} dice", n)) for n in (1, 2)] == ["1 die", "2 dice"]
    assert str(all_of("abcd", most=3)) == "a, b and 2 more"
    assert [str(_("To {deed}.", deed=Prose(words))) for words in ("run", "run!")] == ["To run.", "To run!"]
    assert str(_("Hi, {name}.", name="{x}")) == "Hi, {x}."


def test_a_verdict_may_be_part_of_a_sentence():
    said = stressed(_("{name} is hit, and {start}falls.{end}", name=Name("Doc")), "bad")
    assert worded([said], ENGLISH) == [Name("Doc"), " is hit, and ", Verdict("falls.", "bad")]


class Sample:
    """A few Spanish and French habits, whatever the real catalogues say."""

    def __init__(self):
        self.words = {
            "{first} and {last}": "{first} y {last}",
            "{first} or {last}": "{first} o {last}",
            "before the sound i": "{first} e {last}",
            "before the sound o": "{first} u {last}",
            "between thousands": "\u202f",
            "decimal point": ",",
            "“{text}”": "«\xa0{text}\xa0»",
            "To {deed}.": "But\xa0: {deed}.",
        }

    def gettext(self, english):
        return self.words.get(english, english)

    def pgettext(self, context, english):
        return self.words[context]


@pytest.mark.parametrize(
    ("listed", "last", "word"),
    [
        *((all_of, last, "e") for last in ("Inés", "hijo", "Íñigo", Name("Iris"), quoted("ir"))),
        *((all_of, last, "y") for last in ("hielo", "Olga", "Yago", 8)),
        *((one_of, last, "u") for last in ("Olga", "hoja", 8, 11)),
        *((one_of, last, "o") for last in ("Inés", 110)),
    ],
)
def test_a_list_is_joined_to_suit_its_last_sound(listed, last, word):
    assert Language(Sample()).say(listed(["a", "b", last])).startswith(f"a, b {word} ")


def test_another_languages_marks_survive():
    say = Language(Sample()).say
    assert one_line(say(_("To {deed}.", deed=quoted("a  \x1bb")))) == "But\xa0: «\xa0a b\xa0»."
    assert say(_("To {deed}.", deed=Prose("fuir\xa0!"))) == "But\xa0: fuir\xa0!"
    assert say(_("{n:,}", n=12000)) == "12\u202f000"
    assert [say(decimal(written)) for written in ("-0.5", "10/3", "0")] == ["-0,5", "10/3", "0"]
    assert say(sixes.roll("d1/2 for Mr. X").told()) == "1d1/2 for Mr. X: [1] / 2 = 0,5"
