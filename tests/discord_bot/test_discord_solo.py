"""The oracle, prompts and the journal, by Discord's menus and boxes."""

import pytest

from tests.discord_bot.playing import Game, plain, web_story

pytestmark = pytest.mark.usefixtures("within_limits")


def test_each_is_played_by_its_form(discord, server):
    game = Game(discord, server)
    ann = game.player("Ann")
    form = ann.choose(ann.slash(game.channel, "do", move="Ask the oracle"), "How likely", "Likely")
    assert "75% yes" in plain(form.text)
    form = ann.submit(ann.press(form, "✎ Your question"), {0: "Is @everyone **here**?"})
    assert "yes is likely" in ann.press(form, "Ask the oracle").text
    ann.press(ann.slash(game.channel, "do", move="What happens next?"), "What happens next?")
    ann.submit(ann.slash(game.channel, "do", move="Write in the journal"), {0: "# Rain\n\n" + "drip " * 790})
    told = game.settled()
    for words in ("Is @everyone **here**?", "Ann asks what happens next.", "journal: # Rain drip"):
        assert words in told
    assert told == web_story(game.on_the_web(ann))
