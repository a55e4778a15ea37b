import pytest

from sixes.formats.sheets import read_sheets
from sixes.text.messages import ENGLISH


def read(text):
    [found] = read_sheets(text.encode(), ENGLISH)
    return found.view()


@pytest.mark.parametrize(
    "stats",
    [
        "strong 3, nimble 5, lucky 2, intense 6",
        "Strong: 3\nNimble: 5\nLucky: 2\nIntense: 6",
        "Stats: strong 3, nimble 5, lucky 2, intense 6",
    ],
)
def test_a_class_with_stats_is_minimald6(stats):
    sheet = read(f"Name: Doc\nClass: Gambler\n{stats}")
    assert sheet["class"] == "Gambler"
    assert sheet["stats"] == {"strong": 3, "nimble": 5, "lucky": 2, "intense": 6}


@pytest.mark.parametrize("skills", ["Do Anything 1, Strong 2, Lucky 2", "Lucky 2", "Singing 2, Juggling 3"])
def test_a_class_with_skills_is_roll_for_shoes(skills):
    assert "skills" in read(f"Name: Mab\nClass: Bard\n{skills}")
