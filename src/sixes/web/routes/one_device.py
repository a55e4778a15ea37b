"""Several seats on one device. These routes are internal."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from sixes.engine.world import GM
from sixes.web.access import AnySeat, Bearer, TheSite
from sixes.web.schemas import Text, reply
from sixes.web.visitors import device_of

router = APIRouter(prefix="/api", tags=["internal"])


class Sharer(BaseModel):
    """One or the other."""

    seat: Text = ""  # the GM's own makes it a table for one device
    name: Text = ""  # for a new seat


@router.post("/tables/{id}/sharers")
async def take_in(body: Sharer, request: Request, me: AnySeat, token: Bearer, site: TheSite) -> Response:
    """A token for another seat. With a number it is a knock, and waits for the GM."""
    if me.seat == GM:
        return reply({"token": await me.live.take_in(token, body.seat, body.name), "number": None})
    site.allowances.count_knock(request, me.live.id)
    asked, number = await me.live.knock_for(token, body.seat, body.name, device_of(request))
    return reply({"token": asked, "number": number})


@router.delete("/tables/{id}/sharers", status_code=204)
async def let_go(me: AnySeat, token: Bearer) -> None:
    """Ends a player's token. With the GM's, the table is no longer for one device."""
    await me.live.let_go(token)
