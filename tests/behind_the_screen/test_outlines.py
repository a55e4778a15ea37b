"""A page of notes, pasted as scenes."""

import pytest

from sixes import limits
from sixes.engine.verbs.handouts.outlines import read
from sixes.errors import Refused
from tests.support.games import Game

NOTES = """# The Drowned Bell
For four players.

## The **Inn** ##
> Rain hammers the shutters.
> A bell rings.
Tench cut the rope.

> She looks away.

### If they ask
She lies.

## The Jetty
Rowing is easy.
"""


def paste(game, text):
    return game.tap(None, "Paste notes as scenes", text=text)


def test_headings_start_scenes_and_only_quotations_are_read_out():
    inn = "Rain hammers the shutters.\nA bell rings.\n\nShe looks away."
    assert read(NOTES) == (
        "# The Drowned Bell\nFor four players.",
        [("The Inn", inn, "Tench cut the rope.\n\n### If they ask\nShe lies."), ("The Jetty", "", "Rowing is easy.")],
    )


@pytest.mark.parametrize(
    ("heading", "label"),
    [
        ("Scene 1: Inn", "Read aloud: "),
        ("SCENE 1 – Inn", "Read this out:\n"),
        ("Escena 1. Inn", "Leer en voz alta: "),
        ("Scène 1\u00a0: Inn", "À lire à voix haute\u00a0: "),
        ("  Scene\u00a01:\u00a0Inn", "Read\u00a0aloud:\u00a0"),
        ("#\u00a0Inn", ">\u00a0"),
        ("# Inn", "**Read aloud:**\n\n> "),
    ],
)
def test_a_word_processors_notes_need_no_marks(heading, label):
    page = f"For four.\n{heading}\n{label}Rain.\nTench lies.\nScene 2 is at the jetty."
    assert read(page) == ("For four.", [("Inn", "Rain.", "Tench lies.\nScene 2 is at the jetty.")])


@pytest.mark.parametrize(
    ("page", "titles"),
    [
        ("## Inn\n## Jetty\n# Afterwards", ["Inn", "Jetty", "Afterwards"]),
        ("# Inn\n## Clues\n## Foes\n# Jetty\n## Clues\n", ["Inn", "Jetty"]),
        ("# Inn\n## Clues\n", ["Inn"]),
        ("Scene 1\nRain.\nScene 2: Jetty", ["Scene 1", "Jetty"]),
        ("#1 fan\n# Inn\n# Jetty", ["Inn", "Jetty"]),
    ],
)
def test_which_headings_are_scenes(page, titles):
    assert [scene.title for scene in read(page)[1]] == titles


def test_players_get_only_what_is_quoted_and_the_opening_joins_the_tips():
    game = Game("join Ann\ntip Be kind.")
    paste(game, NOTES)
    assert game.view()["preparation"]["tips"]["text"] == "Be kind.\n\n# The Drowned Bell\nFor four players."
    assert "Tench" in str(game.view()["preparation"]["notes"])
    seen = str(game.play("reveal The Inn").view("Ann"))
    assert ("A bell rings" in seen, "Tench" in seen, "Jetty" in seen) == (True, False, False)


@pytest.mark.parametrize(
    ("page", "why"),
    [
        ("Scene one: an inn", "Start each scene with a heading"),
        ("# Inn\n# Jetty\n# Inn", "already a handout or scene called “Inn”"),
        (f"# Inn\n# Jetty\n{'a' * (limits.TEXT + 1)}", "“Jetty” has over 4,000 characters"),
    ],
    ids=["no heading", "twice", "too long"],
)
def test_a_page_that_is_refused_adds_nothing(page, why):
    game = Game()
    with pytest.raises(Refused, match=why):
        paste(game, page)
    assert game.view()["handouts"] == []


def test_the_line_does_the_same():
    assert [each["title"] for each in Game().send(None, "outline # Inn\n> Rain\n# Jetty").view()["handouts"]] == [
        "Inn",
        "Jetty",
    ]
