"""For whatever watches over a server. The route is stable."""

import asyncio

from fastapi import APIRouter, Response

from sixes.errors import Unavailable
from sixes.text.messages import _
from sixes.web.access import TheSite
from sixes.web.schemas import reply

HEALTH_WITHIN = 5  # seconds
router = APIRouter(tags=["stable"])


@router.get("/healthz")
async def health(site: TheSite) -> Response:
    """Whether a move could be stored now."""
    try:
        await asyncio.wait_for(site.host.store.check(), HEALTH_WITHIN)
    except TimeoutError:
        raise Unavailable(_("The database did not answer within {n} seconds.", n=HEALTH_WITHIN)) from None
    return reply({"ok": True})
