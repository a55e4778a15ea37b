"""Where a game's author could lose a secret or a table, unless the core sees to it."""

import os
import subprocess
import sys

import pytest
from msgspec import Struct

from sixes.engine.event import Event, audience
from sixes.engine.facts import Roll, Side
from sixes.engine.verb import Verb
from sixes.engine.verbs.characters import Erased, Written
from sixes.games.registry import register
from sixes.table.edits import edits
from sixes.text.messages import NOTHING, _
from tests.support.games import as_json
from tests.support.updates import updated
from tests.toy.house import cast, house, reloaded
from tests.toy.outside.lanterns import Lanterns


def with_verb(event, **more):
    """Gives the game a verb, `test`, which records that event about the newest character."""

    def read(move, line):
        move.record(event([*move.world.characters][-1]))

    register(type("Variant", (Lanterns,), {"verbs": (*Lanterns.verbs, Verb("test", NOTHING, NOTHING, read)), **more})())


@pytest.mark.parametrize("line", ["Wisp: say Boo", "Wisp: roll 2d6", "Wisp: roll on Noises"])
def test_a_ghost_cannot_give_its_name_away_by_a_shared_verb(line):
    house("lurk Wisp").refuses_from(None, line, "hidden from them")


def test_nothing_is_offered_on_a_ghost_that_would_be_refused():
    game = house("lurk Wisp")
    ghost = game.sheet("Wisp")["id"]
    assert [offer["verb"] for offer in game.offers() if offer["about"] == ghost] == ["reveal"]


def test_a_name_that_a_player_shares_with_a_ghost_means_the_players_character():
    game = house("lurk Wisp").send("Ann", "rename to Wisp")
    assert game.view("Wisp")["me"]["role"] == "player"
    assert cast(game.play("Wisp: dare [6]").view(), "nerve") == [3, 4, 4, 4]


def test_undo_survives_a_later_secret_that_no_longer_fits():
    with_verb(lambda who: Erased(who, "gear", "rope", only=audience("gm")))
    game = house("Cy: carry rope\ntest\nundo")
    assert game.sheet("Cy")["gear"] == []
    assert reloaded(game).views() == game.views()


def test_what_follows_by_itself_follows_a_secret_that_the_mover_is_not_told():
    seen = []
    with_verb(
        lambda who: Written(who, "notes", "cursed", only=audience("gm")),
        proceed=lambda game, move: seen.append(move.world.by_name().get("Cy")),
    )
    house().send("Ann", "test")
    assert seen[-1].notes == ("cursed",)


class Rattled(Event, frozen=True, tag="pitfalls.rattled"):
    who: str

    def tell(self, state):
        yield _("Something rattles.")

    def facts(self, state):
        return Roll((Side.of(state.characters[self.who], (1,), "won"),))


def test_a_public_roll_whose_facts_need_a_secret_is_refused():
    with_verb(Rattled)
    house("lurk Wisp").refuses("test", "hidden from them")


class Untagged(Event, frozen=True):
    who: str

    def tell(self, state):
        yield _("Something happens.")


def test_an_event_that_could_not_be_read_back_is_never_stored():
    with_verb(Untagged)
    game = house()
    with pytest.raises(TypeError, match="Untagged has no tag"):
        game.play("test")
    assert reloaded(game).views() == game.views()


CLASH = """
from lanterns import Entered, Lanterns
from sixes.games.registry import register

class Joined(Entered, frozen=True, tag="renamed"): ...

register(Lanterns())
"""


def test_a_game_whose_event_takes_a_used_tag_is_not_registered(outside):
    done = subprocess.run([sys.executable, "-c", CLASH], capture_output=True, text=True, env=os.environ | outside)
    assert done.returncode and "renamed" in done.stderr.splitlines()[-1]


class Sparse(Struct, omit_defaults=True):
    scars: tuple[str, ...] = ()
    debts: list[str] = []


@pytest.mark.parametrize("full", [Sparse(scars=("burn",)), Sparse(debts=["Oz"])])
def test_a_field_that_a_view_leaves_out_when_empty_is_followed_both_ways(full):
    for old, new in ((Sparse(), full), (full, Sparse())):
        old, new = {"part": old, "log": []}, {"part": new, "log": []}
        assert updated(as_json(old), as_json({"edits": list(edits(old, new)), "log": []})) == as_json(new)
