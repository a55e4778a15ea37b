"""What the bot's tests do again and again."""

import re

from tests.support.api import Seat, texts


def plain(markdown):
    """As Discord would show it."""
    return re.sub(r"\\(.)|\*\*|`", r"\1", markdown)


def story(channel):
    rows = (row for message in channel.messages for row in message.content.split("\n") if not row.startswith("-# "))
    return " ".join(" ".join(map(plain, rows)).split())


def web_story(seat):
    return " ".join(" ".join(texts(seat.view())).split())


class Game:
    """A table started in a channel of its own."""

    def __init__(self, discord, server, game="shoes", channel=None, locale="en-US"):
        self.discord, self.server = discord, server
        self.channel, self.gm = channel or discord.channel(), discord.user("Gwen", locale=locale)
        self.started = self.gm.slash(self.channel, "start", game=game)
        assert "You are the GM" in self.started.text or (locale != "en-US" and "⚠" not in self.started.text)
        self._marks = 0

    def play(self, user, *lines):
        for line in lines:
            reply = user.slash(self.channel, "play", line=line)
            assert "⚠" not in reply.text, reply
        return reply

    def player(self, name, line="join {}", locale="en-US"):
        user = self.discord.user(name, locale=locale)
        user.slash(self.channel, "join")
        self.play(user, line.format(name))
        return user

    def move(self, user):
        return user.slash(self.channel, "move")

    def on_the_web(self, user):
        table, token = re.search(r"/t/(\w+)#seat=([\w-]+)", user.slash(self.channel, "link").text).groups()
        return Seat(self.server, table, token)

    def web_guest(self, name):
        table, invite = re.search(r"/t/(\w+)#invite=([\w-]+)", self.gm.slash(self.channel, "link").text).groups()
        seated = Seat(self.server, table, None).call("POST", "/seats", {"invite": invite, "name": name})
        return Seat(self.server, table, seated.expect(201)["token"])

    def settled(self):
        """The channel's story, once all that has happened is in it."""
        self._marks += 1
        self.play(self.gm, f"say mark {self._marks}")
        self.channel.wait_for(f"mark {self._marks}")
        return story(self.channel)
