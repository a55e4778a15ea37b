"""Handouts' pictures, in and out. These routes are internal."""

from sixes import limits
from sixes.api.access import AnySeat, Bearer, TheCall, TheLanguage, TheTable
from sixes.api.bodies import Key
from sixes.api.file_work import aside
from sixes.api.replies import Reply, accepted, worded_reply
from sixes.api.routing import Router
from sixes.formats.pictures import fit

router = Router("/api")
# Opened as a page, a picture is saved, or else can run and fetch nothing.
_INERT = {"Content-Security-Policy": "default-src 'none'; sandbox", "Content-Disposition": "attachment"}


@router.post("/files/tables/{id}/handouts/{handout}/picture")
async def upload_picture(
    call: TheCall,
    handout: str,
    live: TheTable,
    token: Bearer,
    language: TheLanguage,
    key: Key,
) -> Reply:
    live.check_gm(token)
    data = await call.upload(limits.PICTURE)
    call.count_new_picture(live.id)
    picture = await aside(call, fit, data)
    return worded_reply(accepted(key, await live.illustrate(token, key, handout, picture), language), language)


@router.get("/tables/{id}/pictures/{picture}")
async def fetch_picture(picture: str, me: AnySeat, call: TheCall) -> Reply:
    call.count_fetched_picture(me.live.id, me.seat)
    found = await me.live.picture(me.seat, picture)
    return Reply(found.data, found.kind, headers=_INERT)
