"""Signing a socket in to a table."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from sixes.errors import NotFound, NotUnderstood, Refused, Unauthorized
from sixes.web.access import TheSite
from sixes.web.connection import BAD_TOKEN, NO_TABLE, TRY_LATER, Connection, receive

SIGN_IN = 10  # seconds that a socket has to send its token
router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live_updates(socket: WebSocket, id: str, site: TheSite) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            async with asyncio.timeout(SIGN_IN):
                token = str((await receive(socket)).get("token"))
            live = await site.host.open(id)
            seat = live.seat_for(token)
        except (TimeoutError, NotUnderstood, Unauthorized):
            await socket.close(BAD_TOKEN)
        except Refused as refusal:
            await socket.close(NO_TABLE if isinstance(refusal, NotFound) else TRY_LATER)
        else:
            await Connection(socket, live, seat, token).run()
