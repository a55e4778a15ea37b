"""`--lang`, in the pseudo-language: a plain letter that the player did not type was left behind."""

import json
import re

import pytest
from typer.main import get_command

from sixes.cli.commands import app
from tests.cli.terminal import CTRL_D, ENTER, TAB
from tests.support.english import english_in
from tests.support.pseudo import CODE, disguised, write_pseudo_language

LANG = ("--lang", CODE)
SCRIPT = "join Αλφα\nΑλφα: roll Do Anything vs 3 to τρεχω [6]\nundo\n"


@pytest.fixture(scope="module", autouse=True)
def _pseudo_language(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIXES_CATALOGUES", str(write_pseudo_language(tmp_path_factory.mktemp("catalogues"))))
        patch.setenv("PYTHONUTF8", "1")
        yield


def test_every_command_takes_a_language():
    commands = get_command(app).commands
    assert [name for name in commands if not any("--lang" in each.opts for each in commands[name].params)] == []


def test_the_locale_changes_nothing(sixes):
    assert "joins the game" in sixes("play", script=SCRIPT, LANGUAGE=CODE, LANG=CODE).stdout


def test_a_script_is_told_in_that_language(sixes):
    story = sixes("play", *LANG, script=SCRIPT).stdout
    assert "τρεχω" in story and english_in(story) == set()


@pytest.mark.parametrize("code", [CODE, "es", "fr"])
def test_a_refused_line_starts_the_same_in_every_language(refusal, code):
    said = refusal("play", "--lang", code, script="join Αλφα\n\nroll 2d6+")
    assert said.startswith("line 3: ")
    assert code != CODE or english_in(said) == {"line"}


def test_a_view_changes_only_its_words(sixes):
    english, other = (json.loads(sixes("play", "--json", *lang, script=SCRIPT).stdout) for lang in ((), LANG))
    assert english["log"][-1]["text"] != other["log"][-1]["text"]
    assert [(skill["name"], skill["level"]) for skill in other["characters"][0]["skills"]] == [("Do Anything", 1)]
    assert [offer["id"] for offer in english["offers"]] == [offer["id"] for offer in other["offers"]]


def test_exact_odds_do_not_change(sixes):
    assert sixes("odds", "d6/2", "--json", *LANG).stdout == sixes("odds", "d6/2", "--json").stdout != ""


@pytest.mark.parametrize("words", ["odds 2d6 vs 7", "roll 0d6", "tables --db ζ", "bin --db ζ", "backup ω --db ζ"])
def test_other_commands_speak_it_too(sixes, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = sixes(*words.split(), *LANG)
    said = done.stdout + done.stderr
    assert re.search("[áéíóú]", said) and english_in(said) <= {"vs"}, said


def test_an_earlier_flag_is_refused_in_that_language(refusal):
    assert english_in(refusal("tables", "--db", "a\x07", *LANG)) == set()


def test_an_unknown_language_is_refused(refusal):
    assert refusal("roll", "d6", "--lang", "xx") == f"The language can be en, es, fr or {CODE}, not “xx”.\n"


def test_the_terminal_speaks_it(terminal):
    table = terminal("play", "--game", "shoes", *LANG).shows(disguised("Tab completes")).ends(">")
    table.enter("join Αλφα", "Αλφα: roll Do Anything to τρεχω", "sheet", "read", "sheet Ζ", "log")
    typed = {"join", "NAME", "roll", "sheet", "read", "log", "oppose", "withdraw", "allow", "Anything"}
    assert english_in(table.screen) - typed == set()
    table.enter("help").shows(disguised("Show the story so far."))
    table.press("he", TAB).shows(disguised("List what can be typed")).press(ENTER, CTRL_D)
    assert table.finish() == 0 and table.screen.endswith(f"--lang {CODE}")
    terminal("play", "--resume").shows("Αλφα joins the game")


@pytest.mark.parametrize("words", ["roll on Body Parts", "sheet - --to text"])
def test_built_in_words_are_in_that_language(sixes, words):
    said = sixes(*words.split(), *LANG, script="Name: Αλφα\nSkills: Do Anything 1").stdout
    assert re.search("[áéíóú]", said) and english_in(said) <= {"Roll", "for", "Shoes"}, said


def test_the_menu_and_the_list_of_handouts_are_in_that_language(terminal):
    menu = terminal("play", *LANG).shows(disguised("Which one?"))
    assert english_in(menu.screen) == set()
    menu.press("shoes", ENTER).shows(disguised("Tab completes")).press(CTRL_D)
    assert menu.finish() == 0
    assert english_in(terminal("play", *LANG).shows(disguised("Which one?")).screen) == set()
    table = terminal("play", "--game", "One Cheese, Large", *LANG).shows(disguised("Tab completes")).ends(">")
    table.press("private", ENTER).shows(disguised("Press Enter when ready."))
    table.press(ENTER).shows(disguised("Behind the screen"))
    table.press("read", ENTER).shows(f"{disguised('A Damp Notice')} (A Damp Notice)")
