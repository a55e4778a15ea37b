"""A seat played at a screen that others can see."""

import pytest

from sixes.errors import Forbidden
from sixes.table.commit import Commit
from sixes.table.deciding import decide_line, decide_offer
from sixes.table.known import Openly
from sixes.table.offers import every_offer, offer_views
from sixes.table.one_device import SatBeside
from sixes.table.view import plain_view
from sixes.text.messages import ENGLISH
from tests.support.games import Game, as_json
from tests.support.random_play import RandomPlay

POSSE = "npc Bart [3 3 3 3]\n" + "\n".join(
    f"join {name} as Gambler with trick deck of cards, a fast horse [3 3 3 3]" for name in ("Doc", "Kate")
)


def openly(game, who):
    return game.table.known(Openly(game.seat(who)))


def in_sight(game):
    """Every seat's open view, and all the forms that it can open."""
    knowns = [game.table.known(Openly(seat)) for seat in game.table.room.seats]
    return [
        (
            plain_view(known, ENGLISH),
            as_json([(offer_views([offer], False), offer.form_for(known.world, {})) for offer in every_offer(known)]),
        )
        for known in knowns
    ]


@pytest.mark.parametrize(
    ("story", "secrets"),
    [
        (
            "duel Doc, Kate, Bart\nDoc: stare [5 5]\nKate: stare [5 5]\nBart: stare [5 5]\nDoc: target {}",
            ("Kate", "Bart"),
        ),
        ("poker Doc, Bart, Kate\nDoc: deal {0}\nBart: deal {0}", ("[1 2]", "cheating [6 6 6 6 6]")),
        ("whisper Doc {0}\nKate: whisper {0}", ("a key", "a lie")),
        ("roll 2d6 secretly {}", ("[1 1]", "[6 6]")),
        ("prepare {0} [1 2 3 4]\njot {0}\nhandout {0} with {0}", ("Ann", "Bo")),
        ("handout Letter with {}\nreveal Letter to Doc", ("Flee.", "Stay.")),
    ],
)
def test_games_that_differ_only_in_a_secret_look_alike_even_to_whoever_holds_it(story, secrets):
    one, other = (Game(f"{POSSE}\n{story.format(secret)}", "d6ringer") for secret in secrets)
    assert one.views() != other.views()
    assert in_sight(one) == in_sight(other)


def test_a_secret_offer_is_only_a_way_to_it():
    game = Game(f"{POSSE}\npoker Doc, Kate", "d6ringer")
    [deal] = [
        offer for offer in plain_view(openly(game, "Doc"), ENGLISH)["offers"] if offer["verb"] in ("deal", "leave")
    ]
    assert (deal["label"], deal["covered"], deal["summary"]) == ("Do it in secret", True, "")
    with pytest.raises(Forbidden, match="others can see this screen"):
        decide_offer(game.table, Openly(game.seat("Doc")), deal["id"], {}, game.dice)
    with pytest.raises(Forbidden, match="others can see this screen"):
        decide_line(game.table, Openly(game.seat("Doc")), "deal cheating", game.dice)


def test_a_player_is_not_given_the_invite():
    game = Game("join Krey")
    game.table.room.invite = "come-in"
    assert (openly(game, "Krey").invite, openly(game, None).invite) == (None, "come-in")


def test_what_is_confided_is_counted_but_a_hand_is_not():
    game = Game(
        f"{POSSE}\npoker Doc, Kate\nDoc: deal [1 2]\njot hm\nwhisper Kate psst\nroll d6 secretly [3]", "d6ringer"
    )
    assert [openly(game, who).confided for who in ("Doc", "Kate", None)] == [0, 1, 2]


def beside_the_gm(lines):
    game = Game(lines)
    return game.apply(Commit("gm", (SatBeside(game.seat("Krey")),)))


def test_beside_the_gm_a_roll_asks_how_hard_it_is():
    game = beside_the_gm("join Krey\nnpc Orc")
    [against] = [field for field in game.offer("Krey", "Roll")["fields"] if field["name"] == "against"]
    assert not against["tucked"]
    assert [choice["label"] for choice in against["choices"]] == ["Easy", "Average", "Hard", "Impossible", "Other"]
    assert "average" in game.tap("Krey", "Roll").log()[-1]
    assert "14" in game.tap("Krey", "Roll", **{"against": "else", "else": "other", "amount": "14"}).log()[-1]
    game.tap("Krey", "Roll", **{"against": "else", "else": game.sheet("Orc")["id"]})
    assert "Defend" in game.labels()


def test_a_table_where_only_the_gm_sets_the_opposition_stays_so():
    game = beside_the_gm("rule opposition gm\njoin Krey").tap("Krey", "Roll")
    assert "It simply happens" in game.labels()


class PassedRound(RandomPlay):
    """Whatever is not secret is done openly."""

    def step(self):
        seat = self.random.choice(list(self.table.room.seats))
        known = self.table.known(Openly(seat))
        offers = [offer for offer in every_offer(known) if not offer_views([offer], False)[0].covered]
        [offer] = self.random.choices(offers, [self.weights[offer.group] for offer in offers])
        self.apply(decide_offer(self.table, Openly(seat), offer.id, self.fill(Openly(seat), offer), self.dice))
        return super().step()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("pack", ["shoes", "d6ringer"])
def test_every_open_offer_is_accepted_whatever_secrets_there_are(pack, seed):
    game = PassedRound(pack, seed)
    game.apply(Commit("gm", tuple(map(SatBeside, game.table.room.seats))))
    game.run(150)
    assert game.views()
