"""What a route can be given. The seat comes from the token, never from the request's body."""

import contextlib
from typing import Annotated, NamedTuple

from sixes.api.call import Call
from sixes.api.routing import Given
from sixes.errors import Unauthorized
from sixes.host.host import Host
from sixes.host.live import LiveTable
from sixes.table.known import Known
from sixes.text.messages import Language


class Seated(NamedTuple):
    live: LiveTable
    seat: str

    def known(self) -> Known:
        return self.live.known(self.seat)


async def _call(call: Call) -> Call:
    return call


async def _language(call: Call) -> Language:
    return call.language


async def _token(call: Call) -> str:
    return call.token


async def _table(call: Call) -> LiveTable:
    return await call.host.open(call.named["id"])


async def _seated(call: Call) -> Seated:
    live = await _table(call)
    return Seated(live, live.seat_for(call.token))


async def _table_to_command(call: Call) -> LiveTable:
    live = await call.host.open_to_write(call.named["id"])
    await live.admit(call.token)
    return live


async def _host(call: Call) -> Host:
    await call.check_host()
    return call.host


async def _is_host(call: Call) -> bool:
    if call.token:
        with contextlib.suppress(Unauthorized):
            return bool(await _host(call))
    return False


async def _may_create(call: Call) -> Host:
    if not await _is_host(call):
        await call.check_guest_may_create()
    return call.host


TheCall = Annotated[Call, Given(_call, takes_token=False)]
TheLanguage = Annotated[Language, Given(_language, takes_token=False)]
TheTable = Annotated[LiveTable, Given(_table, takes_token=False)]
Bearer = Annotated[str, Given(_token)]
AnySeat = Annotated[Seated, Given(_seated)]
ToCommand = Annotated[LiveTable, Given(_table_to_command)]
TheHost = Annotated[Host, Given(_host)]
IsHost = Annotated[bool, Given(_is_host)]
MayCreate = Annotated[Host, Given(_may_create)]
