"""The bodies that the stable routes and the socket take and give."""

from collections.abc import Awaitable
from typing import Annotated

from msgspec import Meta, Struct, field

from sixes.api.reading import fault_in
from sixes.host.live import LiveTable
from sixes.host.seating import Credential
from sixes.table.log import Log
from sixes.text.messages import _

Key = Annotated[str, Meta(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]


class NewTable(Struct):
    game: Annotated[str, Meta(examples=["shoes"])] = "shoes"
    title: str = ""


class MadeTable(Struct):
    id: str
    token: str
    invite: str | None


class NewSeat(Struct):
    invite: str
    name: str
    key: Key | None = None


class Token(Struct):
    token: str


class Command(Struct):
    """A table line as `text`. The page sends `offer` and `answers` instead, which are internal."""

    key: Key
    text: Annotated[str, Meta(examples=["roll 3d6+1"])] | None = None
    offer: str | None = None
    answers: dict[str, str | list[str]] = field(default_factory=dict)

    def send(self, live: LiveTable, token: Credential) -> Awaitable[Log]:
        if (self.text is None) == (self.offer is None):
            raise fault_in("", _("a command needs text"))
        if self.offer is None:
            return live.send_line(token, self.key, self.text or "")
        return live.send_offer(token, self.key, self.offer, self.answers)
