"""Questions about odds. The route is internal."""

from sixes.api.access import TheCall
from sixes.api.replies import Reply, reply
from sixes.api.routing import Router

router = Router("/api")


@router.get("/odds")
async def odds(q: str, call: TheCall) -> Reply:
    return reply(await call.work_out(q))
