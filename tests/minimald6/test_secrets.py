"""Two games that differ only in one of Ada's secrets must look exactly alike from every other seat."""

from random import Random

import pytest
from msgspec.structs import replace

from sixes.dice.sources import SeededDice
from sixes.errors import Refused
from sixes.table.commit import Commit
from sixes.table.deciding import decide_line
from sixes.table.room import SeatRemoved
from sixes.table.table import Table as WholeTable
from tests.minimald6.saloon import TARGETING, Saloon
from tests.support.api import Table
from tests.support.server import Server
from tests.support.updates import Follower

PROBES = ("undo", "force Ada", "force Ada [1]", "remove Cy [1]", "Ada: stay", "stay [1]", "target Ada", "draw", "leave")
ASIDES = ("", "", "say hm", "hurt Dex; heal Dex", "level Cy", "Bo: roll [1 2]", "rule own-dice on")


def refusal(game, seat, line):
    try:
        decide_line(game.table, seat, line, SeededDice(0))
    except Refused as refused:
        return type(refused).__name__, str(refused)
    return None


def forms(game, seat):
    return [game.form(seat, offer["id"], edge="advantage") for offer in game.offers(seat)]


def seen_by_others(opening, steps):
    game = Saloon(opening)
    seats = [seat for seat in game.seats() if seat != game.seat("Ada")]
    followers = [Follower(game, seat) for seat in seats]
    seen = [[follower.view for follower in followers]]
    for step in steps:
        game.play(step)
        for seat, follower in zip(seats, followers, strict=True):
            refusals = [refusal(game, seat, line) for line in PROBES]
            seen.append([follower.catch_up(), game.view(seat), forms(game, seat), refusals])
    return seen


def duel(public, secret):
    """Ada aims as she likes, and may change her mind between any two moves. In the end she aims at Bo."""
    steps = [f"Ada: target {secret.choice(['Bo', 'Cy'])}"]
    for move in (public.choice(ASIDES), "Bo: target Ada", "level Bo", public.choice(ASIDES)):
        steps += [move, secret.choice(["", "Ada: target Bo", "Ada: target Cy"])]
    return TARGETING, [*steps, *public.choice([["Ada: target Bo", "Cy: target Bo"], ["end"], ["remove Cy"]])]


def poker(public, secret):
    """Ada's pool is 2 dice or, by cheating, 3. Only the highest die of a hand that stays is the same."""
    cheats, choice = secret.random() < 0.5, public.choice(["stay", "pass"])

    def hand(top):
        faces = [top, *(secret.randint(1, top) for _ in range(1 + cheats))]
        return " ".join(map(str, secret.sample(faces, len(faces))))

    deal = "deal cheating with trick deck [1 6 2 " if cheats else "deal ["
    first = hand(5 if choice == "stay" else secret.randint(1, 6))
    rerolls = f"[{hand(public.randint(2, 6))} 4 1 1]" if choice == "stay" else ""
    steps = [f"Ada: {deal}{first}]", public.choice(ASIDES), "Bo: deal [5 1 1]", f"Ada: {choice}", "Cy: leave"]
    return "poker Ada, Bo, Cy", [*steps, public.choice(ASIDES), f"Bo: stay {rerolls}"]


def check_alike(scene, seed):
    scripts = [scene(Random(seed), Random(f"{seed} {twin}")) for twin in range(3)]
    assert scripts[0] != scripts[1] or scripts[0] != scripts[2]
    first, *others = (seen_by_others(*script) for script in scripts)
    assert all(other == first for other in others), "a secret shows"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("scene", [duel, poker])
def test_games_that_differ_in_a_secret_look_alike(scene, seed):
    check_alike(scene, seed)


def test_a_planted_leak_is_noticed(monkeypatch):
    honest = WholeTable.known
    monkeypatch.setattr(
        WholeTable, "known", lambda self, seat: replace(honest(self, seat), world=self.past.worlds.truth)
    )
    with pytest.raises(AssertionError, match="a secret shows"):
        check_alike(poker, 0)


@pytest.mark.parametrize("removed", [False, True], ids=["handed over", "seat removed"])
@pytest.mark.parametrize(
    "pair",
    [
        (f"{TARGETING}; Ada: target Bo", f"{TARGETING}; Ada: target Cy"),
        ("poker Ada, Bo; Ada: deal [1 2]", "poker Ada, Bo; Ada: deal cheating [6 6 6 3 4 5]"),
    ],
    ids=["target", "hand"],
)
def test_whoever_takes_over_a_character_does_not_get_its_secret(pair, removed):
    views = []
    for lines in pair:
        game = Saloon(lines)
        old = game.seat("Ada")
        game.apply(Commit("gm", (SeatRemoved(old, "Ada"),))) if removed else game.play("hand Ada to Cy")
        assert game.seat("Ada") != old
        views.append(game.view("Ada"))
    assert views[0] == views[1]


def test_a_former_player_does_not_see_the_new_one_change_target():
    game = Saloon(f"{TARGETING}; Ada: target Bo")
    old = game.seat("Ada")
    before = game.play("hand Ada to Cy").view(old)
    assert game.play("Ada: target Cy").view(old) == before


def timeless(message, table):
    if isinstance(message, dict):
        return {key: timeless(value, table) for key, value in message.items() if key != "at"}
    if isinstance(message, list):
        return [timeless(item, table) for item in message]
    return "" if message in (table.id, table.invite) else message


def overheard(server, picks):
    """All that Bo's and the GM's sockets get while Ada picks, and after a restart."""
    table = Table(server, "d6ringer", title="Noon")
    ada, bo = table.seat("Ada"), table.seat("Bo")
    table.gm.do("rule own-dice on", "npc Cy [3 3 3 3]")
    for seat, name in ((ada, "Ada"), (bo, "Bo")):
        seat.do(f"join {name} as Outlaw with dynamite, a fast horse [3 3 3 3]")
    table.gm.do("duel Ada, Bo, Cy", "Cy: stare [5 5]")
    for seat in (ada, bo):
        seat.do("stare [5 5]")
    with bo.socket() as player:
        player.next("view")
        with table.gm.socket() as gm:
            gm.next("view")
            player.next("update")
            for pick in picks:
                ada.do(f"target {pick}")
            player.ask("say ready", "k")
            gm.ask("say set", "k")
    return table, bo, timeless([player.heard, gm.heard], table)


def test_sockets_keep_a_target_secret_and_a_restart_keeps_it(tmp_path):
    with Server(tmp_path / "sixes.db") as server:
        games = [overheard(server, picks) for picks in (["Bo"], ["Cy", "Bo", "Cy"])]
        server.restart()
        heard = []
        for (table, bo, before), target in zip(games, ("Bo", "Cy"), strict=True):
            with bo.socket() as socket:
                heard.append((before, timeless(socket.next("view"), table)))
                table.gm.do("Cy: target Bo")
                assert f"Ada aims at {target}" in socket.ask("target Cy", "last")["log"][-1]["text"]
    assert "Ada has picked a target." in str(heard[0])
    assert heard[0] == heard[1]
