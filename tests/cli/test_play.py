import json

import pytest

SCRIPT = """game shoes
# Comments and blank lines count as lines.

join Ferret
Ferret: roll Do Anything vs easy to kick the door [6 3]
Ferret: learn Boots of Kicking
jot the door was unlocked
"""


def test_a_file_from_notepad_tells_its_story(sixes, tmp_path):
    (tmp_path / "game.txt").write_text(SCRIPT, encoding="utf-8-sig", newline="\r\n")
    done = sixes("play", tmp_path / "game.txt")
    assert (done.returncode, done.stderr) == (0, "")
    assert "kick the door" in done.stdout and "Boots of Kicking" in done.stdout


def test_json_is_the_gms_view_unless_a_character_is_named(sixes):
    gm, ferret = (sixes("play", "-", "--json", *flags, script=SCRIPT).stdout for flags in ((), ("--as", "fer")))
    assert "unlocked" in gm and "unlocked" not in ferret
    skills = json.loads(ferret)["characters"][0]["skills"]
    assert [(skill["name"], skill["level"]) for skill in skills] == [("Do Anything", 1), ("Boots of Kicking", 2)]


def test_a_script_stops_at_its_first_refused_line(sixes):
    done = sixes("play", script=f"{SCRIPT}Feret: say hi\nsay never\n")
    assert done.returncode == 1
    assert done.stderr.startswith("line 8: ") and "Ferret" in done.stderr and done.stderr.count("\n") == 1
    assert "Boots of Kicking" in done.stdout and "never" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "script", "cause"),
    [
        (["play"], "game chess", "line 1: "),
        (["play"], "join A\ngame shoes", "line 2: "),
        (["play"], "join A\nA: roll Do Anything vs hard [1]", "4 dice"),
        (["play", "--as", "Feret"], SCRIPT, "Ferret"),
        (["play", "no-such-file.txt"], "", "no-such-file.txt"),
        (["play", "--jsno"], "", "--json"),
        (["play", "--as"], "", "--as"),
        (["paly"], "", "play"),
    ],
)
def test_bad_input_gets_one_line(refusal, arguments, script, cause):
    assert cause in refusal(*arguments, script=script)


def test_a_terminal_that_lacks_a_letter_still_gets_the_story(sixes):
    done = sixes("play", script="join Zoë 👞", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Zo" in done.stdout
