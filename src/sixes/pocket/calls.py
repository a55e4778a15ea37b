"""A request from the page beside this worker. Whoever holds the device is the host, and there are no strangers."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import parse_qs, unquote

from sixes import limits
from sixes.api.call import BODY_TOO_LARGE, FILE_TOO_LARGE
from sixes.api.file_queue import FileQueue
from sixes.api.replies import Reply, refusing
from sixes.api.routes import ROUTES
from sixes.errors import OUT_OF_MEMORY, Forbidden, NotFound, Refused, TooLarge, Unavailable
from sixes.formats.odds.answers import Answer, worded
from sixes.formats.odds.asking import ask
from sixes.host.host import Host
from sixes.text.languages import nearest_language
from sixes.text.messages import _

_PATTERNS = [(route, re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)) for route in ROUTES]


class Pocket(NamedTuple):
    host: Host
    files: FileQueue
    version: str


class PocketCall:
    def __init__(self, pocket: Pocket, address: str, token: str, body: bytes) -> None:
        self.host, self.files, self._version = pocket
        self.token = token
        self.path, _mark, query = address.partition("?")
        self.named: Mapping[str, str] = {}
        self._query = parse_qs(query, keep_blank_values=True)
        self._body = body
        self.language = nearest_language("".join(self.query("lang")[-1:]))

    async def serve(self, method: str) -> Reply:
        try:
            for route, pattern in _PATTERNS:
                if route.method == method and (found := re.fullmatch(pattern, self.path)):
                    self.named = {name: unquote(part) for name, part in found.groupdict().items()}
                    return await route.serve(self)
            raise NotFound(_("That takes a server, and this edition of Sixes has none."))
        except MemoryError:
            return refusing(Unavailable(OUT_OF_MEMORY), self.language)
        except Refused as refusal:
            return refusing(refusal, self.language)

    def query(self, name: str) -> Sequence[str]:
        return self._query.get(name, ())

    async def body(self) -> bytes:
        if len(self._body) > limits.BODY:
            raise TooLarge(BODY_TOO_LARGE)
        return self._body

    async def upload(self, limit: int = limits.FILE) -> bytes:
        if len(self._body) > limit:
            raise TooLarge(FILE_TOO_LARGE.fill(most=limit // 2**20))
        return self._body

    async def work_out(self, question: str) -> Answer:
        """The odds page has a worker to itself, so no table waits for this."""
        return worded(ask(question), self.language)

    def describe_door(self) -> Mapping[str, object]:
        return {"version": self._version, "open": True, "address": "", "can": []}

    async def abandoned(self) -> bool:
        return False

    async def check_host(self) -> None: ...

    async def check_guest_may_create(self) -> None: ...

    def count_wrong_invite(self, refusal: Forbidden) -> Refused:
        return refusal

    def count_new_picture(self, table: str) -> None: ...

    def count_fetched_picture(self, table: str, seat: str) -> None: ...
