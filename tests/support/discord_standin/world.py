"""The state that the stand-in's thread and the test's share, behind one lock."""

import threading
import time
from collections import defaultdict, deque

PATIENCE = 20  # seconds
JOINED = "2020-01-01T00:00:00+00:00"
DAY = 24 * 60 * 60
DISCORD_EPOCH = 1_420_070_400


class World:
    def __init__(self):
        self.changed = threading.Condition()
        self.token = "stand-in.bot.token"
        self.url = None
        self.violations, self.requests, self.history = [], [], []
        self.users, self.channels, self.interactions, self.commands, self.files = {}, {}, {}, {}, {}
        self.skipped_seconds = 0
        self._times = defaultdict(deque)
        self._last_id = 0
        self.guild_id, self.application_id = self.new_id(), self.new_id()
        self.locale = "en-US"  # the server's
        self.bot = account(self.application_id, "Sixes") | {"bot": True}

    def now(self):
        return time.monotonic() + self.skipped_seconds

    def new_id(self):
        """A snowflake. The gaps between them number a message's attachments."""
        with self.changed:
            self._last_id = max(self._last_id + 16, int((time.time() - DISCORD_EPOCH) * 1000) << 22)
            return self._last_id

    def tally(self, what, seconds, add=1):
        """Counts `what`, and returns how often it has happened within `seconds`."""
        times = self._times[what]
        times.extend([self.now()] * add)
        while times and times[0] <= self.now() - seconds:
            times.popleft()
        return len(times)

    def attachment(self, number, file):
        self.files[number] = file
        url = f"{self.url}/attachments/{number}"
        return {"id": str(number), "filename": file.name, "size": len(file.data), "url": url, "proxy_url": url}

    def wait_until(self, condition, complaint="It never happened.", timeout=PATIENCE):
        """The first true value of `condition()`. `complaint` may be a function, to describe how things ended."""
        with self.changed:
            if result := self.changed.wait_for(condition, timeout):
                return result
            raise AssertionError(f"{complaint() if callable(complaint) else complaint}\nViolations: {self.violations}")


def account(number, name):
    return {"id": str(number), "username": name.lower(), "global_name": name, "discriminator": "0", "avatar": None}


def member(user):
    return {"user": user, "roles": [], "joined_at": JOINED, "flags": 0, "deaf": False, "mute": False}
