"""Character sheets, to and from a table. These routes are internal; the formats are not."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from sixes.api.access import AnySeat, Bearer, TheCall, TheLanguage
from sixes.api.bodies import Key
from sixes.api.file_work import aside, download
from sixes.api.replies import Reply, accepted, reply, worded_reply
from sixes.api.routing import Router
from sixes.engine.verbs.bringing import blank_of
from sixes.engine.world import Character
from sixes.errors import NotFound, NotUnderstood, Refused
from sixes.formats.sheets import STYLES, Found, read_sheets, write_sheet
from sixes.text.messages import _
from sixes.text.names import as_name

router = Router("/api/files")


@router.post("/tables/{id}/sheets/preview")
async def preview_sheets(call: TheCall, me: AnySeat, language: TheLanguage) -> Reply:
    me.live.throttle(me.seat)
    found = await aside(call, read_sheets, await call.upload(), language, me.known().world)
    known, nameless = me.known(), language.say(_("That character"))
    for each in found:
        known.game.admit(known.world, replace(each.sheet, name=each.sheet.name or nameless))
    blank = blank_of(known.world, me.seat)
    table = {"classes": known.game.sheets.classes(known.world), "blank": blank.name if blank else None}
    return reply({"characters": [each.view() for each in found], **table})


def _corrected(found: Found, name: str, calling: str) -> Character:
    return replace(found.format.with_class(found.sheet, calling) if calling else found.sheet, name=as_name(name))


@router.post("/tables/{id}/sheets")
async def bring_sheets(
    call: TheCall,
    me: AnySeat,
    token: Bearer,
    language: TheLanguage,
    key: Key,
    name: Sequence[str] = (),
    class_: Sequence[str] = (),
    npc: bool = False,
    hidden: bool = False,
) -> Reply:
    me.live.throttle(me.seat)
    found = await aside(call, read_sheets, await call.upload(), language, me.known().world)
    names = name or [as_name(each.sheet.name, _("character's name")) for each in found]
    classes = class_ or [""] * len(found)
    if len(names) != len(found):
        raise NotUnderstood(_("Give one name for each character."))
    if len(classes) != len(found):
        raise NotUnderstood(_("Give one class for each character."))
    sheets = [_corrected(each, new, kind) for each, new, kind in zip(found, names, classes, strict=True) if new.strip()]
    if not sheets:
        raise Refused(_("Give at least one of those characters a name."))
    return worded_reply(accepted(key, await me.live.bring(token, key, sheets, npc, hidden), language), language)


@router.get("/tables/{id}/sheets/{character}")
async def copy_sheet(
    character: str, me: AnySeat, language: TheLanguage, style: Literal["text", "markdown", "bbcode", "json"] = "text"
) -> Reply:
    me.live.throttle(me.seat)
    known = me.known()
    returned = {sheet.id: sheet for sheet in known.world.turned_down if sheet.seat == me.seat}
    if not (hero := known.cast().get(character) or returned.get(character)):
        raise NotFound(_("There is no such character at this table."))
    return download(write_sheet(hero, style, language), hero.name, STYLES[style])
