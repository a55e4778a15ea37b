"""What each click on an offer does."""

from collections.abc import Mapping, Sequence

from sixes.discord.controls import Reply, Screen, Tag, short, turned_to
from sixes.discord.forms import Filling
from sixes.discord.interaction import Visit
from sixes.discord.panel import after_move, panel, titled
from sixes.discord.text import brief
from sixes.engine.line import find
from sixes.errors import Refused

ACTIONS = ("press", "open", "pick", "type", "typed", "answered", "part", "send")


async def _send(visit: Visit, tag: Tag, filling: Filling) -> Screen:
    try:
        answer = await visit.live.send_offer(visit.account, tag.key, filling.offer.id, filling.draft.answers)
    except Refused as refusal:
        return filling.screen(f"⚠ {brief(str(refusal))}")
    filling.draft.answers = {}
    return after_move(visit, answer)


async def fill_in(visit: Visit, tag: Tag, values: Sequence[str] = (), typed: Mapping[str, str] | None = None) -> Reply:
    async with visit.door.drafts.open(tag) as draft:
        if (visit.seat, tag.key) in visit.table.receipts:
            return panel(visit, "That has already been done.")
        offer = next((offer for offer in visit.offers() if short(offer.id) == tag.offer), None)
        if not offer:
            return panel(visit, "The game has moved on, and that can no longer be done.")
        filling = Filling(visit, offer, tag, draft)
        filling.write(typed or {})
        match tag.action:
            # A button stands under its prompt and summary, so it need not show them again as a menu's item must.
            case "press" if not (filling.form.fields or offer.confirm or (offer.under and filling.form.summary)):
                return await _send(visit, tag, filling)
            case "press" | "open" if filling.is_just_words() and (tag.action == "press" or not filling.form.summary):
                return filling.modal("answered")
            case "type":
                return filling.modal("typed")
            case "pick" if filling.pick(tag.detail, values, turned_to(values)):
                return await _send(visit, tag, filling)
            case "part":
                draft.part += 1
            case "send" if tag.detail and not draft.answers:
                return filling.screen("⚠ That form is out of date, so check it and send it again.")
            case "send" | "answered":
                return await _send(visit, tag, filling)
        return filling.screen()


async def choose(visit: Visit, tag: Tag, values: Sequence[str]) -> Reply:
    """From the menu of everything."""
    if (page := turned_to(values)) is not None or not values:
        return panel(visit, page=page or 0)
    return await fill_in(visit, tag.to("open")._replace(offer=values[0]))


async def open_named(visit: Visit, name: str) -> Reply:
    """Discord sends a suggestion's value, or else whatever was typed."""
    known = {titled(visit.table, offer): short(offer.id) for offer in reversed(visit.offers())}
    suggested = any(short(offer.id) == name for offer in visit.offers())
    return await fill_in(visit, visit.tag("open", offer=name if suggested else find(name, known, "move")))
