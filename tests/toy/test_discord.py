"""Lanterns through the bot, against the stand-in for Discord."""

import pytest

from tests.discord_bot.playing import Game, plain, web_story
from tests.support.discord_standin import Discord
from tests.support.server import Server


@pytest.fixture(scope="module")
def start(outside, tmp_path_factory):
    """Starts a table in a new channel."""
    db = tmp_path_factory.mktemp("discord") / "sixes.db"
    with Discord() as discord:
        with Server(db, "--discord", "--rate-limit", "0", program=discord.program, env=discord.env | outside) as server:
            discord.wait_until_ready()
            yield lambda: Game(discord, server, "lanterns")
        assert discord.violations == []
    assert "Traceback" not in server.output(), server.output()


def test_it_is_played_by_buttons(start):
    game = start()
    gm, ann = game.gm, game.discord.user("Ann")
    joined = ann.submit(ann.press(ann.slash(game.channel, "join"), "Join the game"), {0: "Ann"})
    assert "Ann rolls [" in plain(ann.press(joined, "Dare").text)
    gm.slash(game.channel, "undo")
    assert "Wisp lurks" in plain(gm.submit(gm.choose(game.move(gm), "Everything", "Hide a ghost"), {0: "Wisp"}).text)
    game.play(gm, "rule own-dice on", "scare [6]")
    assert "Ann · nerve 3" in ann.slash(game.channel, "sheet").text
    gm.press(gm.choose(game.move(gm), "Everything", "Reveal · Wisp"), "Reveal")
    told = game.settled()
    assert told == web_story(game.on_the_web(ann))
    assert "Wisp steps into the light!" in told and "lurks" not in told


def noticed(game, user):
    channel = game.channel
    replies = [
        *(user.slash(channel, command) for command in ("move", "status", "sheet")),
        *(user.slash(channel, "sheet", character=name) for name in ("Wisp", "Wsip")),
        *(user.slash(channel, "play", line=line) for line in ("Wsip: dare", "rename Zzz to X")),
        user.slash(channel, "do", move="Reveal"),
        user.press(game.move(user), "Log"),
    ]
    asked = [("play", "line", "rename "), ("sheet", "character", ""), ("roll", "character", ""), ("do", "move", "")]
    return [*map(repr, replies), *(user.complete(channel, *each) for each in asked)]


def test_twins_look_alike_in_the_channel_and_to_all_but_a_witness(start):
    channels, anns, bobs = [], [], []
    for secret in ([], ["lurk Wisp near Ann"]):
        game = start()
        ann, bob = game.player("Ann"), game.player("Bob")
        game.play(game.gm, "rule own-dice on", *secret, "scare [6 1]")
        channels.append(game.settled())
        anns.append(noticed(game, ann))
        bobs.append(noticed(game, bob))
    assert (channels[0], bobs[0]) == (channels[1], bobs[1])
    assert anns[0] != anns[1]
