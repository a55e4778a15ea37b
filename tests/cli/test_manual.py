"""The manual keeps up with the code."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from sixes.cli.commands import app
from sixes.formats.packs.built_in import built_in_packs
from sixes.table.grammar import verbs_of
from tests.support.games import Game

DOCS = Path(__file__).parents[2] / "docs"
every_game = pytest.mark.parametrize("pack", built_in_packs().values(), ids=list(built_in_packs()))


def read(pattern):
    return "\n".join(page.read_text("utf-8") for page in DOCS.glob(pattern))


@every_game
def test_every_verb_is_listed_with_its_usage(pack):
    page = read("lines.md")
    assert [verb.usage for verb in verbs_of(Game(pack=pack).table.game).values() if f"`{verb.usage}`" not in page] == []


@every_game
def test_every_table_option_is_explained(pack):
    pages = read("*.md")
    assert [option.name for option in Game(pack=pack).known().world.rules if f"`{option.name}`" not in pages] == []


def test_every_flag_is_explained():
    pages = read("*.md")
    flags = [flag for command in get_command(app).commands.values() for each in command.params for flag in each.opts]
    assert "--port" in flags
    assert [flag for flag in flags if flag.startswith("--") and not re.search(rf"{flag}(?![\w-])", pages)] == []


def test_the_example_script_plays(sixes):
    done = sixes("play", script=read("lines.md").split("```text\n")[1].split("```")[0])
    assert (done.returncode, done.stderr) == (0, "")
    assert "Boots of Kicking" in done.stdout
