"""Signing a socket in to a table."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from sixes.api.conversation import BAD_TOKEN, Conversation, close_code, signing_in
from sixes.errors import NotUnderstood, Refused, TooFast, Unauthorized
from sixes.text.messages import _
from sixes.web.access import Site, TheSite
from sixes.web.language import CHOSEN, language_of
from sixes.web.logs import log_refusal, log_trouble
from sixes.web.protection.proxies import from_our_page
from sixes.web.protection.throttles import address_of
from sixes.web.socket.connection import Connection, receive
from sixes.web.socket.crowds import MOST_WAITING, SIGN_IN, close

TOO_SLOW = 4408  # not BAD_TOKEN, or a phone that dozed off just then would forget its seat
_OVERDUE = _("A socket has {n} seconds to send its token, and at most {most:,} can wait.", n=SIGN_IN, most=MOST_WAITING)
router = APIRouter()


async def _turn_away(socket: WebSocket, site: Site, refusal: Refused) -> None:
    """A bad token always gets its own code, but an address that has sent too many must wait for it."""
    refusal = site.allowances.count_wrong_link(socket, refusal)
    if isinstance(refusal, TooFast):
        log_refusal(refusal)
        with contextlib.suppress(TimeoutError):
            async with site.lobby.waiting(address_of(socket)):
                await asyncio.sleep(1)
    await close(socket, BAD_TOKEN, refusal.message)


@router.websocket("/api/tables/{id}/live")
async def live_updates(socket: WebSocket, id: str, site: TheSite) -> None:
    if not from_our_page(socket, site.settings.public_url):
        origin = socket.headers["origin"].partition("#")[0].partition("?")[0][:100]
        log_trouble(f"Refused a socket from a page at {origin}; if that is this server, set --public-url to it.")
        await socket.close()  # before the handshake, this is a 403
        return
    with contextlib.suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            async with site.lobby.waiting(address_of(socket)):
                token, language = signing_in(await receive(socket), language_of(socket.scope))
            socket.scope[CHOSEN] = language
            talk = Conversation(await site.host.open(id), token, language, log_refusal)
        except TimeoutError:
            await close(socket, TOO_SLOW, _OVERDUE)
        except (NotUnderstood, Unauthorized) as refusal:
            await _turn_away(socket, site, refusal)
        except Refused as refusal:
            log_refusal(refusal)
            await close(socket, close_code(refusal))
        else:
            async with site.seat_sockets.holding(id, talk.seat, socket):
                await Connection(socket, site.post, talk).run()
