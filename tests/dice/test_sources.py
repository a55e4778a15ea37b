import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

import pytest

from sixes.dice import sources
from sixes.dice.sources import DiceInBulk, SeededDice, SystemDice


def test_every_face_gets_the_same_share_of_the_bytes(monkeypatch):
    for sides in range(1, 256):
        # High bytes come first, so that the ones that must be thrown away are met.
        stream = cycle(reversed(range(256)))
        monkeypatch.setattr(sources, "urandom", lambda count, stream=stream: bytes(islice(stream, count)))
        share = 10 * (256 // sides)
        assert Counter(SystemDice().roll(share * sides, sides)) == dict.fromkeys(range(1, sides + 1), share)


@pytest.mark.parametrize("dice", [SystemDice(), DiceInBulk(), SeededDice(1)], ids=["system", "bulk", "seeded"])
@pytest.mark.parametrize("sides", [1, 2, 6, 20, 100, 255, 256, 300])
def test_every_face_comes_up_about_as_often(dice, sides):
    # By the Chernoff bound, fair dice stray this far less than once in 10**20 runs.
    seen = Counter(dice.roll(1000 * sides, sides))
    assert sorted(seen) == list(range(1, sides + 1))
    assert all(600 < count < 1400 for count in seen.values())


def test_a_seed_always_gives_the_same_faces():
    dice = SeededDice(7)
    assert (dice.roll(8), dice.roll(3, 100)) == ((5, 6, 6, 2, 5, 3, 3, 3), (92, 8, 64))
    assert len({SeededDice(seed).roll(30) for seed in (7, -7, 8, "boots")}) == 4


def test_threads_do_not_share_rolls():
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(SystemDice().roll, [60] * 500))) == 500


@pytest.mark.skipif(not hasattr(os, "fork"), reason="This system has no fork.")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_does_not_repeat_its_parent():
    dice = SystemDice()
    dice.roll(1)
    reading, writing = os.pipe()
    if not (child := os.fork()):
        os.write(writing, bytes(dice.roll(60)))
        os._exit(0)
    os.waitpid(child, 0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        theirs = tuple(pipe.read(60))
    assert len(theirs) == 60
    assert theirs != dice.roll(60)
