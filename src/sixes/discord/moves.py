"""What each click on an offer does."""

from collections.abc import Mapping, Sequence

from sixes.discord.controls import Reply, Screen, Tag, short, turned_to
from sixes.discord.forms import Filling
from sixes.discord.interaction import TableInteraction
from sixes.discord.panel import after_move, panel, titled
from sixes.engine.line import find
from sixes.errors import Refused
from sixes.text.messages import _, pgettext

ACTIONS = ("press", "open", "pick", "type", "typed", "answered", "part", "send")


async def _send(interaction: TableInteraction, tag: Tag, filling: Filling) -> Screen:
    try:
        answer = await interaction.live.send_offer(
            interaction.account, tag.key, filling.offer.id, filling.saved.answers
        )
    except Refused as refusal:
        return filling.screen(refusal.message)
    filling.saved.answers = {}
    return after_move(interaction, answer)


async def fill_in(
    interaction: TableInteraction, tag: Tag, values: Sequence[str] = (), typed: Mapping[str, str] | None = None
) -> Reply:
    async with interaction.door.saved_forms.open(tag) as saved:
        if interaction.live.has_accepted(interaction.seat, tag.key):
            return panel(interaction, _("That has already been done."))
        offer = next((offer for offer in interaction.offers() if short(offer.id) == tag.offer), None)
        if not offer:
            return panel(interaction, _("The game has moved on, and that can no longer be done."))
        filling = Filling(interaction, offer, tag, saved)
        filling.write(typed or {})
        match tag.action:
            # A button stands under its prompt and summary, so it need not show them again as a menu's item must.
            case "press" if not (filling.form.fields or offer.confirm or (offer.under and filling.form.summary)):
                return await _send(interaction, tag, filling)
            case "press" | "open" if filling.is_just_words() and (tag.action == "press" or not filling.form.summary):
                return filling.modal("answered")
            case "type":
                return filling.modal("typed")
            case "pick" if filling.pick(tag.detail, values, turned_to(values)):
                return await _send(interaction, tag, filling)
            case "part":
                saved.part += 1
            case "send" if tag.detail and not saved.answers:
                return filling.screen(_("That form is out of date, so check it and send it again."))
            case "send" | "answered":
                return await _send(interaction, tag, filling)
        return filling.screen()


async def choose(interaction: TableInteraction, tag: Tag, values: Sequence[str]) -> Reply:
    """From the menu of everything."""
    if (page := turned_to(values)) is not None or not values:
        return panel(interaction, page=page or 0)
    return await fill_in(interaction, tag.to("open")._replace(offer=values[0]))


async def open_named(interaction: TableInteraction, name: str) -> Reply:
    """Discord sends a suggestion's value, or else whatever was typed."""
    known = {titled(interaction, offer): short(offer.id) for offer in reversed(interaction.offers())}
    suggested = any(short(offer.id) == name for offer in interaction.offers())
    return await fill_in(
        interaction,
        interaction.tag(
            "open", offer=name if suggested else find(name, known, pgettext("something that a player can do", "move"))
        ),
    )
