"""What the GM can do about a seat. These routes are internal."""

from sixes.api.access import Bearer, TheTable
from sixes.api.replies import Reply, reply
from sixes.api.routing import Router

router = Router("/api")


@router.post("/tables/{id}/seats/{seat}/link")
async def new_link(seat: str, live: TheTable, token: Bearer) -> Reply:
    return reply({"token": await live.new_link(token, seat)})


@router.delete("/tables/{id}/seats/{seat}", status=204)
async def remove_seat(seat: str, live: TheTable, token: Bearer) -> None:
    await live.remove_seat(token, seat)
