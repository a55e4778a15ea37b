"""Several seats on one device. These routes are internal."""

from msgspec import Struct

from sixes.api.access import Bearer, TheTable
from sixes.api.replies import Reply, reply
from sixes.api.routing import Router

router = Router("/api")


class Sharer(Struct):
    """One or the other."""

    seat: str = ""  # the GM's own makes it a table for one device
    name: str = ""  # for a new seat


class Alone(Struct):
    alone: bool


@router.post("/tables/{id}/sharers")
async def take_in(body: Sharer, live: TheTable, token: Bearer) -> Reply:
    """A token with which the GM's device plays another seat."""
    return reply({"token": await live.take_in(token, body.seat, body.name)})


@router.delete("/tables/{id}/sharers", status=204)
async def let_go(live: TheTable, token: Bearer) -> None:
    """Ends a player's token. With the GM's, the table is no longer for one device."""
    await live.let_go(token)


@router.put("/tables/{id}/alone", status=204)
async def play_alone(body: Alone, live: TheTable, token: Bearer) -> None:
    await live.play_alone(token, body.alone)
