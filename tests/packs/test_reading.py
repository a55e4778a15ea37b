import re
import subprocess
import sys
from pathlib import Path

import pytest

import sixes
from sixes.errors import Refused
from sixes.formats.built_in import built_in_pack
from sixes.formats.pack_parts import Mistakes
from sixes.formats.pack_reading import read_pack
from sixes.games.minimald6.setting import Calling, DuelStats
from tests.support.games import Game
from tests.support.random_play import RandomPlay

SAMPLES = Path(__file__).parent / "samples"
PACKS = Path(sixes.__file__).parent / "formats" / "packs"
MANUAL = (Path(__file__).parents[2] / "docs" / "packs.md").read_text("utf-8")
FIRST, PLAIN = ((SAMPLES / name).read_text("utf-8") for name in ("format-1.toml", "plain.txt"))


def read(text):
    return read_pack(text.encode())


def run(*arguments):
    return subprocess.run([sys.executable, "-m", "sixes", *arguments], capture_output=True, encoding="utf-8")


def test_format_1_is_read_as_it_always_was():
    pack = read(FIRST).pack
    assert (pack.id, pack.stats, pack.duel) == ("orchard", ("tough", "spry"), DuelStats("tough", "spry"))
    assert pack.options == {"health": "5", "dilemma": "on", "cheat-stat": "spry"}
    assert pack.classes[1] == Calling("Wasp", ("a sting",), 1, "insects")
    assert pack.common == ("a ladder", *pack.once)
    assert pack.tables[0].results == ("Apple", "Pear", "2 plums")


def test_a_plain_setting_converts_and_its_toml_reads_back():
    done = read(PLAIN + "\nPlay it fast.\n")
    assert (done.pack.id, done.pack.stats, done.pack.duel) == ("sky-post", ("Brave", "Deft", "Learned"), None)
    assert [(each.picks, len(each.specials)) for each in done.pack.classes] == [(2, 3), (2, 2), (3, 3)]
    assert "Line 11" in done.remarks[0] and "no duels" in done.remarks[1]
    assert read(done.toml).pack == done.pack and "# Play it fast." in done.toml


def test_the_westerns_stats_bring_its_scenes():
    assert read("Strong, Deft, Lucky, Intense\nCook: a pan, a pot").pack.duel == DuelStats("Intense", "Deft")


@pytest.mark.parametrize("text", [FIRST, PLAIN], ids=["toml", "plain"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_word_processor_changes_nothing(text, encoding):
    typed = re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’").replace(" ", "\xa0").replace("\n", "\r\n")
    assert read_pack(typed.encode(encoding)).pack == read(text).pack


@pytest.mark.parametrize(
    ("old", "new", "saying"),
    [
        ("format = 1", "format = 2", "Line 2: .*upgrade"),
        ("equipment", "equipmnet", "Line 12: .*did you mean “equipment”"),
        ("health = 5", "health = 0", "Line 13: .*1 to 100"),
        ('shot = "spry"', 'shot = "spy"', "Line 16: .*did you mean “spry”"),
        ("the farmer's trust", "[a] and [b]", "Line 26: .*one blank"),
        ("the farmer's trust", "Long Arms", "Line 26: .*twice"),
        ('arms",', 'arms"', "Line 26: .*comma"),
        ('"Wasp"', '"picker"', "Line 30: .*twice"),
        ("picks = 1", "picks = 4", "Line 33: .*3 to choose"),
        ('"d3"', '"d66"', "Line 36: .*takes 36"),
        ('"d3"', '"d3"\nstats = ["a"]', "Line 37: .*above the first heading"),
    ],
)
def test_a_mistake_names_its_line_and_fix(old, new, saying):
    with pytest.raises(Refused, match=saying):
        read(FIRST.replace(old, new))


def test_a_code_fence_changes_nothing():
    assert read(f"```toml\n{FIRST}```").pack == read(FIRST).pack


def test_a_plain_mistake_names_its_own_line():
    with pytest.raises(Mistakes, match="Line 7: Balloonist picks 9"):
        read(PLAIN.replace("(3)", "(9)"))
    with pytest.raises(Refused, match=r"Line 8: .*line above"):
        read(PLAIN.replace("sandbags,", "sandbags"))


def test_only_the_built_in_game_has_its_id():
    assert read_pack((PACKS / "d6ringer.toml").read_bytes()).pack == built_in_pack("d6ringer")
    assert read('name = "Shoes"').pack.id == "shoes-custom"


def test_the_manuals_examples_play():
    ferry, kitchen = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert ferry == (PACKS / "night-ferry.toml").read_text("utf-8")
    games = (RandomPlay(read(ferry).pack, seed, weights={"tools": 4, "scene": 6}).run(120) for seed in range(6))
    verbs = {verb for game in games for verb in game.verbs}
    assert verbs >= {"roll", "stare", "deal"} and "shoot" not in verbs
    skills = Game("join Nib\nquick npc\nroll on Smells", read(kitchen).pack).sheet("Nib")["skills"]
    assert [skill["parent"] for skill in skills] == [None, "Goblin About", "Cooking", None]
    assert len(read(re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL)[0]).pack.classes) == 2


def test_the_command_converts_and_scripts_and_the_library_play_the_result(tmp_path):
    (tmp_path / "sky post.toml").write_text(run("pack", SAMPLES / "plain.txt", "--toml").stdout, "utf-8")
    (tmp_path / "story.txt").write_text("game sky post.toml\njoin Zoë as Sorter with goggles, reads", "utf-16")
    assert '"game": "sky-post"' in run("play", tmp_path / "story.txt", "--json").stdout
    assert sixes.Table(tmp_path / "sky post.toml").view()["game"] == "sky-post"


def test_the_command_lists_every_mistake(tmp_path):
    (tmp_path / "bad.toml").write_text(FIRST.replace("about", "abuot"), "utf-8")
    done = run("pack", tmp_path / "bad.toml")
    assert (done.returncode, re.findall(r"^Line (\d+)", done.stderr, re.MULTILINE)) == (1, ["6", "20"])
