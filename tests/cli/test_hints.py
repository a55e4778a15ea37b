import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from sixes.cli.terminal.completer import Hints
from sixes.cli.terminal.lookups import commands
from sixes.table.typed import secret_from
from sixes.text.messages import ENGLISH
from tests.support.games import Game

SHOES = ("shoes", "join Krey", "npc Big Orc", "give Krey Talk to Animals 2", "give Krey -3 On Fire")
WAITING = (*SHOES, "Krey: roll Do Anything")
WEST = ("d6ringer", "arrive Doc", "arrive Deal Maker", "npc Bart", "gunfight Doc, Bart")


def played(game, *lines):
    return Game("\n".join(lines), game, seed=1).known("screen")


def hints(*game):
    known = played(*game)
    return Hints(known, commands(known), ENGLISH)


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
        (WAITING, "suggest Krey ta", ["Talk to Animals"]),
        (WAITING, "Krey: switch ", ["to"]),
        (SHOES, "say hold on ", []),
        ((*SHOES, "Krey: carry a rope"), "Krey: drop ", ["a rope"]),
        (SHOES, "roll on pers", ["Personality"]),
        (WEST, "Doc: shoot ", ["Bart"]),
        (WEST, "Doc: shoot Bart with ", ["disadvantage", "advantage"]),
        (WEST, "Doc: do", ["dodge"]),
        (WEST, "Doc: sta", []),
        (WEST, "Doc: roll n", ["nimble"]),
        (WEST, "Doc: become gam", ["Gambler"]),
    ],
)
def test_completion_follows_the_offers(game, typed, expected):
    found = hints(*game).get_completions(Document(typed), CompleteEvent())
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
    known = played(*WEST)
    assert str(known.game.draw_stage(known.world, "screen")).startswith("Gunfight, round 1: Doc (")


def test_each_question_comes_with_all_the_words_that_answer_it():
    (gm, answers), (_, player) = hints(*WAITING).awaited()
    assert gm.startswith("Krey rolls Do Anything 1.")
    assert (answers, player) == ("oppose, allow, suggest or withdraw", "Krey: withdraw")
