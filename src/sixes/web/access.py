"""What a server holds, and who is asking, for the routes that only a server has."""

import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from sixes.api.access import Seated
from sixes.api.file_queue import FileQueue
from sixes.errors import Forbidden, Unauthorized
from sixes.host.host import Host
from sixes.host.live import LiveTable
from sixes.host.tokens import digest
from sixes.text.messages import Language, _
from sixes.web.language import language_of
from sixes.web.protection.throttles import Allowances
from sixes.web.reach import Reach
from sixes.web.settings import Settings
from sixes.web.socket.crowds import Lobby, SeatSockets
from sixes.web.wire import Post


class Site:
    stop: Callable[[], None]  # set once there is a server; requests in flight are answered first

    def __init__(self, host: Host, settings: Settings, reach: Reach) -> None:
        self.host = host
        self.settings = settings
        self.reach = reach
        self.allowances = Allowances(enforced=settings.rate_limit > 0)
        self.lobby = Lobby(bounded=settings.rate_limit > 0)
        self.seat_sockets = SeatSockets()
        self.uploading: Counter[int] = Counter()
        self.post = Post()
        self.files = FileQueue()


async def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _bearer(given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]) -> str:
    return given.credentials if given else ""


async def _language(request: Request) -> Language:
    return language_of(request.scope)


TheLanguage = Annotated[Language, Depends(_language)]
TheSite = Annotated[Site, Depends(site_of)]
Bearer = Annotated[str, Depends(_bearer)]


async def _table(id: str, site: TheSite) -> LiveTable:
    return await site.host.open(id)


TheTable = Annotated[LiveTable, Depends(_table)]


async def _seated(live: TheTable, token: Bearer) -> Seated:
    return Seated(live, live.seat_for(token))


AnySeat = Annotated[Seated, Depends(_seated)]


async def the_host(site: TheSite, key: Bearer) -> Host:
    if not (fixed := site.settings.host_key):
        await site.host.check_host_key(key)
    elif not secrets.compare_digest(digest(key), digest(fixed)):
        raise Unauthorized(_("That takes the host link, which whoever runs this server has."))
    return site.host


async def _count_wrong_invites(request: Request, site: TheSite) -> AsyncIterator[None]:
    try:
        yield
    except Forbidden as refusal:
        raise site.allowances.count_wrong_link(request, refusal) from None


BY_INVITE = [Depends(_count_wrong_invites)]
TheHost = Annotated[Host, Depends(the_host)]
