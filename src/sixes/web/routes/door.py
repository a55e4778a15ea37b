"""Ways in to a table: invites, codes, knocks and links. These routes are internal."""

from typing import Annotated, NamedTuple

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, StringConstraints

from sixes.engine.adventure import unclaimed
from sixes.errors import Forbidden, NotFound
from sixes.host import codes
from sixes.host.live import LiveTable
from sixes.table.knocking import at_the_door
from sixes.table.room import SCREEN
from sixes.text.messages import _
from sixes.web.access import BY_INVITE, AnySeat, Bearer, Site, TheLanguage, TheSite, TheTable
from sixes.web.schemas import Text, reply
from sixes.web.visitors import device_of, may_be_a_stranger

router = APIRouter(prefix="/api", tags=["internal"])


class Pass(BaseModel):
    """One or the other."""

    invite: Text = ""
    code: Text = ""


class Knocking(Pass):
    wants: Text = ""  # a character's id, "screen", or nothing for a new seat
    name: Text = ""


class Sharer(BaseModel):
    """One or the other."""

    seat: Text = ""
    name: Text = ""  # for a new seat


class Link(BaseModel):
    link: Annotated[str, StringConstraints(min_length=1, max_length=500)]


class Visit(NamedTuple):
    live: LiveTable
    invite: str


async def _table_with(request: Request, site: Site, code: str) -> LiveTable:
    with site.allowances.guessing_a_code(request):
        return await codes.table_with(site.host, code)


async def _visit(request: Request, site: Site, id: str, shown: Pass) -> Visit:
    if shown.code:
        live = await _table_with(request, site, shown.code)
        if live.id != id:
            raise NotFound(codes.WRONG)
        return Visit(live, live.invite)
    live = await site.host.open(id)
    live.check_invite(shown.invite)
    return Visit(live, shown.invite)


@router.post("/codes")
async def find_table(body: Pass, request: Request, site: TheSite) -> Response:
    return reply({"table": (await _table_with(request, site, body.code)).id})


@router.get("/tables/{id}/code")
async def show_code(me: AnySeat, site: TheSite) -> Response:
    me.live.throttle(me.seat)
    if me.known().invite is None:
        raise Forbidden(_("Only the GM and the big screen show the code."))
    return reply({"code": await codes.code_of(site.host.store, me.live)})


@router.post("/tables/{id}/door", dependencies=BY_INVITE)
async def greet(id: str, body: Pass, request: Request, site: TheSite, language: TheLanguage) -> Response:
    live, invite = await _visit(request, site, id, body)
    known = live.known(SCREEN)
    pack, cast = known.world.pack, [claim.hero for claim in at_the_door(known).values()]
    return reply(
        {
            "id": id,
            "at": known.began,
            "title": language.say(known.heading()),
            "game": pack.id,
            "engine": pack.engine,
            "name": language.say(pack.name),
            "ready_made": bool(unclaimed(known.world)),
            "characters": [{"id": hero.id, "name": hero.name, "portrait": hero.portrait} for hero in cast],
            # A code is short enough to be guessed, so among strangers it is not worth an invite.
            "invite": None if body.code and may_be_a_stranger(request, site) else invite,
        }
    )


@router.post("/tables/{id}/knocks", dependencies=BY_INVITE)
async def knock(id: str, body: Knocking, request: Request, site: TheSite) -> Response:
    """With no number, the token is good at once."""
    live, invite = await _visit(request, site, id, body)
    site.allowances.count_knock(request, id)
    if body.wants == SCREEN and not may_be_a_stranger(request, site):
        return reply({"token": await live.add_screen(invite), "number": None})
    token, number = await live.knock(invite, body.wants, body.name, device_of(request))
    return reply({"token": token, "number": number})


@router.post("/tables/{id}/sharers/knocks")
async def knock_to_share(body: Sharer, request: Request, me: AnySeat, token: Bearer, site: TheSite) -> Response:
    """A player's device asks the GM for another seat."""
    site.allowances.count_knock(request, me.live.id)
    asked, number = await me.live.knock_for(token, body.seat, body.name, device_of(request))
    return reply({"token": asked, "number": number})


@router.get("/tables/{id}/knock")
async def answer_to_knock(live: TheTable, token: Bearer) -> Response:
    return reply({"answer": await live.answer_to(token)})


@router.delete("/tables/{id}/knock", status_code=204)
async def withdraw_knock(live: TheTable, token: Bearer) -> None:
    await live.withdraw_knock(token)


@router.post("/tables/{id}/invite")
async def replace_invite(live: TheTable, token: Bearer) -> Response:
    return reply({"invite": await live.replace_invite(token)})


@router.post("/tables/{id}/screens")
async def add_screen(me: AnySeat, token: Bearer) -> Response:
    me.live.check_gm(token)
    me.live.throttle(me.seat)
    return reply({"token": await me.live.add_screen(me.live.invite, by_gm=True)})


@router.delete("/tables/{id}/screens")
async def cut_off_screens(live: TheTable, token: Bearer) -> Response:
    return reply({"token": await live.cut_off_screens(token)})


@router.post("/tables/{id}/qr")
async def qr_code(body: Link, me: AnySeat) -> Response:
    me.live.throttle(me.seat)
    code = segno.make_qr(body.link, error="l")
    return reply({"rows": ["".join(map(str, row)) for row in code.matrix]})
