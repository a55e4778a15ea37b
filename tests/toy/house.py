"""A game of Lanterns in memory, and what the tests ask of one."""

from sixes.engine.world import GM
from sixes.table.commit import FORMAT, Commit, decode, encode
from sixes.table.room import SeatRemoved
from tests.support.games import Game

PARTY = "join Ann\njoin Bob\njoin Cy\n"


def house(lines=""):
    return Game(PARTY + lines, "lanterns")


def cast(view, field="name"):
    return [sheet[field] for sheet in view["characters"]]


def unseat(game, who):
    return game.apply(Commit(GM, (SeatRemoved(game.seat(who), who),)))


def reloaded(game):
    """From its commits, as they are stored."""
    again = Game("", game.pack)
    for commit in game.commits:
        again.apply(decode(encode(commit), FORMAT, commit.seat, commit.at))
    return again
