"""Journal entries, and the chronicle that they make a story of."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from sixes import limits
from sixes.errors import OverLimit
from sixes.formats.chronicle import write_chronicle
from sixes.text.messages import ENGLISH
from tests.minimald6.saloon import Saloon
from tests.support.games import Game

STORY = """
rule ties twist
join Krey
Krey: journal The rain had not let up.
Krey: oracle likely Is the door locked? [2 4]
Krey: roll Do Anything to kick it in
oppose Krey with easy [5 3]
give Krey 3 XP
undo
Krey: prompt on What, Personality [2 3 1 1]
Krey: journal So much for the lamp.
"""


def story(game):
    told = write_chronicle(game.known(), "markdown", ENGLISH)
    return told.partition("## The story\n\n")[2].partition("\n\n## ")[0].split("\n\n")


def test_an_entry_keeps_its_lines_and_brackets():
    game = Game("join Krey").send("Krey", "journal Day 1: say nothing.\n\nRoom [4]")
    game.tap("Krey", "Write in the journal", text="x" * limits.TEXT)
    line = game.view("screen")["log"][-2]
    assert line["kind"] == "journal"
    assert line["pieces"][-3:] == ["Day 1: say nothing.", {"type": "break"}, "Room [4]"]
    game.refuses("journal", "empty")
    with pytest.raises(OverLimit):
        game.tap("Krey", "Write in the journal", text="x" * (limits.TEXT + 1))


def test_a_solo_chronicle_reads_as_a_story():
    game = Game(STORY)
    assert story(game) == [
        "> Krey joins the game, with Do Anything 1.",
        "The rain had not let up.",
        "> Is the door locked? **Yes, but…**",
        "> Krey rolls Do Anything 1 to kick it in. **Success!**",
        "> **The lights go out.** Personality: **Annoying.**",
        "So much for the lamp.",
    ]
    assert "Luckiest" not in write_chronicle(game.known(), "html", ENGLISH)


def test_the_manuals_example_plays():
    script = (Path(__file__).parents[2] / "docs" / "solo.md").read_text("utf-8").split("```text\n")[1].split("```")[0]
    assert Saloon(script.removeprefix("game d6ringer"), cast="").scene("showdown")


def test_a_scene_is_told_without_its_routine():
    game = Saloon(cast="join Ada as Gambler with cane swords, a fast horse [3 3 3 3]\nnpc Dex [3 3 3 3]")
    game.play("journal Cards.; poker Ada, Dex; Ada: deal [6 1]; Dex: deal [2 1]; Ada: stay; Dex: stay; Dex: leave")
    assert story(game)[2] == (
        "> Ada and Dex sit down to poker, with 2 money each. **Ada wins the turn.** "
        "The poker game is over. **Ada is the last one at the table.**"
    )


def test_a_party_keeps_its_dice_and_signs_its_entries():
    told = story(Game(f"{STORY}\njoin Mab\nMab: journal I held the match."))
    assert told.count("**From the journal of Krey**") == 1
    assert told[-2:] == ["**From the journal of Mab**", "I held the match."]
    assert any("`[5]`" in block for block in told)


def test_whatever_is_typed_stays_text():
    words = "# <script>*x*</script> [a](http://b)"
    game = Game("join Krey").send("Krey", f"journal {words}\n- {words}").send("Krey", f"oracle {words}")
    game.play("table Odd with <script>, *<script>*\nprompt on Odd")
    pages = (write_chronicle(game.known(), style, ENGLISH) for style in ("html", "markdown"))
    for page in (next(pages), MarkdownIt().render(next(pages))):
        assert page.count("&lt;script&gt;*x*&lt;/script&gt; [a](http://b)") == 3
        assert "<script" not in page
