"""Routes that serve a seat's page. They are internal, and may change in any release."""

from typing import Annotated

from msgspec import Meta, Struct, field

from sixes.api.access import AnySeat, TheLanguage
from sixes.api.replies import Reply, worded_reply
from sixes.api.routing import Router
from sixes.table.offers import find_offer, form_of, offer_views, upkeep

router = Router("/api")


class FormSoFar(Struct):
    offer: str
    answers: dict[str, str | list[str]] = field(default_factory=dict)


@router.get("/tables/{id}/log")
async def earlier_lines(
    me: AnySeat,
    language: TheLanguage,
    before: Annotated[int, Meta(ge=1)] | None = None,
    limit: Annotated[int, Meta(ge=1, le=500)] = 100,
) -> Reply:
    earlier = me.known().log[: before - 1 if before else None]
    return worded_reply({"log": earlier[-limit:].lines(language)}, language)


@router.get("/tables/{id}/characters/{character}/upkeep")
async def upkeep_offers(character: str, me: AnySeat, language: TheLanguage) -> Reply:
    me.live.throttle(me.seat)
    known = me.known()
    return worded_reply({"offers": offer_views(upkeep(known, character), known.world.on("own-dice"))}, language)


@router.post("/tables/{id}/form")
async def refresh_form(body: FormSoFar, me: AnySeat, language: TheLanguage) -> Reply:
    me.live.throttle(me.seat)
    known = me.known()
    return worded_reply(form_of(known, find_offer(known, body.offer), body.answers), language)
