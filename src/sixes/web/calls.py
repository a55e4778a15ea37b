"""A request to a server, as the shared routes take it."""

import re
from collections.abc import Mapping, Sequence

from fastapi import Request
from fastapi.security.utils import get_authorization_scheme_param

from sixes import limits
from sixes.errors import Forbidden, Refused
from sixes.formats.odds.answers import Answer
from sixes.host.odds import work_out
from sixes.web.access import Site, the_host
from sixes.web.language import language_of
from sixes.web.protection.uploads import Upload
from sixes.web.routes.reach import describe_server

_JSON = re.compile(r"\s*application/([\w.+-]+\+)?json\s*(;|$)", re.IGNORECASE)


class WebCall:
    def __init__(self, request: Request, site: Site) -> None:
        self._request, self._site = request, site
        self._upload: Upload | None = None
        self.host, self.files = site.host, site.files
        self.language = language_of(request.scope)
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        self.token = token if scheme.lower() == "bearer" else ""
        self.path: str = request.scope["path"]
        self.named: Mapping[str, str] = request.path_params

    def query(self, name: str) -> Sequence[str]:
        return self._request.query_params.getlist(name)

    async def body(self) -> bytes:
        """Another site's page can post a form unasked, but not JSON."""
        return await self._request.body() if _JSON.match(self._request.headers.get("content-type", "")) else b""

    async def upload(self, limit: int = limits.FILE) -> bytes:
        self._upload = Upload(self._request, self._site.uploading)
        return await self._upload.read(limit)

    def release(self) -> None:
        if self._upload:
            self._upload.release()

    async def abandoned(self) -> bool:
        return await self._request.is_disconnected()

    async def check_host(self) -> None:
        await the_host(self._site, self.token)

    async def check_guest_may_create(self) -> None:
        if not self._site.settings.open:
            await self.check_host()  # which says why not
        self._site.allowances.count_new_table(self._request)

    def count_wrong_invite(self, refusal: Forbidden) -> Refused:
        return self._site.allowances.count_wrong_link(self._request, refusal)

    def count_new_picture(self, table: str) -> None:
        self._site.allowances.count_new_picture(table)

    def count_fetched_picture(self, table: str, seat: str) -> None:
        self._site.allowances.count_fetched_picture(table, seat)

    async def work_out(self, question: str) -> Answer:
        return await work_out(question, self.language)

    def describe_door(self) -> Mapping[str, object]:
        return describe_server(self._request, self._site)
