"""The oracle, prompts and the journal, in a game that has never heard of them."""

import sixes
from tests.support.api import Table, texts

LINES = ("journal Dark.\nVery dark.", "oracle unlikely Is anyone there? [6 5]", "prompt")
HEARD = [
    "Ann writes in the journal: Dark. Very dark.",
    "Ann asks the oracle, and yes is unlikely: Is anyone there? [6 5] Yes.",
]


def test_through_the_library():
    table = sixes.Table("lanterns")
    table.play("join Ann\ntable What Happens Next with A knock, A draught")
    assert table.play(f"Ann: {LINES[1]}\nAnn: prompt [2]")[0] == HEARD[1]
    assert "A draught." in table.view()["log"][-1]["text"]


def test_through_the_api(server):
    table = Table(server, "lanterns")
    ann = table.seat("Ann")
    table.gm.do("rule own-dice on")
    ann.do(*LINES)
    *heard, prompt = texts(table.gm.view())[-3:]
    assert heard == [HEARD[0], f"{HEARD[1]} (own dice)"]
    assert "Noises:" in prompt
