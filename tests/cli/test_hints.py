import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from sixes.cli.terminal.completer import Hints
from sixes.cli.terminal.lookups import COMMANDS
from sixes.dice.sources import SeededDice
from sixes.formats.built_in import built_in_pack
from sixes.formats.scene_drawing import draw_scene
from sixes.formats.sheet_drawing import draw_sheet
from sixes.table import script
from sixes.table.typed import secret_from

SHOES = ("shoes", "join Krey", "npc Big Orc", "give Krey Talk to Animals 2", "give Krey -3 On Fire")
WAITING = (*SHOES, "Krey: roll Do Anything")
WEST = ("d6ringer", "arrive Doc", "arrive Deal Maker", "npc Bart", "gunfight Doc, Bart")


def played(game, *lines):
    table, dice = script.new_table(built_in_pack(game)), SeededDice(1)
    for line in lines:
        script.play(table, line, dice)
    return table


@pytest.mark.parametrize(
    ("game", "typed", "expected"),
    [
        (SHOES, "big o", ["Big Orc:"]),
        (SHOES, "Krey: roll ", ["Do Anything", "Talk to Animals"]),
        (SHOES, "Krey: roll talk to a", ["Talk to Animals"]),
        (SHOES, "Krey: roll Do Anything v", ["vs"]),
        (SHOES, "Krey: roll Do Anything vs h", ["hard"]),
        (SHOES, "Krey: roll Do Anything vs b", ["Big Orc"]),
        (SHOES, "Krey: roll Do Anything without ", ["On Fire"]),
        (SHOES, "rule own-dice o", ["off", "on"]),
        (SHOES, "sheet k", ["Krey"]),
        (WAITING, "oppose ", ["Krey", "Big Orc"]),
        (WAITING, "oppose Krey with e", ["easy"]),
        (WEST, "Doc: shoot ", ["Bart"]),
        (WEST, "Doc: do", ["dodge"]),
        (WEST, "Doc: sta", []),
        (WEST, "Doc: roll n", ["nimble"]),
        (WEST, "Doc: become gam", ["Gambler"]),
    ],
)
def test_completion_follows_the_offers(game, typed, expected):
    found = Hints(played(*game), None, COMMANDS).get_completions(Document(typed), CompleteEvent())
    assert [each.display_text for each in found] == expected


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("DOC:deal cheating", "DOC:deal"),
        ("jot Doc: say no more", "jot"),
        ("Bart: roll secretly 2d6", "Bart: roll secretly"),
        ("Deal Maker: roll to deal with it", None),
        ("say Doc: deal with it secretly", None),
        ("Dale: roll", None),
    ],
)
def test_only_secrets_are_hidden(typed, seen):
    cut = secret_from(played(*WEST), typed)
    assert (cut and typed[:cut]) == seen


def test_a_gunfight_is_summed_up():
    assert draw_scene(script.plain_view(played(*WEST), "gm")).startswith("Gunfight, round 1: Doc (")


def test_a_sheet_shows_every_skill_under_its_parent():
    skills = [("Any", 1, None), ("Kick", 2, "Any"), ("Run", -2, "Any"), ("Doors", 3, "Kick"), ("Loop", 2, "Loop")]
    sheet = {
        "name": None,
        "xp": 2,
        "skills": [{"name": name, "level": level, "parent": parent} for name, level, parent in skills],
        "statuses": [{"name": "On\x1b Fire", "modifier": -3}],
    }
    assert draw_sheet(sheet).split("\n  ") == [
        *("Unnamed · 2 XP", "Any 1", "├─ Kick 2", "│  └─ Doors 3", "└─ Run -2", "Loop 2"),
        "Statuses: -3 On Fire",
    ]


def test_each_question_comes_with_all_the_words_that_answer_it():
    (gm, answers), (_, player) = Hints(played(*WAITING), None, COMMANDS).awaited()
    assert gm.startswith("Krey rolls Do Anything 1.")
    assert (answers, player) == ("oppose, allow, suggest or withdraw", "Krey: withdraw")
