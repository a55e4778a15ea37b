import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import sixes
from tests.support.pseudo import CODE, disguised, write_pseudo_language

DOCS = Path(__file__).parents[2] / "docs"


def run(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, encoding="utf-8")


def test_the_manuals_examples_hold():
    result = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_it_loads_no_server_or_terminal():
    code = "import sixes, sys; sixes.Table('d6ringer'); sixes.odds.versus(1, 'd6'); print(*sys.modules)"
    loaded = set(run("-c", code).stdout.split())
    assert "sixes.table.table" in loaded
    assert not loaded & {"fastapi", "uvicorn", "starlette", "pydantic", "typer", "rich", "sqlite3"}


def test_a_seed_repeats_a_game():
    def story(seed):
        return sixes.Table(seed=seed).play("roll 20d6")

    assert story(1) == story(1) != story(2)


def test_secrets_are_only_in_their_owners_view():
    table = sixes.Table("d6ringer")
    table.play("join Rae as Outlaw with dynamite, a fast horse [3 3 3 3]\nnpc Gus\npoker Rae, Gus")
    assert table.play("Rae: deal [4 1]") == ["Rae rolls a hand."]
    assert table.view("Rae")["scene"]["players"][0]["hand"] == [4, 1]
    assert table.view()["scene"]["players"][0]["hand"] is None


def test_lines_before_a_refusal_stand():
    table = sixes.Table()
    with pytest.raises(sixes.Refused, match="not a command"):
        table.play("join Rae\nfrolic\njoin Gus")
    assert [hero["name"] for hero in table.view()["characters"]] == ["Rae"]


def test_the_roll_command_agrees_with_the_library():
    assert run("-m", "sixes", "roll", "9d6", "+", "1", "--seed", "4").stdout == f"{sixes.roll('9d6+1', seed=4)}\n"
    assert run("-m", "sixes", "roll", "2d1-5").stdout == "2d1-5: [1 1] - 5 = -3\n"


def test_the_roll_command_rolls_on_tables():
    assert run("-m", "sixes", "roll", "on", "body", "parts").stdout.startswith("Body Parts: [")


@pytest.mark.parametrize(("words", "cause"), [(["9999999d6"], "1,000"), (["1d0"], "side"), (["on", "Bodi"], "Body")])
def test_the_roll_command_refuses_in_a_sentence(words, cause):
    result = run("-m", "sixes", "roll", *words)
    assert result.returncode == 1
    assert cause in result.stderr and result.stderr.count("\n") == 1


def test_a_table_may_speak_another_language(tmp_path, monkeypatch):
    monkeypatch.setenv("SIXES_CATALOGUES", str(write_pseudo_language(tmp_path)))
    monkeypatch.setenv("PYTHONUTF8", "1")
    lines = "print(*table.play('join Ω'), table.view()['log'][-1]['text']); table.view('Ζ')"
    done = run("-c", f"import sixes; table = sixes.Table(lang={CODE!r}); {lines}")
    assert done.stdout.count(disguised("joins the game")) == 2
    assert disguised("There is no") in done.stderr.splitlines()[-1]
    with pytest.raises(sixes.Refused, match="The language can be"):
        sixes.Table(lang="xx")
