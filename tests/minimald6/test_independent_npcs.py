"""NPCs that make their own moves, from only what they could know, and keep their secrets from the GM too."""

import pytest

from sixes.dice.sources import SeededDice
from sixes.errors import Forbidden
from sixes.formats.table_file import as_the_gm_knows
from sixes.games.minimald6.poker import tactics
from sixes.table.deciding import decide_resumption
from tests.minimald6.saloon import CAST, Saloon
from tests.support.random_play import WEIGHTS, RandomPlay
from tests.support.twins import Probes, differences

ON = "rule independent-npcs on; rule showdown-loss 2; npc Eli [3 3 3 3]"
STANDOFF = "duel Ada, Bo, Dex, Eli; Ada: stare [5 5]; Bo: stare [5 5 5]"


class Loaded(SeededDice):
    """These faces come first."""

    def __init__(self, faces):
        super().__init__(0)
        self.faces = [int(face) for face in faces.split()]

    def roll(self, count, sides=6):
        return tuple(self.faces.pop(0) if self.faces else SeededDice.roll(self, 1, sides)[0] for _ in range(count))


def saloon(lines="", faces="", seed=0):
    game = Saloon(ON)
    game.dice = Loaded(faces) if faces else SeededDice(seed)
    return game.play(lines)


def states(game):
    return {player["name"]: player["state"] for player in game.scene("players")}


def test_a_duel_needs_only_the_players_moves():
    game = saloon("duel Ada, Dex, Eli")
    for move in ("stare", "target Dex", "draw", "fire"):
        assert game.awaited() == ["Ada"]
        assert [offer for offer in game.offers() if offer["group"] in ("now", "chance")] == []
        game.send("Ada", move)
    assert game.scene("over")
    assert not game.told("secretly")


def test_someone_alone_plays_their_hero_from_the_gms_seat():
    game = Saloon(ON, cast="").send(None, "join Ada as Gambler with cane swords, a fast horse")
    game.play("npc Dex; gunfight Ada, Dex, Eli")
    assert [offer["label"] for offer in game.offers() if offer["group"] == "now"] == ["Shoot", "Dodge", "Flee"]
    game.tap(None, "Dodge")
    assert game.told("Dex shoots at Ada") and game.told("Eli shoots at Ada")


@pytest.mark.parametrize(
    ("lines", "hand", "move"),
    [
        ("", "1 1", "Eli passes"),
        ("", "6 1", "Eli stays"),
        ("rule showdown-loss 1", "1 1", "Eli stays"),
    ],
)
def test_it_passes_only_where_that_is_the_better_bet(lines, hand, move):
    assert saloon(f"{lines}; poker Ada, Eli; Ada: deal [3 3]; Ada: stay", hand).told(move)


def test_it_stays_when_passing_would_break_it_or_nobody_else_is_in():
    assert tactics.stays((1, 1), [3], money=1, loss=2)
    assert saloon("poker Ada, Eli; Ada: deal [3 3]; Ada: pass", "1 1").told("Eli wins the turn, unseen")


def test_it_reloads_and_shoots_at_whoever_is_in_the_open():
    game = saloon("gunfight Ada, Bo vs Eli; empty Eli 1; Ada: dodge; Bo: shoot Eli [1 1]")
    assert game.told("Eli reloads")
    assert game.play("Ada: dodge; Bo: dodge").told("Eli shoots at Bo")


@pytest.mark.parametrize(
    ("lines", "flees"),
    [
        ("gunfight Ada vs Eli; hurt Eli 2", False),
        ("gunfight Ada vs Eli; hurt Eli 2; empty Eli", True),
        ("gunfight Ada, Bo vs Eli; Bo: dodge; hurt Eli", False),
        ("gunfight Ada, Bo vs Eli; Bo: dodge; hurt Eli 2", True),
        ("gunfight Ada, Dex, Eli; hurt Dex 3", False),
        ("npc Fay; gunfight Ada, Dex, Eli, Fay; hurt Dex 3; hurt Fay 3", True),
    ],
)
def test_it_flees_a_lost_fight(lines, flees):
    assert saloon(f"{lines}; Ada: dodge").told("Eli gets away") == flees


def test_left_to_themselves_they_wait_for_the_gms_button():
    game = saloon("poker Ada, Dex, Eli; Ada: leave")
    assert game.awaited() == ["Dex", "Eli"]
    game.tap(None, "Roll for my NPCs")
    assert [player["hand"] for player in game.scene("players")] == [None] * 3
    assert game.play("npcs").scene("showdown")


def test_their_dice_are_the_tables_and_undo_takes_them_back_with_the_move():
    game = saloon("rule own-dice on; gunfight Ada vs Eli").send("Ada", "shoot Eli [1 1 1]")
    assert [line.get("own_dice", False) for line in game.view()["log"] if "shoots" in line["text"]] == [True, False]
    after = game.send("Ada", "dodge").refuses_from("Ada", "undo", "rolled dice", Forbidden).view()["scene"]
    assert game.play("undo").scene("round") == 2
    assert game.play("redo").view()["scene"] == after


def test_an_export_leaves_out_their_hands_and_they_roll_again():
    game, moved = saloon("poker Ada, Eli; Ada: deal"), Saloon(cast="")
    for commit in filter(None, map(as_the_gm_knows, game.commits)):
        moved.apply(commit)
    assert moved.table.past.worlds.truth.scene.hands == {}
    moved.apply(decide_resumption(moved.table, moved.dice))
    assert states(moved.play("Ada: deal")) == {"Ada": "dealt", "Eli": "dealt"}


def npc_moves(game):
    kinds = ("poker.played", "duel.target")
    npcs = {sheet["id"] for sheet in game.view()["characters"] if sheet["npc"]}
    events = (event for commit in game.commits for event in commit.events)
    return [event for event in events if event.__struct_config__.tag in kinds and event.who in npcs]


@pytest.mark.parametrize("seed", range(8))
def test_a_players_target_does_not_sway_them(seed):
    twins = [saloon(f"{STANDOFF}; Ada: target {aim}; Bo: target Ada", seed=seed) for aim in ("Bo", "Dex", "Eli")]
    assert len(npc_moves(twins[0])) == 2
    assert npc_moves(twins[0]) == npc_moves(twins[1]) == npc_moves(twins[2])


@pytest.mark.parametrize("face", range(1, 7))
def test_a_players_hand_or_cheat_does_not_sway_them(face):
    deals = ("deal [1 1]", "deal [6 6]", "deal cheating [6 6 6 6 6 6]")
    one, *others = (npc_moves(saloon(f"poker Ada, Eli; Ada: {deal}; Ada: stay", f"{face} 1")) for deal in deals)
    assert len(one) == 2
    assert others == [one, one]


@pytest.mark.parametrize("face", range(1, 7))
def test_another_npcs_hand_does_not_sway_them(face):
    twins = [saloon("poker Ada, Eli, Dex; Ada: deal [3 3]; Ada: pass", f"{face} 1 {other}") for other in (1, 6)]
    assert npc_moves(twins[0])[:3] == npc_moves(twins[1])[:3]


@pytest.mark.parametrize("who", ["gm", "Ada", "screen"])
def test_no_seat_can_tell_an_npcs_hand(who):
    hands = iter(["1 2", "6 5"])
    probes = Probes(("Eli: deal", "Eli: stay", "undo", "Ada: stay [1]"), ("Eli: ",), [], ("Eli",))
    assert not differences(lambda: saloon("poker Ada, Eli", next(hands)), ["Ada: deal [3 3]"], "12", who, probes)


@pytest.mark.parametrize("who", ["gm", "Ada", "screen"])
def test_no_seat_can_tell_an_npcs_target(who):
    picks, twins = iter("12"), []

    def start():
        twins.append(game := saloon(STANDOFF, "5 5 5 5"))
        game.dice = Loaded(f"{next(picks)} 1")
        return game

    assert not differences(start, ["npcs", "Ada: target Bo"], "12", who, Probes(("npcs", "undo"), (), [], ()))
    assert npc_moves(twins[0]) != npc_moves(twins[1])


@pytest.mark.parametrize("start", ["duel Ada, Bo, Dex, Eli", "poker Ada, Bo, Dex, Eli", "gunfight Ada, Dex vs Bo, Eli"])
@pytest.mark.parametrize("seed", range(3))
def test_random_play_is_never_stuck(start, seed):
    weights = dict.fromkeys(WEIGHTS, 0.3) | {"now": 8, "scene": 0.5, "rules": 0}
    game = RandomPlay("d6ringer", seed, {"independent-npcs": "on"}, players=0, weights=weights)
    game.play(f"{CAST}\nnpc Eli\n{start}")
    while (scene := game.known().world.running()) and len(game.verbs) < 60:
        assert game.known().waiting(), scene
        game.step()


def test_a_released_short_name_still_means_the_older_option():
    assert Saloon("rule n on").view()["options"]["native-classes"] == "on"
