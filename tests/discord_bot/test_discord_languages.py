"""Each user reads in their own locale, and the channel in one. The pseudo-language stands in for German."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.discord_bot.playing import Game, plain
from tests.support.english import english_in
from tests.support.pseudo import CODE, disguised, write_pseudo_language
from tests.support.server import Server

pytestmark = pytest.mark.usefixtures("within_limits")
OTHER = "de"  # since Discord localises commands only for its own locales
MY_MOVE = disguised("My move")


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return tmp_path_factory.mktemp("discord") / "sixes.db"


@pytest.fixture(scope="module")
def server(discord, db):
    (write_pseudo_language(db.parent) / CODE).rename(db.parent / OTHER)
    env = discord.env | {"SIXES_CATALOGUES": str(db.parent)}
    with Server(db, "--discord", "--rate-limit", "0", program=discord.program, env=env) as server:
        discord.wait_until_ready()
        yield server
    assert "Traceback" not in server.output(), server.output()


def latest_button(game):
    game.settled()
    return game.channel.messages[-1].buttons[0].label


def restart(discord, server, meanwhile=lambda: None):
    identifies = discord.gateway.identifies
    server.stop()
    meanwhile()
    server.start()
    discord.wait_until(lambda: discord.gateway.identifies > identifies and discord.ready, "The bot did not come back.")


def test_a_reply_is_in_its_readers_language_and_the_story_in_the_channels(discord, server):
    game = Game(discord, server)
    ann, bob = game.player("Ann", locale=OTHER), game.player("Bob", locale="ja")
    assert disguised("joins the game") in ann.press(game.move(ann), disguised("Log")).text
    assert "joins the game" in bob.press(game.move(bob), "Log").text
    assert disguised("Only the GM can nudge.") in ann.slash(game.channel, "nudge").text
    assert "joins the game" in game.settled() and latest_button(game) == "My move"


def test_the_gm_changes_the_channels_language_for_good(discord, server):
    game = Game(discord, server)
    ann = game.player("Ann")
    assert "Only the GM" in ann.slash(game.channel, "language", language=OTHER).text
    game.settled()
    assert disguised("English") in game.gm.slash(game.channel, "language", language=OTHER).text
    assert game.channel.wait_for(disguised("This channel")).buttons[0].label == MY_MOVE
    restart(discord, server)
    assert "Ann rolls" in plain(game.play(ann, "roll 2d6").text)
    assert f"Ann {disguised('rolls')}" in game.settled()
    game.gm.slash(game.channel, "language", language="en")
    assert latest_button(game) == "My move"


@pytest.mark.parametrize(
    ("user", "guild", "button"), [(OTHER, "en-US", MY_MOVE), ("ja", OTHER, MY_MOVE), ("en-GB", OTHER, "My move")]
)
def test_a_new_channel_follows_its_gm_or_else_the_server(discord, server, monkeypatch, user, guild, button):
    monkeypatch.setattr(discord, "locale", guild)
    assert latest_button(Game(discord, server, locale=user)) == button


def test_a_channel_that_was_tied_before_there_were_languages_stays_english(discord, server, db):
    def as_released():
        with closing(sqlite3.connect(db)) as old, old:
            old.execute("DELETE FROM records WHERE key LIKE 'discord:language:%'")
            old.execute("UPDATE records SET value = json_remove(value, '$.language') WHERE key LIKE 'discord:chan%'")

    game = Game(discord, server, locale=OTHER)
    assert latest_button(game) == MY_MOVE
    restart(discord, server, as_released)
    assert latest_button(game) == "My move"


def test_a_direct_message_is_in_the_locale_that_its_reader_last_had(discord, server):
    game = Game(discord, server)
    ann, bob = game.player("Ann", locale=OTHER), game.player("Bob")
    restart(discord, server)
    game.settled()
    game.play(game.gm, "whisper Ann, Bob hush")
    assert disguised("whispers") in ann.inbox.wait_for("hush").text
    assert "whispers" in bob.inbox.wait_for("hush").text
    ann.locale = "en-US"
    game.move(ann)
    game.play(game.gm, "whisper Ann again")
    assert "whispers" in ann.inbox.wait_for("again").text


def test_commands_keep_their_names_and_are_described_in_each_locale(discord, server):
    commands = [command for listed in discord.commands.values() for command in listed]
    described = [*commands, *(option for command in commands for option in command["options"])]
    assert len(described) > 30
    for each in described:
        assert not each.get("name_localizations")
        assert each["description_localizations"].keys() == {OTHER, "es-ES", "es-419", "fr"}
        assert english_in(each["description_localizations"][OTHER]) == set()


def test_an_adventure_is_named_read_and_edited_in_its_readers_language(discord, server):
    [start] = (command for listed in discord.commands.values() for command in listed if command["name"] == "start")
    games = {each["name"]: each for each in start["options"][0]["choices"]}
    chosen = games["One Cheese, Large"]
    assert chosen["name_localizations"][OTHER] == disguised("One Cheese, Large")
    game = Game(discord, server, chosen["value"], locale=OTHER)
    gm, channel = game.gm, game.channel
    assert disguised("One Cheese, Large") in plain(game.started.text)
    [scene] = gm.complete(channel, "handout", "title", disguised("The Sorting Office"))
    read = all_words(gm.slash(channel, "handout", title=scene.value))
    assert disguised("The Sorting Office") in read and "Sorting" not in read
    [rename] = gm.complete(channel, "do", "move", disguised("Rename the table"))
    [title] = gm.slash(channel, "do", move=rename.value).modal.fields
    assert title.raw["value"] == disguised("One Cheese, Large")
    gm.slash(channel, "untie")
    assert [each.name.rpartition(" (")[0] for each in gm.complete(channel, "tie", "table")] == [title.raw["value"]]


def all_words(reply):
    """Of a message or a modal."""
    controls = reply.modal.fields if getattr(reply, "modal", None) else [*reply.buttons, *reply.selects]
    parts = [control.raw for control in controls]
    parts += [option for part in parts for option in part.get("options", ())]
    words = (part.get(key) or "" for part in parts for key in ("label", "placeholder", "description"))
    return " ".join([reply.modal.title if getattr(reply, "modal", None) else plain(reply.text), *words])


def look_around(game, user, opened):
    """All that the user can look at now, with each move that nobody has opened before."""
    channel, panel = game.channel, game.move(user)
    replies = [panel, *(user.slash(channel, name) for name in ("status", "sheet", "handout"))]
    for choice in user.complete(channel, "do", "move"):
        if choice.name not in opened:
            opened.add(choice.name)
            replies.append(form := user.slash(channel, "do", move=choice.value))
            if any(button.label.startswith("✎") for button in form.buttons):
                replies.append(user.press(form, "✎"))
    return [*map(all_words, replies)]


SCRIPTS = {
    "shoes": """Α join Αλφα; Β join Βητα; G rule own-dice on; Α roll Do Anything to τρεχω; G oppose Αλφα with easy [6 3]
        ; Α learn Τρεξιμο; Β roll Do Anything vs Αλφα; Α defend Τρεξιμο [1 2 2]; G undo; G whisper Βητα ψιθυρος
        ; G handout Χαρτης with κειμενο; G reveal Χαρτης; G oracle βρεχει""",
    "d6ringer": """Α arrive Αλφα; Β arrive Βητα; Α become Gambler with cane swords, a rich family
        ; Β become Gambler with cane swords, a rich family; G duel Αλφα, Βητα; Α stare; Β stare; G end
        ; G poker Αλφα, Βητα; Α deal; Β deal; Α stay; G end; G gunfight Αλφα, Βητα; Α dodge; Β shoot Αλφα""",
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_game_leaves_no_english_behind(discord, server, name):
    game, opened = Game(discord, server, name, locale=OTHER), set()
    users = {"G": game.gm, "Α": discord.user("Αννα", locale=OTHER), "Β": discord.user("Βασω", locale=OTHER)}
    said = [all_words(game.started), all_words(game.move(users["Α"]))]
    said += (all_words(users[who].slash(game.channel, command)) for command in ("claim", "join") for who in "ΑΒ")
    for who, line in (step.strip().split(" ", 1) for step in SCRIPTS[name].split(";")):
        said.append(all_words(game.play(users[who], line)))
        said += look_around(game, users[who], opened)
        said.append(all_words(game.gm.slash(game.channel, "nudge")))
    said.append(all_words(game.gm.slash(game.channel, "odds", question="2d6 vs 2d6").wait_for("%")))
    game.settled()
    said += map(all_words, [*game.channel.messages, *users["Β"].inbox.messages])
    said.append(all_words(game.gm.slash(game.channel, "untie")))
    assert len(opened) > 25
    # A link, the marks of `settled`, and the name that is suggested for an NPC are no words of ours.
    assert english_in(re.sub(r"https:\S+|mark \d|Abner Pike", "", " ".join([*said, *opened]))) == set()
