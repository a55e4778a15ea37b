from functools import partial

from tests.faults.playing import at_once
from tests.support.api import Table, texts

ROUNDS = 10


def sheet(seat):
    return seat.view()["characters"][0]


def check_replay(server, seats):
    views = [seat.view() for seat in seats]
    server.kill()
    server.start()
    assert [seat.view() for seat in seats] == views


def test_two_tabs_cannot_spend_the_same_xp(server):
    table = Table(server)
    ada = table.player("Ada")
    table.gm.do("rule own-dice on")
    for round in range(ROUNDS):
        ada.do("roll Do Anything vs 9 [2]")
        assert sheet(ada)["xp"] == 1
        answers = at_once(*[partial(ada.send, f"learn {name} n{round}") for name in ("Kicking", "Biting")])
        assert sorted(answer.status for answer in answers) == [200, 422]
        assert (sheet(ada)["xp"], len(sheet(ada)["skills"])) == (0, round + 2)
    check_replay(server, [ada])


def test_the_same_command_from_many_tabs_counts_once(server):
    gm = Table(server).gm
    before = gm.view()["log"]
    first, *rest = at_once(*[partial(gm.send, "roll 12d20", "k")] * 8)
    assert rest == [first] * 7
    assert gm.view()["log"] == before + first.expect(200)["log"]


def test_all_duelists_target_at_once(server):
    table = Table(server, "d6ringer")
    names = ["Ada", "Bo", "Cy", "Dex", "Eve"]
    seats = [table.seat(name) for name in names]
    for seat, name in zip(seats, names, strict=True):
        seat.do(f"arrive {name}", "surprise")
    for round in range(ROUNDS):
        table.gm.do(f"duel {', '.join(names)}")
        for answer in at_once(*[partial(seat.send, "stare") for seat in seats]):
            answer.expect(200)
        aims = {name: names[(place + 1 + round % 4) % 5] for place, name in enumerate(names)}
        answers = at_once(
            *[partial(seat.send, f"target {aim}") for seat, aim in zip(seats, aims.values(), strict=True)]
        )

        assert sum("Ada aims at" in " ".join(texts(answer.expect(200))) for answer in answers) == 1, "one reveal"
        scene = table.gm.view()["scene"]
        named = {duelist["id"]: duelist["name"] for duelist in scene["duelists"]}
        assert scene["step"] == "draw"
        assert {duelist["name"]: named[duelist["target"]] for duelist in scene["duelists"]} == aims
        table.gm.do("end")
    check_replay(server, [table.gm, *seats])


def test_an_undo_button_never_takes_back_a_roll_that_came_after_it(server):
    table = Table(server)
    ada = table.player("Ada")
    for round in range(ROUNDS):
        table.gm.do(f"give Ada -1 Wet n{round}")
        offer = table.gm.view()["undo"]["offer"]
        undo = partial(table.gm.call, "POST", "/commands", {"key": f"u{round}", "offer": offer, "answers": {}})
        roll = partial(ada.send, "roll Do Anything vs 99")
        if round == 0:  # each order is met at least once
            rolled, undone = roll(), undo()
        else:
            undone, rolled = (undo(), roll()) if round == 1 else at_once(undo, roll)

        rolled.expect(200)
        assert undone.status in ([409], [200], [200, 409])[min(round, 2)]
        still_wet = f"Wet n{round}" in [status["name"] for status in sheet(ada)["statuses"]]
        assert (still_wet, sheet(ada)["xp"]) == (undone.status == 409, round + 1)
    check_replay(server, [table.gm, ada])
