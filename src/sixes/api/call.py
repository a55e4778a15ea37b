"""One request, as a door hands it over."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from sixes import limits
from sixes.api.file_queue import FileQueue
from sixes.errors import Forbidden, Refused
from sixes.formats.odds.answers import Answer
from sixes.host.host import Host
from sixes.text.messages import Language, _

FILE_TOO_LARGE = _("That kind of file can be at most {most} MiB.")
BODY_TOO_LARGE = _("A request can be at most {most} KiB.", most=limits.BODY // 1024)


class Call(Protocol):
    host: Host
    files: FileQueue
    language: Language
    token: str
    path: str
    named: Mapping[str, str]  # the parts of the path that its route has in braces

    def query(self, name: str) -> Sequence[str]: ...

    async def body(self) -> bytes:
        """Empty unless it is JSON."""

    async def upload(self, limit: int = limits.FILE) -> bytes:
        """The body as a file. Raises `TooLarge`."""

    async def abandoned(self) -> bool:
        """Whether whoever asked has gone."""

    async def check_host(self) -> None:
        """Raise `Unauthorized` unless this comes from whoever keeps the tables."""

    async def check_guest_may_create(self) -> None: ...

    def count_wrong_invite(self, refusal: Forbidden) -> Refused:
        """The refusal to give. Like the two below, it lets a door bound what strangers can do."""

    def count_new_picture(self, table: str) -> None: ...

    def count_fetched_picture(self, table: str, seat: str) -> None: ...

    async def work_out(self, question: str) -> Answer:
        """Odds, on whatever this door has for long sums."""

    def describe_door(self) -> Mapping[str, object]:
        """Its `version`, whether it is `open`, its `address`, and what it `can` do beyond these routes."""
