"""Who is asking. The seat comes from the token, never from the request's body."""

import asyncio
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from sixes.host.host import Host
from sixes.host.live import LiveTable


@dataclass(frozen=True)
class Site:
    host: Host
    open: bool = False  # anyone may create a table
    lan_url: str | None = None
    file_work: asyncio.Lock = field(default_factory=asyncio.Lock)


class Seated(NamedTuple):
    live: LiveTable
    seat: str


async def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _bearer(given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]) -> str:
    return given.credentials if given else ""


TheSite = Annotated[Site, Depends(site_of)]
Bearer = Annotated[str, Depends(_bearer)]


async def _table(id: str, site: TheSite) -> LiveTable:
    return await site.host.open(id)


TheTable = Annotated[LiveTable, Depends(_table)]


async def _seated(live: TheTable, token: Bearer) -> Seated:
    return Seated(live, live.seat_for(token))


AnySeat = Annotated[Seated, Depends(_seated)]


async def _host(site: TheSite, key: Bearer) -> Host:
    await site.host.check_host_key(key)
    return site.host


async def _may_create(site: TheSite, key: Bearer) -> Host:
    return site.host if site.open else await _host(site, key)


TheHost = Annotated[Host, Depends(_host)]
MayCreate = Annotated[Host, Depends(_may_create)]
