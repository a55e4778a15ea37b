"""Old lines and deep undo, when the worlds that they need have been let go."""

import pytest

from sixes.table import past
from sixes.text.messages import ENGLISH
from tests.support.games import Game
from tests.support.random_play import RandomPlay


@pytest.fixture(autouse=True)
def short_memory(monkeypatch):
    monkeypatch.setattr(past, "RECENT", 3)
    monkeypatch.setattr(past, "LANDMARKS", 2)


@pytest.mark.parametrize("pack", ["shoes", "d6ringer"])
def test_a_line_reads_the_same_long_after(pack):
    game = RandomPlay(pack, 5, weights={"undo": 3, "tools": 3})
    heard = {seat: [] for seat in game.seats()}
    for _ in range(200):
        game.step()
        for seat, texts in heard.items():
            texts += [line.text for line in game.known(seat).log[len(texts) :].lines(ENGLISH)]
    for seat, texts in heard.items():
        log = game.known(seat).log
        assert [log.line(at, ENGLISH).text for at in reversed(range(len(log)))] == texts[::-1]


def test_undo_reaches_past_what_is_kept():
    game = Game("join Ann\n" + "give Ann 1 XP\n" * 150)
    assert game.play("undo\n" * 143).sheet("Ann")["xp"] == 7
