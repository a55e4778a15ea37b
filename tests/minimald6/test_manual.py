from pathlib import Path

from tests.minimald6.saloon import Saloon

MANUAL = (Path(__file__).parents[2] / "docs" / "d6ringer.md").read_text("utf-8")


def test_the_manual_lists_every_option_with_its_default():
    rows = {row.split("`")[1]: row for row in MANUAL.splitlines() if row.startswith("| `")}
    for option in Saloon().known().world.rules:
        assert f"**{option.default}**" in rows[option.name]
