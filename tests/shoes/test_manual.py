import re
from pathlib import Path

from sixes.games.shoes.setting import RULES
from tests.shoes.sheets import skills
from tests.support.games import Game

MANUAL = (Path(__file__).parents[2] / "docs" / "roll-for-shoes.md").read_text("utf-8")


def test_the_manual_lists_every_option_with_its_default():
    for option in RULES:
        values = ", ".join(f"**{value}**" if value == option.default else value for value in option.values)
        assert f"| `{option.name}` | {values} |" in MANUAL


def test_the_manuals_example_plays():
    [script] = re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL)
    assert skills(Game(script), "Mira") == {"Tiptoeing": (2, "Do Anything")}
